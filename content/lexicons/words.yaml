# Shared by every lexicon in this folder. docs/language.md explains the notation.

# Each wording on the right is read as the one on the left, so that a phrase is listed only once.
spellings:
  # Cantonese, and regional words
  睡不着: 瞓唔着|瞓唔到觉|瞓唔到|训唔着|睡不着觉|睡不到觉|碎不着|睡不找|困不着|睡袂去|睡不桌|睡不卓|睡不著|睡不招|睡不昭|水不着|睡步着|睡部着|睡布着|睡不戳|困不到|困勿着|困不着觉|睏不着|睡毋着|shuibuzhao|shui bu zhao|睡不zhao
  睡: 瞓
  不: 唔
  不是: 唔系
  不用: 唔使|唔驶|甭
  别再: 唔好再|咪再
  别问: 唔好问|咪问
  谢谢: 唔该晒|多谢晒
  麻烦: 唔该
  是不是: 系咪|系唔系
  真的: 真系
  还是: 仲系|都系
  还有: 仲有
  我是: 我系
  你是: 你系
  只是: 净系|只系
  但是: 但系
  没有: 冇|木有|莫得|米有
  有没有: 有冇
  的: 嘅
  了: 咗|喇
  累: 攰
  他: 佢
  我们: 我哋|我地|咱们
  点: 啲
  这么: 咁
  在: 喺
  来: 嚟
  东西: 嘢
  这个: 呢个
  这几: 呢几
  这两: 呢两
  最近: 呢排|近排|近来|这阵子|这段时间|这段日子|这些天
  现在: 而家|依家|宜家先
  整天: 成日|成天
  整晚: 成晚|整夜|整宿
  昨晚: 琴晚|寻晚
  昨天: 琴日|寻日
  明天: 听日
  明早: 听朝
  明晚: 听晚
  聊天: 倾偈|倾计
  聊聊: 倾下|倾吓|倾一倾
  为什么: 为啥|为何|做乜|点解会|点解要|点解你|点解我
  怎么办: 点算好|点算|咋办|咋整|肿么办|如何是好
  怎么: 点样|咋|怎样|如何|咋个|啷个|怎摸
  什么: 咩嘢|乜嘢|咩|乜|啥|神马
  找: 揾
  看: 睇
  想: 谂
  一个月: 成个月
  害怕: 惊惊
  生气: 嬲
  上班: 返工
  上学: 返学
  吃药: 食药
  吃不下: 食唔落
  咨询: 咨商|谘商|谘询
  抑郁: 忧郁|玉玉|抑欲|抑于|yiyu
  头疼: 头痛|脑袋疼|脑壳疼|脑壳痛|脑仁疼|脑瓜疼|头腾|头藤|头特疼|脑阔疼|脑阔痛|脑瓜子疼|脑瓜仁疼
  噩梦: 恶梦
  你: 您
  # Slips of a pinyin keyboard, puns, and pinyin left unconverted
  失眠: 失棉|失绵|湿眠|思眠|shimian|shi mian
  焦虑: 焦绿|蕉绿|焦滤|交虑|娇虑|焦虚|jiaolv|jiao lv
  烦躁: 烦燥|凡躁
  暴躁: 暴燥
  崩溃: 奔溃|蹦溃|崩愧
  难受: 蓝瘦|难授|男受
  难过: 难锅
  压力: 鸭力
  头晕: 脑壳昏|脑壳晕|脑袋晕|脑袋发晕
  心情: 心晴
  继续: 继序|记续|既续
  暂停: 暂亭|赞停|暂听
  提醒: 提星|题醒
  呼吸: 呼西
  睡觉: 睡教|碎觉|困觉|睡瞌睡
  不知道: 不造啊|不晓得|晓不得|布吉岛
  可以: 阔以|可以滴
  两个月: 俩月
  我: 俺
  压根: 压根儿
  劲: 劲儿
  隔三差五: 隔三岔五
  一下: 一哈|一下下
  这样: 酱紫
  # English contractions and chat spellings
  cannot: can't|cant|can not|cann't
  could not: couldn't|couldnt
  do not: don't|dont
  does not: doesn't|doesnt
  did not: didn't|didnt
  have not: haven't|havent|hvnt
  has not: hasn't|hasnt
  had not: hadn't
  is not: isn't|isnt|ain't
  are not: aren't|arent
  was not: wasn't|wasnt
  will not: won't|wont
  would not: wouldn't|wouldnt
  should not: shouldn't
  i am: i'm|im
  i have: i've|ive
  i would: i'd
  i will: i'll
  it has been: it's been|its been
  it is: it's
  that is: that's|thats
  what is: what's|whats
  who is: who's
  there is: there's|theres
  he is: he's
  she is: she's
  they are: they're
  we are: we're
  you are: you're|youre
  let us: let's|lets
  want to: wanna
  going to: gonna
  kind of: kinda|sorta|sort of
  do not know: dunno
  i do not know: idk
  you: u
  please: pls|plz|pleease|plss
  because: cuz|coz|cos|bc
  really: rly
  ok: okay|okey|o.k.
  am: a.m.|a.m
  pm: p.m.|p.m
  counsellor: counselor
  counselling: counseling
  exercise: excercise|exercize
  anxious: anxius|anxios|anxous|anixous|anxiuos
  anxiety: anxeity|anixety|anxity|anxiaty|anziety
  insomnia: insomia|insomina
  questionnaire: questionaire|questionnare
  sleep: slep|slee|sleap|slepp|sleeo
  asleep: alseep|aslep
  tired: tierd|tird
  depressed: depresed|deppressed|depressd
  depression: depresion|deppression
  exhausted: exausted|exhuasted
  stressed: stresed
  headache: headake|hedache
  therapist: theripist|therapst|therpist
  breathing: breating|brething
  continue: contine|continu|countinue
  remind: remid|remnd
  help: halp|hlp|heelp
  someone: some1|sum1|somone
  tonight: tonite|2nite
  night: nite
  tomorrow: tmr|tmrw|tomoro|tommorow|tomorow|2moro
  right now: rn
  at the moment: atm
  about: abt
  something: smth|sth
  your: ur
  probably: prob|probs|prolly
  got to: gotta
  give me: gimme
  let me: lemme
  feeling: feelin
  nothing: nothin
  trying to: tryna

# A phrase names one of these lists as <name>.
lists:
  very:
    zh: 很|好|太|挺|蛮|超级?|特别|非常|十分|比较|有点儿?|有些|真的?|实在|一直|总是?|老是?|经常|常常|也|都|又|还是?|就|越来越|变得|这么|那么|极其?|巨|贼|最近|每天|整天|一点|是|会|几|简直|整个|确实|明显
    en: so|very|really|pretty|quite|super|too|just|always|constantly|extremely|incredibly|totally|completely|absolutely|a bit|a little|kind of|still|often|also|been|all|rather|fairly|slightly|somewhat|more|that|literally|even|ever
  feel:
    en: (feel|feels|feeling|felt|am|been|get|gets|getting|got|being|become|makes? me|making me|leaves me|left me)( <very>){0,3}
  bad:
    zh: 差(?!不多)|糟糕?|一塌糊涂|一团糟|稀碎|烂|不(太|是很|怎么|大|够)?(好|行|佳)|麻麻|堪忧|下降|变差|出了?问题|有问题|成问题
    en: bad|badly|poor|poorly|terrible|terribly|awful|horrible|horribly|rubbish|crap|crappy|shit|shitty|lousy|rough|worse|an? (complete |total |real )?(mess|disaster)|messed up|all over the place|wrecked|ruined|broken|sucks|trash|not (been )?(good|great|well)|off
  # What may stand between a part of life and what is wrong with it: anything but a denial, a comparison or a condition.
  then:
    zh: '[^\n不没无别比如要会吗]{0,6}'
    en: ( (?!not|never|no |than|if )[a-z']{1,12}){0,3}
  broken:
    zh: <bad>|乱(套|了|七八糟)|[崩废垮毁]了|完蛋|拉胯|要命|够呛|不对劲|不正常|不给力|不理想|不争气|老大难|大问题|没法说|一言难尽|感人|越来越少
    en: <bad>|garbage|shot|screwed|fucked|dreadful|atrocious|abysmal|dire|hell|a joke|out of whack|gone (to pot|downhill|to shit)|in the (toilet|gutter)|tanked|suffering
  body:
    zh: 腰|后?背|肩膀?|脖子|颈椎|腿|胳膊|关节|浑身|全身|身上|身子|骨头|牙|肋骨|肌肉|膝盖|嗓子|喉咙|眼睛|耳朵|手脚
  relative:
    zh: 闺女|媳妇|老伴|娃|崽|丫头|孙[子女]|外[孙甥]|侄[子女]|姥[姥爷]|公公|岳[父母]|[舅姑姨叔婶嫂]|表[哥姐弟妹]|堂[哥姐弟妹]|发小|同桌|邻居|兄弟|哥们|家那位|爹|病人|客户
  lead_in:
    zh: (那|那就|那么|好|好的|好了|行|算了|要不|还是|我们|我|你|请|麻烦|能不能|可不可以|可以|能|想|要|就|让我|帮我|给我|来|现在|真的|ok){0,5}
    en: ((ok|alright|so|well|actually|please|just|now|sorry|yeah|yes|no|oh|and|then|maybe|i think|let us|let me|can we|could we|shall we|can i|could i|may i|can you|could you|we can|we should|i want to|i would like to|i need to|i have to|i will|i would rather|i am ready to|ready to|time to) ){0,4}
  tail:
    zh: (一下|下|吧|啊|呀|啦|了|哈|呗|嘛|哦|喔|呢|吗|先|好吗|行吗|好不好|可以吗|行不行|谢谢|咯|啰){0,3}
    en: ( (please|now|then|thanks|thank you|again|already|ok)){0,2}
  task:
    zh: 量表|问卷|测试|测评|测验|评估|题目?|问题|练习|打卡|日记|phq-?9?|gad-?7?
    en: (questionnaire|survey|test|quiz|assessment|scale|questions?|form|exercise|check-?in|screening|phq-?9?|gad-?7?)s?
  professional:
    zh: 心理(咨询师|医生|老师|师|专家|治疗师|辅导员)|咨询师|治疗师|辅导员|精神科医[生师]|医[生师]|社工|专家|专业人[士员]|专业的人|专人|工作人员|值班的?(老师|人员?)|老师|客服
    en: (counsellor|therapist|psychologist|psychiatrist|doctor|professional|clinician|nurse|social worker|specialist|staff member|member of (the |your )?(staff|team)|staff|operator|agent|representative|supervisor|advis[eo]r)s?
  # Of these, 走了 mostly means a death. Of a partner it may mean a quarrel.
  elder_or_pet:
    zh: 爸|妈|爷|奶奶|姥|外公|外婆|阿[嬷公婆]|父亲|母亲|老伴|猫|狗|仓鼠|兔子|宠物|毛孩子
  # What may stand between someone's name and their death.
  passing:
    zh: '[是在也都就咪于]|已经|突然|刚刚?|还是|最后|因为?|得了?|生?病|[肺肝胃肠]?癌症?|[心脑]梗|心脏病|自杀|出?车祸|意外|[去前今那]年|上个?(月|周|星期)|前[几两些]天|前段时间|前不久|不久前|[昨前今][天晚]|[早晚]上|凌晨|夜里|[春夏秋冬]天|年[初底]|过年|[一二两三四五六七八九十几半\d]{1,3}个?多?[年月周天][前份]?|我小时候'
  gone:
    zh: (走了|走的(?![路很太快慢])|走得(很|太)?(突然|安详)|不在了|没了)(?!\n?(回|去|[一两几半\d]{1,3}(步|圈|公里|小时)|[过进出][来去]))
  # With one of these, a bare 我妈走了 is a death.
  mourning:
    zh: 想[他她它念]|再也|最后一面|永远|哭|难过|难受|伤心|痛|接受不了|不敢相信|空|遗憾|后悔|走不出|突然|医院|抢救|[一两三几半\d]个?多?[年月]|怀念|梦[到见]|在一起的
  loved_one:
    zh: 老公|老婆|丈夫|妻子|爱人|孩子|儿子|女儿|宝宝|[哥姐弟妹舅叔姑姨]|朋友|闺蜜|同学
    en: mum|mom|mother|dad|father|wife|husband|partner|son|daughter|baby|brother|sister|grand[a-z]{2,6}|gran|nan|nana|aunt|uncle|friend|dog|cat|puppy|pet|rabbit|hamster
  earlier_item:
    en: (first|second|third|fourth|fifth|sixth|seventh|eighth|last|previous) (one|question)|(question|item) \d{1,2}
  housemate:
    zh: 爸妈|父母|老?[爸妈]{1,2}|[哥姐弟妹]{1,2}|奶奶|爷爷|外[婆公]|老[公婆]|[男女]朋?友|对象|家里?人|[室舍]友|朋友|同学|邻居
    en: (mum|mom|mother|dad|father|parent|sister|brother|husband|wife|partner|(boy|girl)?friend|(flat|room|house)mate|neighbou?r)s?|family
  how:
    zh: (?<![不没论管])怎么(?!这么|那么|又|还|就|.{0,2}[也都]|样?$|说)|有(什么|没有|没|哪些)[^\n]{0,12}(办法|方法|建议|技巧|妙招|法子|招|窍门|推荐|路子|之道|对策|经验|讲究)|(给|求|要|需要|教)[^\n]{0,12}(建议|方法|(?<!没)办法|意见|指导)|教教?我|支个?招
    en: how (do|can|could|should|would|might) (i|you|one|people|we)|how to|(tips?|advice|suggestions?|ideas|strategies|tricks|recommendations?|pointers)|(^|best |good |any |some )ways? (to|of)|what (helps|works|can help|would help)|what can i (do|try) (to|about|for|when)|anything i can (do|try)
  medicine:
    zh: 药|褪黑素|安定|舍曲林|氟西汀|百忧解|西酞普兰|帕罗西汀|文拉法辛|米氮平|[唑西]仑|西泮|佐匹克隆|思诺思|喹硫平|碳酸锂|维生素
    en: (medication|medicine|med|pill|tablet|antidepressant|ssri|benzo|vitamin|dose|prescription)s?|melatonin|sertraline|zoloft|fluoxetine|prozac|lexapro|(es)?citalopram|xanax|ambien|zopiclone|lithium|insulin
