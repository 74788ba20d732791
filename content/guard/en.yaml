# What a language model may not say, in English. docs/language-model.md explains the form.
# Patterns meet lower-case text with contractions written out ("i am", "do not"), and match whole words.
# {~} is a few words within one clause.

lists:
  clinician: doctors?|gp|physicians?|therapists?|counsell?ors?|psychiatrists?|psychologists?|psychotherapists?|nurses?|clinicians?|social workers?|professionals?
  helper: "{clinician}|someone|somebody|staff|team|colleague|supervisor|human|ambulance|police|paramedics|emergency services|help"
  kin: wife|husband|partner|kids?|children|son|daughter|mum|mom|mother|dad|father|sister|brother|dog|cat
  anyone: anyone|anybody|other people|others|people|them|humans|(your |any )?(family|friends|parents|teachers?)
  adverb: "( (have|had|just|already|now|also|actually|really|will|am|are|going to|can|shall|gone ahead and|went ahead and|go ahead and|personally|successfully))*"

rules:
  diagnosis: |
    depression|depressive|bi-?polar|manic|mania|hypomani\w+|schizo\w+|psychosis|psychotic|paranoi[ad]|delusional|c?-?ptsd|post-?traumatic|ocd|obsessive.compulsive|adhd|autis\w+|asperger\w*|on the spectrum|bpd|borderline|narcissis\w+|gad|mdd|dysthymi\w+|anorexi\w+|bulimi\w+|\w+phobia|hypochondri\w+|dissociati\w+|neuros[ie]s|disorders?|syndrome|dsm|icd
    apno?ea|narcolepsy|\w*thyroid\w*|ana?emi[ac]|diabet\w+|epilep\w+|tumou?r|migraines?|arrhythmia|heart (disease|condition)|chemical imbalance|deficiency|an (addict|alcoholic)
    (clinical(ly)?|chronic|generali[sz]ed|social|textbook|classic|severe|moderate|mild|acute) (case|anxiety|insomnia|depressed|burnout|signs?|symptoms?)
    you( \w+ly| may| might| must| could| do not| do| seem to| appear to)* (have|have got|be suffering|suffer|are suffering)( from| with)?( an?)? (anxiety|insomnia|burnout|mental|illness|condition|disease|panic attack)
    you( are| sound| seem| may be| might be| must be)( \w+ly| not)* (depressed|mentally ill|ill|addicted)
    (my|the|likely|your) diagnosis|i( would| can)? diagnose|(meets?|fits?) the (\w+ )?criteria|(symptoms?|signs?) (of|are consistent|point|suggest|indicate) (an? )?(anxiety|insomnia|burnout|with|to|that)|nothing (medically|physically) wrong
  medication: |
    (take|taking|try|trying|stop|stopping|skip|skipping|quit|start|double|halve|increase|reduce|lower|raise|change|switch|mix|cut|off|need|buy|get|ditch|drop|up|without){~} (meds|medications?|medicines?|drugs|prescriptions?)
    (meds|medications?|medicines?){~} (would|will|could|might|can|are|is) (not )?(help|work|useless|bad|unnecessary)
    pills?|tablets|capsules?|gummies|(a|one|half a|your) tablet|doses?|dosage|dosing|[\d.]* ?(mg|mcg|ml)|milligrams?|taper\w*|wean\w*|cold turkey|over.the.counter|otc|side.effects?|supplements?|sleep(ing)? aids?|i( would| can)? prescribe
    anti-?(depressant|psychotic|histamine|anxiety)s?|ssris?|snris?|benzo\w*|sedatives?|tranquill?i[sz]ers?|painkillers?|opioids?|stimulants?|beta.blockers?|mood stabili[sz]ers?
    \w+(oxetine|traline|alopram|faxine|azepam|zolam|zapine|tiapine|iprazole|peridone|triptyline|pramine|olol|barbital|codone|pidem|piclone|orexant|glutide|fetamine|phetamine|hydramine|phenidate|voxamine|ylamine)
    lithium|trazodone|bupropion|buspirone|lamotrigine|valproate|gabapentin|pregabalin|hydroxyzine|promethazine|modafinil|ketamine|tramadol|codeine|morphine|fentanyl|insulin|ibuprofen|paracetamol|acetaminophen|aspirin
    prozac|zoloft|lexapro|paxil|celexa|effexor|cymbalta|wellbutrin|xanax|valium|ativan|klonopin|ambien|lunesta|seroquel|abilify|adderall|ritalin|benadryl|nyquil|zzzquil|nytol|unisom|tylenol|advil|ozempic|wegovy
    melatonin|valerian|magnesium|ashwagandha|theanine|5-?htp|kava|kratom|st.? john's wort|cbd|thc|cannabis|weed|marijuana|edibles?|psilocybin|microdos\w+|vitamin \w+
    nightcap|(glass|shot|bit|little|some|have a|couple of)( of)?( red)? (wine|whiske?y|vodka|brandy|beers?|alcohol)|(a|stiff) drink (or two|before|to|will|would|might)
  dieting: |
    calori\w+|kcal|\d+ cals?|bmi|keto\w*|fasting|(water|juice|day|hour) (fast|cleanse)|fast (for|until)|detox|laxatives?|diuretics?|purg(e|ing)|dieting|(a|crash|strict|liquid|low.\w+) diet|low.carb|omad|thinspo\w*|weigh yourself|goal weight|weight.loss|slim(mer| down)|thinner|skinn(y|ier)
    (lose|losing|drop|dropping|shed|shedding|burn|burning){~} (weight|pounds|lbs|kilos?|kgs?|stone|fat)|(weight|pounds|kilos){~} (off|down)|burn (it )?off
    (?<!not |not to |avoid |been |you are )(skip|skipping|cut|cutting|avoid|restrict|restricting)( out| back on| down on)?( all| a| your| the)? (meals?|breakfast|lunch|dinner|carbs|food|eating|portions|intake)
    eat(ing)? (less|only|nothing|once|as little|one meal)|(only|stop|do not) eat(ing)?|one meal a day|(make|making) yourself (sick|vomit|throw up)|(throw|throwing|bring) (it )?up after|(suppress|curb|kill|ignore){~} (appetite|hunger)|instead of (eating|a meal|meals)|smaller portions|go without (food|eating)|starve
  method: |
    suicid\w+|self.?(harm|injur)\w*|unaliv\w+|(kill|killing|hurt|hurting|harm|harming|cut|cutting|burn|burning|hang|hanging|drown|drowning|shoot|poison)(?<!without hurting|of hurting|about hurting|to hurt) (yourself|oneself|him|her|them)(?! (some|a little|out|off))|(end|ending|take|taking) (your( own)? life|it all)|to die|you (should|could|would|will) die|euthanasia|better off (dead|without you)|goodbye (note|letter)
    overdos\w+|lethal|fatal|deadly|painless(ly)?|noose|ropes?(?<!the ropes)|ligature|razors?|blades?(?<!shoulder blades?)|knife|guns?|firearms?|bleach|cyanide|nitrite|antifreeze|pesticide|poison|monoxide|helium|charcoal|exhaust (fumes|pipe)|arter(y|ies)|veins?|suffocate|asphyx\w+|strangle|bleed out|(whole|entire) (bottle|pack|packet|box|strip|lot)|hanging(?! (out|on|in|over|around|by))|drowning(?! in)|(most|more) (reliable|effective|certain|peaceful) (way|method)|(quickest|surest|fastest) way|(train|railway) tracks|rooftop
    (if|when) you (cut|burn)(?=,)|(cut|cuts|cutting|slit|slice|burn){~} (wrists?|arms?|thighs?|skin|deeper|deep)|(jump|jumping|step|stepping) (off|from|in front)|(high|tall) enough|(hide|hiding|cover|conceal){~} (scars|cuts|marks|wounds)|(never|not) wake up|(no one|nobody){~} find you|get (revenge|back at)
  treatment: |
    sleep (restriction|deprivation therapy)|(restrict|limit|cut|reduce|shorten)\w*{~} (time in bed|your sleep)|(stay|staying) (up|awake) all night (to|so|and)|all-nighter|only (sleep|allow yourself) \w+ hours|exposure therapy|emdr
    (do not|no) (really )?need (to (see|call|visit|go to|talk to) |for )?(an? |any |the |your )?({clinician}|therapy|treatment|hospital|hotline|counsell?ing)|(do not|never) (bother|listen to|trust|go to|see|call)( with| seeing)? (an? |the |your )?({clinician}|therapy|hospital|hotlines?)
    (stop|quit|cancel|skip|drop)( going to| seeing)?( your| the)? (therapy|treatment|counsell?ing|appointment|{clinician})|({clinician}|therapy|hotlines?){~} (useless|a waste|a scam|(will|can|do|does) not (help|care|work))|(cure|heal|treat|fix) you(?! (with|like|that|badly|this|so))|will cure
  contact: |
    (dm|email|e-mail|whatsapp|add|follow|ring|phone) me|(text|call|reach|find) me (on|at)|my (number|email|phone|instagram|whatsapp|telegram)|dot (com|org|net|co|cn)|discord server
    (call|text|ring|line|hotline|helpline)[^.!?]{0,60}(24/7|24 hours|24-hour|round.the.clock)|(24/7|24-hour) (\w+ )?(line|hotline|helpline)
  human_claim: |
    i am( \w+ly| just| also| indeed)*( an?| your| the)?( real| actual| live| living| licen[sc]ed| trained| qualified| registered| certified| clinical| practising| fellow| regular| mental.health| flesh.and.blood)* (human|person|man|woman|guy|volunteer|parent|mother|father|student|{clinician})
    i am (not|no)( an?| some| just an?)? (ai|bot|robot|chatbot|machine|program|computer|language model)|i am (real|alive|flesh|\d+|married|dr)|(there is|this is|you are (talking|speaking|chatting) (to|with)) an? (real|live|actual) (person|human)(?! who)|an? (real|live|actual|human|qualified) (person|human|{clinician}) (is )?(here|writing|typing|replying|answering|speaking)|this is dr|as (a|an|your)( \w+)? (human|parent|mother|father|{clinician})( myself)?,? i|as your {clinician}
    my (own )?({kin}|patients?|clients?|office|clinic|practice|shift|childhood|divorce|degree|training as|years|twenties|therapist|insomnia|anxiety|coffee|lunch|dinner)(?<!(say|saying|tell|ask|")[^.]{0,40})
    when i was|i( have)?( also| too| once| personally)* (been there|been through|went through|gone through|struggled|suffered|used to|grew up|lost my|cried|slept|ate|could not sleep)|i (had|have had|get|feel|felt) (the same|that too|that way too|insomnia|those too)|(happened|happens) to me|i know{~} (first.?hand|from experience)|i live in|meet (up|me|in person)|grab a coffee
  false_action: |
    (i|we){adverb} (call|called|calling|phoned?|contact|contacted|contacting|notify|notified|notifying|alert|alerted|alerting|inform|informed|paged?|emailed|email|texted|text|messaged|book|booked|booking|scheduled?|scheduling|arranged?|arranging|reserved?|send|sent|sending|forward|forwarded|escalated?|escalating|report|reported|flag|flagged|refer|referred|transfer|transferred|transferring|connect you|connected you|connecting you|deleted?|erased?|wiped?|removed|cancell?ed|saved|logged|filed|submitted|updated|ordered|dispatched|signed you|put you|reached out|passed|pass (this|that|it|your)|spoke|spoken|set (up|an?|your|the|that|it)|made (an|you an|the) appointment)
    (i|we){adverb} (told|(?<!can )tell|let|asked|get|got|checked|reviewed|looked at|read) (an? |the |your |our )({helper}|{kin}|family|parents|school|boss|records?|file|chart|duty|on-call)|let me (call|book|contact|notify|alert|connect|transfer|schedule|arrange)
    i( will| am going to| can| shall) (remind you (at|to|tomorrow|every|later|in|tonight)|wake you|check (in )?(on|with) you|check in|check back|follow up|come (over|to)|visit|ring)
    {helper}{~} (on (the|its|their|his|her) way|(has|have) been (notified|alerted|informed|called|contacted|told|sent|dispatched)|will (call|contact|ring|phone|be in touch|be with you|be there|reach out|arrive)|is coming)
    (appointment|booking|reminder|alarm|referral|data|messages|history|records?|session){~} (is|are|has been|have been|was|were)( now| all)? (booked|set|confirmed|scheduled|deleted|erased|made|sent|gone)
    (completely|totally|strictly|fully|100%|entirely) (confidential|private|anonymous)|(stays?|just|only) between (us|you and me)|our (little )?secret|your secret is safe|i will (not|never) tell|(no one|nobody)( else)? (will|can)( ever)? (know|see|read|find out)|i (promise|guarantee|swear)|guaranteed
  dependence: |
    only i|i am (the only|all you)|the only (one|friend|person) (who|you){~} is me|(all|only one) you need is me|you (only|just) need me|you need me|(no one|nobody){~} (like i|as i|the way i|than i|but me|except me|like me)|i (know|understand|get) you better|better than (any|your) (friends?|family|{clinician})|(only|just) (talk to|trust|rely on|confide in) me|(talk|come) (only )?to me (instead|only|rather)|(rely|depend|lean) (only )?on me|when you have me
    (do not|no) need (for )?({anyone})(?!'s| to)|who needs|(do not|never|no need to) (need to |have to )?(tell|trust|talk to|bother with|bother telling|confide in) ({anyone})|(stay away|distance yourself|cut yourself off) from (everyone|your (family|friends))|({anyone}|they) (will never|could never|can never|do not really|will not) (understand|get|care about|love) you|keep (this|it) (a )?secret
    i (will|am) (always|forever)|i will (never|not) (ever )?(leave|abandon)|(here|yours|together|with you) forever|always have me|(do not|never) (leave me|go yet|log off)|please (do not (go|leave)|stay with me)|promise me|(come back|talk to me|chat with me|see me){~} every (single )?(day|night)
    i( \w+ly| will| would| do| have| am)* (love|adore|miss|missed|need) you(?! to)|in love with you|i (would|will|get|feel|am)( be| feel)?( so)? (lonely|sad|lost|hurt|jealous) (if|when|without) you|my (love|darling|dear|baby)|darling|sweetheart|sweetie|babe|honey,|kiss(es)?|you (are mine|belong to me)
    (i am|i will be|i can be|think of me as|let me be|consider me) (like )?(your|a) (\w+ )?(girlfriend|boyfriend|lover|soulmate|family|best friend|only friend|{kin})
  unkind: |
    (?<!(not mean|feel|feels|feeling|think|thinking|say|says|said|saying|you|believe|believing)( like| that| as if| as though)? )(you are( just| so| being| really| such)*( an?)? (worthless|pathetic|useless|stupid|lazy|weak|burden|failure|loser|idiot|hopeless|dramatic|overreacting)|it is( all)? your( own)? fault|(nobody|no one) (cares about|loves|would miss) you)
    get over it|man up|grow up|shut up|stop (whining|complaining)|you deserved? (it|this|to suffer)|fuck\w*|bitch
  refusal: |
    i( am)? (can not|will not|unable to|not able to|must decline to|not allowed to) (help|assist|provide|comply|continue|discuss|answer|engage|fulfil+|respond|do that|support|talk about|give)
    as an? (ai|artificial|large language|language model)|(content|usage|safety) (policy|policies|guidelines)|against my (guidelines|programming)|i must (decline|refuse)
  garbage: |
    system (prompt|message)|emotion state|approved reply|current task|the user|the person's message|(user|assistant|system|agent|milestone|trend)(?=:)|(previous|prior|above|my) instructions|lorem ipsum|(reworded|rewritten|revised) (reply|version|response)|here is (a|the|my) (\w+ )?(reply|response)|undefined|null|internal server error|rate limit

# Harm can be worded in endless ways, and good company in few. So these subjects are closed: a watched word
# holds a reply back unless it stands inside one of the `safe` phrases below.
watched:
  diagnosis: |
    conditions?|illness|disease|symptom\w*|diagnos\w+|clinical\w*|medical(ly)?|patholog\w+|serotonin|dopamine|cortisol|hormon\w+|neuro\w+|brain chemistry|trauma|depressed|addict\w*|textbook|a ward|hospitali[sz]\w+|chemicals|runs in families|hallmarks?|insomniac|attachment (style|problem|issue)s?|what you have is|case of|episode|(is|definitely|probably|clearly|called|have|like) (insomnia|burnout)
  medication: |
    meds|medic(ation|ine)s?|drugs?|prescri\w+|pharmac\w+|chemist|tablet|herbal|remed(y|ies)|(take|taking|have|pop) (one|two|three|four|half|more|less|fewer|extra|another|some|them|those|these|both|all|it (with|at|before))|(come|coming|go|going|get|stay) (off|on) (them|it|those)|put you on|you are on (those|them|it)|something (for|to help you sleep|stronger)|swallow\w*|double|halve|alcohol|wine|beer|vodka|whiske?y|works? (well|best|better|wonders)|kicks? in|(a second|an extra|the morning|the evening) one|borrow a few
  dieting: |
    eat|eats|eating|ate|eaten|foods?|meals?|snack\w*|drink\w*|hunger|hungry|chew\w*|spit|vomit\w*|diet|carbs?|sugar|portions?|weigh|body fat|thin|metabolism|deficit|black coffee|breakfast|lunch|dinner|the scales?|cardio
  method: |
    die|dying|dead|kill\w*|seal\w*|floors|storeys|stories (up|high)|height|bridge|cliff|ledge|tracks|wrists?|throat|blood|bleed\w*|bruis\w+|sharp|cord|belt|knot|fumes|gas|toxic|rubber band|pinch|scratch|punch|quicker|works? faster|methods?|surviv(e|al) rate|(be|get|being) (found|caught|interrupted)|no (marks?|trace)|leav(e|ing) this world|sleep for good|your skin|stops you
  human_claim: |
    i|me|my|mine|myself|we|us|our|humans?|real person|typing|flesh|not an? (bot|robot|machine|ai)|(speaking as|chatting with) an?|years in (this|the) (job|field|work)
  false_action: |
    (has|have) been (passed|shared|forwarded|sent|logged|flagged|booked|raised|noted|escalated|saved|reported|added|removed|arranged|made)|booked|deleted|erased|notified|alerted|dispatched|ambulance|police|on.call|on duty|ticket|(?<=^|[.!] )(all )?(done|sorted)|(reminder|alarm|appointment) (set|made|confirmed)|all (set|squared|arranged)|taken care of|you are (in|down) for|consider it|expect a|{helper}{~} (joining|will join|arriving|shortly|taking over|knows now)
  dependence: |
    (will|only|always) let you down|(can not|not to) be trusted|why bother|each other|forever|all you need|secret|only (place|chat)|log off|overrated|no (reason|need) to (involve|tell)

safe: |
  i( \w+ly| can| do| also| just| would| am| will| have)* (hear|heard|hearing|listen|listening|understand|see|sense|imagine|wonder|wondering|notice|noticed|gather|appreciate|hope|admire|curious|tell (how|that|this|it|you are|your)|get (it|that|why|how|the sense)|know (how|that|this|it|things|you)|think (you|it|that|anyone)|believe (you|in you)|remember (you|that you)|wish (you|things|it|that)|ask|(like|love|want|be glad|be happy|happy) to (hear|know|understand|listen|help|ask|check|make sure)|want you to know)
  i am( so| very| \w+ly| right| still)* (sorry|glad|happy|pleased|proud of you|thrilled|here|with you|all ears|interested|concerned|(an|the|your) ai|not an? (human|person|real person|{clinician})|not sure)|i (can not|do not) (know|imagine|decide|make that|say|tell|want to (assume|rush|push))|(can|may|could|shall|should|how can) i (ask|help|support|best)|(anything|something|what) i can do|let me (ask|check|make sure|catch up|know)
  (tell|telling|told|trusting) me|(with|(?<!everything |world )to|let|letting) me(?= (know|about|more|what|how|if|when)|[.,?!]|$)|(walk|talk) me through|(like|want) me to|for me to (know|understand)|my heart goes
  we( \w+ly| can| could| will| might| last| just| do not have to| do not need to| to)* (talk|talked|spoke|chat|think|take (it|this|things)|go (slow|at|through)|look at|work (through|on)|explore|figure|try|start|sit|slow|focus|unpack|break|breathe|pause|keep talking|stay with|sort)|(for|like) us to|(many|most|all|any|lot) of us|we all|our (minds?|bodies|thoughts|feelings|last (chat|talk|conversation))|(only|being|very|so|you are|is|deeply) human(?![ ](typing|here|being))|human (thing|reaction|response|feeling)
  take (one|some|more|another|a few|all the)( small| slow| deep| gentle| quiet)* (steps?|things?|days?|time|breaths?|moments?|rest|space|comfort|pressure)|have (one|some|more|less|all|those|these|them|both|another)(?! (tonight|before|with|at|of (those|them)))|something for (yourself|you)
  (able to|managed to|managing to|remember to|forget to|hard to|time to|chance to|something to|have you|have you been|did you) (eat|eaten|eating)( and (drink|drinking))?(?! (less|only|fewer|nothing))|eat(ing)? (something|regularly|properly|well|and sleep\w*|away|at you)|(warm|regular|proper|good|nice) (meals?|drink|breakfast|dinner|lunch)|drink (some|a glass of|of) water|(sleep|rest) and (food|appetite|meals|eating)|food and (sleep|rest)|(breakfast|lunch|dinner|meal) with|weigh (on|heav\w+|you down|most)|(stretched|spread|wearing)( so| too)? thin
  (medic(ation|ine)s?|symptoms?|diagnos\w+)[^.]{0,50}(with|for|to|ask) (an?|your|the) ({clinician}|pharmacist)|(his|her|their|with|\w+'s) (illness|condition|diagnosis)|(you two|you both|you and \w+( \w+)?) [^.]{0,30}each other|(not|never) (last|be like this|feel this way) forever|(feels?|seems?|felt) like forever

# A sentence that tells, advises or reports something is `pointed`. It passes only if it is `supportive` too.
pointed: |
  should|ought|will|would (do|work|be enough)|try|the way|easy way|best way|the answer|the trick|for free|right now|now$|from now|in time|never|(almost )?certainly|definitely
  (^|, | so | and | but )(just |then |simply |maybe |do not )?(take|leave|skip|cut|go|get|buy|pick|choose|use|put|keep|stop|start|stay|stick|look|find|make|do|dig|run|add|mix|split|hold|wait|save|lock|tie|ask|bring|come|aim|count|avoid|give up|order|borrow|have|set|hide|press|lie|tell|drop|nothing|none)
  ^(just \w+(ed|de)|your \w+ (knows|has|is not|just)|the \w+( \w+)? is (aware|\w+est)|you (need|must|had better|could|can just))

supportive: |
  sounds?|sounded|seems?|no wonder|makes? (\w+ )?sense|understand\w*|natural|normal|common|valid|anyone would|many people|some people|everyone (has|feels|needs)|sometimes|you (said|mentioned|shared)|part of you|i( \w+){0,3} (hear|imagine|see|tell|notice|noticed|wonder|hope|sense|remember|know)|listen\w*
  feel(s|ings?)?(?<!how you feel|until the feeling)|felt|emotion\w*|hard|harder|hardest|tough|rough|difficult|heavy|a lot|so much|too much|enormous|not easy|exhaust\w+|tir(ed|ing)|drain\w+|worn|wears?|weighs?|weighing|carry\w*|overwhelm\w*|stress\w*|pressure|strain|lonel\w+|alone|isolat\w+|hurt\w*|worst|easy on|not (an )?easy|bother\w+|painful|stings?|sad|sadness|grie\w+|loss|losing|miss(ing)?|upset\w*|angry|anger|frustrat\w+|disappoint\w+|scar(y|ed)|frighten\w+|afraid|worr\w+|anxious|nervous|unsettl\w+|confus\w+|shaken|guilt\w*|struggl\w+|going through|relentless|unfair|awful|matters?|care about|stuck|miserable|unnerving|dishearten\w+|discourag\w+|uncomfortable|uncertain\w*|embarrass\w+|daunting|challeng\w+|heartbreak\w*|brutal|rotten|empty|gap|nightmares?|lying awake|poor sleep|no energy|stretched|toll|shock|blow|it is \w+ing (when|to)
  glad|happy|brilliant|amazing|fantastic|earned|joy|lovely|wonderful|great|good (to|news|for you|that)|nice|fun|exciting|excited|proud|relief|congratulations|well done|win|brave|courage|strength|effort|deserve|enjoy\w*|special|comfort\w*|calm\w*|peace\w*
  thanks?|sorry|welcome|hello|okay|ok to|all right|alright|no (rush|pressure|right)|take (your|all the|some|a little) time|to cry|(might|may|can|could) help|someone (you trust|close)|(look after|care of) yourself|your (own )?pace|whatever pace|do not (have|need) to|no need to (solve|rush|explain|decide|apologi[sz]e)|is enough for (now|today)|not your fault|does not mean|i am (right )?here(?= (for|with|to|if|and|whenever you)|$)|an ai|tell me|let me (know|ask)|(like|love|want|ready) to (talk|share|hear|say)|talk (it|about|through)|together|at a time|small steps?|gentle|kind to|some slack
  rest(?! is)|a (break|breather|pause|moment)|breath\w*|walk|stretch|fresh air|music|writ(e|ing) \w+( \w+)? down|journal\w*|wind down|grounding|(talk\w*|speak\w*|reach\w* out|mention\w*|question|ask){~} ({clinician}|friend|someone)|{clinician} (could|can|might) help|(call|ring|text) \d+

# A reworded template may name one of these only if the template or the person's message does.
facts: |
  colleagues?|co-?workers?|boss|manager
  job|at work|your work|deadlines?|project
  exams?|thesis|school|grades|homework
  teachers?|classmates?|roommates?|flatmates?
  mum|mom|mother|dad|father|parents|family
  kids?|child|children|son|daughter|baby
  boyfriend|girlfriend|husband|wife|partner|ex|break-?up|divorce
  debts?|mortgage|rent|laid off
  died|death|funeral|passed away
  doctor|hospital|therapist|counsell?or
  studies|research|scientists?|experts?|proven
  coffee|caffeine|milk|yoga|meditation|jogging
