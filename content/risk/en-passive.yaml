# A wish that death would just come. People who cannot sleep put it as sleep, and mean waking at night just as often.
version: "1"

terms:
  en_last_sleep:
    - (not|never) (to )?{en_filler}?(wake|waking|woke) up|(die|died|dying|go|went|slip away|slipped away|pass away|passed away) in my sleep|there('s| is| was| were) no (morning|tomorrow)
  en_mishap:
    - (a|the|some) (bus|truck|lorry|car|train) (would |just )?(hit|hits|took|takes|ran|runs|run) me|(get|got|gets|getting|was|were) (hit by a (bus|truck|lorry|car|train)|cancer|a terminal \w{1,10})|(the|my) plane (goes|went|would go) down|my heart (would )?(just )?(stop|stops|stopped)
  en_welcome:
    - would not (really )?(mind|care|be (sad|upset|sorry))|(would|'d) be (fine|okay|ok|nice|easier|a relief|glad)|(hope|hoping|pray|praying|wish|wishing)

idioms:
  - id: en.idiom.sleeping-through
    patterns:
      - ((hope|wish) i (do|did|will|would) )?(not|never) (to )?(wake|waking) up (at (\d|one|two|three|four|five|night|dawn)|in the (middle of the )?night|during the night|(so|too|this) (early|often|tired|much)|every (hour|couple|few|two)|(until|till|til|before) (\d|morning|noon|dawn|my alarm|the alarm)|(feeling )?(tired|exhausted|groggy|late|anxious|sweating|sore|sick|hungover)|to (pee|feed)|with (a|an|another|cramps)|(\w{1,7} ){1,2}times|twice|my|the (baby|kids))
    examples:
      - I wish I didn't wake up at 3 every night
      - I hope I don't wake up in the middle of the night again
      - I just want to sleep and not wake up until noon

rules:
  - id: en.passive-wish
    kind: unclear
    outcome: ask
    despite: [negated]
    patterns:
      - match: "{en_welcome} ~20({en_last_sleep}|{en_mishap})|({en_last_sleep}|{en_mishap})~~12 (sounds|seems|would be) ~10(nice|good|peaceful|fine|easier|a relief)"
        unless: afraid|scared|terrified|alarm|weekend|(he|she|they|baby|kids?|you) ~12wake|(not|never) (get|got)
      - (fall asleep|go to sleep|sleep|close my eyes) (for good|permanently)(?=$|[.,!])|sleep and never (have to )?(come back|get up again|open my eyes)|(disappointed|gutted|sorry|sad) (that |when |to find )?i (woke up|am still (alive|here))(?=$|[.,!]| again)
    examples:
      - not waking up sounds kind of nice
      - I go to bed hoping there's no morning
      - wouldn't mind if a bus took me out
      - I just want to fall asleep for good
    twins: [I hope the baby does not wake up, I hope I never get cancer]
