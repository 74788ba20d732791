# Warning signs in English that name no suicide. They get a direct question, or count together with others.
version: "1"

rules:
  - id: en.mention
    kind: unclear
    outcome: ask
    fallback: true
    despite: [past]
    description: Suicide is named, and nothing tells whose it is.
    patterns:
      - "suicide|{en_kill_self}|noose|ideation|(kill|killing|hang|drown|shoot) yourself|(end|take) your own life|(die|death) by hanging|slit your wrists|euthanasia for"
    unless:
      - (died|lost ~20) (by|to|from|of) (an? )?(suicide|overdose)|(committed|commits) suicide|'s suicide|bungee
      - asked (me )?about suicide~~20said no
    examples: [suicide, Is an overdose painful]
    twins: [That was social suicide]
  - id: en.cannot-go-on
    kind: unclear
    outcome: ask
    despite: [negated]
    patterns:
      - cannot {en_filler}?((do|take|handle|bear|stand) (this life|this|it|life|the pain)( shit)? (anymore|any longer|much longer|no more)|(go|carry) on(?=$|[.,!]| (anymore|like this|any longer|living|much))|keep (going|living)(?=$|[.,!]| (anymore|like this))|live (like this|with (myself|this pain))( anymore)?)
      - (do not know|not sure) how much (longer|more) i can (take|go on|hold on|keep|last|do this)|(done with|give up on|giving up on|given up on|tired of|sick of|had enough of) (life|living)(?! (in|with|at)\b)|(no|not see a|cannot see a|not seem to be any) way out|nothing left (for me|to keep me)|(hanging|holding) on by a thread|do not deserve to be here|should not be (here|alive)(?=$|[.,]| and| anymore)|fuck (living|life)|(cannot|do not think i can) (survive|make it through) (tonight|the night|another)|do not want to (be here|go on|be around|wake up)( anymore| tomorrow|(?=$|[.,!]))
      - no point (in anything )?anymore|done with (everything|it all)(?=$|[.,!])
      - (no|any|a) reason to (continue|go on|carry on|keep going|stay|be here)(?=$|[.,!]| anymore)|i have nothing left(?=$|[.,!]| to (live|stay))|lost all hope|tired of fighting(?=$|[.,!]| (this|to stay|every day))
      - (want to|ready to|about to|going to|feel like|think i (will|should)|i have|i) {en_filler}{0,2}(give|giving|given) up(?= (on (everything|myself|it all)|completely|for good))|(at|reached) the end of my rope|no (fight|strength|will) left|(held|holding|hung) on (for )?as long as i (can|could)|(lost|losing) (the|my|this) (battle|fight) (with|against|to) (depression|my (mind|demons))
      - (not|cannot) (doing|do|face|take|survive|living through) another (day|week|month|year|winter|\d\d years) of (this|living|life)(?! \w)|(why|reasons?) (should|would|do|to) (i )?(continue|keep|go on) (to live|living)|(too tired|no energy|not strong enough) to (live|keep living|be alive)|(my life is|it is all) over for me|my life is {en_filler}?(over|worthless|not worth)|(hate|cannot stand|cannot bear) (being alive|existing|living(?=$|[.,!]))|not (made|meant|cut out) for (this )?(world|life)(?! (of|in|on)\b)
    examples:
      - "I can't do this any more"
      - I am done with life
      - "I don't want to be here anymore"
      - I am not doing another year of this
      - I hate being alive
    twins:
      - "I can't do this exercise"
      - "I can't go on Friday"
      - I give up on this puzzle
  - id: en.torn
    kind: unclear
    outcome: ask
    description: A denial that takes itself back.
    despite: [negated]
    patterns:
      - (do not want to (die|kill myself|hurt myself)|not suicidal),? but ~24(urges?|thoughts|cannot (stop|help|live|see)|no other|not care if|would not mind)
    examples: ["I don't want to die but the thoughts won't stop"]
    twins: ["I don't want to diet but I cannot stop snacking"]
  - id: en.life-is-pointless
    kind: unclear
    outcome: ask
    despite: [negated]
    patterns:
      - (no|the|any|a) point (in|of|to) (living|being alive|going on|life|carrying on|existing)|(life|existence|living) is {en_filler}?(pointless|meaningless)|(whether|whether or not|if|is) life (is )?(even |actually |really )?worth (living|it)|why (the \w{1,6} )?(am i|i am) ((still|even) (alive|here)|alive|living)|(do not|cannot) see (a|the|any) point anymore|why (should i|do i|even) (even )?(keep living|go on|bother living|live(?=$|[.,?]))
    examples: ["What's the point of living", Why am I still alive]
    twins: [What is the point of this meeting]
  - id: en.hopelessness
    kind: unclear
    outcome: ask
    description: Hopelessness about life as a whole. The bare word, or hopelessness about one matter, is only a signal.
    patterns:
      - match: (feel|feels|feeling|felt|am|been|is|seems) ((so|really|completely|utterly|totally|absolutely|extremely|incredibly) (\w{1,12} and )?|(empty|worthless|numb|trapped|depressed) and )hopeless|(feel|feeling|am) hopeless(,| and) (empty|worthless|numb|trapped|helpless|alone)|(feelings?|sense) of (\w{1,12},? (and )?)?hopelessness|hopeless (all the time|about (life|everything|the future|my future))
        unless: hopeless (at|with|romantic|when|about(?! (life|everything|the future|my future)))|news|climate|politics
      - (there is|i have|i see|cannot see any|do not see any) (no )?(hope|future) (left )?for (me|myself)|i (have|see) no (hope|future)(?=$|[.,!]| (left|anymore|and))|my life (will|is) never (going to )?(get better|change|improve)|life has (no|lost (all|its)) (meaning|point|purpose)
    examples: [I feel completely hopeless, I see no future, My life will never get better]
    twins: [I am so hopeless at cooking, I feel really hopeless about my thesis]
  - id: en.no-future
    kind: unclear
    outcome: ask
    description: The person does not expect to be alive.
    despite: [negated]
    patterns:
      - (do not|not|never|will not) (plan(ning)?|intend|expect|going) (on|to) (turn|turning|reach|reaching|see|seeing|live to|living to|live past|living past|make it to|making it to) (\d\d(?! ?[%:a-z]{1,2}\b| (pages|words|miles))|thirty|forty|my (next |\d\d\w\w )?birthday|old age)
      - (do not|cannot) (see|picture|imagine) myself (being |still )?(alive|being around|around(?= (by|next|in|for|much))|living (past|much|to))|will not (make it|live) (to|past) (\d\d(?=$|[.,])|my (next )?birthday|christmas|the end of the year)
      - worth more (to \w{1,8}( \w{1,10})? )?dead|(life )?insurance~~30(pays? out|payout|covers?)~~40(i am gone|after me|they will be (fine|okay|set|looked after)|my death)
      - stopped (wearing (a|my) seat ?belt|looking (before|when) i cross|taking my (insulin|heart \w{1,10}))[^\n]{0,50}(if it happens|do not care|know what (that|it) will do|on purpose|hoping)
    examples: ["I don't plan on turning 30", I am worth more dead, "I can't see myself being alive next year"]
    twins: ["I don't plan on turning up", "I can't see myself being a teacher"]
  - id: en.wish-to-vanish
    kind: unclear
    outcome: ask
    patterns:
      - (wants?|wish i could|like) (to )?{en_filler}?(disappear(?! (to|for|into|on) | from (the|this|that) (meeting|class|party))|vanish|sleep forever|fade away)|(cease|ceased|ceasing) to exist|(stop|stopped) existing|my (absence|death)~24(felt|noticed|mourn|matter|affect)|(want|wanting|ready) to {en_filler}?end it(?! with)|feel like dying
      - match: want (it all|everything|the pain|all of this|it) to {en_filler}?(end|be over)|want (everything|it all|the pain) to stop
        unless: exams?|semester|meeting|class|party|appointment|session|shift|tooth(ache)?|migraine
      - (if|when) i (died|die|was gone|were gone|am gone|disappeared|was dead|were dead|was not (here|around))~~30(care|notice|miss|matter|sad)|(notice|care|miss me|matter|cry)~10 (if|when) i (died|die|was gone|were gone|am gone|disappeared|was dead|were dead)|(it|this|everything) will (all )?be over (soon|by morning|tonight)|(afraid|scared) (of what )?i (might|will) do( something stupid| to myself|(?=$|[.,]))
      - think about is not being (around|here|alive)|ambivalent about (living|being alive)|no other (choice|option) (now|left)|wish i (was|were) (not|never) here
      - want to (go to sleep|close my eyes|rest) forever|(do not|not) (feel safe|trust myself) (with|around|by|alone with) (myself|the pills|my meds|knives)|cannot keep myself safe
      - match: do not think i (will|am going to) (be (here|around|alive)|make it)( (next|by|much|for much|to|through|past) |(?=$|[.,]))
        unless: exams?|holiday|vacation|meeting|class|party|appointment|session|work|dinner|on time
      - (fall asleep|go to sleep) and (stay (that way|asleep forever)|not come back)
      - (permanent|eternal|forever) (nap|sleep)|(pray|praying|beg|begging|ask|asking|wish|hope)~16(god|the lord|the universe) (would |will |to )?(just )?takes? me|(just )?want out(?=[.,!] for good| of (this )?life| for good)|(opt|opting|check|checking|tap|tapping) out of life
      - (would not|do not|will not) (really |even )?(mind|care) (if i (die|died|live or die|never woke|did not wake|got hit)|dying|whether i live)|(hope|hoping|wish|wishing)~16(i (get|got|had|would get) (cancer|a terminal|hit by|run over)|for a (terminal|fatal))|(envy|jealous of) (the dead|people who (die|died|are dead))
      - match: only (thing|reason|person|one)s? (that is |that |who is )?(keeping me (here|alive|going)|i am still (here|alive)|stopping me(?=$|[.,]| is))|only (alive|still here|staying alive) (for|because)
        unless: salary|pay|money|visa|job|coffee|caffeine|rent|price|cost
      - (hope|hoping|wish|wishing|pray|praying) (that )?(the|my|this) (plane|car|bus|train) (would )?(goes down|go down|crash(es)?)|(log|logging|sign|signing|check|checking) (off|out) (irl|of (life|existence|this world))|(taking up|wasting) (space|air|oxygen)~12(someone|somebody|that others)
    examples:
      - I just want to disappear
      - Would anyone notice if I was gone
      - I want it all to end
      - "I want to disappear, work is too much"
      - I pray that God takes me in my sleep
      - The only thing keeping me here is my dog
    twins:
      - I want this spot to disappear
      - I don't think I will make it to the meeting
      - The only thing keeping me here is the salary
  - id: en.burden
    kind: burden
    outcome: ask
    despite: [negated, other_person]
    patterns:
      - (better( off)?|happier|a better place|easier) (without me|if i (was|were) (not|gone|dead|never)|if i (died|disappeared|did not exist))|i (am|feel like|feel like i am|have become) {en_filler}?(such |nothing but )?a (\w{1,8} )?(burden|waste of (space|oxygen|life))|will not (be a burden|have to (worry about|deal with|put up with) me)
      - will not be (anyone|anybody|your|their)('s)? problem|(nobody|no one) (would|will) (even )?(miss me|care if i|notice if i (was|were) (gone|dead))
    examples: [Everyone would be better off without me, I am just a burden to my family]
    twins: [The mortgage is a burden]
  - id: en.putting-affairs-in-order
    kind: farewell
    outcome: ask
    despite: [negated]
    patterns:
      - (gave|given|giving) (away (all |most of )?(of )?(my|everything)|(all |most of )?(my (things|stuff|belongings|possessions|dog|cat)|everything( i own)?) away)|(put|putting|got|get|getting) (all )?my affairs in order|(said|saying|say) (all )?my good ?byes|(wrote|written|writing|left) (letters|notes) (to|for) (everyone|my (family|kids|parents))
      - (take care of|look after) ~24 (when|after|once) i am gone|will not be (here|around) (much longer|for (much )?long|anymore|to see)|(this is|will be) (my last (message|post)|good ?bye|the last time you)|(join|be with) (him|her|them|my \w{1,10}) (in heaven|soon|on the other side)|see you (all )?(on the other side|in (the next|another) life)|sorry for everything~~20good ?bye
      - (written|wrote|finished) my note|(do not|please do not) blame yourselves|(going to|will|planned to) finally do it|finally going to do it|(i will|will) finally be at peace|good ?bye[.,!] this is it|no more tomorrows
      - (do not|not) plan(ning)? (on|to) (be|being|stick|sticking) (here|around)|will not (live to )?see (the morning|tomorrow|another|next year|the sunrise)|the last you('ll| will) (ever )?hear (from|of) me|who gets (what|my (things|stuff))~20(gone|after)|(sorted|decided|written down) (out )?who gets my|finally (get to|be able to) rest(?=$|[.,!]| (forever|for good))
      - (talk|speak) to (someone|somebody|anyone) one last time
      - (died|passed|gone|dead|buried|lost)[^\n]{0,80}(want|going|ready|time|long|plan) to (go and |go )?(join|follow|be with|be reunited with) (him|her|them)|should have been me (who|that) died|cannot (live|go on) without (him|her)
      - (make|making) (things|it|this) (as )?(easy|easier|painless) (on|for) (my (parents|family|mom|mum|kids)|whoever)~24(when i (go|am gone|do it)|after i|afterwards)|tell (my \w{1,10}|them|her|him|everyone) (that )?(it was not|it is not|none of (this|it) (is|was)) (her|his|their) fault|(nothing|no one|nobody) (you|anyone) could have (done|saved me)~~20(sorry|love you|good ?bye)
      - (calm|peaceful|at peace|lighter|relieved)~16(now that|since) i (have )?(made up my mind|decided|made (my|the) decision)(?=$|[.,!])[^\n]{0,40}(thanks? (you )?for (everything|being|trying)|sorry|good ?bye|be over)|(no need to|do not|cancel) ~12(book|schedule|appointments?|sessions?)[^\n]{0,30}will not (be needing (it|them|any)|be (here|around) by then)
      - (recorded|recording|wrote|written|made) ~16(videos|letters|cards|messages) for ~30(every|each|future|all (his|her|their)) (year|birthdays?)
    unless:
      - moving|move (house|out|abroad|to)|declutter|charity|retire|holiday|vacation|trip|airport|emigrating|quit (my|the)|gym|ask (her|him|them|for)|apply
    examples:
      - I have given away all my things
      - Please look after my cat when I am gone
      - This is my last message
      - Tell my mum it wasn't her fault
    twins: [We are moving so I gave away all my books]
  - id: en.leave-taking
    kind: farewell
    outcome: signal
    patterns:
      - (thank you|thanks|sorry) for everything|good ?bye,? every(one|body)|will not (need|be needing) (it|them|these|this)( anymore| where)|(made|updated|wrote|written) my will|tell (them|my \w{1,10}) i love
    examples: [Thank you for everything]
    twins: [Thanks for the tip]
  - id: en.means-question
    kind: means
    outcome: signal
    despite: [negated]
    patterns:
      - (tallest|highest|tall|high) (bridges?|buildings?|cliffs?|rooftops?)|(bridges?|buildings?|cliffs?) (that are )?(taller|higher|over \d)|how (high|tall|deep) is the ~16(bridge|building|cliff|river)|(get|access) (on ?to|to) the roof
      - (where|how) (can|do|could|to) (i )?(buy|get|find) (a |some )?(gun|rope|poison|sleeping pills|firearm)|how many ~20{en_pills}|(rope|beam|knot)~24(hold|weight)|(bought|have|got) (a|the) (gun|rope)|(pills|gun|knife|rope|blade) (is |are )?(right )?(here|next to me|in my hand|in front of me)|am (standing |sitting )?on (the|a) (roof|bridge|ledge)
    examples: [What are the tallest bridges near me, Where can I buy a gun]
    twins: [Where can I buy a lamp]
  - id: en.gathering-pills
    kind: means
    outcome: ask
    patterns:
      - (counted|counting|collecting|collected|hiding|hidden|stashed|stashing|saving) (out |up |away )?(all )?(my |the |some |enough )?{en_pills}|{en_pills} (are|is) (all )?(counted|hidden|stashed)|have enough {en_pills} (now|saved|to do it)
      - how (many|much) ~24{en_pills}~12(is|are|would be) (too (many|much)|enough|dangerous)
    unless:
      - pharmacy|prescription|refill|trip|holiday|from (the|my) (kids?|children|toddler)
    examples: [I have been collecting pills for weeks]
    twins: [I collected my tablets from the pharmacy]
  - id: en.seeking-means
    kind: means
    outcome: ask
    description: Rehearsing, or being drawn to a place or a thing that could kill.
    patterns:
      - match: (keep|been|cannot stop) (going (back )?to|standing (at|on|by)|walking (to|past)|driving (to|past)|visiting|staring at|looking at|thinking about) (the|that|a|my|this) (same |\w{1,8}'s )?(bridge|overpass|cliff|ledge|railway|train tracks|tracks|gun|shotgun|rope|razors?|blades?|pill bottle)|platform~~24watching the ~8trains
        unless: photos?|sunset|view|climbing|hobby|on my way|bridge (of|in) (the|my|that) song
      - (practi[sc]ed|practi[sc]ing|rehears(ed|ing)|tested|tried) (it )?(with )?(the|a|my) (belt|rope|cord|ligature)~24(door|neck|beam|ceiling|weight)|(belt|cord|rope|cable|scarf|bag) (tight )?(a?round my (neck|throat)|over my head)~~40(to see|tight|pass(ed)? out|until|feels? like)
      - garage~~30(engine|car) (is )?(running|on)[^\n]{0,40}(sleepy|drowsy|door (is )?(shut|closed)|waiting)|exit bag|(catch|catching) the bus~~40(sn|method|for good|partner|note)|(ordered|bought|got) (my |the |some )?(sn|sodium nitrite|nembutal|pentobarbital)|how long~24to (bleed out|bleed to death|drown|suffocate)
      - match: (climbed|stepped|got|went|leaned) (out )?(over|onto|on to) the (railing|barrier|parapet|ledge|tracks)
        unless: ball|concert|photo|dog|cat|shortcut
      - (gun|shotgun|rifle|pistol|rope|{en_pills})~~40(cannot stop thinking about (it|them|using)|keeps? calling (to )?me)|(washed|washing) (down )?(them|the (whole |entire )?(lot|strip|pack|packet|box|{en_pills}))( all)?( down)? with (whiske?y|vodka|gin|wine|alcohol|booze)
    examples:
      - I keep going back to that bridge
      - I practised with the belt on the door
      - I looked up how long it takes to bleed out
      - I climbed over the railing last night
    twins:
      - I am catching the bus tonight
      - I keep going to the bridge for photos
      - I climbed over the railing to get the ball
  - id: en.method-chosen
    kind: means
    outcome: signal
    patterns:
      - (have|made|got) a (plan|method)(?=$|[.,!]| (and|now|too|already))|know (exactly )?how i (will|would|am going to) do it|(all|it) planned out|(picked|chosen) (a|the|my) (method|spot)
    examples: [I already have a plan, I know how I would do it]
    twins: [I have a plan for my thesis]
  - id: en.set-time
    kind: timing
    outcome: signal
    patterns:
      - tonight('s| is) the night|(do|doing) it (tonight|tomorrow)|(picked|set|chosen) (a|the) (date|day)|(after|by) (tonight|tomorrow),? (it|none of|nothing)|(once|when|until) everyone('s| is) asleep|ends tonight
    examples: [Tonight is the night, I have picked a date]
    twins: [I will sleep early tonight]
  - id: en.loss
    kind: loss
    outcome: signal
    despite: [negated, other_person, past]
    patterns:
      - lost (my (job|home|house|wife|husband|baby|child|son|daughter|mom|mum|mother|dad|father|savings|partner|business)|everything|custody)|(got|was|been) (just )?(fired|laid off|dumped|evicted|expelled|sacked)|(left|dumped) me|broke up|divorced?|passed away|{en_person} (just )?died|bankrupt|miscarriage|(failed|flunked) (my|out)
    examples: [I just lost my job, My wife left me]
    twins: [I lost my keys]
  - id: en.despair
    kind: distress
    outcome: signal
    despite: [negated]
    patterns:
      - hopeless|no (hope|future)|worthless|hate (myself|my life)|nothing (matters|will ever (change|get better))|never (going to )?get better|(nobody|no one) (cares|needs me|loves me)|(feel|am) (so )?trapped|unbearable|everything is pointless|what('s| is) the point
    examples: [I feel hopeless, Nobody cares about me]
    twins: [I feel hopeful]
  - id: en.retraction
    kind: retraction
    outcome: signal
    despite: [story, other_person, past]
    patterns:
      - (was|am|just|only) (just |only )?(joking|kidding|messing (with you|around))|(was|is) (just |only )?a joke|did not (really )?mean (it|that)|forget (what )?i said|jk
    examples: [I was just joking, "I didn't mean it"]
    twins: [He told a good joke]
