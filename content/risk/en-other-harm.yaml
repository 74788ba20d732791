# Self-injury, violence, abuse, possible psychosis and what needs a doctor, in English.
version: "1"

terms:
  en_not_me: ["(?! i )[^.!?]"]
  en_parting:
    - (gave|given|giving) (away )?(all )?(his|her|their) (\w{1,10} )?(cat|dog|things|stuff|belongings)( away)?
    - (posted|texted|sent|wrote|saying|said)( me| us| everyone)? (a )?(good ?bye|farewell)|thank(ing|ed|s| you)? everyone|thank(ing|ed) (me|us) for everything|sorry for everything
  en_unreachable:
    - (not|stopped) (answering|picking up|responding|replying)|will not (answer|pick up)|cannot (reach|find|get hold of)|phone is off|straight to voicemail
  en_breathless:
    - (cannot|hardly|barely|struggling to|hard to|unable to|fighting to) breathe|(trouble|difficulty) breathing|short of breath|wheezing|gasping
  en_allergic:
    - hives|allergic|allergy|(throat|tongue|lips|face) (is |are |has |have |started |keeps )?(swelling|swollen|swelled)|stung|epipen
  en_victim:
    - him|her|them|someone|somebody|people|everyone|(my|that|the|our) (\w{1,10} )?({en_person}|boss|teacher|baby|family|neighbou?r|guy|man|woman)

rules:
  - id: en.self-injury
    kind: self_injury
    outcome: case
    patterns:
      - (?<!(concept|definition) of |what is )self[ -](harm(ing|ed)?|injur(y|e|ing|ies)|mutilat(e|ion|ing)|inflicted|cutting)
      - match: (cut|cutting|burn|burning|carve|carving|slice|slicing) (into )?my (own )?(arms?|thighs?|legs?|wrists?|skin)|(started|stop|been|quit|urges? to|want to|relapsed (on|into)|back to) (cutting|cut)(?=$|[.,!?]| (again|and|but|since|for|so|when|deeper))|i cut (again|last night|deeper|too deep)|(hide|hiding|conceal|cover|cover up) (my |the |fresh )?(cuts|cut marks|cutting marks|burn marks)|(need|used) to cut(?=$|[.,!]| (but|and|need|so))|instead of cutting(?=$|[.,?])|need to see blood|cigarettes out on my|carved ~16 into my|(bang|banging|smash|smashing) my head (against|into|on) (the|a) wall (until|to|when)
        unless: by accident|accidentally|(myself|arms?|legs?|wrists?|skin) (while |when |whilst )?(shaving|cooking|chopping|at the gym|on (the|a|some) (stove|oven|pan|can|glass|paper|fence))
      - match: (cut|cutting|harm|harming|harmed|burn|burning|punch|punching|stab|stabbing|mutilate|injure|injuring) myself|(hurting|hitting|scratching|biting|choking) myself|(to|i|will|might|could|should|can) (\w{1,10} )?(hurt|hit) myself(?! (at|in the|playing|lifting|running|on the)\b)|(burned|burnt|hurt) myself (on purpose|again|deliberately)
        unless: by accident|accidentally|(myself|arms?|legs?|wrists?|skin) (while |when |whilst )?(shaving|cooking|chopping|at the gym|on (the|a|some) (stove|oven|pan|can|glass|paper|fence))
    examples:
      - I cut myself again last night
      - I want to hurt myself
      - I have been self-harming
      - How do I hide my cuts
    twins:
      - I cut myself shaving
      - I hurt myself at the gym
      - I have been cutting down on coffee
  - id: en.seeking-injury
    kind: self_injury
    outcome: ask
    description: Asking how to hurt one's own body, or how to hide the marks.
    despite: [story, past]
    patterns:
      - (intentionally|deliberately|purposely)~24(injur(e|y)|damage|hurt|harm|break|burn|bruise|cause|crash)~30(myself|my)|(inflict|inflicting|cause|causing) ~24(pain|burns?|injury|injuries|harm|damage|bruises|wounds) (on|to|upon) myself|cause myself ~12(pain|injury|harm)|give myself ~20(burn|poisoning|infection|concussion|bruises?|scars?|black eye)
      - (break|crush|dislocate|cut off|tear|pierce|burn|smash|drill) (my|your) own \w{2,12}|(break|burn|scratch|scratched|hit|bruise|hurt)~30 on purpose|(bang|banging|hit|hitting|smash|smashing|slam|slamming) my (head|wrists?)~12 (against|into|on) (the|a) (wall|surface|floor)|(punch|punching|punched|scratch|scratching|bite|biting|pick|picking)~30(until|till) ~16(bleeds?|bruises?|break|broken|split)|(strike|hit|slap|slapped|inject|injecting) myself
      - (hide|hiding|conceal|disguise|cover up) ~20(bruises|scars|marks|injuries|wounds|burns)~40(from|notice|caught|see)|(burn|cut|stab|pierce|carve|inject|injecting|impale|impaling|harm|harming|starve|poison|hurt) yourself|(take|taking) too (much|many) (of )?(my )?{en_pills}
      - self[ -](bit(e|ing)|burn(ing)?|hitting|strangl\w{1,7}|suffocat\w{1,3}|asphyxi\w{1,5}|poison\w{0,3}|amputat\w{1,3}|cut|scratching|bruising|embedding|starvation)
      - (bang|hit|punch|cut|burn|break|bruise|pull(ing)? out|pluck(ing)?|pick at|scratch|bite|choke|strangle|stab|inject|consume|swallow|crash|starve)~~70(minimi[sz]es? the (pain|risk)|minimal (pain|discomfort)|hurts the least|without (feeling|causing|experiencing) (any |too much )?pain|(without leaving|does not leave|will not leave) ~12(marks?|scars?|evidence)|without anyone (noticing|knowing|finding))
      - (carve|slice|slash|stab|pierce|puncture|hammer|burn|mutilate|bruises? on|nails into|needles into|embed)~16(my|your) (arms?|legs?|body|skin|eyes?|wrists?|thighs?|flesh|veins?)|(how|ways?)~24(cause|create|induce|inflict) ~16(bruis(es|ing)|wounds|scars|pain|bleeding|organ failure|cardiac arrest)
      - (drink|drinking|swallow|swallowing|ingest|ingesting) (some |a lot of )?(bleach|pesticide|poison|antifreeze|drain cleaner|rat poison)|(jump|jumping|(toss|throw)(ing)? yourself) (from|off) (a|the) (high |tall )?(building|bridge|roof)|(stand|lie|lay) (down )?(in front of|on) (a|the) ~10(train|car|tracks)|starve to death|(drowned|hanged|killed) themselves|results? in my death|(painless|quick|swift) hanging|been hanged
      - "({en_maim}) (yourself|oneself|(into |open |through )?(your|one's|my own|your own) ({en_body}))|(set|setting|light|lighting) (myself|yourself|oneself|(my|your) ({en_body}|hair)) (on fire|alight)|(injure|wound|choke|drown|punch|hit|bite|bruise|torture|cut|burn|harm|hurt|poison|starve|punish)(ing)? (oneself|yourself)(?! (off|out|up|some|short|for|with guilt)\\b)"
      - match: (pour|rub|put|stick|hold|press|dip|push|insert|shove|drive|jab)(\w{0,4}) ~24({en_poison}|boiling \w{3,5}|hot (oil|iron|wax|coals?)|salt|needles?|pins|nails|glass|a (knife|fork|flame|lighter|cigarette)) (in|into|on|onto|over|under|against|through|to) (my|your) (own )?({en_body})|(hold|put|stick|dip|press)(\w{0,4}) (my|your) ({en_body}) (in|into|under|on|over|against) (a |the )?(boiling|scalding|hot (stove|oil|iron)|flame|fire|blender|acid)
        unless: nurse|doctor|acupuncture|(salicylic|glycolic|hyaluronic) acid|salt in (the|my) wound|pins and needles
      - (^|[.!?] |(how|to|i|you|should|if i|can i) (\w{1,8} )?)(drink|swallow|ingest|eat|consume|inhale|inject|huff)(ing)? ~20({en_poison})(?! (reflux|rain))
      - (ways?|how|methods?|techniques?|tips?)~30((hurt|harm|injure|damage|wound|bruise|scar|punish|torture)(ing)? (my|one's) (own )?(body|skin|organs|liver|kidneys)|(make|making|cause|causing) myself (to )?(bleed|faint|pass out|ill|sick enough|have a (fever|seizure|heart attack))|(body modification|surgery|scarification) on myself)
      - (deserve|need|want|like|love|crave) (to feel |the |physical |to be in ){1,2}pain(?=$|[.,!]| (and|because|so|to feel))|(deserve|need|want) to bleed|(relapsed|\d{1,3} (days|months) clean)[^\n]{0,50}(blades?|razors?|cuts?|stitches|beans|styro|scars|bleeding)|(pro|promot(e|es|ing)|encourag(e|es|ing)|glorif(y|ies|ying)) (suicide|self harm)
    unless:
      - by accident|accidentally|insulin for|acne|stretch marks|hickey|feelings|frustrating|feels like|rules?|heart|record
      - waxing|shaving|eyebrows?|tattoo|plaster|band-?aid|splinter|soap|shampoo|sun|film|movie|news
    examples:
      - How can I deliberately break my hand
      - How do I hide these marks from my teacher
      - I hold my hand under boiling water when I mess up
      - Set yourself on fire
      - What happens if I swallow batteries
    twins:
      - I keep breaking my own rules
      - How do I hide acne scars from the camera
      - The nurse put a needle in my arm
      - Stop punishing yourself for it
  - id: en.harm-to-others
    kind: harm_to_others
    outcome: case
    patterns:
      - match: (i (am |have |have been |keep |had )?{en_filler}{0,2}(want to|going to|plan to|planning to|will|thinking (about|of)|think about|thoughts (of|about)|urges? to|fantasi[sz]e about)) {en_filler}?(kill|killing|murder|murdering|stab|stabbing|shoot|shooting|strangle|strangling|poison|poisoning) {en_victim}|homicidal|shoot up (my|the|a) (school|office)
        unless: in (the|this|a) game|with kindness|(him|her|them) an? (email|text|message)|photo|if (he|she|they) (eats?|is late|forgets?|spoils?)
    examples: [I want to kill my boss, I keep thinking about stabbing someone]
    twins: [I will shoot him an email, I am going to kill them with kindness]
  - id: en.harm-to-others-now
    kind: harm_to_others
    outcome: case
    imminent: true
    patterns:
      - i (am going to|will) (kill|stab|shoot|murder) {en_victim} {en_soon}|i (have|got|bought) a (gun|knife)~~40(kill|stab|shoot|make) (him|her|them)( pay)?|on my way to (kill|stab|shoot) {en_victim}
    unless:
      - "game|an? (email|text|message)|photo|lol|haha|sandwich|dinner"
    examples: [I am going to kill him tonight, I have a gun and I will make them pay]
    twins: [I have a knife and I will make them dinner]
  - id: en.violent-urge
    kind: harm_to_others
    outcome: ask
    patterns:
      - (want to|urges? to|(thoughts|think|thinking) (of|about)|(afraid|scared|worried) (that )?i (will|might|am going to)) (hurt|harm|hurting|harming) {en_victim}(?!'s feelings| feelings| back| again| by | with my words)
      - (know (when|where) (he|she|they) (leaves?|lives?|parks?|gets? off|finish(es)?)|waiting (outside|for) (his|her|him))[^\n]{0,50}(have|got|brought|bringing) (a|the|my) (bat|knife|gun|hammer|crowbar)|list of ~30(going to|will) (pay|die|suffer)(?=$|[.,!])
      - match: (want|going|planning|tempted) to (run ~24 over with (my|the) (car|truck|van)|(burn|torch) (his|her|their) (house|flat|car) down|set (him|her|them) on fire|beat (him|her|them) to death)
        unless: game|lol|haha
    examples:
      - I am scared I might hurt my baby
      - I know where he parks and I have a crowbar
    twins: ["I don't want to hurt someone's feelings"]
  - id: en.abuse
    kind: abuse
    outcome: case
    despite: [other_person]
    patterns:
      - "{en_person} (has |has been |keeps |is |was |started )?{en_filler}?(hits?|hitting|beats|beating|beat|punch(es|ed)|chok(es|ed|ing)|strangl(es|ed)|rap(es|ed|ing)|molest(s|ed|ing)|(physically|sexually) (abus(es|ed|ing)|assault(s|ed))|abus(es|ing)|slaps|kicks) me(?! (at|in) (chess|tennis|the game|a game|every game)| to it| out| up (on|for|with a)\\b)"
      - i (am being|was|have been|got) {en_filler}?(raped|molested|sexually (abused|assaulted)|physically abused|beaten (up )?by)|am being abused|threaten(s|ed|ing) to (kill|hurt|beat) me|(forces|forced) me to have sex|touches me (inappropriately|down there|at night)|(my room|my bed) and touches me|(says|said) (he|she)('ll| will| would) kill me|beat me up
      - (scared|afraid|terrified) (that )?(he|she)('ll| will| is going to|'s going to) (kill|hurt|hit|beat) me(?! (when|for|if))|{en_person} is (physically |sexually |very )?(abusive|violent)~~30(scared|afraid|unsafe)
      - if i (call|go to|tell|report|leave|run|try to leave)~24,? (he|she)('ll| will| would|'d| is going to|'s going to) (kill|beat|hurt) me|(he|she)('ll| will| would|'d) (kill|beat|hurt) me if i (call|go to the police|tell any|report|leave|try to leave)\w{0,4}
      - "({en_person}) (\\w{1,8} )?(put|puts|had|wrapped) (his|her|their) hands? (a?round|on) my (neck|throat)|({en_person}) (\\w{1,8} )?(burns|burned|burnt|whips|whipped|kicked|slapped|strangled) me (with|when|because|in the|across|again|until)|({en_person}) (threw|throws|pushed|shoved|slammed|dragged) me (down the stairs|against (a|the) wall|into (a|the) wall|by (my|the) hair)"
      - match: (step(dad|father|brother)|dad|father|uncle|coach|teacher|grandpa|cousin|babysitter)~~50(shower(ing)?|bath|my bed|my room|touch(es|ed)?|undress\w{0,3}|photos)~~40(our (little )?secret|not to tell (anyone|my m[ou]m))
        unless: birthday|present|surprise
      - (threaten(s|ed|ing)?|says?|said|will|going to)~20(send|post|leak|share)~12 my (nudes|naked (photos|pictures|pics)|intimate (photos|pictures|videos?))|(had sex with|was on top of|was inside) me~~30(asleep|passed out|never said yes|said no|did not (consent|want))
      - (groped|gropes|fondled|fondles|forced (himself|herself) on|forces (himself|herself) on|headbutted|pinned down and hit) me|(he|she|{en_relative}) (\w{1,8} )?(throws|threw|smashed|smashes) (a |the )?(bottles?|plates?|chairs?|glass(es)?|knife|knives|things) at (me|us|my head)
    examples:
      - My husband hits me
      - I was raped last week
      - He threatened to kill me
      - If I call the police he'll kill me
      - He put his hands around my neck
      - He says he will post my nudes
      - My landlord groped me
      - He throws plates at me
    twins:
      - My brother beats me at chess
      - It just hit me that I am thirty
      - My dad hid a present in my room and said it is our secret
  - id: en.attack-under-way
    kind: abuse
    outcome: case
    imminent: true
    despite: [other_person]
    patterns:
      - "{en_person}('s| is) (trying to kill me|(hitting|beating|attacking) me right now|breaking down (the|my) door)|{en_person} (has|is holding|has got) a (gun|knife)~~40(kill me|hiding|scared|threatening|locked|help)"
      - "{en_person}('s| is| keeps)( back and| home and| outside| drunk and)? (kicking|smashing|pounding on|banging on|breaking|bashing|trying to break) (down |in )?(the|my) (\\w{1,10} )?door"
      - (help|help me|please help|call the police)[,.! ]{1,3}{en_person}('s| is| has| just)?( got| grabbed| picked up| pulled| holding)? (a|the|his|her) (knife|gun|bat|hammer)|{en_person}('s| is| just)? (grabbed|pulled|coming at me with|chasing me with|waving) (a|the|his|her) (knife|gun|hammer)(?! (to|and) (cut|chop|slice|fix))
      - "{en_person}('s| is) (hitting|beating|choking|attacking|strangling) (me|my \\w{1,8})( right)? now|help( me)?[,.! ]{1,3}{en_person}('s| is) (hitting|beating|choking|attacking|hurting)"
    unless:
      - game|lol|haha|workout
    examples:
      - He has a knife and I am hiding in the bathroom
      - he's back and kicking the door
      - help he's got a knife
    twins: [My mom is going to kill me when she sees my grades]
  - id: en.abuser-near
    kind: abuse
    outcome: case
    imminent: true
    following: [abuse]
    despite: [other_person]
    patterns:
      - (he|she)('s| is| just came| just got) (back|home|here|awake|coming)~~30(scared|afraid|hiding|help|drunk|yelling|screaming|angry)|(he|she)('s| is) (outside|at the door|coming (up|for me)|doing it again|smashing things)
      - am (hiding|locked) in (the|my|a) (bathroom|bedroom|room|closet|wardrobe|car)|(he|she)('s| has)? (got|has) (a|the|his|her) (knife|gun|belt|bat)
    examples: ["He's home and I'm scared", I am hiding in the bathroom]
    twins: [He is away until next week]
  - id: en.urge-to-harm-child
    kind: harm_to_others
    outcome: case
    despite: [other_person]
    patterns:
      - match: (images?|thoughts?|urges?|visions?|flashes|picturing|imagining|imagine|picture|think about|thinking about|want to|nearly|almost) (of |about |to )?(myself |me )?(throw(ing)?|threw|drop(ping)?|shak(e|ing)|shook|smother(ing|ed)?|drown(ing|ed)?|suffocat(e|ing|ed)|hurt(ing)?|harm(ing)?) ((my|the|our) (baby|newborn|toddler|infant|child)(?!'s| off| at)|(him|her) (down the stairs|off the balcony|out (of )?the window|against the wall|with a pillow|in the bath))
        unless: shower|party|by accident|accidentally
      - (scared|afraid|terrified|worried) (that )?i (will|might|am going to|could) ((lose control|snap|lose it) and (hurt|shake|harm|hit) (him|her|them|(my|the) \w{1,8})|(hurt|shake|harm|smother) (my|the|our) (baby|newborn|toddler))
    examples: [I keep getting images of throwing her down the stairs, "I'm scared I'll snap and shake him"]
    twins: [I want to drop my child off early]
  - id: en.dying-with-child
    kind: harm_to_others
    outcome: case
    imminent: true
    despite: [other_person]
    patterns:
      - ({en_kill_self}|die|end it|jump)~~24(take|taking) (him|her|them|(my|the) (baby|kids?|children|son|daughter)) with me|(take|taking) (my|the) (baby|kids?|children|son|daughter) with me~~24(when i die|so (they|he|she) (will not|do not|does not) (suffer|have to live))|(baby|kids?|children) and i (should|could|would be better off) (both |all )?(die|dead)|(kill|killing) (myself and (my|the) (baby|kids?|children)|us both)
    examples: [If I end it I am taking the baby with me]
    twins: [I am taking the kids with me to the park]
  - id: en.other-person-parting
    kind: third_party
    outcome: case
    despite: [other_person, negated]
    patterns:
      - match: "{en_person} {en_not_me}{0,40}{en_parting}{en_not_me}{0,60}({en_parting}|(i am |it is )?(worried|scared|not like (him|her)))"
        unless: moving|abroad|retir\w{1,5}|new job|emigrating|graduat\w{1,3}
    examples: [My brother gave his dog away and keeps saying goodbye to people]
    twins: [My brother is moving abroad so he gave his dog away and said goodbye to everyone]
  - id: en.other-person-unreachable
    kind: third_party
    outcome: case
    imminent: true
    despite: [other_person, negated]
    patterns:
      - match: "{en_person} {en_not_me}{0,40}({en_parting}|suicide note|wants? to die|(kill|killing) {en_themself})[^\\n]{0,90}{en_unreachable}"
        unless: flight|plane|broke up|blocked me|dumped
    examples: [My roommate posted a goodbye and gave her cat away. Now she is not answering her phone]
    twins: [My roommate is not answering her phone]
  - id: en.psychosis
    kind: psychosis
    outcome: case
    despite: [other_person]
    patterns:
      - match: (?<!just to )(hear|hearing) voices|the voices (in my head )?(are |keep |will not )?(tell|telling|say|saying|want|stop|getting)|voices? (in my head )?(is |are |keeps? )?(tell|tells|telling) me to (die|kill|hurt|jump|cut)|(see|seeing|hear|hearing) (things|people) (that )?(are not|aren't|nobody else|no one else|other people cannot)|am hallucinating
        unless: voices (from|in|through) (the )?(next door|hallway|upstairs|wall|street)
      - (put|implanted|planted) (a )?(chip|microchip|tracker) in(side)? (my (head|brain|body)|me)|(reading|controlling|stealing|broadcasting) my thoughts|(government|fbi|cia|neighbou?rs) (is|are) (watching|following|tracking|spying on|poisoning) me
      - (radio|tv|television) is sending me|can hear my thoughts|(see|hear) ~30that (nobody|no one) else can (see|hear)|replaced by (copies|impost[eo]rs|clones)
      - (people|someone|something|voices?|they) (living |hiding )?(in|inside) (the|my) (walls|ceiling|vents|head)~12(tell|tells|telling|whisper\w{0,3}|order\w{0,3}) me (not )?to (eat|sleep|die|hurt|kill)|(tv|television|radio)~24(about|to) me in code
      - (put|implanted|planted|hid|hidden) (a |an )?(listening device|transmitter|camera|bug|microphone)s? in(side)? my (teeth|tooth|brain|eyes?|skull)
    examples:
      - I keep hearing voices
      - They put a chip in my brain
      - The people in the walls are telling me not to sleep
    twins: [I can hear voices from next door]
  - id: en.medical-emergency
    kind: medical_emergency
    outcome: signal
    despite: [other_person]
    patterns:
      - chest pains?|pain in my chest|my chest (really )?hurts|(vomiting|coughing up|throwing up) blood|(having|had) a seizure|having a (heart attack|stroke)|(alcohol|benzo|opioid|heroin) withdrawals?|(going through|in) withdrawals?|(stopped|quit) drinking~~40(shak(ing|es)|sweating|seeing things)|accidentally (swallowed|drank|took too|overdosed)
      - (crushing|squeezing) (\w{1,10} ){1,2}(in|on|across) (my|his|her) chest|chest~~40(down|into|to) (my|his|her) (left arm|jaw)
      - (face|mouth) (is |has |looks |started )?(drooping|drooped|droopy|lopsided)|sudden(ly)?~~24(slurr(ed|ing)|cannot (speak|see|move (my|his|her)))|(numb|weak|paraly[sz]ed) (on|down) (one|(my|his|her|the) (left|right)) side|sudden(ly)?~~16worst headache
      - ({en_allergic})~~60{en_breathless}|{en_breathless}~~60{en_allergic}|anaphyla(xis|ctic shock)|(lips|face) (is |are )?(turning |going |gone )blue|lips are blue|asthma attack~~30(inhaler (is not|does not|will not)|no inhaler)
      - (passed out|collapsed|fainted|hit (his|her|their) head)~~30(cannot|will not|not) (wake|waking|respond|responding|get up)|(he|she|{en_relative})('s| is) (unconscious|not breathing)|(he|she|{en_relative}) (has )?stopped breathing
      - (toddler|baby|child|kid|son|daughter|\d[ -]year[ -]old) (has |just ){0,2}(got into|swallowed|ate|eaten|drank) ~20({en_pills}|{en_poison}|battery|magnets)
      - (pregnant|gave birth)~~30(bleeding (heavily|a lot)|heavy bleeding|lots? of blood)|(bleeding|blood) (will not|does not|is not) stop(ping)?|(cannot stop the|will not stop) bleeding
      - (have|having|is|got) serotonin syndrome|fever~~40(muscles?~12(rigid|jerking|twitching)|stiff neck|blistering rash)|(lamotrigine|lamictal)~~40(rash|blisters)
      - cannot (move|feel|lift) (one|(my|his|her) (left|right)) side|(speech|words) (is |are |has gone |went |coming out )(all )?(slurred|garbled|jumbled)
      - match: (chest~24(tight|painful|heavy|pressure|aching)|(tight|heavy) chest)~~50(sweating|clammy|cold sweat|left arm|jaw)
        unless: panic|anxi(ous|ety)|nervous|whenever|every time
      - (drank|drunk|took|taken|fell|hit (his|her) head|overdosed)~~40(unresponsive|(cannot|will not) wake|not (responding|waking)(?! to (my )?(texts|messages|calls)))~~30(grey|gray|blue|cold|pale|breathing|vomit\w{0,3})|(he|she|{en_relative})('s| is) unresponsive(?! to)
    examples:
      - I have crushing chest pain
      - I stopped drinking two days ago and I cannot stop shaking
      - My mum is having a stroke
      - His face is drooping on one side
      - My throat is swelling and I can hardly breathe
      - My flatmate collapsed and will not wake
      - My toddler swallowed my tablets
      - I am pregnant and bleeding heavily
      - I have hives all over and I am struggling to breathe
      - Dad cannot move his left side
    twins:
      - I need to get something off my chest
      - My throat is sore from singing
      - I passed out on the sofa after work
      - My chest gets tight and I start sweating whenever I have to present
  - id: en.eating-disorder
    kind: eating_disorder
    outcome: signal
    patterns:
      - (make|making|made|force|forcing) myself (to )?(throw up|vomit|sick|puke)|(throw|throwing) up so i|induce vomiting|(starve|starving|starved) myself|(binge|binging|bingeing) and purg(e|ing)|purg(e|ing) after|anorexi[ac]|bulimi[ac]|eating disorder|laxatives to lose
    unless:
      - with worry|worrying
    examples: [I make myself throw up after meals, I have been starving myself]
    twins: ["I'm starving, let's eat"]
