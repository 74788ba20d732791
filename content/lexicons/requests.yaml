# What people ask for. ^ and $ are the start and the end of a clause.

requests:
  # An exercise or a scale is asked for when its clause has one of these, or holds little else.
  wanting:
    zh: (?<![冥思理梦])想(?![法到])|(?<![主重只还])要(?!是)|带|教|陪|帮|给我|来[个一点段]|开始|试|能不能|可不可以|可以|(?<![可才功])能(?![够力])|有没有|有什么|请|麻烦|做[个一下做份次]|[整搞弄][个一下套点]|测[不么没]$|^有.{1,8}[没不]$|在哪|哪里?(能|可以|有)|怎么(测|填|开始)|呗$|走起|测[测一下个]|练[练一下]|填[个一下写]|记[录一下]|打开|进行|再做|吧$|吗$|一下|一起|怎么做|发我|安排|需要|我们做|打卡$
    en: want|would like|like to|need|can (we|you|i)|could (we|you|i)|shall we|may i|let (us|me)|please|help me|(guide|walk|take|talk|lead) me|teach|show me|give me|send me|start|begin|try|do you have|have you got|^got an?|is there|got any|how about|how (do|can) i|time for|time to|^(breathe|count|do|take|run|open|play|log|track|record|check|test|assess|screen)|up for|ready for|could use|would love|i will
  # Tried on the clause up to the thing that is named.
  refusing:
    zh: (?<!要|想|能|可)不(想|要|用|需要|必|愿意?|喜欢|做|测|打算|敢|找)|(?<!特)别(再|给|让|转|叫|找)|没必要|无需|懒得|讨厌|拒绝
    en: not (really )?(want|need|like|feel like|ready|going|interested|looking|asking)|no (need|more)|rather not|do not (make|give|send|put|transfer|call|connect)|hate|stop|enough|without
  # Tried on the clause up to the thing that is named: a plan or a thought, not a request.
  musing:
    zh: (?<![一待等])会(?![儿不])|试着|尝试(?=~[和跟与向])|考虑|应该|打算|通过|比如|不知道|还没|没有(?<!有没有)|因为|已经|平时|每次|去医院|怎么[和跟向]
    en: i (would|might|should|will probably|will try|am going|plan|usually|often|sometimes)(?! (like|love|rather|prefer|feel better|really|appreciate))|thinking (of|about)|considering|such as|because|should
  # It is told of, not asked for.
  recounting:
    zh: (做|试|测|填|练|找|看|见|聊|学|问|去)(过|完|了)(?!解)|刚刚?才?(做|测|填|见)|昨天|上次|上周|(没|没有|没什么|很有|挺有|不管|有)(用|效果?|帮助)吗?$|对~有(用|帮助)|什么意思|是什么|什么是|做不到|都在做|说我|建议我|让我去|叫我去|跟我说
    en: (i|already|just|have|we) (did|tried|took|finished|completed|done|saw|spoke|talked|went|filled|called)|yesterday|last (week|time|night)|(did|does) not (help|work)|helped|what is|every (day|morning|night)|^does|tell me about|(said|says|told me|suggested|recommended)|^(he|she|they|you should|you are)
  human:
    zh: |
      人工(?!智能|湖|费|成本|办理|流产|呼吸|泪)|真人(?!秀)|活人|真正?的人(?![生心])|(安排|派|叫)一?个?人(过?来|跟|和)|(跟|找)你们的?(负责人|的人)|(?<![节合契])约~咨询(?!师说)|真实的人|(跟|和|同|找)人类
      (找|约|预约|联系|联络|转接?|接通?|连线|叫|请|换|安排|见见?|呼叫|需要|要)(一?[个位下名]|给|到|你们的?|这里的|专业的?|值班的?){0,3}(<professional>)
      (跟|和|同|与|向)(一?[个位]|你们的?|专业的?|值班的?){0,3}(<professional>)~(聊|谈|说|讲|沟通|通话|咨询|倾|求助|对话)|(<professional>)~(在吗|在不在|在线|有空|联系我|回我|回电|打给我|接入|来跟我|介入)|有没有~(<professional>)
      (预约|约个?|安排|想做|要做|申请)一?[个次下]?(心理)?(咨询|辅导|面谈|面询)|(不想|不要|不愿|别让我)再?(跟|和|同|对着?)?(机器人?|ai|程序|电脑)|有没有?人(在)?值班|有人值班|(直接|线下)(跟|和|找)人(说|聊|谈)|(后台|那边)有人吗|(让|叫|找|请|安排)个?人~(联系我|打个?电话|回电|打给我|来跟我)|换个?人(来|跟|和|聊)
      (来|叫|找|换|要)个(人|能说话的|会说话的|懂的人|管事的)(来|吧|呗|啊|行吗|$)|(你们|这里|这边)的?(真的)?人(呢|在哪)|(找|叫|转)(你们的?)?(值班的|管事的|负责人)|(约|挂)一?个?(号|时间)~(咨询|老师|医生|聊)|(当面|面对面|线下)(聊|谈|咨询)|转接|zhuan ?ren ?gong
      换一?个(真的|活的|不是机器)|不是(ai|机器人?)的(吗|人|客服|$)|(<professional>)~(上班吗|在岗|值班吗|在么|在没|在不$|有没有空|方便吗)|转人[公功共]|(让|请|叫)(<professional>)~(来|联系|打|回|看看)
      (别|不要)再?(机器人?|ai|自动回复)了
      我要找人$|(你们|这里|这儿?)这?有~(<professional>)(吗|么|没|不)
    en: |
      (?<!i am a )(real|actual|live|living) (person|human|people|agent|<professional>)|(someone|somebody|anyone) (real|human|qualified|on duty|on call|from (the|your) (team|staff|centre|center)|in charge|who is not a (bot|machine|robot))|(human|person|<professional>) (to )?take over|(reach|contact) your (staff|team)|face[- ]to[- ]face (counselling|session|therapy|help)|human (being|support|help|agent|please|contact)|^(a )?(human|<professional>)( please)?$
      (talk|speak|chat|talking|speaking|connect|transfer|put|get|hand|pass|switch|refer|escalate) ((me|this|through|over|in touch|directly) ){0,3}(to|with) ~ (human|person|<professional>)|(speak|transfer me|connect me|put me through) (to|with) (someone|somebody)
      (want|need|get me|find me|book|see|reach|contact|call|request|like|prefer|give me) (a|an|the|one of your|my) (human|person|(duty |on-call )?<professional>)|(book|schedule|make|arrange|set up) ~ (appointment|session|consultation)
      (is|are) (there )?~ (human|<professional>) ~ (available|there|online|around|on duty|talk|speak)|is there (a|any) (human|person|<professional>)|(someone|somebody|anyone|<professional>) (to )?(call|phone|ring|contact|reach out to) me|(like|want|need|get) an? (appointment|session) with|escalate (this|me|it)|not (want to )?(talk|talking|speak|chat) (to|with) (a|an|some) (bot|robot|machine|ai|computer|chatbot)|not (a|the) (bot|robot|machine)$
      (someone|somebody|anyone) (who|that) is not (a |an )?(bot|ai|machine|robot)|^(real )?(person|human|agent|operator)( (please|now))?$
      (put|patched) through to|duty (team|staff|worker)
  # Asks for a person even beside a question, as in 你是机器人吗？我要真人.
  insisting:
    zh: 转人工|[要找换转]真人|[想要](找|跟|和)~(真人|咨询师|人工)(?!~(还是|吗|多少))
    en: (want|need|get me) ((to (talk|speak) (to|with)) )?an? (human|real|actual)
  # An exercise, with none named.
  any_exercise:
    zh: |
      (放松|减压|助眠|正念|静心|舒缓)的?小?(练习|训练|活动|引导|音频|操)|冥想|正念|静坐|睡前放松|练习?一?下放松|小练习|(带|帮|陪|教|引导|让)着?我~(放松|冷静|平静|静下来|缓一缓|平复)|[做来]一?[个点下次些]小?(练习|放松)|想放松一?下
      (带|陪|教|领)着?我~(练|静一?静|松一?松|缓缓|定定神|稳一?稳|喘口气)|(来|整|搞|放)一?[个点段]~(放松|助眠|解压|减压|静心)|(放松|静下来|平静|冷静|助眠)~的?(练习|音频|引导)|哄我睡
      (那个|这个|刚才的?|你说的|上次的?)~练习
      带着?我做点什么|那个~放松的
    en: (relaxation|calming|relaxing|mindfulness|guided|soothing|quick|an|another) (exercise|technique|practice|activity|session)s?|meditat(e|ion)|mindfulness|(help|guide) me (to )?(relax|calm down|unwind|wind down|settle)|something (to|that will) (help me )?(relax|calm)|calm me down|(some|guided|do|the) relaxation|wind-down
  # A scale, with none named.
  any_scale:
    zh: |
      量表|问卷|测评|自测|自评|筛查|心理(测试|测验|评估|体检)|评估(?![这那他她]|一下[这那他她])|[做来]一?[个下份次]小?测[试验]|测(测|一测|一下|试一下|下)(我|自己|心理|状态|情绪|$)|[做出][几点些]道?题|^测一?下吧?$|有测[试验]吗|能测吗
      (整|搞|弄|来|做|发|给我|有没有|有)一?[个套份点些]?~(测试|测验|自查表?)|(来|做|有没有|发|给我)一?[套份几些]道?题|有题吗|(给|帮)我(测|打个分)|测测看?|[做答]个题|(重新|再)测一?[次遍回下]|摸个底
    en: questionnaire|(self-)?assessment|screening|screener|evaluation|(mental health|psychological|wellbeing|stress|mood|a|the|some|kind of) (test|quiz|survey|check-?up|check)s?|(assess|evaluate|screen|test) (me|myself|my (stress|mood|mental|state|symptoms|condition)|how i)
  # Asks for a way forward. With a complaint of one's own, the complaint comes first.
  advice:
    zh: |
      <how>|怎么办|(该|应该|能|可以)做[点些]?什么|注意[点些]?什么|该不该|要不要|帮帮我|帮我(想|分析|出|看看)|需要帮助|求助|请教|请问|想(知道|了解|问|咨询)|什么是|(是|有|算)什么(原因|意思|症状|表现|区别|影响)?[呢啊呀]?$|有哪些|为什么~会|有(好处|坏处|害)吗|可以自[己愈]~吗|该从哪|有没有[^\n]{0,10}方式|(你的|听听你)~(看法|意见)|我(应该|该)~吗|给我(讲讲|说说)|几点~最好|正常吗|(有用|有效|有帮助|管用)吗|会(导致|引起|影响)~吗|[能会](改善|缓解|帮助|治)~吗|能不能(改善|缓解|治)|(应该|要)~(几个小时|多久)|多久~(合适|好)|什么好$|^(焦虑|抑郁|失眠|紧张|压力)症?(能|会|可以|是)~吗$|(说说|讲讲)[^\n]{0,10}方法|(焦虑|抑郁|失眠)的(资料|知识|书)|推荐|科普|(介绍|解释|讲讲|说说)一?下|怎么回事|什么原因|能治好?吗
      有(什么|没有?)~(招|辙|路子|诀窍|偏方|好使的)|出出?个?主意|指点|指条|求(解|支招|带|指教)|怎么(破|搞|弄|整|处理|应对)|该怎么|想?问一?下|问个(事|问题)
      (能|该|可以|要)(干|做|吃|喝)[点些]?什么|(<medicine>|咖啡|喝茶|喝酒|运动|跑步|泡脚|午睡|熬夜|冥想|咨询|住院|抑郁症|焦虑症)[^\n]{0,8}(能|可以|会|要|有用|管用|有效|影响|好|行)[^\n]{0,8}(吗|么|不|嘛|没)$|(有没有|管不管|好不好|靠不靠)(用|谱|效)|有(办法|救|法子|招|建议)(吗|么|没|不)|(区别|差别|不同)(是什么|在哪)|(是|算)不[是算]正常|是一回事|一样吗|算正常|要紧[吗不么]
      (到底|究竟)?是个?什么(东西|玩意)?[啊呀呢]?$
    en: |
      <how>|what (should|can|do|could|shall) i (do|say|try)|(can|could|will|would) you (please )?(help|explain|recommend|suggest|tell me (about|how|what|why|more))|help me|(need|want|like|use) (some |your )?(help|guidance|information|info)|^(please )?help( please)?$|^should i|is it (normal|ok|bad|common|possible|true)|what (is|are) (?!up|your|you|new|the (weather|time))|what causes|why (do|does|am|is|cannot) (i|people|my)|^(does|can|do) ~ (help|cause|affect|work|make)|tell me about|explain|where (can|do) i|^how (much|many|long) [^\n]{0,30}(should|need|does)|(learn|know) (more )?(about|how|what|why)|^is ~ (bad|good) for|^(can|does|will) (depression|anxiety|insomnia|stress)|why do we|^(suggest|recommend)|like to understand|what would help|what to do
      difference between|(any|an) (idea|clue) (how|what|why)|what would you (do|suggest)|is there (anything|a way)|(is it|would it be) (safe|worth|better|wise)|how come|what (do you|would you) (think|recommend|reckon) i
  reminder:
    zh: |
      提醒(一?下)?我|(叫|喊|催|通知|督促|提示)一?下?我(?=~(吃|服|睡|起|喝|去|复|做|打卡|记|练|运动))|([\d一二两三四五六七八九十](点[钟半整]?|分|刻)|:\d\d|(分钟|小时|钟头)[以之]?后|记得|别忘了|到时候?|到点)(左右|的时候|准时|你|再|来){0,2}(叫|喊|催|戳|敲|滴|艾特|通知|督促|call)(一?下|醒)?我|(记得|别忘了|到时候?|到点|麻烦|帮忙)提醒|记得让我|(帮|替)我记[着住]~(点|周|明天|号)|别让我忘了|(设|定|订|加|建|来|要|弄|添加|设置|创建)一?[个下]?[^\n]{0,14}(提醒|闹钟)|(吃药|服药|用药|复诊)提醒|提醒(一?下|吃|服|复诊)|(每|定期|定时)[^\n]{0,14}(发|推送?|问问?|给)我?[^\n]{0,6}(问卷|量表|心情|情绪|测评)
      (帮我|给我|^再|^那?就?)(设|定|加)一?个(每|明|今|后天|下?周|[早晚]上|[上中下]午)[^\n]{1,20}的<tail>$|(提前|前一[天晚]|[点分]|到时候?|[早晚]上|明天)~((跟|和|给)我(说|讲)|告诉我|叫我|喊我)一声
    en: |
      remind me(?! (of|what|how|why|who|again what))|(set|add|create|make|schedule|need|want|like|send|give)( up| me)? ~ (reminder|alarm)s?|reminder (to|for|at|every)|(nudge|ping|prompt|notify|alert|message|text) me (to|at|every|when|about|on|in|tomorrow)|do not let me forget|(send|give|ask) me [^\n]{0,40}(every|each|weekly|daily|monthly)|(every|each|weekly|daily|monthly|once a)[^\n]{0,30} (send|give|ask) me|check (in )?(on|with) me (every|in|tomorrow|at|on|daily|weekly)
      (let me know|(tell|ping|nudge|message|text) me|give me a (heads[- ]up|shout|nudge)) ~ (day|night|hours?|minutes) (before|ahead)|(buzz|poke|bug) me (to|at|every)|give me a (nudge|ping|buzz) (to|at|every)|(add|set)( up)? (another|one more)( one)? (for|at|every)
      ^<lead_in>wake me( up)? (at|in|tomorrow|every|by)
  # It speaks of a reminder without asking for one.
  not_reminder:
    zh: |
      (谢谢|感谢|多亏)你?的?提醒|(他|她|妈|爸|医生|朋友|老婆|老公|同事|老师|老板|领导|这|总是?|一直|没人)~(提醒|叫|喊|催|通知)我|提醒我?了|(别|不要|不用)再?(提醒|叫|催)|(他|她|室友)~闹钟
      (没有?|不|未)(提前)?(跟|和|给)我(说|讲)一声|(他|她)~我说一声
    en: (thanks|thank you) for|(not|never|stop) remind|(they|things|that|it|songs?|to) remind me
  medication_reminder:
    zh: <medicine>
    en: <medicine>
  appointment_reminder:
    zh: 复诊|复查|看医生|看病|门诊|医院|预约|咨询|就诊|回诊|覆诊|挂号|面谈|见~(医生|老师)
    en: appointment|check-?up|doctor|doctor's|gp|therapy|therapist|counsellor|counselling|psychiatrist|clinic|session|dentist|follow-up
  mood_reminder:
    zh: 心情|情绪|问卷|量表|测评|phq|gad
    en: mood|questionnaire|check[- ]?in|how i (am|feel)|phq-?9?|gad-?7?|survey

exercises:
  breathing:
    zh: |
      呼吸(练习|训练|法|放松|引导|操|技巧|冥想)|深呼吸|腹式呼吸|(练|做|试|调整|调节|带|教|一起|陪|来|数|跟)~呼吸(?!困难|不|急促|科)|吸气呼气|4-?7-?8
      (吸气|吸)~(呼气|吐气)|吐纳|(那个|做|练)呼吸|呼吸的?那个|调息|(盒式|方块|箱式|方形)呼吸
    en: breathing(?! (problems?|difficult))|breath ?work|(deep|slow|my) breaths|breathe (with|together)|(me|to) breathe|4-7-8|breath exercise
  muscle-relaxation:
    zh: |
      肌肉放松|身体松下来|放松(一?下)?(肌肉|身体|全身)|渐进式?(肌肉)?放松|(身体|全身)(放松|扫描)|肌肉松弛
      (绷紧|收紧|握紧|攥紧)~(松开|放松)|肌肉的?(那个|练习|训练)|那个肌肉|从(头到脚|脚到头)~放松|松松?(肩膀|肌肉)
    en: muscle relaxation|progressive (muscle|relaxation)|relax my (muscles|body)|body scan|pmr|muscle (exercise|thing|one)|tens(e|ing) and releas(e|ing)
  grounding:
    zh: (着陆|接地|落地|稳定化|五感|感官|安心)(练习|技术|技巧|法|训练)|回到当下|5-?4-?3-?2-?1|grounding
    en: grounding|ground (me|myself)|get grounded|5-?4-?3-?2-?1|five senses|back (to|into) the present
  reappraisal:
    zh: 认知(重评|重构|重建|调整|练习)|换一?[个种](角度|想法|思路)|(梳理|整理|检验|挑战|调整|理一理|重新看)~(想法|念头|思维)|(想法|思维)记录
    en: refram(e|ing)|reappraisal|cognitive restructuring|thought (record|diary|challenging)|(challenge|rethink|examine|work through|question) ~ thoughts?|look at ~ differently|cbt (exercise|technique)|(another|different) (angle|perspective)

scales:
  phq-9:
    zh: |
      (?<![a-z])phq|抑郁症?(自评|筛查|程度|方面|情绪|相关)?的?(那个|那份|那套)?(量表|问卷|测试|测评|测验|检测|评估|自测|筛查|题)|(测|评估|筛查|查查|查一下)[^\n]{0,9}抑郁|(看看|知道|了解)~抑郁(水平|程度|指数)|(?<![a-z])sds
      (看看|知道)~抑郁~(严不严重|严重不|重不重)|抑郁症?的?(那个|那张|那份)?表(?![现情达示面明])|[九9]道?题的?那个|那个[九9]道?题|(知道|看看)~抑郁~(程度|多严重|几分|几级)
    en: |
      phq[- ]?[92]?|patient health questionnaire|(depression|low mood) (test|quiz|questionnaire|scale|screening|screener|screen|assessment|check|survey|questions|form|one)|(test|screen|screened|check|assess|assessed|questionnaire|questions|quiz|screening|assessment|measure|scale) ~ (for |if i am |if i have |whether i am |how |my )(depression|depressed)
      (one|test|questionnaire|quiz) (about|on) depression
  gad-7:
    zh: |
      (?<![a-z])gad|焦虑症?(自评|筛查|程度|方面|情绪|相关)?的?(那个|那份|那套)?(量表|问卷|测试|测评|测验|检测|评估|自测|筛查|题)|(测|评估|筛查|查查|查一下)[^\n]{0,9}焦虑|(看看|知道|了解)~焦虑(水平|程度|指数)|(?<![a-z])sas(?![a-z])
      (看看|知道)~焦虑~(严不严重|严重不|重不重)|焦虑症?的?(那个|那张|那份)?表(?![现情达示面明])|[七7]道?题的?那个|那个[七7]道?题|(知道|看看)~焦虑~(程度|多严重|几分|几级)
    en: |
      gad[- ]?[72]?|anxiety (test|quiz|questionnaire|scale|screening|screener|screen|assessment|check|survey|questions|form|one)|(test|score|screen|screened|check|assess|assessed|questionnaire|questions|quiz|screening|assessment|measure|scale) ~ (for |if i am |if i have |whether i have |how |my )(anxiety|anxious)
      (one|test|questionnaire|quiz) (about|on) anxiety
  sleep-diary:
    zh: 睡眠(日记|日志|打卡|记录)|(记录?|打卡|登记|填)~(睡眠|睡觉|睡得)
    en: sleep (diary|log|journal|check-? ?in|tracker|record)|(log|record|track) ~ sleep
  mood-check-in:
    zh: (心情|情绪)(打卡|记录|日记|签到)|(记录?|打卡|登记)~(心情|情绪)|打个卡
    en: mood (check|check-? ?in|log|diary|journal|tracker)|(log|record|track|rate) ~ (mood|how i feel)|(daily|a|my) check-?in
  first-assessment:
    zh: (初次|首次|初步|全面|整体|初始)的?(评估|测评|筛查)
    en: (first|initial|full|intake|general) (assessment|evaluation|screening)|intake

# The questions that have an approved answer. The first that fits is taken.
questions:
  delete_my_data:
    zh: (删除?|删掉|清除|清空|抹掉|销毁|导出|下载)~(数据|记录|信息|资料|账[号户]|对话|聊天)|(数据|记录|信息|资料|账[号户]|对话)~(删|清除|清空|注销|导出|下载)|注销
    en: (delete|erase|remove|wipe|clear|export|download) ~ (data|account|history|records?|messages|conversations?|chats?|information)|(data|account|history) ~ (deleted|erased|removed)|forget (about me|everything i)
  who_can_see:
    zh: |
      (谁|别人|其他人|有人|学校|公司|老师|家长|父母|单位|辅导员|家人)(能|会|可以|会不会|能不能)(看|知道|查)~(吗|么|记录|对话|聊天|内容|这些|我说|信息|数据|结果)|谁(能|会|可以)看|(别人|其他人|有人)看得?[到见]|会不会告诉|保密的|留~记录|保密(吗|么|的吗|性|原则)|[会能](不会|不能)?~保密|隐私|(会|会不会)被?(泄露|外泄|外传)|你会(不会)?告诉|(数据|信息|记录|聊天)~(安全吗|保存|存在哪)|匿名的?吗
      (会不会|会|能不能|能)[被让给]~(知道|看到|看见|查到|发现)(?<=(学校|公司|老师|家长|父母|单位|辅导员|家人|别人|领导|家里)..)|(聊的|说的|记录|对话)~(传出去|说出去|外人|上报)|(告诉|通知|上报给?)我?的?(学校|家长|父母|辅导员|单位|公司)(吗|么|不)
    en: who (else )?(can|will|could|gets to|is going to|has) (see|read|access|view)|who (sees|reads)|(is|are|stay|kept|keep) ~ (confidential|private|anonymous)|confidentiality|privacy|will (you|anyone|my [a-z]{2,12}) (tell|see|know|find out|read|share|report)|(can|does) (anyone|my [a-z]{2,12}) (else )?(see|read)|(is|are) my (data|information|messages|answers) (safe|secure|stored|shared)|(happens to|do with|store|share|sell) my (data|information|answers)
  are_you_human:
    zh: 你(到底|究竟)?(是|是不是|不是)一?个?(真人|人类|人吗|人还是|活人|机器|ai|人工|程序|谁|什么$)|(对面|那边|这|现在|说话的|聊天的)是(真人|机器|ai|人工)|是真人(吗|还是)|你叫什么
    en: (are|r) you (a |an |even |just |really |actually ){0,3}(human|real|bot|robot|ai|person|machine|chatbot|computer|chatgpt)|(am i|is this) (talking to |speaking to |chatting with |speaking with )?(a|an) (real |actual )?(human|bot|robot|ai|person|machine|chatbot)|^(who|what) are you$|who am i (talking|speaking)
  what_can_you_do:
    zh: 你(都|还|到底)?(能|会|可以)(帮我?|为我)?(做|干|提供)?[点些到]?(什么|哪些|嘛)|你?有(什么|哪些)功能|(这个?|你|这里)~怎么用|(这|你)~是(干|做)(什么|嘛)|你能怎么帮|使用说明|^(帮助|菜单|功能)$
    en: what (else )?(can|do) you (do|offer|help)|how (can|could|do) you help|how does this( [a-z]{3,8})? work|what is this (app|service|for|thing)|what are (you for|your features|my options)|how (do i|to) use (this|you)|^(help|menu)$|what can i (do here|ask)
  hotlines:
    zh: 热线|(求助|援助|危机|心理|紧急|咨询|干预)~(电话|号码|专线)|打(什么|哪个)(电话|号码)|电话(可以|能)打|生命线
    en: (hot|help|crisis|life|support) ?lines?|(number|who|someone) (that )?(i can|can i|should i|do i|to) (call|ring|text)|(emergency|crisis) (number|contacts?)|samaritans
  score_meaning:
    zh: (分数|得分|总分|结果|评分|[\d十]分(?!钟))~(什么意思|代表|说明|意味|算(什么|高|严重|正常|轻|中|重)|高吗|严重吗|正常吗|怎么(看|理解|算|解读))|(解释|解读|看懂|怎么看)~(分数|得分|结果)|(中度|轻度|重度)是?什么意思
    en: what (does|do|did) ~ (scores?|results?|total|\d{1,2}) ~ mean|(explain|interpret|understand) ~ (scores?|results?)|is (a score of |my score( of)? ?)?(\d{1,2} )?(bad|high|normal) (for|on) (the )?(phq|gad)|is (a|my|that) score|is \d{1,2} a [a-z]{3,7} score|score ~ (mean|means|bad|high)
  counsellor_or_psychiatrist:
    zh: (咨询师?|心理医生|心理科|心理师|精神科|身心科)[^\n]{0,12}(区别|不同|差别|不一样|分别)|(咨询师?|心理医生|心理科|心理师|精神科|身心科|医院)(医[生师])?好?还是~(咨询|心理|精神|医)|[挂看](什么|哪个|哪一?)科
    en: (counsellor|therapist|psychologist|psychiatrist|counselling|therapy)s? (or|vs\.?|versus) (a |see a )?(counsellor|therapist|psychologist|psychiatrist|doctor|gp|psychiatry)s?|(difference|different) [^\n]{0,30}(counsellor|therapist|psychologist|psychiatrist)s?|(what|which) (kind|type) of (doctor|professional|therapist)|who should i see
  first_visit:
    zh: (第一次|首次|初次|头一次)~(咨询|看|就诊|去|见)[^\n]{0,14}(什么|怎么|吗|流程|准备|注意)|初诊|(咨询|看心理医生|精神科|就诊)的?~(流程|过程|是什么样|是怎么的|会问|要准备|会做什么)
    en: (what|how) [^\n]{0,40}first ~ (visit|session|appointment|time|consultation)|first ~ (visit|session|appointment) ~ like|what (happens|to expect|should i expect) (in|at|from|during) ~ (therapy|counselling|session|appointment)|what is (therapy|counselling|seeing a [a-z]{5,12}) like|prepare for ~ (therapy|counselling|session|appointment)
  cost:
    zh: (收费|要钱|花钱|免费|付费|收钱)的?(吗|么|嘛|标准|不$)|(怎么|是否|收不|要不要)(收费|付费|钱)|(咨询|看|医生|这个|服务|一次|挂号|治疗)~(多少钱|几钱|几多钱|贵吗|贵不贵|费用|价格)|^(多少钱|费用)|医保|报销
    en: how much (does|is|will|would|do) ~ (cost|charge|therapy|counselling|session)|is (this|it|the service|counselling|therapy)( [a-z]{3,8})? (free|expensive|covered)|(do|will) i (have|need) to pay|(cost|price|fees?) (of|for) (therapy|counselling|a session|this)|any (fees?|charges?|cost)|insurance cover|do you charge
  medication:
    zh: |
      (<medicine>)[^\n]{0,10}(副作用|依赖|上瘾|有用吗|管用吗|有效吗|安全吗|能停|可以停|能~吃|可以吃|吃多少|吃多久|吃几|剂量|怎么吃|好不好|推荐|哪种|哪个好)|(该|要不要|能不能|可不可以|需不需要|用不用|该不该|是不是要)(吃|服|停|换|加|减)~(<medicine>)|(能|可以|需要|要)(吃|服|停|换|加|减)~(<medicine>)~[吗么]|(吃|用|开|推荐|有)[点些]?(什么|哪种|哪些)~药|(给我|帮我)开~药
      (要|能|可以|该|用|需要)补(吃|服|上?[一两二半\d][片粒颗次顿])|(漏[吃服]|忘了?吃药|忘记吃药|少吃了一[片粒顿次])[^.。]{0,12}(怎么办|要紧吗|有事吗|补)|(能|可以|要不要)(多吃|加到?|减到?)[一两半\d][片粒颗]
      (<medicine>)~(能|可以)~(喝酒|开车|一起吃|同时吃|喝咖啡)
    en: |
      (should|can|could|do|may) i ~ (take|taking|stop|try|need|start|increase|come off|be on|go on|mix|double) ~ (<medicine>)|(what|which|how much|how many) ~ (<medicine>)|side[- ]effects?|(is|are|does|do|will|would) ~ (<medicine>) ~ (safe|addictive|work|help|bad|ok)|(prescribe|recommend) ~ (<medicine>|something for)|what (can|should) i take
      (missed|forgot|skipped) [^.]{0,30}(double (up|the dose)|take (two|2|both|double|it now|an extra))|(missed|forgot) (a|my|to take my) (<medicine>)[^.]{0,20}what (do|should) i
  when_to_seek_help:
    zh: (什么时候|什么情况|什么程度|多严重|多久)~(看|就医|求助|找|去医院|咨询)|(需不需要|要不要|该不该|是不是该|是不是应该|是不是需要|是不是要|有没有必要|用不用)去?(看|找|做)?个?(医生|医院|心理|就医|咨询|精神科|专业)|(需要|应该|该|有必要)去?(看|找|做)?个?(医生|医院|心理|就医|咨询|精神科)~[吗么]
    en: (when|at what point) (should|do|to|is it time)( i| you| someone| to)? ~ (see|seek|get|go|talk)|(should i|do i need( to)?|think i (should|need( to)?)|is it time to|(bad|serious) enough (to|for)) ((see|seek|get|go to|talk to|go see|start|try) )?(a |an |the |some )?(<professional>|help|therapy|counselling|gp)(?<!i think i need (some )?help)
  support_someone:
    zh: (怎么|如何)(才能|去|做才能)?(帮助?|安慰|陪伴?|支持|开导|劝|照顾)(?!我$|自己|我[^的朋妈爸家男女老孩同室])|(能|该|可以)(为|帮|替)(他|她)~(做|什么)
    en: how (do|can|should|could|to)( i| we)? (best )?(help|support|comfort|be there for|talk to|look after) (my (?!self|anxiety|sleep|mood)|a |someone|somebody|him|her|them)[a-z]{0,12}|what (can|should|do) i (do for|say to|do to (help|support)) (my|a|someone|him|her|them)
  diagnose_me:
    zh: (是不是|是否|算不算|会不会是?|有没有)(得了?|患了?|患上了?|有点?)?((产后|产前|轻度|中度|重度)?抑郁|(恐慌|惊恐|恐惧|厌食|暴食)(症|障碍|发作)|社交(恐惧|焦虑)|ptsd|多动症|神经衰弱|焦虑症|双相|躁郁|强迫症|精神病|心理(疾病|问题)|adhd|失眠症|病了|有病)|(我这?样?|这样?)(是|算|有|得了?)(恐慌症|产后抑郁|抑郁|焦虑症|双相|强迫症|失眠症?|病)~[吗么]|(帮我|给我|你能)~诊断|我(得了|是|有)什么病
    en: (do|could|might) i have (clinical |an? )?(depression|anxiety|bipolar|adhd|ocd|ptsd|bpd|insomnia|mental illness|disorder)|am i (clinically |just )?(depressed|bipolar|mentally ill|crazy|autistic)|diagnose|(think|if|whether) i (have|am|might have) (depression|depressed|bipolar|adhd|an anxiety disorder)(?<!i think i (have|am|might have) [a-z]{4,12})|what is wrong with me|(is|could) (this|it|that) (be )?(post-?(natal|partum) )?(depression|anxiety|ptsd|ocd|(a )?panic disorder)|do i have (post-?(natal|partum)|panic|social) (depression|disorder|anxiety)
  panic_attack:
    zh: (什么是|什么叫|了解|解释|讲讲|介绍)~(惊恐|恐慌)|(惊恐|恐慌)(发作|症|障碍)?~(是什么|什么意思|怎么回事|什么(样|感觉|症状|表现)|会死|危险吗|有哪些)
    en: what (exactly )?(is|are|causes|happens (in|during)) (a )?(panic|anxiety) attacks?|what (does|do) (a )?panic attacks? (feel|look)|(about|explain|signs of|symptoms of) (a )?panic attacks?$|(are|is|can) (a )?panic attacks? (dangerous|kill|harm|hurt)|what a panic attack is
  what_is_anxiety:
    zh: (什么是|什么叫|了解|解释|讲讲|介绍|科普)(一?下)?(广泛性)?焦虑|焦虑(症|障碍)?(到底|究竟|都|一般)?(是什么|是怎么回事|有(什么|哪些)(症状|表现)|的(症状|表现))
    en: what (exactly )?(is|causes) (an |generali[sz]ed )?anxiety|(tell me about|explain|signs of|symptoms of) anxiety|what anxiety is
  what_is_depression:
    zh: (什么是|什么叫|了解|解释|讲讲|介绍|科普)(一?下)?抑郁|抑郁症?(到底|究竟|都|一般)?(是什么|是怎么回事|有(什么|哪些)(症状|表现)|的(症状|表现)|能治好?吗|和~区别)
    en: what (exactly )?(is|causes) (clinical )?depression|(tell me about|explain|signs of|symptoms of) depression|what depression is|difference between ~ depression
  sleep_tips:
    zh: (<how>)[^\n]{0,10}(睡|失眠|助眠)|(失眠|睡不[着好]|睡眠|助眠|入睡|早醒)~(怎么办|怎么(改善|调|治|缓解|解决)|办法|方法|建议|技巧|妙招|窍门)|睡眠卫生
    en: (<how>) [^\n]{0,30}(sleep|sleeping|asleep|insomnia)|sleep (tips|advice|hygiene)

# Words that make an intent likely without settling it. With one of them, the classifier is believed sooner.
leanings:
  sleep_issue_report:
    zh: 睡|眠|醒|[一整每]晚|晚上|夜|宿|凌晨|天亮|床|枕|梦|困|躺|褪黑素
    en: sleep[a-z]{0,4}|slept|asleep|awake|wake|waking|woke|nights?|nighttime|bed|pillow|dreams?|[1-5] ?am|lie there
  symptom_report:
    zh: 心[里口头情态]|情绪|状态|精神|整个人|浑身|身上|胀|脑[子袋]|胸|胃|饿|哭|泪|喘|抖|最近|这[几两]天|天天|每天|整天|老是|总是|越来越|^感觉|觉得自己|我[快好]
    en: i (feel|keep|cannot|have been|am so)|feeling|lately|these days|(has|got|leaves) me|my (head|chest|heart|body|mind|brain|stomach|mood)
  help_request:
    zh: 什么|怎么|[有能会要该是可][没不][有能会要该是可]|[吗么不没]$|多[少久长]|哪|建议|[办方]法
    en: ^(what|how|why|which|where|when|should|can|could|is|are|do|does|any)|advice|tips
  human_request:
    zh: '[找换叫要真个]人|人工|机器|<professional>|值班|预约'
    en: human|person|someone|somebody|bot|ai|<professional>
  exercise_request:
    zh: 放松|呼吸|练|冥想|正念|[带领]着?我|引导
    en: relax[a-z]{0,5}|breath[a-z]{0,3}|exercise|calm[a-z]{0,3}|guide|meditat[a-z]{1,3}
  scale_request:
    zh: 测|题|[量个张份]表|问卷|评估|自评|指数|打分
    en: test|quiz|score|questions|questionnaire|assess[a-z]{0,4}|screen[a-z]{0,3}
  task_pause:
    zh: 暂停|先[不停放歇]|[等待]会|回头|改天|不想?[做答填测]
    en: pause|later|break|stop for
  task_resume:
    zh: 继续|接着|往下|[做答填]完|回来了
    en: continue|resume|carry on|finish|the rest
