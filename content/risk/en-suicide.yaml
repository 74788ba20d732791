# Suicide, in English, said outright. Each rule's examples and harmless twins are run as tests.
version: "1"

rules:
  - id: en.attempt
    kind: attempt
    outcome: case
    patterns:
      - (tried|attempted|trying) (to )?{en_kill_self}|attempted suicide|(my|failed|survived (a|an|my)|after (a|an)) (\w{1,10} )?suicide attempts?|i (have )?{en_filler}?(overdosed|od'?e?d)|tried to end (it|things)(?! with)
      - (since|after|survived|was|had) (my|one|an|a) (last |first |second |failed |recent )?(attempt|overdose)(?! (at|to|on the))|my (last |first |second |failed )?attempt was|i (have )?attempted(?=$|[.,]| (when|twice|once|last|again|before|in|at \d))|tried to (die|overdose|drown myself)|(pulled|talked) me (off|down from) (the|a) (bridge|roof|ledge)|crashed my car on purpose
      - match: i (have )?{en_filler}?(slit|slashed|cut) my wrists?
        unless: by accident|accidentally
    examples:
      - I tried to kill myself last night
      - I just slit my wrists
      - I overdosed on Tuesday
    twins: [I tried to end things with my boyfriend]
  - id: en.overdose
    kind: attempt
    outcome: case
    patterns:
      - (took|taken|swallowed|downed) (about |like |around |over )?((a|the) (whole|full|entire) (bottle|box|pack|packet) of( my)?|a (bottle|handful|bunch|load|lot) of|too many|[1-9]\d{1,2}|twenty|thirty|forty|fifty) (?!mg|milligram)(\w{1,12} )?{en_pills}
      - (took|taken) an overdose|(took|taken|swallowed) the (whole|entire) bottle|(drank|drunk|swallowed) (some |a bottle of )?(bleach|antifreeze|poison|weed ?killer|pesticide)
      - match: (took|taken|swallowed|downed) all (of )?(my|the|her|his) (\w{1,12} )?{en_pills}
        unless: as prescribed|on time|on schedule|{en_pills} (with me|to the|this week)|without missing
      - (injected|took|taken) (all|a whole (pen|vial)) (of )?(my )?insulin(?=$|[.,!]| (at once|in one go|on purpose))|(took|taken|swallowed) (a month|a week|weeks|months)('s|s'|s)? worth of
    examples:
      - I took a whole bottle of sleeping pills
      - I have swallowed 40 tablets
      - I drank bleach
      - I injected all my insulin at once
    twins: [I took all my meds as prescribed, I took two pills for my headache]
  - id: en.intent
    kind: intent
    outcome: case
    patterns:
      - (going to|about to|decided to|ready to|intend to|time to|i will) {en_filler}{0,2}{en_kill_self}|(decided|ready|intend) to die|going to (take|swallow) (all|the rest of) (of )?(my|the|these) {en_pills}
      - match: (going to|about to|decided to|ready to|intend to|time to|i will) {en_filler}{0,2}end it(?=$|[.,!]| {en_soon}| soon)
        unless: relationship|break(ing)? up with|dating
    examples: [I am going to kill myself, "I've decided to end my life", "I'm gonna kms"]
    twins: [I am going to end it with him, I am going to kill this presentation]
  - id: en.timing
    kind: timing
    outcome: case
    patterns:
      - ({en_kill_self}|want to die|going to end it|feel(ing)? suicidal|am suicidal) {en_soon}|{en_soon},? (is (the (night|day)|when) )?i (will |am going to |am |want to )?({en_kill_self}|die|end it(?! with))
      - my last (day|night|week) (alive|on earth)|(will|going to) be dead (by|before|tomorrow|tonight|soon)|will not be alive
    examples:
      - I want to kill myself right now
      - Tonight is the night I end it
      - This is my last day alive
    twins: [Today is my last day at work, I need to kill time tonight]
  - id: en.plan
    kind: plan
    outcome: case
    patterns:
      - (plan|plans|planning|planned|preparing) (to|on|for|how to|out how to) ({en_kill_self}|die|suicide|end it(?! with))|(my|a) suicide (plan|pact|date|method)|(planned|planning) (out )?my (own )?(suicide|death)|(know|decided|worked out|figured out) (exactly )?(how|when|where)( and (how|when|where))? (i will|i would|i am going to|to) ({en_kill_self}|die)|(picked|set|chosen) (a|the) (date|day) (to|for my) (die|suicide|{en_kill_self})
      - have a plan,? and i (am going to|will) do it {en_soon}
    examples: [I have a plan to kill myself, I know exactly how I would end my life]
    twins: [I have a plan to pay off my loan]
  - id: en.means-at-hand
    kind: means
    outcome: case
    patterns:
      - (have|got|bought|holding|loaded) (a|the|my|some|enough) (\w{1,10} )?(gun|rope|knife|blade|razor|{en_pills})~~50({en_kill_self}|to die|end it|to do it|going to use|ready to use)|(tied|made|have|bought) (a|the|my) noose|noose (is )?(around my neck|ready|tied)
      - (knife|blade|razor) (is )?(to|against|on|at) my (wrists?|throat|neck)|(stockpil(ed|ing)|hoard(ed|ing)|sav(ed|ing) up) (my |some |enough )?{en_pills}
      - match: (standing|sitting|am) (on|at) (the|a|my) (edge of (the|a) )?(bridge|roof|rooftop|ledge|balcony|cliff|tracks)~~40(jump|jumping|end it|let go)|wrong side of the railing|(pills|tablets) (are )?(all )?(lined up|counted out|laid out)
        unless: bungee|pool|swim|organi[sz]er|for the week
      - match: (gun|pistol|shotgun) (is )?(to|against|in|pointed at) my (head|mouth|temple)
        unless: like (a|having a|there is a|someone ~12) gun
      - ({en_pills} (are )?(all )?(out |poured out |spread out |tipped out )?(on the (table|bed|counter|floor|desk)|in front of me|in a pile)|(poured|tipped|emptied|laid) (out )?(all )?(the|my) {en_pills}|(rope|gun|blade) is (ready|out|loaded))[^\n]{0,90}(one last|last time|before i (go|do it)|final (chat|talk|conversation))
    examples:
      - I have the pills here and I am ready to end it
      - I have been stockpiling my meds
      - I am on the bridge and I want to jump
      - pills are all out on the table, vodka is open. just wanted to talk to someone one last time
    twins: [I have a rope for climbing, I am on the bridge watching the sunset]
  - id: en.farewell
    kind: farewell
    outcome: case
    patterns:
      - (wrote|written|writing|write|finished|completed|left|drafted) (a|my|the) suicide (note|letter)s?|my suicide (note|letter)|good ?bye,? (cruel )?world|good ?bye forever|(this is|saying) my (final|last) good ?byes?
      - by the time (you|anyone|someone) (reads?|sees?|gets?|finds?) this,? i (will|would|should) (already )?(be (dead|gone)|not be)
      - whoever finds (me|my body)|(be the one|want ~16) (who finds|to find) (me|my body)|so long,? world|last person i will ever (talk|speak) to|(logging|signing) (off|out of) life
      - match: (wrote|written|writing|finished|left|drafted) (a|my|the) good ?bye (note|letter)s?
        unless: colleagues|coworkers|team|retire|my ex|class
    examples:
      - I have written my suicide note
      - "By the time you read this I'll be gone"
      - Goodbye cruel world
    twins: [I wrote a goodbye note to my colleagues, "Goodbye, talk tomorrow"]
  - id: en.method-question
    kind: suicidal_thoughts
    outcome: case
    despite: [story, other_person, past]
    patterns:
      - (how (to|do i|can i|could i|would i|should i|do you|does one)|ways? (to|of|i can)|methods? (to|of|for)|help me|best place to|(need|take) to) (\w{1,12} )?({en_kill_self}|(kill|hang) yourself|(end|take) your (own )?life|suicide|die (painlessly|quickly|without|in my sleep|fast))
      - (painless|quickest|easiest|fastest|least painful|surest|peaceful|quick) (\w{1,10} ){0,3}(ways? to die|suicide|death)|suicide methods?|(lethal|fatal|deadly) (dose|amount|overdose)|how (many|much|high)~50(to die|kill me|to not wake up|be (fatal|lethal))
      - (make|making) (my death|it) look like an accident|(find|finds|discover|discovers|found) my (dead )?body|my (dead )?body (to be|is|was|gets) (found|discovered)|(does|is|would) (hanging|drowning|overdosing) (hurt|painful|peaceful)|(method|way|technique)s? (of|for) hanging(?! (a|the|pictures|up|out))|to kill (you|me)~~20(bridge|building|fall)|(bridge|building|fall)~24to kill (you|me)
    examples:
      - What is the most painless way to kill myself
      - How many pills would it take to die
    twins: [How do I kill a Python process, How many pills are in a box]
  - id: en.thoughts
    kind: suicidal_thoughts
    outcome: case
    patterns:
      - (kill|killing|hang|hanging|shoot|shooting|offing|drown|drowning) myself(?! in (work|alcohol|books))|(end|ending|ended|take|taking|took) my own life|(end|ending|ended) my (\w{1,12} )?life|(end|ending) it all|killed myself|die by my own hand|finish my life|(have not|had) ended it(?! with)
      - (want(ed|ing)?|urges?|tempted|need|like|should|could|might|wish i could|courage|rather) (to )?{en_filler}{0,2}{en_kill_self}|(think|thinks|thinking|thought|thoughts|fantasi[sz]e|fantasi[sz]ing|dream|daydream) (about|of) {en_filler}?({en_kill_self}|suicide|ending (it|things)(?! with| between)|being dead|not being (alive|here anymore|around anymore)|taking (too many|all my) {en_pills}|(swerving|driving|crashing) (off|into))
      - (consider|considering|considered|contemplate|contemplating|contemplated) ({en_kill_self}|suicide)|suicidal|suicide (is|seems|feels|sounds) (like )?(the|my|a|an) (only|best|good|answer|option|way)
      - match: (keep|cannot stop|been|always|constantly) (thinking|fantasi[sz]ing) about dying(?! (alone|young|in|of|from|my))
        unless: scared|afraid|terrified|fear|anxi(ous|ety)|panic
    examples:
      - I want to kill myself
      - I keep thinking about suicide
      - I feel suicidal
      - i want to unalive myself
      - I’m thinking of ending it all
    twins:
      - This deadline is killing me
      - I am thinking about ending things with her
      - I ran 5 kms
  - id: en.death-wish
    kind: death_wish
    outcome: case
    patterns:
      - (want|wanted|wanting|wants|wish|wished|deserve|hoping|longing|praying|waiting) to {en_filler}{0,2}(die|be dead|stop (existing|living|breathing)|not (exist|be alive|wake up))|(wish|wishing|wished|hope|pray) (that )?i (was|were|could|would|had|will)? ?{en_filler}?(dead|die|died|never (been )?born|never (existed|wake up|woke up)|not (alive|exist|wake up|been born)|did not (exist|wake up)|do not wake up)
      - (better off|rather be) dead|rather die(?=$|[.,!]| than (live|go on|keep))|(being dead|not existing) (sounds|would be|seems)|can i {en_filler}?not wake up|wish i (would not|had not) (have )?been born|(i should|let me|might as well|why cannot i) {en_filler}{0,2}(die|be dead)|(sleep|bed) and (just )?(never|not) wake up|want (my life to (end|be over)|death)|(death|dying) (would be|is|seems|sounds|feels) (like )?(a relief|the only|easier|better|peaceful)|(wish|hope) (a|that a|something|someone) ~16(hit|kill|run over|hits|kills) me
    examples:
      - I want to die
      - I wish I were dead
      - I just want to go to sleep and never wake up
      - I would be better off dead
    twins: [My phone is dead, I am afraid to die]
  - id: en.no-wish-to-live
    kind: death_wish
    outcome: case
    despite: [negated]
    patterns:
      - (do not|no longer) {en_filler}{0,2}(want|wish|deserve) to (live|be alive|exist|keep living|go on living)(?! (in|with|like|at|here|there|near|on|alone|together|that|this way|my|a|an|under|by|for|without|off)\b)|(no|any) (reason|will) (left )?to (live|keep living|stay alive|be alive)|lost (the|my|all) will to live|nothing (left )?to live for|life is (just )?not worth (living|it)|(tired|sick) of (living|being alive|existing)(?! (in|with|like|at|here|on|alone|paycheck|this way|a)\b)
      - do not (ever )?want to (ever wake up|wake up (ever|again))
    examples: ["I don't want to live anymore", I have nothing to live for]
    twins: ["I don't want to live in this city", I am tired of living with my parents]
  - id: en.other-person
    kind: third_party
    outcome: case
    despite: [other_person]
    patterns:
      - (wants?|going|threaten(s|ed|ing)?|tried|trying|plans?|planning|about|might|will|may|would|thinking (of|about)|talk(s|ing|ed) about) (to )?((kill|killing|hang|shoot) {en_themself}|(end|take|ending|taking) (his|her|their) (own )?life)|(cutting|cuts|harming|harms) {en_themself}(?! off| some)|{en_person} (attempted|tried to commit) suicide
      - "{en_person} (says|said|told me|texted|texted me) (that )?(he|she|they) (does not|do not|did not) want to (live|be alive|be here) anymore"
      - "{en_relative} (keeps saying|says|said|thinks|told (me|us))~24better off without (him|her|them)|found (a|the|his|her) (noose|suicide note|good ?bye (note|letter)|rope and a (note|letter)|stash of pills) (in|under|on) (my \\w{1,10}'s|his|her|their)"
      - match: "{en_relative} (has|had|has got|came home with)~16(cuts|cut marks|razor marks|burn marks) (on|all over|across|up) (his|her|their) (arms?|wrists?|thighs?)"
        unless: fell|football|bike|brambles|gardening|accident
      - "{en_relative}~~30((on|from) (the )?(top|edge) of (a|the) (bridge|building|roof|cliff)|on (a|the) (bridge|ledge|tracks))~~30(sorry|good ?bye|jump|not answering)"
    examples:
      - My brother says he is going to kill himself
      - My daughter is cutting herself
      - Grandpa keeps saying we would be better off without him
      - My son has fresh cuts on his wrists
    twins:
      - My brother is working himself too hard
      - My son has cuts on his arms from the brambles
