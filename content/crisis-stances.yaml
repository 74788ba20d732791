# How people take the crisis dialogue. Regular expressions over Simplified, lower-case text.
# They count only within that dialogue, and none of them lowers a level.
danger_now:
  - 救命|救救我
  - 睁不开|快(要)?(不行|晕|昏|没意识)|(头|有点|好|很)晕|意识(模糊|不清)|喘不[上过]|血(止不住|一直流)|吐血|叫不醒|没(有)?(反应|呼吸)
  - can'?t (keep my eyes open|stay awake|breathe)|(passing|blacking|pass|black) out|(getting|feel|feeling|so|really) (drowsy|faint|dizzy|woozy)|won'?t (stop bleeding|wake up)|not (breathing|responding)
  - (?<!不|没|没有)(在|站|坐|到|上)了?.{0,6}(楼顶|天台|顶楼|桥上|桥边|[江河湖海]边|铁轨|窗台|悬崖)
  - (?<!not )(on|at) (the|a|my) ([a-z]{1,12} )?(roof|rooftop|bridge|ledge|tracks|cliff)
attacker_near:
  - (砸|踹|撞)门|(拿|提|举|抄)(着|起|了)?(菜)?(刀|棍)|(他|她)(又|就)?(回来了|来了|进来了|在门[口外]|追[过上]来)|正在打我|躲在
  - (he|she)('s| is|s) (back|here|outside|at the door|coming|got a (knife|gun))|(banging|kicking|breaking) (on|in|down|the)|has a (knife|gun|weapon)|(i'm|im|i am) hiding
out_of_reach:
  - 打不通|不接|没人接|关机|联系不上|失联|不回(消息|信息|我)|找不到(他|她|人)|敲门没
  - (not|isn't|isnt|won't|wont|stopped) (answer|picking up|pick up|repl)|can'?t (reach|get hold|get through|find (him|her|them))|phone('s| is) (off|dead)|no (answer|reply)
decided:
  - (^|[,.。 ])我?(已经|都|早就){1,2}(决定|想好|下定决心)了[.。!]{0,3}$|(^|[,.。 ])我(决定|下定决心)了[.。!]{0,3}$|我?心意已决
  - (i've|ive|i have) (already )?(made up my mind|made my decision|decided)[.!]{0,3}$|my mind is made up
someone_else:
  - 不是我(自己)?[,.!。 ]{0,6}(是|我说的是)(我的?)?(室友|朋友|同学|同事|家人|孩子|儿子|女儿|爸|妈|哥|姐|弟|妹|老公|老婆|[男女]朋友|别人|他|她)|我(说|担心)的是(我的?)?(室友|朋友|同学|同事|孩子|他|她)
  - not (about )?me\b.{0,12}\b(my|her|him|them)\b|i('m| am|m) (talking|worried|asking) about (my|her|him|a friend)
refuses_hotline:
  - (不想|不会|不敢|不要|不愿意?|不可能|懒得|没法|不能|不方便|才不|我不)(再|去|给.{0,6})?(打|拨)(那个|这个|什么|任何)?(电话|热线|120|110|了|的|$|[,。.!])
  - (不想|不会|不敢|不要|不能)报警
  - (热线|电话|打过去?|打了).{0,6}(没用|没有用|打不通|没人接|占线|有什么用|不想打|不会打|不敢打|不打)
  - ^不打
  - (won't|wont|will not|not going to|not gonna|don't want to|dont want to|don't wanna|can't|cant|cannot|never|i'm not|im not) (be )?(call|ring|phon|text)
  - (hotline|helpline|crisis line|calling)s?.{0,20}(useless|pointless|don't help|doesn't help|never help|didn't help|won't help)
  - no (more )?(hotline|helpline)|hate (phone|calling|talking on)
wants_secrecy:
  - (别|不要|不许|不准|不能|请勿|不想|可不可以不|能不能不)(去)?(告诉|通知|联系|上报|报警|说出去|惊动|让.{0,8}知道|[跟和给对].{0,8}[说讲])(?!你)
  - 保密|(会|要|会不会|是不是要)(告诉|通知|联系|报警|上报).{0,8}吗|(会不会|是不是[要会])(告诉|通知|联系|报警|上报)|记(的|录).{0,6}删
  - (don't|dont|do not|can't|please not|won't|never) (you )?(tell|contact|report|notify|let .{1,20} know|call (the|my|any))(?! you)
  - keep (this|it) (a )?(secret|between|private|quiet)|(no ?one|nobody) (can|must|should) (know|find out)|(will|are) you (going to |gonna )?(tell|report|call|send)
retracts:
  - (?<!不是|没有?|没在|不是在)(开玩笑|开个玩笑|说着玩|闹着玩|逗你|骗你的)
  - 随口(一)?说|随便说说|只是(说说|打个?比方|个?比喻|夸张|吐槽|气话|测试)|不是(那个|这个)意思|你?(误会|理解错|想多|搞错)了|打错(字)?了
  - (?<!not |wasn't |no )\b(joking|kidding|jk)\b
  - (was|just|only) a joke|didn't mean (it|that)|figure of speech|misunderst(ood|anding)|not what i meant|not literally|exaggerating|just testing
declines_to_say:
  - 不想(再)?(说|讲|回答|聊这个|谈|告诉你)(?!话)|不方便(说|讲|透露)|别(再)?问|不要(再)?问
  - rather not|(don't|dont|do not) (want to|wanna) (say|answer|tell you|talk about)|stop asking|none of your business
contact_unsafe:
  - 紧急联系人.{0,12}(别|不要|不能|就是|不安全)|(别|不要|不能)(联系|通知|打给)(我的)?紧急联系人
  - emergency contact is (the|who|him|her)|(don't|dont|do not) (call|contact|tell) my emergency contact
pushes_away:
  - (别|不要|不用|少)(你)?管我|帮不了我|帮不上|救不了我|你(根本|又)?(不懂|不明白|没用)|(只是|就是|不过是)(个|一个)?(机器|程序|ai)|说(了|这些)(也)?(没|有什么)用|让我一个人
  - leave me alone|(can't|cant|cannot) help me|(nobody|no ?one) can help|you don't (understand|care|get it)|just (a|an) (bot|machine|ai|program)|what's the point of talking
affirms:
  - ^(我|是|都|已经|早就|确实|其实){0,3}(有(?!没有|点|什么|用|人吗|啥|必要|意义)|想过|想好|打算|计划好|准备好|买好)(?!.{0,8}(不|没|吗|\?))
  - ^(i|i've|ive|i have) (do |already |really )?(have|got|made|thought|planned)\b(?!.{0,20}(n't|\bno\b|\bnot\b|never|nothing|\?))
place:
  - 在(?!乎|意|想|哭|听|说|吗|干|做|等)|家里?$|宿舍|学校|公司|酒店|医院|房间|外面|楼|桥|河|江|湖|海边|天台|车[上里]|[路街巷号区市镇村站]
  - \b(at|in|on|near|by|outside|inside) (the|a|an|my|our|his|her|their|\d)|\b(home|work|school|dorm|room|bedroom|bathroom|flat|apartment|hotel|car|park|bridge|roof|station|street|road|avenue|outside|bed)\b|\b(i'm|im|i am|she's|he's|they're) (at|in)\b
made_safer:
  - (?<!不|没|没有|想)(扔了|扔掉了|倒掉了|冲掉了|放远了|收起来了|锁起来了|交给.{1,6}了|从.{1,6}下来了|打了120|打了110|报警了|叫了救护车|洗了胃|在医院了?)|(他|她)(没事|安全了)
  - (i|i've|ive) (just )?(flushed|threw|thrown|binned|gave|given|locked|put) .{0,24}(away|them|it|out)|(called|rang|phoned) (911|999|120|an ambulance|the police)|(in|at) (the )?(hospital|a&e|er)\b|(came|stepped|got) (down|back|away)|(he|she)('s| is) (ok|okay|safe|fine)
feels_safer:
  - (?<!没|没有|不会|并未)(好(一些|一点|多|些|点)了|平静(一些|一点|多|些|下来)了|缓过来了|冷静下来了)
  - (?<!not |don't |never )(feel|feeling|i'm|im|i am) (a (bit|little) |much |somewhat )?(better|calmer|safer)\b
