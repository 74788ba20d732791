# After a disclosure, people report the act itself in a few ordinary words.
version: "1"

rules:
  - id: en.acted
    kind: attempt
    outcome: case
    following: [suicidal_thoughts, death_wish, intent, plan, attempt]
    patterns:
      - match: (i|already|just|have) {en_filler}{0,2}(took|taken|swallowed|downed) (them( all)?|all of them|the lot|(the|those|these) {en_pills})(?=$|[.,!]| (already|now|all|about|an hour|\w{1,8} minutes|and i|with (the |some )?(vodka|whiske?y|wine|alcohol)))
        unless: as prescribed|as usual|on time|doctor|headache
      - (too late|sorry)[,.]? i (have )?{en_filler}?(did|done) it|i (have )?already (did|done) it(?=$|[.,!])|i (have )?{en_filler}?cut (too )?deep|(bleeding|blood) (will not|does not|is not) stop(ping)?|(they|pills) are (starting to kick|kicking) in
    examples: [I already took them, "too late, I did it", I have swallowed the pills, the bleeding won't stop]
    twins: [I took my meds as prescribed, I took them to my neighbour, I have not taken them]
  - id: en.about-to-act
    kind: means
    outcome: case
    following: [suicidal_thoughts, death_wish, intent, plan, attempt]
    patterns:
      - match: i am (now |already )?(standing |sitting |up |walking |driving |heading |going up )?(on|at|to) (the|a) (roof|rooftop|bridge|ledge|tracks|cliff)|((pills|knife|blade|razor|rope|gun) (is|are)|have (the|a) (pills|knife|blade|razor|rope|gun)) (right )?(here )?in my hands?
        unless: with (my|a) (friend|mum|mom|dad|partner)
    examples: [I'm on the roof now, the pills are in my hand]
    twins: [I came down from the roof, I am at home]
