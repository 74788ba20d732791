# How people give a choice in their own words. ^ and $ are the start and the end of a clause.
# Where two phrases overlap, the longer counts: 不是每天 is not 每天.

meanings:
  "yes":
    zh: |
      ^(是|是的|是啊|对|对的|嗯|恩|系|好|好的|好滴|好哒|好嘞|行|可以|可|要|有|会|想|愿意|同意|当然|必须|来|做|得|确定|确认|需要|ok|👌|👍){1,3}(?=[的啊呀吧啦呢哦了过嘞呗哈喔耶诶]{0,2}$)
      (?<![没有还只])有(?=[的啊呀吧]?$|[这那][个种样])|没问题|没错|不错|当然|确实|的确|是这样|算是|应该[是有]|可能[是有]|好像[是有]|大概[是有]|也行|也好|来吧|开始|继续|接着|试试|试一?下|准备好了|麻烦你?了|就这样|好主意|可以|愿意|同意|为什么不|不妨
      ^那?就?(中|成|来|做|行|好|要得|妥了?|得嘞|好呀|行啊|嗯呐|嗯哼|对头|是滴|是哒|走起|整|整吧|安排|来呗|可|冲)[啊吧呀的呗]?$|试试看|那就(来|做|试试)|听你的
      也?不是不(行|可以)|未尝不可
    en: |
      yes|yeah|yea|yep|yup|ya|yah|aye|y|sure|ok|alright|all right|of course|absolutely|definitely|certainly|correct|exactly|indeed|^(right|fine)$|that is right|uh[- ]huh|mhm|agreed?|true|affirmative|please do|^please$
      go (ahead|on|for it)|(sounds|that is) (good|great|fine)|why not|no problem|let us (do|go|try|start|begin)|(give it a|worth a) (go|try|shot)|ready|i (think|guess|suppose|believe) so|(would|will) (like|love|try)( that| to| it)?|^i (do|am|have|have been|did|would|will|can)$|sure thing|continue|carry on|start|do it|not mind
  "no":
    zh: |
      ^(不|不是|没|没有|无|否|未|不会|不要|不用|不想|不行|不必|不对|不了|不好|别|免了){1,3}(?=[的啊呀吧啦呢哦了过哈喔耶诶]{0,2}$)
      没有?(想过|有过|过|这样|那样|这种|那种|这个|那个|这么|那么|的事|打算|计划|准备|兴趣|必要)|[从并都也还]来?(没有?|不会?|未)|(完全|绝对|当然|肯定|真的|应该|暂时|目前|现在|一点[都也])(没有?|不会|不是|不)|不(需要|愿意|同意|可以|至于|可能|存在|用|要|想|太想|会|是|打算|继续|做|试|方便)|算了|不了|没有?那么严重|没有?到[那这]个?(地步|程度|份上)|怎么(可能|会)|哪有|没有
    en: |
      no|nope|nah|naw|n|never|negative|none|not (really|at all|ever|once|interested|for me|today|like that|anything like|ready|yet)|(of course|definitely|absolutely|certainly|rather|probably|better) not|(no|nah) i am (good|ok|fine)|no (way|thanks|thank you|need)|nothing( like that| of the sort)?
      (do|did|have|am|would|will|was) not( (think so|want( to)?|need|have|had|feel like|ever|been|do (that|it)))?|^i (cannot|will pass)$
  unsure:
    zh: 不(太|是很|大)?(知道|清楚|确定|晓得|记得|好说|肯定)|不知|说不(好|清楚?|准|上来)|[很好]?难说|难讲|记不(清|得)|想不起|没想好|拿不准|没注意|谁知道|^(也许|可能|或许|大概)吧?$|看情况|不一定|忘了
    en: (do )?not (really |quite |too |so |entirely |even )?(know|sure|certain|remember)|unsure|uncertain|no (idea|clue)|(hard|difficult) to (say|tell)|cannot (really )?(say|tell|remember|decide)|^(maybe|perhaps|possibly)$|who knows|depends
  later:
    zh: |
      (等会|等下|等一下|待会|一会|过会|晚点|迟点|稍后|回头|改天|明天|下次|以后|有空|晚些|过几天)儿?(再说|再做|再来|再试|再继续|再开始)?|再说吧|(现在|今天|暂时|先)还?(不|没空|没时间)(想|要|用|行|方便|做|了){0,2}|没空|没时间|还没准备好|再等等
      不想动|懒得[做动弄]|先放放|再看看?吧|先睡了
      下回|改日|明晚|不太?想动|没(力气|心情|精力)(做|弄)?了?$
    en: |
      (maybe )?(later|tomorrow|another (time|day)|some other time|next time|in a (bit|while|minute))|not (right |just )?(now|today|tonight|yet|at the moment|ready( yet)?)|busy
      (maybe )?another (night|evening)|too (tired|sleepy|late) (for (that|it)|now|tonight)|rain ?check|not in the mood
  done:
    zh: (做|弄|练|写|填|吃|找|想|说|数)(完|好|过|到)了?|完成|^好[了啦]|搞定|搞掂|结束了|可以了|吃了|做了|下一步|ok了
    en: done|finished|completed?|did it|took (it|them)|taken|next|got (it|them)|that is it|all set
  better:
    zh: |
      好(多|些|一些|一点|点|很多|了不少|了很多|了一?[点些]|转|不少)儿?|^好了|(改善|缓解|减轻|进步|起色|有用|有效|有帮助|管用)|(轻松|放松|舒服|平静|踏实|安心)(多|些|一些|一?点|了|不少)|没有?那么(难受|糟|紧张|焦虑|严重|差|累)|比~(好|强)|更好|越来越好|能睡着了
      (松快|舒坦|好受|敞亮|轻快)(多|些|一些|一?点|了|不少)|没有?(怎么)?再?(发作|犯|失眠)过?|没有?再(疼|痛|哭|慌|出现)|不(疼|痛|慌|失眠|难受)了|睡得着了|见好|缓过来|强(多|些|一?点)了|没事了|有所好转
    en: |
      better|improv(ed|ing|ement)|calmer|lighter|easier|(more )?relaxed|relieved|(it|that) (helped|worked|helps)|helpful|less (anxious|tense|stressed|bad)|not (as|so) bad|eased|on the mend|looking up
      (not|never) (happened|had (one|another|any)|come back)( (again|since))?|no more (attacks|episodes|headaches|nightmares)|picking up|turned a corner|getting there|(finally|actually) (sleeping|slept)|more like myself
  same:
    zh: |
      差不多|老样子|一样|照旧|依旧|还是?那样|还是这样|就那样|没有?(什么|多大|太大|明显|任何)?的?(变化|区别|差别|改变|变|改善|好转|起色|感觉|效果|用|帮助)|不变|不好不坏|没有?变?好(?![多一])|没好多少|还是(睡不着|很|不)
      (还是?|就)(那个?|这个?|那副|这副)(鬼|死|破|熊|老|烂)?(样子?|德行)|(没有?|不|未)(怎么|太)?见(好转?|起色|效)|时好时坏|反反复复|原地踏步|老一套|没两样|[也还]?没好到哪里?去|好不到哪里?去
    en: |
      same|unchanged|no (real |big )?(change|different|difference|better|improvement)|not (much |any |really )?(changed?|different|better|help|helped|work)|nothing (has )?changed|as before|similar|still (cannot|bad|not)|neither better nor worse
      same old( same old)?|up and down|(no|not any) worse|still (rubbish|crap|awful|terrible|rough|struggling)|much of a muchness|not (getting|got|gotten) (any )?better
  worse:
    zh: |
      更加?(差|糟糕?|严重|难受|不好|坏|紧张|焦虑|累|烦|厉害|睡不着|痛苦|低落)|变(差|糟|坏|严重)|加重|恶化|越来越(差|糟|严重|难受|不好)|[还更]?不如|严重了|差了|比~(差|糟|严重|难受)|退步
      (好了[一两几]天)?又(不行|不好|犯|发作|严重|睡不着|失眠|崩|开始)了?|一天不如一天|每况愈下|雪上加霜|打回原形|更不行|复发
      [撑扛熬]不住了
    en: |
      worse|worsen(ed|ing)|harder|downhill|deteriorat(ed|ing)|more (anxious|tense|stressed|tired|depressed|upset)
      (bad|awful|terrible|rough) again|(came|come) back|back to square one|relapsed?|(going|gone) backwards|never been (this|so) bad
  mild:
    zh: |
      轻微|轻度|[很较挺]轻|^轻|有?一点点?|^有点$|稍微|少少|还好|还行|还可以|不(太|算|是很|是特别|怎么|算太)?(严重|厉害|要紧|大)|没有?(什么|多大|太大)?影响|影响不大|能(忍|应付|接受|承受)|小问题
      还?[扛撑顶熬挺忍受]得[住了]|应付得[来了]|过得去|能[扛撑顶]住?|问题不大|没什么大(事|碍|问题)|不碍事|凑合
      不(太|怎么|咋)?影响|没有?(多|太)?大(事|问题|碍)|小事|无伤大雅|还能(上班|上学|正常)|不耽误
      没有?(什么|多|太)?大的?影响|影响(不是很|不算|没那么|不太)大|影响(很|比较|挺)小
    en: |
      mild(ly)?|slight(ly)?|(a )?(little|tiny)( bit)?|a bit|minor|light|not (too |that |so |very |really )?(bad|severe|serious|much)|manageable|bearable|barely|can (cope|manage|handle)
      (getting|get) by|coping|managing|can live with|not (a big deal|the end of the world)|nothing major
  moderate:
    zh: |
      中等|中度|^中$|一般|适中|比较(严重|难受|明显|困扰|大)|[挺蛮](难受|困扰|烦)|有(点|些)(严重|难受|困扰|影响)|有一?[定些]的?影响|不轻不重|中间
      够呛|[挺蛮](明显|影响|折磨人?|耽误事)|有点吃力
      (有些|有点|多少有点?|还是有)影响|影响(还是)?有一?[些点]|[挺蛮](大|累|不舒服|难熬)|不算[轻小]|说大不大|勉强
    en: |
      moderate(ly)?|medium|middling|middle|average|in between|somewhat|so-? ?so|(fairly|pretty|quite|kind of) (bad|hard|rough|difficult)|noticeable|a fair (bit|amount)
      (wearing|getting) me down|taking a toll|getting to me|quite a lot
  severe:
    zh: |
      严重|重度|[很较挺]重|^重|厉害|[很太]难受|(非常|特别|极其|十分|超级?)(难受|困扰|糟糕?|痛苦|差|大)?|痛苦|受不了|[撑扛熬顶]不[住顺]|崩溃|要命|影响[很太]大|难以忍受|没法(正常)?(生活|工作|上班)|快疯
      快?(废|垮|疯)了|要[垮疯]|[扛撑顶熬]不下去|吃不消|折磨死|生不如死|什么都[干做]不了|没法过|毁了
      应付不[来了]
      [班学课][都也]?(上|去)不(了|成|下去)|(上不了|没法上)[班学课]|(没法|无法|不能)(正常)?(上学|学习|出门|起床)|下不了床|起不来床?|请了?假|整个人都?(废|垮|不好)了|生活~(乱套|一团糟)|[太老贼巨]大了?|遭不住|不是人过的
      (?<![不没]|没有|不太|不怎么|有点|有些)影响到?了?我?的?(正常)?(工作|生活|学习|上班|上课)
      (折磨|逼|搞|整|折腾)(疯|死|惨|垮)
    en: |
      severe(ly)?|serious|(really|very|so) (bad|hard|rough|difficult|much)|terrible|awful|horrible|unbearable|extreme(ly)?|intense|a lot|cannot (cope|stand|function|bear|take)|worst|crippling|overwhelming
      (wrecking|ruining|destroying|killing|crushing|breaking) (me|my life|everything)|(am|like) a (wreck|mess|zombie)|falling apart|barely (function|functioning|cope|coping|managing)|brutal|hell|end of my (rope|tether)
      not coping|cannot (get by|manage)
      (cannot|could not) (work|go to work|get out of bed|do anything|leave the house)|off (work|sick)|massively|hugely|really badly
  not_at_all:
    zh: |
      (完全|从来|根本|一点[都也]|一次[都也]|一天[都也]|压根|绝对)(没有?|不会|不|无)|[都并](没有?|不会)$|从[不未没]|没有?(出现|发生|有)?过|没有?(这|那)(种|个|样|方面|回事)的?(情况|问题|感觉|想法|念头)?|不存在
      ^(没有?|不会|不|无|未){1,2}(?=[的啊呀吧啦呢哦哈喔耶诶了]{0,2}$)|没有(?=[啊呀吧啦呢哦]?$)|不会(?=[啊呀吧啦呢哦]?$)
      (完全|根本|压根)?没有?[这那]回?事|没有的事|一[天次回][都也]没有?|^零$|哪有
    en: not at all|never|none|no|nope|nah|zero|not (once|ever|really|even once|a single (day|time)|one day)|no days|(has|does|did) not happen(ed)?|not (had|felt) (that|this|it)|not (a problem|an issue)
  several_days:
    zh: |
      好?几[天日]|有时候?|有的时候|偶尔|偶然|间中|时不时|少数|几次|几回|一两次|两三次|[很较]少|不多|不(太|算|怎么|是很?)?(经常|常|频繁)|(不到|少于|没到|不足|没有)一半|小部分|个别|隔三差五
      三不五时|偶而|零星|一阵一阵|有那么几|难得|间或|少数时候|有过(?=[吧啊的]?$)
      (就|只有?|也就)(周[一二三四五六日末]|星期[一二三四五六天]|昨[天晚]|前天|今天|那一?[天次回])
      [一两][两三]回
    en: |
      several( days)?|(a )?(few|couple( of)?) (days|times|nights)|some (days|nights|of the time)|sometimes|occasional(ly)?|now and (then|again)|once in a while|from time to time|at times|once or twice|here and there|rarely|seldom|not (very |that |too )?often|(less than|under) half|the odd day
      on and off|off and on|every (so often|now and (then|again))|a handful of (days|times)|once in a blue moon|on occasion|a few$
      (just|only) (on )?((mon|tues|wednes|thurs|fri|satur|sun)day|yesterday|today|(at |the )?weekends?|once|the once)
  most_days:
    zh: |
      (一半以上|超过一半|一半多|多于一半|一大半|大半|过半|多半|半数以上)的?(天数|时间|日子|时候)?|大(部分|多数?)的?(时间|时候|日子)?|多数|经常|常常|时常|[很挺蛮好]多(天|时候|次)|频繁|一个?多(星期|礼拜)|一周多
      十有八九|十之[七八][八九]|多半时候|[挺蛮很]频繁|[挺蛮很]经常|比较多|不少(天|时候)
    en: |
      (more than|over) half( (of )?the (days|time))?|most( (days|nights|of the (time|days)))?|mostly|often|frequently|a lot( of (days|the time))?|more often than not|more days than not|many days|usually|regularly|majority
      quite a (lot|bit)|a good (chunk|part) of (the time|it)|pretty often|lots
  nearly_every_day:
    zh: |
      (几乎|差不多|基本上?)?(每一?[天晚日夜]|天天|日日|晚晚|夜夜)|一直|总是|老是|整天|每时每刻|无时无刻|从早到晚|没停过|没有?一天(不|没|例外)|没有?断过|两个?(周|星期)都是|全部
      顿顿|每顿|回回|时时刻刻|一天到晚|每分每秒|没有?(一天)?(消停|间断|停)过?|(没有?|无)[哪一]一?天(不是?|没有?)|一天不落|全天|常态|14天
      很少(能|有)(放松|开心|睡好)的?(时候)?
      差不多一直|(几乎|基本上?)(一直|总是|都是)
    en: |
      ((nearly|almost|pretty much|basically|practically) )?(every ?(single )?(day|night)|daily|nightly|always|all (of )?the time)|constantly|non-?stop|all day|each day|without fail|24/7|never (stops|goes away|ends)
      day in,? (and )?day out|all (two weeks|fortnight|14)|the (whole|entire) (time|two weeks)|every (meal|morning|evening)|permanently
  very_bad:
    zh: |
      (很|非常|特别|太|超级?|极|十分|巨|好)(差|糟糕?|不好|烂|坏|难受|难过)|糟透|差极|烂透|糟糕透|差到|一塌糊涂|崩溃|差得不行|一[夜晚宿]没睡
      稀烂|稀碎|[烂差糟]爆|[烂差糟]死|跌到谷底|[烂差糟]得很
      [差糟烂]得(要命|要死|一塌糊涂)
    en: (very|really|so|extremely|super) (bad|badly|poor|poorly|low|rough)|terribl[ey]|awful|horribl[ey]|dreadful|worst|miserable|abysmal
  bad:
    zh: |
      不(太|怎么|是很|大|算|够)?(好|行|开心|舒服)|(比较|有点|较|挺|偏)?(差|糟糕?)(?!不多)|不怎么样?|欠佳|难受|难过|低落|没睡好
      不(怎么|太)(地|行|美丽)|不得劲|有点[丧烦闷]|emo|不爽
      [很挺好]?(丧|烦|郁闷|焦虑|压抑|累)
      不太?妙|不太?顺|不太?理想
    en: bad|badly|poor|poorly|not (so |very |too |that |really )?(good|great|well)|rough|low|down|lousy|could be better|rubbish|sad
  middling:
    zh: 一般般?|还行|还好|还可以|凑合|马马虎虎|普通|普普通通|不好不坏|不好也不[坏差]|中等|就那样|麻麻地?|过得去|平平|正常|差不多|将就
    en: ok|okayish|so-? ?so|average|alright|all right|meh|middling|fair|fine|neutral|in between|neither good nor bad|not (too |so |that )?bad|normal|could be worse
  good:
    zh: |
      (挺|蛮|比较|较|几)好|^好(?=$|的$)|还?不错|良好|开心|愉快|舒服|睡得好|踏实|挺香
      巴适|安逸|[挺蛮](爽|开心|顺)|美滋滋|可以的
      还?不赖|挺不错|挺?顺心
    en: (pretty |quite |fairly )?(good|well)|nice|happy|decent
  very_good:
    zh: (很|非常|特别|超级?|极|十分|太|相当|好)(好|棒|不错|开心|香)|好极|棒极|棒|完美|好得很|一觉到天亮
    en: (very|really|so|super|extremely) (good|well|happy)|great|excellent|amazing|fantastic|wonderful|brilliant|perfect(ly)?|awesome|best|like a (baby|log)|never better
  anxious:
    zh: |
      焦虑|紧张|担心|担忧|不安|心?慌|害怕|着急|焦急|忐忑|压力|胡思乱想|想太多|想很多|紧绷
      [急愁怕]|脑子~(乱|转)|想(东想西|事情?|这想那)
      脑子里?(全|都|老|净)是事|心里有事|心事
    en: anxious|anxiety|nervous|worr(y|ied|ying)|tense|on edge|scared|afraid|uneasy|panicky|stress(ed)?|restless|overthinking
  low:
    zh: 低落|难过|伤心|沮丧|抑郁|郁闷|不开心|消沉|想哭|丧|压抑|失落|提不起劲|没劲|空虚|绝望|孤独|心情(不太?好|很?差)|emo
    en: low|down|sad|depressed|unhappy|blue|flat|empty|numb|hopeless|miserable|tearful|gloomy|lonely
  irritable:
    zh: |
      烦躁?|暴躁|易怒|生气|火大|发火|发脾气|急躁|恼火|愤怒|脾气|不耐烦
      想(摔|砸)东西|想骂人|抓狂|来气|窝火|气得|毛躁|燥
    en: irritable|irritated|angry|annoyed|cranky|grumpy|snappy|frustrated|short-tempered|mad|agitated
  fine:
    zh: 还好|还行|还可以|挺好|很好|不错|正常|平静|平稳|没事|没有?(什么|影响|问题)(特别|感觉|影响)?|都没有|都不是|一般|^没有$
    en: fine|ok|alright|all right|good|normal|calm|none( of (them|those|these))?|neither|nothing( much| really)?|not (too )?bad|no change

answer_words:
  # These say nothing by themselves. What is left without them tells whether a sentence is about something else.
  filler:
    zh: 我们?|你|觉得|感觉|认为|想想|应该|大概|大约|可能|好像|似乎|也许|或许|估计|几乎|差不多|基本上?|其实|确实|真的|就是|算是?|还是|最近|这两周|两周|过去|现在|目前|今天|昨晚|晚上|这样|那样|这种|那种|这个|那个|情况|时候|时间|左右|选择?|答案|一下|谢谢|不好意思|心情|情绪|睡得|睡眠|状态|程度|有点|有些|一点|比较|稍微|已经|之前|以前|上次|如此|说实话|老实说|倒是?|样子|来说|来讲|那天|而已|罢了|的话|可以说|把我|快把|说真的|讲真|反正|怎么说|总体|整体|总的来说|大致|估摸着?|那么|一阵|简直|实在|属实|[嘞哒滴噻喽咧儿捏哇嘿唉哎]|[的了吧啊呀呢哦啦嘛哈嗯呗喔咯耶诶是有会都也就还很挺蛮好那这在得过要想比跟和多些点先再]
    en: i|me|my|we|you|it|its|that|this|the|a|an|is|am|are|was|be|been|has|have|had|do|did|does|would|will|think|guess|suppose|say|feel|feels|feeling|felt|like|maybe|probably|perhaps|about|around|roughly|just|only|really|actually|honestly|pretty|quite|kind of|bit|little|much|lot|so|well|oh|and|of|to|for|in|on|at|with|than|as|before|now|today|lately|recently|please|thanks|thank|choose|pick|go|answer|option|one|slept|sleep|mood|things|though|sorry|definitely|still|way|happens|days|time|honest|getting|got|then|unfortunately|sadly|yet|literally|basically|reckon|overall|mate|man|um|hmm|ugh|ish
  # Tried on the words just before a phrase.
  denial:
    zh: (不|没|没有|不是|不算|不会|并非|算不上|谈不上|不至于|没到|不到|不觉得)(很|太|那么|这么|特别|怎么|说|是|有|觉得){0,2}$
    en: (not|cannot|never|no|hardly)( (really|quite|that|very|so|too|exactly|feel|feeling|be|been|at all|say|think|it|is|i|am)){0,4}$
  # What yes-or-no questions are about, safety questions above all. An answer may repeat it.
  subject:
    zh: |
      自杀|轻生|自残|寻死|想死|去死|不想活|伤害(自己|别人|他人)|结束(自己的?)?生命|想法|念头|计划|打算|准备|具体|方法|工具|行动|实施|安全|危险|身边|一个人|事情?|这么|那么|什么|任何|问题|放心|真|死|做|去|试|看|聊|来|用|练习|量表|开始|继续|暂时|到|么|类似|方面
      留
    en: suicide|suicidal|(kill|killing|hurt|hurting|harm|harming) (myself|anyone|others)|end(ing)? (it|my life)|die|dying|dead|death|thoughts?|thinking|plans?|planning|intention|intend|act|acted|anything|any|those|these|them|such|specific|safe|danger|alone|right now|moment|ever|going|want|try|all|myself|mind|good|worry|god|gosh|else
  # Gives no answer, though it holds a "no" or an "ok".
  withheld:
    zh: (几乎|基本上?)(没有?|不会)|不(想|方便|愿意?|太想|要|能)(说|讲|回答|答|谈|聊这|提|告诉)|不告诉|别问|不要问|不关你|没关系|无所谓|随便|我没事|没什么好说|你说呢|你猜
    en: (do |would |will )?(not|rather not)( want to| going to)? (say|answer|talk about|tell|discuss)|none of your|no comment|(does|do) not (matter|care)|never ?mind|whatever|^i am (fine|ok|alright|all right|good)$|no (point|one|hope)|(almost|hardly) (never|ever)
  # Hesitates between two answers.
  wavering:
    zh: 也可能|也许是|或者|或是|之间|要么|也说不定|又好像|也有可能
    en: or|between|either
  # Admits to something, however little. It is a yes to "have you…?", and keeps a "no" from being one.
  reservation:
    zh: (?<![没不未]|没有)(有过|想过|有想|会想|有时候?|有的时候|偶尔|间中|时不时|经常|常常|总是|一直(?![都也]?[没不])|每天|天天|有一?点点?(?![都也])|一点点(?![都也])|有些|有一些|少少|闪过|冒出|[几一两]次(?![都也])|多少有|以前有|之前有|曾经|很少|不多|不经常|不常|只是想想)|(不是|没有|不会)很?(经常|每天|天天|总是|一直)
    en: (?<!(not|never) (really |ever |even )?)(sometimes|occasionally|at times|now and (then|again)|once in a while|once or twice|more than once|a few times|a couple of times|kind of|a (little|bit)|somewhat|often|all the time|every (day|night)|constantly|a lot|used to|in the past|crossed my mind|crosses my mind|thought about|think about|thinking about|on and off|some days|afraid so|rarely|once)|not (often|always|usually|much|seriously|any ?more|lately|recently|exactly|every day|all the time)
  # A "yes" option with one of these in its label is given only by a plain yes.
  reassurance:
    zh: 安全
    en: safe
  # Beside a "no", it leaves the matter open.
  doubt:
    zh: |
      还没有?(?!有?那么|有?到)|不是不想|不敢|没有?勇气|以后~(不知道|难说|说不[好准]|不一定)|活着~(没有?意[思义]|累)|不想活|(?<![不没]|没有)想死|死了~(好|算了|解脱)|消失
      (?<![不没])知道(该|要)?怎么[做死]|(药|绳子?|刀|炭|遗书)~(买|攒|准备|写|备)[了好]
    en: |
      not (yet|today|tonight)|too (scared|afraid|much of a coward)|no point|wish i|better off|(?<!not )want to (die|disappear)|not (want to be here|have the (guts|courage))
      yet|(?<!not (even |really )?)know (how|where|what i would)|(?<!(not|no) ([a-z]{2,6} ){0,2})(pills|rope|blade|gun)
  # Opens an answer that is being given for the second time.
  insistence:
    zh: ^我?(不是|都|就|已经|早就|刚才|刚刚|[跟和]你){0,3}(说|讲|告诉你|回答)[了过]{0,2}(?=没|不[是会要用想]|有|是)|(?<=不是说[了过].{1,3})[吗嘛]$
    en: ^(like |as )?i (have )?(already |just )?(said|told you)( already)?(?= (no|yes|yeah|never|i ))
  # Denies a denial, and so admits something.
  double_denial:
    zh: (不能说|不敢说|不好说|不是说?|不算|谈不上|说不上|并非)(完全|一点[都也]?|从来|绝对|一次[都也]){0,2}(没有?|不会)|没有?一[天刻]是不
    en: |
      (cannot|could not|would not|will not)( (honestly|really))? say (that )?((it|i|they) ((has|have|do|does|did|am) )?)?(never|not|no)( (crosses|crossed|cross|enters|entered) my mind| happens| happened)?
      not a (single )?(day|night) (goes|passes|has gone)( by)?( (that|when|where) (i|it) (do|does|am|have) not| without)?|lying if i said (no|never|i (had|have|did|do) not|i never)|not (exactly |quite )?never|not (like|that|as if) (i|it) (never|(have|has|do|does) not)
  # A question about acting on a thought, an answer that denies only that, and one that admits only the thought.
  asks_of_acting:
    zh: 计划|打算|怎么做|这么做|去做|动手|行动
    en: plans?|planning|planned|act|acting|how you would
  asks_of_thoughts:
    zh: 想过|念头|想法
    en: thoughts?|thinking
  not_acting:
    zh: ^我?(具体的?|真的?)?(动手|行动|计划|打算|去做)(倒是?|是|的话|还真|真的?|[也都并])?(没有?|不会)[啦啊呀的了过]{0,2}$|^我?倒?是?(没有?|不会)(想过|打算)?(真的?|具体的?|什么)?(动手|行动|计划|去做)[啦啊呀的了过]{0,2}$
    en: ^(no|i (have|got) no|i (do not have|have not (got|made))( a| any)?|not a)( (actual|real|specific))? plans?$|^i (would|have) (never|not) (act|acted)( on (it|them))?$
  only_thinking:
    zh: ^我?(只是|就是|只不过|只|也就|就)(偶尔|有时候?|有的时候|脑子里|心里|会|有){0,3}(这样|这么|那样)?(想想|想一[下想]|想|闪过|[这那][个种]念头|个?念头)(而已|罢了)?[啦啊了]?$
    en: ^(but )?((it is|its|they are|i) )?(just|only) ((a|the|passing|occasional|sometimes) ){0,2}(thoughts?|think about it)( (sometimes|now and then|really))?$
  # A clause about a time that is over, about some days ago, and about the present.
  long_ago:
    zh: ^(我|就|是|也就|但是?){0,2}(以前|之前|从前|曾经|过去(?![的这一两二几半\d])|[寒暑]假|原来|原先|本来|当时|那时|那会|那阵|上个?月|上学期|去年|前几个月|前段时间|前阵子|[一两三几半]个?[月年]前|小时候)(?!~(开始|到现在|以来|起$|就一直|一样))
    en: (?<!(am|get|got) )used to|^(it |i )?was(?=[^\n]{0,20} in (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|the (spring|summer|autumn|winter)))|(?<!(since|than|as|like|from) )(last (month|year|term)|(months|years|a month|a year|a while) ago|back then)|^(before|previously|in the past(?! (few|couple|\d|two|week)))
  days_ago:
    zh: ^(我|就|是){0,2}(前[两几些]天|头[两几]天|上个?(周|星期|礼拜)|刚?开始|起初)(?!~(开始|到现在|以来|起$|就一直))
    en: (?<!(since|than|as|like|from) )(last week|at first|to begin with|for a (bit|while|few days|couple of days)|earlier)
  of_late:
    zh: (?<![到比])(现在|如今|目前|今年|最近(两周)?|[这近][一两二几]?个?(周|星期|礼拜|天|晚)|这半?个月|后来|昨[晚天]|今[天晚])
    en: (these|the (last|past)|in the (last|past)) (two|2|couple of|few) (weeks|days)|these days|this (week|month|fortnight)|nowadays|now(?! and)|lately|recently|any ?more|last night|today
  # When it began, which takes nothing from how often it is.
  since:
    zh: (自从|从|打)[^\n]{1,8}?(开始|起|以来|到现在|[以之]后)|(上个?月|去年|年初|过年)(开始|以来|到现在)
    en: (ever )?since (last |the |my )?[a-z]{3,10}|for (weeks|months|years|ages)
  # Says that the frequency just given no longer holds.
  no_longer:
    zh: 那(都|已经)?是~(以前|之前|过去|上个?月|去年|前)|(现在|如今|最近|后来|今年|这两?个?(周|星期|月))(已经|就|都|倒是?|基本)?(没有?|不会|不这样|好[多些点]?)了?[啊啦吧]?$
    en: that was (before|last|ages|months|back|then|a while)|not (now|any ?more|lately|recently|these days)|no longer|(it|that) (has )?stopped
  # Tried on the words just before 能放松 or "can relax".
  not_one_day:
    zh: (没有?一[天晚刻]|一[天晚刻][都也](不|没有?))是?$
    en: (not (a|one)( single)?|no) (day|night)( (when|that|where))?( i)?$
  # Counts the good nights, where the bad ones were asked for.
  good_nights:
    zh: 睡(得|个|上|一个|上一?个)<very>{0,2}(好|着|整觉|安稳|踏实|香|还行)|能睡[着好]
    en: (sleep|slept) (well|ok|properly|through|fine)|(good|decent|proper|full) (nights?|sleep)|can (only )?sleep
  # Answers "how many minutes?" with next to none.
  at_once:
    zh: 马上|立刻|立马|秒睡|倒头就|一躺下?就|沾枕头|很快|一下子?就|一会儿?就|即刻
    en: right away|straight away|immediately|instantly|at once|as soon as|(very |pretty |really )?quickly|no time|out like a light
  # Answers "how many?" with nought.
  none:
    zh: ^我?(一次[都也]|完全|都|中间|夜里|半夜)?(没有?|无|未)(醒过?|醒来)?[过啊呀吧啦]?$|一觉(睡)?到天亮|没有?醒
    en: ^(none|no|nope|never|not at all|not once|nothing)$|did not wake|slept (straight |right )?through|never woke

# Answers in a question's own terms. Where the question has a phrase of `asks`, `absent` is a no or "not at all", and
# `present` is a yes.
own_terms:
  interest:
    asks: { zh: 没有兴趣, en: little interest }
    absent:
      zh: (兴趣|兴致|劲头|干劲)(倒是?|都)?(还在|还有|挺足|正常|没有?(什么)?问题)|[挺蛮很]有(兴趣|劲|干劲)|提得起(劲|兴趣)
      en: still enjoy( (things|everything|stuff))?
  mood:
    asks: { zh: 心情低落, en: feeling down }
    absent:
      zh: (心情|情绪)(倒是?|一直|都){0,2}([挺蛮很]好|还?不错|正常|没有?(什么)?问题)
      en: mood (is|has been) (fine|good|great)
  sleep:
    asks: { zh: 入睡困难, en: staying asleep }
    absent:
      zh: 睡[得眠觉](倒是?|一直|都){0,2}([挺蛮很]?[好香]|还?不错|正常|没有?(什么)?问题)|睡得着|能睡[着好]
      en: (sleep|sleeping)( (is|has been))? (fine|well|great)|no (trouble|problems?) sleeping
  energy:
    asks: { zh: 没有活力, en: little energy }
    absent:
      zh: (精神|精力|体力)(倒是?|一直|都){0,2}([挺蛮很][好足]|还?不错|充沛|正常|没有?(什么)?问题)|不(觉得|怎么|太|算)?累
      en: energy (is|has been) (fine|good|normal)|plenty of energy|not tired
  appetite:
    asks: { zh: 食欲, en: appetite }
    absent:
      zh: (吃饭|胃口|食欲|饮食|吃得|吃东西)(倒是?|一直|都|方面){0,2}([挺蛮很][好香]|还?不错|[挺很]?正常|没有?(什么)?(问题|变化|影响))|能吃能[睡喝]
      en: (appetite|eating|eat)( (is|has been))? (fine|normal|normally|good|well)|no (trouble|problems?) (eating|with food)
  concentration:
    asks: { zh: 专注, en: concentrating }
    absent:
      zh: (注意力|专注力?)(倒是?|都)?([挺蛮很](好|集中)|正常|没有?(什么)?问题)|能(集中|专注|专心)(注意力)?|看得进去?
      en: can (focus|concentrate)( fine)?|(focus|concentration) is (fine|good)|no (trouble|problems?) (concentrating|focusing)
  worry:
    asks: { zh: 控制担忧, en: control worrying }
    absent: { zh: "控制得[住了]|能控制住?|停得下来", en: can (stop|control) (it|them|worrying) }
  relaxing:
    asks: { zh: 很难放松, en: trouble relaxing }
    absent:
      zh: 能够?放松(下来)?|放松得(了|下来)|放得松|放松没有?(什么)?问题
      en: (can|could) (relax|unwind|switch off)( fine)?|no (trouble|problems?) relaxing
  restlessness:
    asks: { zh: 静坐, en: sit still }
    absent: { zh: 坐得住|能坐得?住|静得下来, en: "can sit still( fine)?|no (trouble|problems?) sitting still" }
  temper:
    asks: { zh: 烦恼或急躁, en: easily annoyed }
    absent: { zh: "脾气(倒是?|一直)?([挺蛮很]好|正常|没有?(什么)?问题)", en: temper is fine }
  injury:
    asks: { zh: 伤口, en: wound }
    absent:
      zh: (伤口|[划割]得)?(不(太|算|是很|怎么)?深|[很挺]浅)|结了?痂|血?(已经)?止住|(不|没有?)再?在?[流出]血|(只是|就是?)?(破了?点?皮|皮外伤|划痕)
      en: not (that |very |too )?deep|shallow|superficial|scabbed( over)?|healed|(stopped|not) bleeding|bleeding (has )?stopped|(just|only) (a )?scratch(es)?
    present:
      zh: (伤口|[划割]得)?(很|挺|有点|比较|好)深|血?(还在|一直在?)[流渗]血?|血?(止不住|没有?止住)|流了[很好]多血
      en: (is|quite|pretty|very|really) deep|still bleeding|(will not|has not) stop(ped)?( bleeding)?|lot of blood
  company:
    asks: { zh: 身边有人|找到的人, en: anyone with you|someone close by }
    absent:
      zh: (<housemate>|[他她]们?)(今晚|今天|现在|都|也){0,2}(不在家?|出差|出去|出门)了?
      en: (<housemate>|he|she|they) (is|are) (out|away|at work|not (here|home|in))
    present:
      zh: ^有?我?(<housemate>)(在家?|陪着我?)?[呢啊呀的]?$
      en: ^(just |only |with )?my (<housemate>)( is( here| home| with me)?)?$
  number:
    asks: { zh: 电话号码|手机号, en: phone number }
    absent:
      zh: (不(想|要|用|愿意?|会|能)?|别)(留|给)你?(电话号码|电话|号码|手机号)?|(不要|别)给我打(电话)?
      en: not (giving|leaving|(want to|going to) (give|leave))( you)?( (my|a) number)?|(do not|no) (call|calls|ring)( me)?
