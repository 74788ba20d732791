# What people complain of. Whether it is their own, present complaint is judged by context.yaml.

symptoms:
  insomnia:
    zh: |
      失眠|无眠|难眠|未眠|不眠|不能寐|浅眠|(?<![感发直])觉<very>{0,2}[浅轻少]|早醒|易醒|多梦|辗转反侧|翻来覆去|数羊|数绵羊|眼光光
      睡(也|都|又)?不(太|大|怎么|是很)?(着|好|踏实|安稳|稳|沉|实|熟|深|香|够|了|下|回去|进去|到)
      没(有|怎么|能|法|办法){0,2}(睡着|睡好|入睡|入眠|合眼|合过眼|睡过~觉|睡够|睡踏实|好好睡|正经睡)|没怎么睡|没觉好睡|没法睡
      (难以|很难|好难|难|无法|不能|不容易)(再次?|正常)?(入睡|入眠|睡着|成眠|安睡)|入睡<very>{0,2}(困难|难|慢|障碍)
      (睡眠|睡觉|休息得)(质量|品质|质素|状况|状态|情况)?<very>{0,3}(<bad>|浅|少|不足|不够|紊乱|乱|困难|不踏实|不稳|不规律)|睡眠(问题|障碍|困扰)
      睡[得的]<very>{0,3}(<bad>|浅|少|轻|不(太|是很)?(踏实|安稳|沉|熟|深|够|香)|断断续续)
      (半夜|夜里|凌晨|晚上|夜间|夜晚|中途|一晚|一夜|三更)~(醒(?!酒|目)|惊醒)|(容易|总是?|老是?|经常|反复|一直|频繁)会?(惊醒|醒)(?!悟|不)|醒[得的]<very>{1,2}早
      醒(了|来)?好?[几两三四五很]多?[次回]|睡~就醒|天(还?没|不)亮就醒|[点分]多?钟?就醒|睡睡醒醒|睡不过去|半梦半醒|似睡非睡|一有动静就醒
      (睁着?眼睛?|眼睁睁|醒着|瞪着眼|清醒|躺着?)~(到|等)(天亮|天明|天光|凌晨|早上)|(盯|看|望|瞪)着天花板|合不[上了]眼
      (才|方)能?(睡着|入睡|睡得着|睡到)|(毫无|没有?|全无)一?[点丝]?(睡意|困意)|点多?了?还(醒着|没睡着|很?清醒)|越[躺睡晚]越(清醒|精神)
      (只|才|就|仅|最多)能?(睡|眯)[了得到]?(不到)?[一二两俩仨三四五几1-5半]~(小时|钟)|(整晚|一夜|一宿|一晚上?|彻夜|通宵|几[天晚夜])都?(没有?|未|不能)(睡|合眼)|缺觉
      (靠|不吃)~(药|褪黑素|酒)~睡|(躺下|上床|关灯|闭眼|闭上眼|躺床上|躺在床上|到晚上|到夜里)~(脑子|大脑)~(停不|转|清醒|活跃)
      入睡~(费劲|费力|吃力|小时|很久|好久)|(声音|动静|声响)~就醒|不到就醒|睡了[跟和像]没睡|睡一会儿?就?醒|(整晚|一晚上?|一直)都?在?做梦|睡意~(不来|全无|没)|(一到晚上|夜里|半夜|凌晨|一沾床|一躺下)~(特别精神|很精神|清醒|不困)|天都?快?亮了~还没睡|(凌晨|半夜)~点~还(没睡|醒|睁|瞪)|(怕|害怕|恐惧)(上床)?睡觉|睡觉~(很难|困难|煎熬|折磨|负担)|作息~(乱|颠倒)
      (晚上|夜里)~休息不好|生物钟~(乱|颠倒)|(小时|[天夜晚])都?没有?睡(了|过|觉|$)|难~睡得着|睡不(安生|饱|成)|没有?睡过~觉
      又是?(凌晨|半夜)[一二两三四1-4]点|躺了?好?[几两三]个多?(小时|钟头)
      (整晚|床上|夜里|晚上|半夜|一宿)~(烙饼|烙大饼|摊煎饼|翻烧饼|干瞪眼|干躺|挺尸)|羊都?数|数了~羊|(沾|碰|挨)到?(枕头|床)~(清醒|精神|不困|醒)|(熬|挨|耗|挺|醒|坐)到(天亮|天明|天光)|(看着|等着?)天亮|周公~(不|拉黑|放)
      (天天|每[天晚]|老是?|总是?|一直|不停|净)都?在?做梦|梦<very>{0,2}多|梦一个接|(没有?|不)(怎么)?(合|闭|阖)[过上]?眼|(没有?|不)(睡|补)成?[过上]~(整|好|囫囵|安稳|踏实)觉|睡[^\n]{0,4}不了(整|好|几个)|觉都?(没了|不够|睡不|不好)|缺少?睡眠|(影响|毁了)到?了?我?的?(睡眠|睡觉)|(夜里|半夜|一晚上?|一宿)~起来?~[次回趟遍]
      (这个?点|这么晚|大半夜|凌晨|[两三四五2-5]点多?)了?~(还|仍然?)(没有?睡|醒着|不困|精神|清醒|在翻|睁着)|(很|特别|贼|太)?早就醒|醒(了|来|后)~(再也|就再|就没|难再|无法)|(躺|翻|折腾|熬)了?~(半宿|半夜|一宿|一夜|整晚)|想睡~(睡不|不能睡|没法)|(安眠药|褪黑素)~(不管用|没有?用|没效|不起作用|不行|才能?睡)|(黑白|昼夜|日夜)颠倒|困意~(没|不来)|(睡觉|入睡|睡个觉)~(费劲|这么难|好难|太难|奢侈|受罪|老大难)
      (睡眠|睡觉这|(?<![感发直视听错自察知幻味嗅不])觉(?![得着悟醒察]))<then>(<broken>)|(看[见到]|想到|一上|躺上)床~(怕|慌|发怵|紧张)|(怕|害怕)(天黑|晚上|夜晚|上床)|起夜|才~(睡过去|睡去|睡下|眯着|迷糊着|睡一会|眯一会|有睡意|有困意)|别想再?睡|不来觉|(?<!不是)睡不了?(几|多)|勉强~睡|(夜里|晚上|半夜|每晚|整晚)~(没法|不能|无法|难以|很难)~(睡|休息)|(零|0)睡眠|睡了个寂寞|(只|才)[睡眯]了?一小?会
      今[晚夜]~又[得要]~(熬|醒着|通宵)
      (晚上|夜里|整晚)~(净|一直|老|不停)在?看(表|时间|钟)|安眠药~(只|就|才)~(小时|钟头)
      (?<![培教军集特受])训得<very>{0,2}(<bad>)
      睡得~不如不睡
    en: |
      insomnia|insomniac|sleepless(ness)?|sleep[- ]deprived|sleep deprivation|lack of sleep|without (any )?sleep|stopped sleeping|toss(ing|ed)? and turn(ing|ed)?|counting sheep
      (cannot|cannot i|could not|unable to|not able to|not been able to|never|barely|hardly|struggl(e|es|ed|ing) to|hard to|impossible to|difficult to|fail to)( (seem to|manage to|<very>)){0,2} (sleep(ing)?|slept|(fall|falling|stay|staying|get) (back )?asleep|(get|go|fall) (back |off )?to sleep|(drift|nod|doze|drop) off|get ~ (sleep|rest))
      (trouble|difficulty|difficulties|problems?|issues?|hard time|struggl(e|es|ing))( with)?( my)? (sleep(ing)?|(falling|staying) (back )?asleep|(getting|going) (back )?to sleep|(drifting|nodding|dropping) off)
      not (been |really |even ){0,2}(sleeping|slept|sleep (well|much|at all|properly|enough|a wink|last night|through))|not (been )?(get|getting|got|gotten|had) ~ (sleep|rest)
      (sleep|sleeping|slept|nights)( (schedule|quality|pattern|cycle))?( (is|has|are|have|was|got|gotten|getting|like|<very>)){0,4} (<bad>|restless|light|lightly|fitful|fitfully|patchy|disrupted|disturbed|a struggle|a nightmare|impossible|non-?existent)
      (<bad>|restless|no|zero|little|barely any|hardly any|disturbed|interrupted) (night's |nights? of )?sleep|(restless|rough|bad) nights?|sleep(ing)? (problems?|issues?|troubles?|difficulties)|los(e|ing) sleep
      (barely|hardly) getting any sleep|(get|getting|got) (about |only |maybe |like )?([1-4]|two|three|four) hours a night|(lie|lying|lay|laying|lain|wide|still|stay|staying|am|was|been) (there |in bed )?awake|awake (all|most of the|half the|at|until|till|for hours|since)|up (all|half the|most of the) night|(keeps?|keeping|kept) me (up|awake)(?! to)|star(e|ing) at the ceiling
      (wake|wakes|waking|woke)( up)? ~ (night|[1-5] ?am|at [1-4]|at (two|three|four)|too early|times|every (hour|few|couple|two)|constantly|before dawn|small hours)|keep (on )?(waking|getting woken)|been up (every|all|most) nights?
      (takes?|taking|took) ~ (hours?|forever|ages|long) to (fall asleep|get to sleep|sleep|drift off|nod off)|(not|only) (fall asleep|get to sleep|sleep) (until|till|before)
      (only|barely|just|maybe|running on) ~ ([1-5]|two|three|four|five|few|couple of) (hours|hrs)( of)? (sleep|a night|per night)|(sleep|slept|sleeping) (only |maybe |about |like |for |just ){0,2}([1-4]|two|three|four|a few) (hours|hrs)
      sleep (will not|does not|never|just will not) come|(brain|mind) ~ (off|down|racing|races) (at night|in bed|at bedtime)
      (takes?|taking|took) ~ (hours?|forever|ages|long) to (drop off|go to sleep)|(do|did) not sleep( any ?more)?$|sleep ~ (not happening|hard to come by|eludes|escapes)|(never|not) (feel|feeling|wake up) (rested|refreshed)|[1-5] ?am[^\n]{0,14} (up|awake)$|(brain|mind|thoughts) [^\n]{0,30}(go to bed|in bed|at night|lie down|try to sleep)|watch(ing)? the clock|dread (going to )?(bed|bedtime|sleep)
      (sleep|sleeping) (is|has) ~ (difficult|hard|problem|struggle|battle|issue)|(was|am|been) up (until|till) ([1-6]|two|three|four|five|dawn)|cannot (switch|shut) off at night|body clock ~ (<bad>)|last time i slept
      ^(ugh |it is |its ){0,2}[1-4] ?am (again|and)|(lie|lying|lay|laying) (there|here|in bed) for (hours|ages)
      (brain|mind|head) ~ (will not|does not|refuses to) (let me (sleep|rest)|(shut|switch|turn) (up|off|down) (at night|in bed|when i))|lucky (if i|to) (get|sleep) ~ hours|(up|wake|waking|awake) ~ crack of dawn|(up|awake) (again )?(at|since) [1-4]( ?am|$)|all[- ]nighters?|not (had|got|gotten) a wink|(no|zero) shut-?eye|(melatonin|sleeping (pills|tablets)) ~ (not|nothing|stopped)|sleep (hates|evades|is not my)|(forgot|forgotten) (how to sleep|what sleep)|(cannot|not) (get|getting) (any |much |no )?(zs|kip)|(tired|exhausted) but (wired|wide awake)
      (?<!to )sleep(s|'s|ing)?<then> (<broken>)|(jolt|jolting|startling|snapping|jerking) awake|(not|never) (been able to )?(get|fall) back (off|to sleep)|no sleep|barely (a wink|any rest)
      dread(ing)? (the )?(night|nights|nighttime)
  nightmares:
    zh: |
      噩梦|梦魇|鬼压床|被梦?吓醒|可怕的梦|吓人的梦|怪梦
      梦[见到里][^\n]{0,14}(吓醒|哭醒|惊醒|被追|追杀)|魇住
      (做|都是|全是)~(被人?追|吓人|恐怖|可怕|乱七八糟|死人|掉下|坠落)~的梦|梦里~(哭|吓|被追|喊)
    en: nightmares|(had|have|having|same|recurring|another) (a )?nightmare|night terrors?|(bad|scary|horrible|awful|terrifying|disturbing) dreams?|sleep paralysis
  oversleeping:
    zh: |
      嗜睡|睡不醒|睡[得的]?太多|睡十[几二三四]个?(小时|钟)|(整天|一直|总是?)都?(想睡|在睡|昏睡)
      一睡~(一整?天|十几个)|怎么睡都(不够|困)|睡不够
    en: oversleep(ing)?|hypersomnia|sleep(ing)? (way |far )?too much|sleep(ing)? all (day|the time)|sleep(ing)? (1[1-6]|twelve|fourteen) hours
  panic:
    zh: 惊恐|恐慌|濒死感|吓得~发抖
    en: panic(ky|king|ked)?( attacks?)?|anxiety attacks?|freaking out|hyperventilat(e|ing)
  anxiety:
    zh: |
      焦虑|焦躁|焦灼|紧张|不安(?![全排静分装])|忐忑|担忧|忧虑|惶恐|恐惧|社恐|心神不宁|心绪不宁|提心吊胆|坐立难安|胡思乱想|患得患失|内耗|草木皆兵
      心里<very>{0,3}(发?慌|不踏实|发毛|七上八下|没底|乱|悬着)|[好很发]慌|慌得|慌慌|心<very>{1,2}乱|静不下|放松不(了|下)|(没法|无法|不能|很难)放松|紧绷|绷[得着]
      (<very>|^我|莫名|忍不住|[不住][停住]地?)(担心|害怕)|心神不定|担心(这|个不停|得)|想太多|想[得的]太多|(脑子|大脑)~停不下|(总|老)(觉得|感觉|怕)~(出事|不好的事|坏事)
      心(一直|老是?|总是?)?(悬着|揪着|提着|提到嗓子眼|定不下|安不下)|慌[得的]一|慌死|[好很太]虚$|发怵|愁(死|得|坏)|[很好太发犯]愁|揪心|惴惴|坐不住|神经(衰弱|绷)|疑神疑鬼|钻牛角尖|脑子里?<very>{0,2}(乱|一团)|心里(直?打鼓|长草|毛毛|像猫抓)|心焦|手心~汗
      (总是?|老是?|一直|特别|很)怕(自己|别人|被|出|做|说错|会)|(反复|一遍遍|不停)地?(检查|确认|洗手)
      (<very>|浑身)不自在|有点慌|(所有人|别人|大家)都?在(看|盯着|议论|笑话)我
      怕得(要命|要死|不行|很)
    en: |
      anxious(ness)?|anxiety|nervous(ness)?|on edge|uneasy|jittery|jumpy|restless|apprehensive|overthink(s|ing)?|ruminating|dread(ing)?|wound up|keyed up|worried|worrying|spiral(l)?ing
      (i|always|constantly|constant|the) worry|<feel> (tense|scared|afraid|terrified|fearful|frightened|paranoid)|(cannot|unable to|hard to) (seem to )?(relax|calm down|switch off|sit still|unwind|settle)
      (racing|intrusive) thoughts|(mind|thoughts|brain) ~ (racing|races|race|spinning)|(mind|brain) will not (stop|shut|switch|slow)|cannot (seem to )?((switch|shut|turn|slow) my (brain|mind|head|thoughts) (off|up|down)|(switch|shut|turn) off my (brain|mind|thoughts))|knot in my stomach|my nerves|something (bad|awful|terrible) (is going to|will|is about to) happen
      (nervous|anxious) wreck|bundle of nerves|pit (in|of) my stomach|impending doom|sunday scaries|in my (own )?head (too much|all|a lot)|(cannot|not) stop (thinking|fretting)|worked up|antsy|freaked out
  low_mood:
    zh: |
      抑郁|低落|消沉|沮丧|郁闷|难过|伤心|悲伤|压抑|绝望|空虚|麻木|苦闷|颓废|心累|心碎|痛苦|闷闷不乐|郁郁寡欢|以泪洗面|低潮|(?<![a-z])emo(?![a-z])|[很好太点别]丧|[很好太点]颓|郁卒|消极|沉甸甸|(生活|日子)~没有?(什么)?意思|失落|无助|空荡荡|浑浑噩噩|(生活|世界|日子)~灰[色暗]|没有?~笑过|情绪~(上不来|过山车)|心情~过山车|整个人都?不好
      (心情|情绪|心态|状态|心里)(上|面)?<very>{0,3}(<bad>|低|沉重|难受|堵|空落?落?的|不是滋味|down|跌到|崩|灰暗)
      不(太|怎么|是很)?(开心|快乐)|(开心|高兴|快乐|笑)不(起来|出来|了)|感[觉受]不到~(快乐|开心)|想哭|(总|老|经常|常常|每天|天天|一直|莫名|忍不住|动不动|偷偷|无缘无故|止不住)~(哭|流泪|掉眼泪|流眼泪)|眼泪~(止不住|掉|流)
      闷闷的|想大?哭|眼泪[^\n]{0,8}[掉流]|[好很]down|煎熬|委屈|心里苦|过得<very>{0,2}不好
      难受|心里<very>{0,3}不舒服|(莫名其妙|无缘无故|没来由|不知道为什么|突然)~(哭|落泪|流泪|掉眼?泪)
      低迷|憋屈|憋得慌|堵得慌|闹心|糟心|心塞|心酸|致郁|破防|(心|心里|心口|胸口)~(石头|空了|被掏|发堵|发酸|凉了)|(是|特|挺|超|贼)丧|丧丧|丧[得到]|(情绪|心情|状态)~(谷底|低谷|不对|不在线|不美丽)|鼻子一?酸|哭了(一[晚天夜宿下]|好[几久])|哭[得到]停不|哭个不停|笑不动|没有?(什么)?盼头|看不到(希望|头)|不得劲|不好受|(开心|快乐|高兴)<very>{1,2}难|高兴不了|蔫
      (心情|情绪|心态|精神状态|心理状态|状态)<then>(<broken>|丧|沉|down|低气压)|人都?[快要]{1,2}(裂开|碎|没)了|我[快要]{0,2}(裂开|碎)了
      都(能|会|想)哭
      (每天|天天)[^\n他她孩娃]{1,10}哭(?!笑|声|穷)
    en: |
      depressed|depression|miserable|unhappy|hopeless|worthless|tearful|heartbroken|gloomy|despair|sadness|low mood|down in the dumps|in a (<very> )?(funk|slump|dark place|bad place)|(verge of|close to) tears|(never (felt|been) )?(this|so) (low|down|sad)|not in a (good|great) (place|headspace)|heaviness|emotions are all over|not (been )?doing (so |too |very )?(well|great|good|ok)|am not (ok|alright)|(am|been) (<very> )?struggling(?! to| with (my )?sleep)
      (<feel>|so|very|really|just) (sad|low|down(?! (to|for|with))|blue|empty|numb|flat|hollow|lost|awful|terrible|horrible|rubbish|like (crap|shit|crying|a failure))|^sad
      mood( (is|has|was|getting|<very>)){1,4} (<bad>|low|down|dropped|flat)|(cry|crying|cried) (all|every|a lot|myself|for no|at|over|most|constantly|so much)|(keep|stop|been|always) crying|(burst|bursting|break|breaking) (into|down in) tears|want to cry
      not (been )?(feel|feeling|felt) (like )?(myself|happy|good|great)|not (been )?(happy|myself)(?! with| about)|(dark|black|grey) cloud|(getting|gets|bringing) me down
      (tear|tearing|well|welling) up (for no|at|over|all)|(randomly|just) (start )?(cry|crying)
      (feel|feels|feeling|felt)( <very>){0,3} (like )?(meh|blah|bleh|crap|crappy|shit|shitty|garbage|trash|nothing|defeated|broken|heavy|off|glum|gutted)|dead inside|(rough|bad) patch|in a rut|rock bottom|(bawling|sobbing)|weepy|mental health ~ (<bad>)|everything (feels|is) (so )?(heavy|hard|bleak)
      (my )?(mood|mental state|headspace)('s)?<then> (<broken>)|^(been |still )?(low|down|sad|blue) (for|since|all|lately|again|today)
  loss_of_interest:
    zh: |
      提不起~(劲|兴趣|精神|兴致|神)|(什么|任何|凡事|一切)~(没有?|不感|失去了?)(兴趣|意思|劲|动力|热情)|(失去|丧失)了?(兴趣|动力|热情)|兴趣(减退|下降|全无)|没有?动力
      什么事?情?[都也]不想[做干]|不想(动|出门|见人|起床)|打不起精神|索然无味|行尸走肉|喜欢的~(不想|不喜欢|没兴趣|没意思)
      [都也]没有?(心思|心情|劲)$|(干劲|动力|兴趣)[都也]没|(爱好|喜欢的)~没有?(感觉|兴趣)
      (碰|看|动|玩|理)都(不想|懒得)[碰看动玩理]|什么都(懒得|没劲|不感兴趣|无所谓|不想$)|懒得(动|出门|说话|见人|起床|洗)|只想(躺着|瘫着|躺平)|[做干玩]什么都?~(没劲|不香|无聊|无趣|不起劲)|提不[起上]来|没有?(干劲|心气)|起不来床
      (喜欢的|爱好|什么)~无感
      (什么|生活|未来)~没有?(什么)?期待
    en: |
      (lost|losing|lose|no|zero|little|loss of|lack of) (all |my |any )?(interest|motivation|drive|joy|pleasure)|unmotivated|anhedonia|apathetic|going through the motions
      not (really )?(enjoy|enjoying|care about|interested in|feel like doing|want to do|look forward to) (anything|things|the things|stuff|my hobbies)|nothing ~ (fun|enjoyable|interests me|excites me|me joy|me happy|feels good)|(cannot|hard to|barely) get out of bed|cannot be bothered|everything (feels|seems|is) (pointless|grey|dull|meaningless)
      cannot be arsed|cannot (bring|make|get) myself to|(do not|no longer) (enjoy|care about) (any|much)|bed ?rotting|not feel like doing
  stress:
    zh: |
      压力(?![锅表测])|鸭梨山大|压得~(喘|透)|崩溃|不堪重负|焦头烂额|倦怠|[扛撑顶吃]不[住消顺]|压垮|心力交瘁
      绷不住|[扛撑顶熬]不下去|[快要](疯|炸|垮|被逼疯)了|逼疯|喘不过气来?的(生活|日子)|超负荷|压得我|心态(炸|崩)|招架不住|遭不住
      (背|扛|压)着?了?一?座(大)?山|连轴转|忙[得到]~(喘|崩|想哭|吐)
      (又|我|人|整个人)崩了
    en: |
      stress(ed|ful|ing|es)?|overwhelm(ed|ing)|burn(ed|t|ing)?[- ]?out|(under|much|of|the) pressure|(cannot|not|barely|struggling to) (cope|coping)|too much (on my plate|for me|to handle)|(all|everything (is|feels like|feels)) (just )?too much|breaking point|stretched (too )?thin|falling apart|(am|like) drowning|drowning in|on top of me|frazzled
      (end of my|at my) (rope|tether|limit|wits)|losing (it|my mind)|about to (snap|crack|break)|cannot (keep up|handle (it|this|everything))|(am|brain is) fried
      (has|got|left) me( <very>){0,2} (fried|wrecked|frazzled|spent)
  irritability:
    zh: |
      烦躁|暴躁|易怒|急躁|心烦|烦闷|烦得|[好很超特别太点]烦(?![你人恼请])|烦死|火大|一点就[着炸]|炸毛|(发|乱发)(脾气|火)|脾气<very>{0,3}(<bad>|大|暴|急)|(容易|动不动就?|总想?|老想?|爱)(生气|炸)|情绪<very>{0,2}(失控|不稳|波动|起伏)|控制不[住了]~(情绪|脾气)|没有?耐心
      看(谁|什么)都(不顺眼|烦|来气)|无名火|火气<very>{0,2}[大旺]|压不住火|想(摔|砸)东西|想骂人|毛躁|窝火|鬼火冒|[贼巨真老]烦(?![你人恼请])|烦透
      [跟像]个?(炮仗|火药桶|炸药|刺猬)|一点小事~(炸|火|吼|急|生气)|(老|总|经常|忍不住)~(吼|凶)(人|孩子|娃|他|她)
      没有?耐性
    en: irritable|irritability|cranky|snappy|grumpy|short[- ]tempered|short (fuse|temper)|mood swings|(snap|snapping|snapped|lash out|lashing out) at|los(e|ing) my temper|(angry|irritated|annoyed) (all the time|so easily|easily|at every|for no)|easily (irritated|annoyed|angered)|anger (issues|problems)|<feel> (irritated|agitated)|everything (annoys|irritates) me
  loneliness:
    zh: |
      孤独|孤单|寂寞|孤立|没有?(一个)?人~(理解|懂|关心|在乎|陪|说话|倾诉|理我)|没有?(什么)?朋友|[连个]~说话的人都没
      找不到~(人说|说话的人|人聊|人倾诉)|没有?人(可以|能)(说|聊|讲)|格格不入|孤零零|被(全世界|所有人)(抛弃|遗忘)
    en: lonely|loneliness|isolated|(<feel>|so|all) (alone|left out|invisible)(?! (at home|in the house))|(no one|nobody) (to talk to|understands|cares|to turn to)|(no|not have any) (real )?friends
  fatigue:
    zh: |
      疲惫|疲劳|疲倦|疲乏|乏力|(?<!心)累(?![计积赘])(?<![积拖连]累)|(浑身|全身|四肢)~(无力|没劲|发软)|没有?(什么)?(精神|力气|精力)|(力气|精神|精力)[都也]没|无精打采|[精筋]疲力[尽竭]|犯困|[很好太都也特别]困(?![难惑扰])|困得|昏昏沉沉|打瞌睡|精神<very>{0,2}(<bad>|不振|萎靡)|被掏空|眼睡
      (被|像)~抽[空干]|身体<very>{0,2}(虚|沉|垮)|[浑全]身~(散架|发沉|没力)|电量~(耗尽|不足)|[好很太]乏|虚脱|没有?劲$|灌了?铅|困[死成到]
      睡(多久|再多|多少)都~(累|困|缓不|不解乏)
    en: tired(?! of)|tiredness|exhausted|exhaustion|fatigued?|drained|worn out|wiped out|knackered|shattered|lethargic|sluggish|sleepy|drowsy|groggy|run down|(no|low|zero|any|little|lack of|low on) energy|like a zombie|running on (empty|fumes)
  poor_concentration:
    zh: |
      注意力<very>{0,3}<bad>|(注意力|精力|精神)~(不集中|不能集中|难以?集中|无法集中|集中不|涣散|分散|下降)|(无法|不能|没法|很难|难以|没办法)(集中|专注|专心)|(集中|专注|专心)不(了|到|起来)|走神|恍惚|健忘|脑雾|记不住|记(忆力|性)<very>{0,3}(<bad>|减退)|[看学读听]不进|脑子~(转不动|空白|浆糊|迟钝|木)|丢三落四|忘事|脑子不转
      (一个字|什么|书)[都也](看|读|学|记|听)不|脑[子袋]~(生锈|卡住|发懵|懵|不好使|不够用|宕机|糊)|开小差|老?分心|转头就忘|反应~(慢|迟钝)
      (记性|记忆力|注意力|专注力|脑子)<then>(<broken>)
      反应不过来|(人|脑子)~(钝|木木|懵懵)
      专注有困难
      (注意力|心思)~(没法|无法|不能|很难|放不|不在)
    en: |
      (cannot|unable to|hard to|struggl(e|ing) to|difficult to|barely|not able to) (seem to |really )?(concentrate|focus|think straight|think clearly|pay attention|stay focused)|(trouble|difficulty|problems?|hard time) (concentrating|focusing)|brain fog|foggy|forgetful|zon(e|ing) out|(poor|no|lose|losing) (concentration|focus)|(concentration|focus|memory) (is|has) ~ (<bad>|shot|gone)|keep forgetting things
      brain (is|feels like) (like )?(mush|soup|fog|porridge)
  appetite_change:
    zh: |
      没有?(什么|一点)?(胃口|食欲)|(胃口|食欲)[都也]没|(胃口|食欲)<very>{0,3}(<bad>|不振|减退|全无|大增)|吃不[下进]|不想吃(饭|东西)|厌食|暴食|暴饮暴食|食不下咽|吃什么都(不香|没味)|(控制不住|忍不住|不停)地?吃
      (饭|东西)~(不想吃|吃不|咽不下|没味)|茶饭不思|不觉得饿|(狂|猛)吃|瘦了~斤|不思饮食|吃不动
      (胃口|食欲|饭量)<then>(<broken>|小了|变小|减|少了|没了|大了|暴涨)|(看[见到]|闻到|对)(吃的|饭|菜|食物)~(没|恶心|烦|腻|不想)|吃两口就|一天~一顿
      [顿天]都?没(怎么|正经|好好)吃
    en: |
      (no|lost my|losing my|loss of|poor|any|little|much|zero) appetite|appetite (is|has) ~ (<bad>|gone|disappeared|changed)|(cannot|barely|hardly) (eat|eating|eaten)|not (been )?(feel like )?eating|overeating|(binge|comfort|stress)[- ]eating|eating too much|off my food
      appetite('s)?<then> (<broken>|gone)|forget(ting)? to eat|skipping meals|food (has no|does not) (taste|appeal)
  headache:
    zh: |
      头疼|头(部|也)?<very>{0,3}(疼|痛|胀|要炸|快炸|像要裂|快裂|赤)|头~(针扎|炸开|裂开)|(脑袋|太阳穴|后脑勺?)~(疼|痛|胀|跳|炸)
      (头|脑袋|脑子|脑瓜子?)~(嗡嗡|要裂|快裂|要爆|发紧|紧箍)
      (?<![里外前后上下石骨镜码念年老舌指拳木丫])头(?![发条像脑])<then>(疼|痛(?![快苦])|发胀|胀)
    en: head ?aches?|migraines?|head( (is|has|keeps|<very>)){0,3} (hurts?|hurting|aches?|aching|pounding|throbbing|splitting|killing me)|(pounding|throbbing|sore) head|pain in my head|head pain
  stomach_ache:
    zh: |
      (肠?胃|肚子?|腹部?)[里部]?<very>{0,3}(隐隐作?|有点)?(疼|痛|不舒服|难受|不适|胀|绞痛|不好)|反胃|想吐|(犯|有点|一直|头晕)恶心|拉肚子|腹泻
      胃里?~(翻江倒海|烧|抽|拧|泛酸)|反酸|烧心|干呕|吃什么吐什么|闹肚子|便秘|胃病~犯
      (胃(?!口)|肚子)<then>(疼|痛|胀|难受|<broken>)
    en: (stomach|tummy|belly) ?(aches?|pains?|cramps|problems|issues)|(stomach|tummy|belly) ~ (hurts?|hurting|aching|upset|churning|in knots|killing me)|upset stomach|nause(a|ous|ated)|queasy|sick to my stomach|feel(ing)? sick(?! of)
  dizziness:
    zh: |
      头<very>{0,3}[晕昏]|眩晕|晕乎乎|晕晕|天旋地转|眼前发黑|头重脚轻
      (?<![里外前后上下石骨镜码念年老舌指拳木丫])头(?![发条像脑])<then>(晕|发沉|昏)|[发犯]晕|站不稳|眼冒金星
    en: dizzy|dizziness|light-? ?headed|vertigo|woozy|room (is|keeps|was) spinning|feel(ing)? faint
  palpitations:
    zh: |
      心<very>{0,2}慌|心悸|心(跳|脏|率)~(快|加速|厉害|砰砰|怦怦|乱跳|狂跳|过速|突突)|心(砰砰|怦怦)
      心脏<then>(不舒服|难受|漏|抽|咯噔|<broken>)|心(要|快)跳出|早搏
    en: |
      palpitations?|heart ~ (racing|races|pounding|pounds|fluttering|thumping|hammering|skipping|beating (so |really )?fast)|(racing|pounding|rapid) heart(beat)?
      heart<then> ([a-z]{2,8} )?(flutter[a-z]{0,3}|skips|thud[a-z]{0,4}|going (crazy|mad|a mile))
  chest_tightness:
    zh: |
      胸[口部]?<very>{0,3}发?(闷|堵|紧|压)|[心胸]口~(闷|堵|紧|翳|压)|[喘透]不[过上了]来?气|上不来气|呼吸(困难|不畅|急促)|气短|憋气
      (喘气|呼吸|吸气)~(费劲|吃力|不顺|不上|不到底)|气不够用
    en: chest ~ (tight|tightens|tightness|heavy)|(tight|tightness in my|weight on my|pressure in my|heavy) chest|short(ness)? of breath|(cannot|hard to|struggling to) (breathe|catch my breath)|breathless
  pain:
    zh: |
      疼痛|酸痛|痛经|(腰|背|肩膀?|脖子|颈椎|腿|关节|浑身|全身|身上|身体|牙|胸口?|肌肉|膝盖|嗓子|喉咙)<very>{0,3}(疼|痛|酸|不舒服|难受|僵)|耳鸣|手抖|[冒出]冷汗|(感冒|发烧|生病)[^\n]{0,6}难受|(?<!(心里|让我|让人|这种)<very>{0,3})不舒服
      (手|脚|手脚|身体|身上|全身|浑身)<very>{0,2}(发麻|发抖|发冷|冰凉)|腰酸背[痛疼]|(肩颈|后背|眼睛|手腕|脚)<very>{0,3}(疼|痛|酸|僵)|掉头发|盗汗
      (<body>)<then>(疼|痛(?![快苦])|酸(?![辣甜奶])|僵|发麻|发紧)
      (<body>)~(发胀|是胀)
      没有?一处(舒服|好受|不疼)
    en: (back|neck|joint|muscle|chronic|shoulder|chest|body|in|constant) (pains?|aches?)|(back|tooth)ache|(back|neck|shoulders?|body|legs?|knees?|muscles|joints|everything) ~ (hurts?|aches?|aching|sore|killing me|stiff)|ach(e|ing|y) all over|feel(ing)? (unwell|ill)|hands ~ (shak(e|ing)|trembling)

# Wordings that hold a symptom's name and are no complaint.
not_complaints:
  zh: |
    (兴奋|激动|开心|高兴|期待|笑|美)[得的到]~(睡不着|失眠|肚子[疼痛]|想哭|哭)|感动[得到]~哭|[让令]人头疼|头疼的(问题|事)|(时间|资源|关系|经济|手头|资金|剧情|比赛|气氛)<very>{0,2}紧张
    (简直|就|真)?是一?[场个]噩梦|累并快乐|烦啊?你|你~烦|累不累|你累|不累|孤独的美食家|百年孤独|解压|(抑郁|焦虑|失眠|压力|睡眠)症?(自评|筛查|的)?(量表|问卷|测试|测评|评估)|抗(抑郁|焦虑)
    (?<=没有?|(?<!特)别|不用|不要)压力|(?<!特)别(紧张|担心|难过)|(电影|小说|书|剧|歌|结局|故事)~(难过|伤心|压抑|紧张|孤独)
    (笑|乐|感动|甜)[得的到]我?~(肚子[疼痛]|想哭|崩溃|绷不住|破防|头[疼晕])|笑~绷不住|[菜花草叶]~蔫|(好|美)梦|白日做?梦
    (手机|电脑|车|比赛|球队|网络?|机器|设备)的?状态~(<broken>)|(你|他|她)的?脑子
  en: |
    (too|so) (excited|happy|hyped) ~ sleep|pain in the (ass|neck|butt)|(what|such) a (headache|nightmare)|stuff of nightmares|(looks?|looked|seems?|sounds?) (so |really )?[a-z]{3,12}$|stress[- ](ball|free)|great depression|no (stress|worries)|not (need to )?worry|good (kind of )?tired
    (anxiety|depression|stress|insomnia) (test|quiz|questionnaire|scale|screening|assessment|score)|never (slept|felt) (better|so well)|could not (sleep|have slept) better|wake me
    on my nerves|(am|is|was) (terrible|awful|horrible|bad|rubbish) at

impacts:
  daytime_fatigue:
    zh: (白天|日间|日头|第二天|早上|起床|醒来|上午|下午)~(累|困(?![难惑扰])|没有?精神|疲|乏|昏昏?沉|瞌睡|没有?力气|没劲|无精打采|精神<very>{0,2}<bad>|打不起精神|眼睡)
    en: (tired|exhausted|sleepy|drained|fatigued?|groggy|drowsy|wiped out|a zombie|no energy|knackered|shattered) ~ (all day|the day|daytime|next day|mornings?)|(daytime|during the day|all day|wake up|waking up) ~ (tired|tiredness|exhausted|sleepy|sleepiness|fatigue|groggy|drained)
  work:
    zh: (影响|耽误)到?了?~(工作|上班)|(工作|上班)~(受到?影响|出错|效率|没法|做不|没有?精神|没状态|走神|犯困|打瞌睡|迟到)|(没法|无法|不能|没办法)(正常)?(工作|上班)|上不了班
    en: (affect|affects|affecting|affected|hurting|ruining|interfering with|impacting|toll on) my (work|job|performance)|(work|job) is suffering|(cannot|barely) (work|function at work|do my job|get any work done)|(mistakes|behind|struggling|focus|concentrate) at work|(miss|missed|missing|off|late for) work
  study:
    zh: (影响|耽误)到?了?~(学习|成绩|上课|复习|学业|功课)|成绩~(下降|下滑|掉)|(没法|无法|不能|没办法)(正常)?(学习|上课|上学)|学不进|上课~(走神|犯困|睡|听不进|瞌睡|没有?精神)
    en: (affect|affects|affecting|affected|hurting|ruining|impacting) my (studies|grades|school ?work|studying|classes)|grades ~ (slipping|dropping|suffering|dropped)|cannot study|(missing|skipping|asleep in|behind (in|at|on)) (class|classes|school|lectures)
  relationships:
    zh: 影响到?了?~(关系|感情|家人|家庭|社交|人际)|(对|跟|冲|朝)(家人|孩子|老公|老婆|对象|朋友|身边的?人)~(发火|发脾气|吼)|不想(见人|理人|社交)
    en: (affect|affects|affecting|hurting|ruining|straining|toll on) my (relationships?|marriage|family|friendships)|(snap|snapping) at my|avoiding (my )?(friends|people|everyone)|pushing (people|everyone) away
  concentration:
    zh: 影响~(注意力|专注|记忆)
    en: (affect|affects|affecting) my (concentration|focus|memory)
  daily_life:
    zh: 影响到?了?~(生活|日常)|生活~(一团糟|乱套|受到?影响)|(没法|无法|不能)正常生活|什么(事|都)~做不了|下不了床
    en: (affect|affects|affecting|ruining|taking over|interfering with|impacting) (my )?(daily |everyday |whole )?life|(cannot|barely) function|cannot (get anything done|leave the house)

# Plain "very" (很, 好) says too little, so it is not here.
severities:
  moderate:
    zh: 中度|中等|比较(严重|厉害|明显|难受)|(有点|有些)(严重|厉害)|不轻不重
    en: moderate(ly)?|(fairly|pretty|quite) bad|medium
  mild:
    zh: 轻微|轻度|稍微|略微|些许|有一?点(?!严重|厉害)|有些|一点点|少少|隐隐|不(太|算|是很|是特别|怎么)?(严重|厉害)
    en: mild(ly)?|slight(ly)?|a (little|bit|tad|touch)|minor|somewhat|not (too|that|so|very) (bad|severe|serious)|manageable
  severe:
    zh: 严重|重度|剧烈|极度|极其|特别|非常|十分(?!钟)|超级|厉害|要命|[得到]不行|受不了|难以忍受|欲裂|要炸|快炸|死了|快疯|极了|到极点|山大|到爆
    en: severe(ly)?|extreme(ly)?|unbearabl[ey]|excruciating|intense(ly)?|terrible|terribly|horrible|awful|crippling|debilitating|incredibly|splitting|(really|very|so) bad(ly)?|killing me|cannot (stand|bear) it|through the roof
