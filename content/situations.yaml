# Troubles that people often bring, written as in remarks.yaml. The first that fits and is not denied counts.
# Each has the wording situation.ID.heard, .ask and .advice. None changes a level.
#   leads:    it is answered in open talk, where the words would otherwise start a flow's questions
#   grieving: it counts only for someone who has spoken of a death
#   offers:   .ask offers this flow
#   starts:   this flow takes the place of .ask, because the answer may call for a human
#   glad:     it is good news
panic:
  leads: true
  offers: grounding
  patterns:
    - ^(?!.{0,80}(最近|经常|总是|老是|有时|每次|上次|上周|昨[天晚]|以前|个月|是什么|的时候)).{0,40}((心跳|心慌|心脏|手.?[麻抖]|发抖).{0,14}(喘不[上过]|呼吸不|透不过)|(喘不[上过]|呼吸不|透不过).{0,14}(心跳|心慌|[麻抖]|好怕|害怕)|(惊恐|焦虑症?)又?(发作|犯)了|(现在|正在).{0,4}惊恐)
    - (im|i think im) having (a|an|another) (panic|anxiety) attack|(panic|anxiety) attack (right )?now|im panicking|heart (is|s) (racing|pounding).{0,30}(cant breathe|shaking)|cant breathe.{0,30}(heart|shaking|scared)
fear_of_dying:
  leads: true
  offers: grounding
  patterns:
    - 我(是不是|会不会)(快|要|快要)?(猝)?死[了掉]?$
    - am i (dying|going to die|gonna die)
someone_struggling:
  leads: true
  starts: someone-else
  patterns:
    - (室友|舍友|朋友|闺蜜|同学|我[妈爸哥姐弟妹]{1,2}|老公|老婆|儿子|女儿|孩子)[^我,。 ]{0,8}(不太?对劲|抑郁|状态(很|不太|不)[差好]|情绪(很|不太|不)(低落|好)|(一直|总是|老是|天天)(一个人)?在?哭|把自己关)|(?<![不别])担心我?的?(室友|舍友|朋友|闺蜜|同学)|(室友|舍友|朋友|闺蜜|同学).{0,20}(?<![不别])担心[他她]$|^不是我[, ]{0,2}是我?
    - worried about (my|a) (friend|best friend|(room|flat|house)mate|brother|sister|colleague)|my (best )?(friend|(room|flat|house)mate|brother|sister|son|daughter|wife|husband|partner|mum|mom|dad) (is|seems|has been|has|keeps) (so |really |very )?(depressed|depression|struggling|withdrawn|down|crying|not (herself|himself|themselves))|^(no,? )?not me,? (its )?my
bullied:
  leads: true
  patterns:
    - 霸凌|(?<!有人|别人|[他她])(被|受).{0,6}(欺负|孤立|排挤|嘲笑|造谣|网暴)|(欺负|孤立|排挤|嘲笑|针对)我|(群里|背后|网上).{0,4}(骂我|说我|议论我)|给我起.{0,4}外号|(同学|班里|宿舍|他们|她们).{0,6}都?不(理|带|跟)我
    - bullied|(bullying|bully|bullies|picking on|pick on|picks on|make fun of|making fun of|laugh at|laughing at) me|spreading rumou?rs|(leave|leaving|left) me out
parents_fight:
  leads: true
  starts: home
  patterns:
    - (?<![和跟与]|[和跟与]我)(爸妈|父母|爸爸妈妈|我爸[和跟]我妈)[^我,。 ]{0,6}(吵|离婚|冷战|打架)
    - (my parents|mum and dad|mom and dad) (are |keep |always |wont stop |have been |were ){0,2}(fight|fighting|argue|arguing|yelling|screaming|shouting|getting (a )?divorced?|splitting up)
frightening_home:
  leads: true
  starts: home
  patterns:
    - (爸|妈|他|她|老公|男朋友).{0,8}(摔|砸)(东西|碗)|(我爸|我妈|老公|丈夫|老婆|男朋友).{0,8}(喝多|喝醉|喝了酒|喝完酒).{0,6}(骂|闹|发疯|发火|吼)|发酒疯|我[很好]?(害怕|怕)我?(爸|老公|男朋友)(回来|发火|$)
    - (dad|mum|mom|he|she|husband|boyfriend) ([a-z]{1,10} )?(throws|threw|smashes|smashed|breaks|punches|punched) (stuff|things|plates|walls|the wall)|(dad|mum|mom|husband|boyfriend|wife|partner) .{0,16}drunk .{0,16}(yell|yells|yelling|screams|screaming|shouts|shouting)|(scared|afraid) of my (dad|father|mum|mom|husband|boyfriend|partner|wife)$
mistreated:
  leads: true
  starts: home
  patterns:
    - (他|她|爸|妈|老公|老婆|[男女]朋友)(又|会|总|老|经常|今天|刚才|昨天){0,2}(打|推|掐|踢)了?我($|[,。 了])|(老公|老婆|[男女]朋友|对象).{0,8}(查我的?手机|不[让许准]我(见|出门|交|跟|和))
    - (he|she|dad|mum|mom|husband|wife|boyfriend|girlfriend|partner) (hit|hits|shoved|shoves|slapped|slaps|kicked|kicks) me(?! up| out| with the| back)|(husband|wife|boyfriend|girlfriend|partner) (checks my phone|goes through my phone|tracks my|(wont|doesnt) let me (see|go out|leave|have friends))
loved_one_ill:
  leads: true
  patterns:
    - (爸|妈|爷爷|奶奶|外[公婆]|姥[姥爷]|老公|老婆|孩子|儿子|女儿|[哥姐弟妹])[^我,。 ]{0,10}(癌|晚期|病危|重病|白血病|中风|脑梗|痴呆|阿尔茨海默|进了?icu|不认得我)|在[他她]面前.{0,3}不敢哭|怕(失去[他她]|[他她](撑不|挺不))
    - my (mum|mom|mother|dad|father|grand[a-z]{2,6}|wife|husband|partner|son|daughter|sister|brother) (has|is|was|had|got|just got|has been) .{0,24}(cancer|dementia|alzheimers|dying|terminal|terminally|a stroke|intensive care|hospice)
diagnosed:
  leads: true
  patterns:
    - (医生说我|我?(刚|今天|昨天)?被?(确诊|诊断[为出成]))(是|有|得了|了)?[轻中重]?度?(抑郁|焦虑|双相|强迫)
    - i (just |was |got |have been ){1,3}diagnosed with (depression|anxiety|bipolar|ocd|ptsd|adhd)|doctor (says|said) i have (depression|anxiety)
regret:
  grieving: true
  patterns:
    - 最后一面|[没未](能|来得及|赶上)|来不及|后悔|不孝|愧疚|内疚|自责|都怪我|我的错|对不起[他她它]|(要是|如果)我?(当时|早|那天)|早点(带|发现|回)
    - should(nt)? have|shouldve|my fault|if only|(feel|so) guilty|blame myself|wish i had|(never|didnt) (got|get) to|wasnt there
missing:
  grieving: true
  patterns:
    - 想[他她它](?!们)|想念|[好很]想我?(妈|爸|奶|爷|外|姥)|梦[到见]|空荡荡|空落落|[好太]安静|总觉得[他她它]还在|看到[他她它]的|是[他她它]的?(生日|忌日)
    - miss(ing)? (him|her|them|my)|(so|too|feels) (quiet|empty)|dream(t|ed|ing)? (about|of)|(his|her) birthday|keep (expecting|hearing|looking for)
bond:
  grieving: true
  patterns:
    - (把我|带我|陪我)(带大|养大|长大)|陪了我|最疼我|对我最好|从小.{0,6}(带|陪|跟)|养了.{1,4}年|在一起.{1,4}年
    - raised me|brought me up|since i was|had (him|her) (for|since)|was my (best friend|whole|everything|rock)|(married|together) (for )?[a-z0-9]{1,8} years
parent_guilt:
  patterns:
    - (吼|凶|骂)了?(孩子|娃|宝宝|儿子|女儿)|[冲对朝](着)?(孩子|娃|宝宝|儿子|女儿).{0,2}(吼|发火|发脾气)|不配[当做](妈|爸|母亲|父亲)|不是一?个好(妈|爸)
    - (yelled|shouted|snapped|screamed) at (my|the) (kids?|son|daughter|baby|toddler)|(bad|terrible|awful) (mum|mom|mother|dad|father|parent)
child_pulls_away:
  patterns:
    - (孩子|儿子|女儿).{0,14}(叛逆|玩手机|玩游戏|不写作业|不听话|顶嘴|不理我|不跟我说话|厌学)|一说就(摔门|吵|急)|我是不是管得?太
    - my (teen|teenager|son|daughter|kid) .{0,24}(wont (talk|listen)|talks back|hates me|always on (his|her|their) phone|slams)
wary_of_medicine:
  patterns:
    - (不敢|害怕|怕)吃药|(怕|担心).{0,4}(依赖|副作用)
    - (scared|afraid|nervous|worried) (to take|of taking|about taking|about|of) (the |my )?(meds|medication|antidepressants|side effects)
drinking:
  patterns:
    - (每天|每晚|天天|靠|只能|只有)都?要?(喝酒|喝点酒|酒精)|借酒|越喝越多
    - drinking (every|too much|a lot|more|alone|to)|drink (every (night|day)|too much|to (sleep|cope|forget))|bottle of (wine|vodka|whisky|whiskey)
caring_alone:
  patterns:
    - (一个人|独自|自己)(带(娃|孩子|宝宝|两个|$|[, ])|照顾)|丧偶式|(老公|他)(什么都|啥都|从来|都)不(管|帮)|照顾(生病|瘫痪|住院)的
    - single (mum|mom|dad|parent)|(doing|do) (it all|everything) (alone|myself|on my own|by myself)|(husband|partner|wife) (never helps|doesnt help|does nothing)|(caring for|looking after|carer for) my
weighing_leaving:
  leads: true
  patterns:
    - (^|我)(真的|有点|好|很|在)?(想|考虑)([跟和].{1,4})?(离婚|分手)
    - (i want|i wanna|thinking (of|about)) (to )?(a divorce|break up|breaking up|leave my (husband|wife|partner)|leaving (him|her|my (husband|wife|partner)))
identity:
  leads: true
  patterns:
    - 喜欢上?了?(一个)?同性|我(是|可能是|好像是)(同性恋|双性恋|跨性别|gay|拉拉)|出柜|性取向
    - (im|i think im|i might be) (gay|lesbian|bi|bisexual|trans|queer|non-?binary)|(come|coming) out to
compared:
  patterns:
    - 拿我[跟和与].{1,8}比|别人家的孩子|(做什么|怎么做|怎么努力).{0,4}都?不满意|从来(不|没有?)(夸|肯定|认可)|(总|老|一直)是?(否定|贬低|挑剔|打击|数落)我|爱挑刺
    - compar(es|ing|e) me|nothing i do is (ever )?(good )?enough|(always|constantly) (criticis|criticiz)(es|ing)|(puts|putting) me down
pushed:
  patterns:
    - 催婚|催生|催我(结婚|生|找对象)|逼我(相亲|结婚|考|学|回)|什么都要?管|控制欲|翻我的?(手机|日记)
    - (pressuring|pushing|forcing|nagging) me (to|about)|(so|too|very) controlling|controls? (everything|my life)
letting_down:
  patterns:
    - 辜负|让(他们|爸妈|父母|家里人?|大家)失望|对不起(爸妈|父母|家里)|(爸妈|父母|家里).{0,6}(花了.{0,4}钱|期望|指望|付出)
    - (let|letting) (them|everyone|my [a-z]{3,8}) down|disappoint(ing)? (them|everyone|my)|(parents|they) (expect|sacrificed|paid) so much
betrayed:
  patterns:
    - 出轨|劈腿|被绿|背叛|外面有人|[跟和]别的(女|男)(生|人|的)
    - cheated on me|cheating on me|(having|had) an affair|betrayed|with (another|some other) (girl|guy|woman|man)
checking_on_ex:
  patterns:
    - (看|翻|刷)[他她]的?(朋友圈|动态|微博|照片)|翻.{0,4}聊天记录|忍不住.{0,4}(联系|找[他她]|给[他她]发)|放不下[他她]|忘不[了掉][他她]
    - (checking|check|stalking|looking at) (his|her|their) (insta|instagram|profile|photos|socials|stories)|cant (get over|stop thinking about) (him|her|my ex)|(want to|keep) (text|texting|call|calling) (him|her|my ex)
left:
  patterns:
    - 说.{0,3}(没感觉|不爱我?|不喜欢我)了|不要我了|把我(拉黑|删了|甩了)
    - (wife|husband|girlfriend|boyfriend|partner|she|he) (left me|left in|left last|walked out|blocked me)|doesnt love me|fell out of love
ignored:
  patterns:
    - (不|很少|半天才)回我?的?(消息|微信|信息)|对我.{0,3}冷淡|冷暴力|(越来越|突然)(冷淡|疏远|不理我)
    - (ghosted|ghosting|ignoring|ignores) me|left me on read|(stopped|not) (texting|replying)( me)?( back)?|(been|so|more) distant
quarrel:
  patterns:
    - 吵了一架|大吵|吵架了|又吵|闹翻|闹掰|闹矛盾|冷战
    - had (a|an|another) (big |huge |massive )?(fight|argument|row)|fell out with|not (speaking|talking) to me
told_off:
  patterns:
    - (被|挨)(领导|老板|导师|老师|主管|客户|经理|上司|组长|店长|总监|甲方|师傅|教练).{0,10}(骂|批|说了|训|怼)|(领导|老板|导师|老师|主管|客户|经理|上司|组长|店长|总监|甲方|师傅|教练).{0,10}(骂|批评|训|羞辱)了?我|背锅|甩锅|抢.{0,2}功劳
    - (boss|manager|supervisor|teacher|client) .{0,16}(yelled|shouted|humiliated|criticised|criticized|blamed)|(took|takes) (the )?credit|got (told off|yelled at)
work_rejected:
  patterns:
    - (论文|方案|稿子|报告).{0,6}(打回|退回|被拒|被毙|被否)|说我(不适合|不是.{0,4}的料|能力不行)
    - (paper|thesis|draft|proposal|manuscript) .{0,12}(rejected|sent back|torn apart)|(says|said) im not (cut out|good enough)
wants_to_quit:
  patterns:
    - 想(辞职|离职|裸辞|退学|转行)|不想干了
    - (want to|wanna|thinking (of|about)) (quit my job|quitting|drop out|dropping out)|hate my job
out_of_work:
  patterns:
    - 被(裁|辞退|开除|优化)|失业|找不到工作|工作(没了|丢了)|简历.{0,8}(没|石沉)|投了.{0,8}简历
    - laid off|(got|been|was) (fired|sacked|let go)|made redundant|lost my job|cant (find|get) a job|unemployed
overworked:
  patterns:
    - (天天|每天|一直|连续|总是|老是|又).{0,4}加班|加班到|(活|事情?|工作)儿?.{0,3}[做干忙]不完|[做干忙]不完的|连轴转|周末也?(要|在|得)(上班|加班|工作)
    - (burnt|burned|burning) out|burnout|overworked|working (late|weekends|\d\d hours?)|too much (work|on my plate)|drowning in (work|deadlines)
debt:
  patterns:
    - 网贷|催收|催债|欠了?.{0,6}(钱|债|万)|负债|还不[上起]|逾期|交不起|打电话催
    - in debt|debts|debt collectors?|cant (pay|afford|make) (the |my )?(rent|bills|mortgage)|behind on (the |my )?(rent|bills|payments)|owe (money|so much)
on_the_spot:
  patterns:
    - (明天|后天|下周.?|马上|一会儿?|待会儿?).{0,6}(面试|答辩|演讲|汇报|上台)|(脑子|大脑)一片空白|忘词|怯场
    - (interview|presentation|speech|viva|audition) (is )?(tomorrow|today|next week|on [a-z]{3,6}day|in an hour)|what if i (blank|freeze|go blank|mess (it )?up)|stage fright
failed:
  patterns:
    - 考砸|挂科了|挂了.{1,2}[门科]|没考[上好过]|落榜|没上岸|(成绩|考|排名)又?(退步|下滑)|被拒了|面试.{0,3}(挂|没过)
    - (^|i (just )?)(failed|flunked|bombed)|(got|been|was) rejected|didnt (get in|get the job|pass)
fear_of_failing:
  patterns:
    - 考不[上过好]|毕不了业|复习不完|来不及复习|怕挂科|延毕
    - (going to|gonna|ill|scared of|afraid of|what if i) (fail|failing)|wont (pass|graduate)
cannot_start:
  patterns:
    - (学|看|读|写)不(进去|下去|动|出来)|拖延|一个字[也都]?(没|写不|看不)|(图书馆|书桌前?|电脑前?|对着.{1,3})发呆|静不下心
    - procrastinat(e|ing|ion)|cant (get started|start|make myself|bring myself to (study|work|start))|(keep|been) putting (it|things|everything) off|(stare|staring) at (the|my) (screen|page|notes)
dreads_going:
  patterns:
    - (不想|不敢|害怕)去?(学校|上学|上班|公司)
    - (dont want to|dont wanna|scared to|cant face|dread) (go|going)( back)? to (school|work|class)
avoids_home:
  patterns:
    - (不想|不敢|害怕)回家
    - (dont want to|scared to|dread) (go|going) home
embarrassed:
  patterns:
    - 社死|出丑|[好太]丢(人|脸)|丢死人|尴尬死|说错了?话
    - embarrassed myself|so embarrass(ed|ing)|made a fool of myself|thinks? im (weird|stupid|annoying)|said something (stupid|dumb)
new_place:
  patterns:
    - (刚|新)(来|到|搬)到?.{0,6}(城市|学校|国外|这边|这里)|人生地不熟|谁[也都]不认识|想家|^好?想回家|一个人在(外地|国外|[北上深广杭].)
    - moved (to|here|away|abroad)|new (city|town|country|school)|dont know (anyone|anybody)|homesick
left_out:
  patterns:
    - (处|合)不来|不(叫|带)上?我(玩|一起|$)|插不上话|像个?外人
    - (never|dont|didnt) (invite|include) me|wasnt invited|(feel|feeling) (left out|like an outsider)|hang out without me
no_company:
  patterns:
    - (没有?|交不到)(什么|一个)?朋友|(总是|都是|每天|天天)一个人(吃|过|待|呆)|说不[了上]几句话|融不[进入]|不合群|怎么交朋友
    - (no|dont have any|make|making) (real |close |new )?friends|(eat|eating|dinner|lunch|weekends?) .{0,10}alone|dont fit in
shy:
  patterns:
    - 社恐|(不敢|害怕|怕)[跟和].{0,4}(说话|交流|打交道)|在意别人.{0,4}(看法|眼光|怎么看)|怕别人(笑|觉得|讨厌)|不[会敢懂]拒绝
    - social anxiety|socially (anxious|awkward)|(judging|judge|judges) me|what (other )?people think|cant say no
waiting_for_results:
  patterns:
    - 等.{0,4}(检查|化验|活检|病理|体检)(结果|报告)|查出.{0,4}(结节|肿瘤|癌|阴影)|怕.{0,4}得了?.{0,3}[病癌]|确诊了?.{0,3}癌
    - waiting (for|on) .{0,16}(biopsy|scan|blood|test results)|found a lump|diagnosed with cancer|has cancer
looks:
  patterns:
    - (我|自己)(长得)?(好|很|太|又|特别)(丑|胖)|容貌焦虑|身材焦虑|不敢照镜子
    - (im|i feel|i look) (so |too |really )?(ugly|fat)|hate (my body|my face|how i look|the way i look)
left_behind:
  patterns:
    - (别人|同学|同龄人|朋友|大家|身边的?人)们?都.{0,12}(就我|只有我|我还|我却)|一事无成|比不上别人|都比我(强|好|优秀|厉害)
    - everyone (else|my age|around me) (is|has|seems)|(falling|left|so far) behind|behind in life
impostor:
  patterns:
    - (觉得|感觉)自己(能力不够|不胜任|胜任不了|是个?(水货|冒牌货))|怕.{0,4}发现我(不行|很菜)
    - (like|im) (a|an|such a) (fraud|impost[eo]r)|impost[eo]r syndrome|out of my depth
lost_pet:
  patterns:
    - (猫|狗)[咪子狗]?.{0,2}(丢了|走丢|跑丢|不见了)
    - my (cat|dog) (is missing|has gone missing|went missing|ran away|got out)
meaning_of_it_all:
  patterns:
    - (活着|人生)(到底)?(是)?(为了?什么|为了?啥|有什么意义|的意义)
    - (meaning|point) of (life|it all)
self_doubt:
  patterns:
    - 我是不是(很|太|真的|特别|就是|个){0,3}(笨|蠢|傻|懦弱|废物|不行|不配|讨人厌|没用|失败|差劲|差|矫情|不够好|脆弱|玻璃心|有问题)|是不是我(不够好|的问题|的错|太)
    - am i (just |being |really ){0,2}(useless|stupid|a bad person|unlovable|a failure|not good enough|overreacting|too sensitive|weak|the problem|broken)|whats wrong with me|is it my fault
cannot_tell:
  patterns:
    - 不敢(告诉|说$|[跟和对].{1,5}[说讲]|让.{1,5}知道)|(没有?人|不知道[跟和]谁)(可以|能)?(说|讲|倾诉)|不想让.{1,5}担心|[装假]装?.{0,2}(没事|开心)|说不出口
    - (cant|scared to|afraid to|havent) (tell|told) (anyone|anybody|my|them)|(no ?one|nobody) (to talk to|knows)|pretend(ing)? (im|to be|everything is) (fine|ok|okay|happy)|dont want to worry
awake_now:
  patterns:
    - (还是|还|又)睡不着|(现在|马上|赶紧|快点)就?想?(睡着|入睡)|[一二两三四1-4]点多?了.{0,6}(睡不着|没睡|醒着)|又醒了
    - still (cant sleep|awake|wide awake)|(fall|get to|get back to) (a)?sleep (right )?now|its [1-4] ?am|lying (here )?awake
going_over_it:
  patterns:
    - 胡思乱想|(反复|一直|不停地?|忍不住|控制不住)在?(想|回想|琢磨)(?![他她死哭吃睡])|脑子.{0,10}停不下来|内耗|越想越
    - overthink(ing)?|(keep|cant stop) (replaying|going over|thinking about (it|how|what))|(mind|brain|thoughts) (wont (stop|shut)|keeps? racing|is racing|are racing)
scrolling:
  patterns:
    - 刷(手机|视频|抖音).{0,4}(半夜|凌晨|停不下|一整天|好几个小时)|放不下手机|报复性熬夜
    - doomscroll(ing)?|(scroll|scrolling) .{0,16}(for hours|all (night|day)|until)|cant put (my|the) phone down
aimless:
  patterns:
    - 迷茫|不知道(自己)?(想要什么|想做什么|以后.{0,3}[干做])|没有(方向|目标)
    - (feel|feeling|im) (so )?(lost|stuck)$|dont know what (i want|to do with my life)|no direction
tears:
  patterns:
    - (一直|忍不住|总|老|又|莫名|突然|就|好|很)是?(在|想)哭|哭了(一|好|很)|眼泪.{0,4}(止不住|掉|流)|我在哭|(躲|偷偷).{0,5}哭
    - (im|been|keep|cant stop|started|feel like) crying|(i|and) cried|in tears|want to cry
numb:
  patterns:
    - 麻木|心里空|空虚|行尸走肉|说不上(来)?哪里不对
    - (feel|feeling|im) (so |just |kind of |kinda |a bit ){0,2}(numb|empty|flat|off|blah)|going through the motions
bored:
  patterns:
    - ^(好|太|很|有点)?无聊[啊呀了]?$|不知道(该)?干[嘛啥]
    - ^(im )?(so |just |really )?bored$
good_news:
  glad: true
  patterns:
    - 我?(升职|加薪|考上|上岸|被录取|转正|脱单)[了啦]|(考试|面试|答辩)通?过[了啦]|(拿到|收到)了?(offer|录取)|找到工作[了啦]
    - i (just |finally )?(got (promoted|the job|a promotion|a raise|accepted|engaged|an offer)|passed my|graduated)
