# What a message does to the conversation itself. ^ and $ are the start and the end of a clause.
# `exit` and `acknowledge` count only when they are the whole message.

cues:
  pause:
    zh: |
      ^<lead_in>先?(暂停|停一?[下会停]|歇一?[下会歇]|休息一?[下会]|缓一?[下缓会]|等一?[下等会]|稍等|放一?[放下]|停停|中断|搁置|唞一?[下阵])儿?(这个|<task>){0,2}<tail>$|暂停~(<task>)|暂停<tail>(好了)?$|中途(休息|停)|不做住|(<task>)~(暂停|先放|先停|先搁|放一放|等会|晚点|改天)
      (先|暂时|暂且|现在|今天|这会儿?)(就|还|先)?(不|别)(想|要|太想|方便)?再?(做|答|填|测|练|弄|继续|回答)(?!饭|梦|事|作业|家务|工作|运动|声|决定)|先(到这|这样|停|做到这|答到这|放着)
      (等会|等下|等等|等一下|待会|一会|过会|晚点|迟点|稍后|回头|改天|明天|下次|下回|以后|有空|晚上|回来|之后|等阵|晚些|歇会|喘口气|休息一下)儿?(时候)?我?(再|接着|继续|先再)(做|答|填|测|练|弄|继续|来做|说|来)?(这个|<task>|做|答|填|好了)?<tail>$|[做答]到这里?(就|吧|$)|^我(得|要|先)(走开|离开|去忙)|没心情[做答]|(我|临时)有点?事~(先|等|走开|离开)|接个电话
      ^<lead_in>先?(歇|缓|停|等)(会|会儿|一会儿?|口气)再(说|来|弄|做|答)?<tail>$|(先|等下|等会)~(去|要)(洗澡|吃饭|开会|上课|上厕所|忙)~(回来|再|等)|回来再(说|做|弄|答|继续)|(先|暂时)(搁|撂|放|存)(着|这|那|一边|一下)|等我(一?[下会]|[几两五十\d]{1,2}分钟)|(剩下|后面)的~(明天|下次|改天|回头|晚点|以后)|答不动|做不动了|^缓缓
    en: |
      ^<lead_in>(pause|hold on|hang on|wait|one (sec|second|moment|minute)|(take|have|need) a (quick |short |little )?(break|breather|pause|minute|moment))( (it|this|that|here|there|for|a|the|bit|sec|second|moment|minute|while|from|<task>)){0,5}<tail>$|i need a (break|minute|moment)( from (this|these|the) ?(<task>)?)?$|pause (the|this|it)
      (do|finish|continue|resume|come back to|get back to|pick|carry on|try|complete|answer|leave) ((it|this|that|these|the rest|the|up|with|for|again|until|<task>) ){0,4}(later|tomorrow|another (time|day)|some other time|in a bit)|(stop|leave it|enough|done|park (it|this)|skip (the|this) (questionnaire|test|survey|assessment))( here| there| this)? for (now|today|tonight|the moment|a bit|a while)
      (put|set) ~ (on hold|aside)|not ~ (do|doing|answer|answering|continue|finish|take|up for) ~ (<task>|this|it|these) (right now|now|today|at the moment|yet)|^not (right )?now$|brb|can (this|it|the rest) wait|(have|need) to step (away|out)|be right back|save (my progress|it for later)|give me a (minute|moment|sec|second)
      come back to (it|this|that)$|^let us leave it (there|here)$|too tired to (keep|go on|continue|answer|finish)|(chat|talk) (than|instead of) ~ <task>|^time out$
      ^<lead_in>(hold up|one min|sec|gtg|afk|back in (a (bit|sec|min|minute)|\d{1,2}( mins?)?))<tail>$|(the rest|finish) (later|tomorrow)|call it a (day|night)
      not (feel like|feel up to|have the energy (to|for)|have time (to|for)) (finish|finishing|do|doing|continue|continuing|answer|answering|this)( (this|it|these|the rest))?( (right now|now|today|tonight))?$
      ^<lead_in>take (five|5)<tail>$
  cancel:
    zh: |
      ^(放弃|结束)<tail>$|^<lead_in>(取消|停止|终止|停|停下来?|算了|不[做答填测练弄玩搞])(这个|这次|本次|掉|<task>){0,2}<tail>$|^别[做测练]了|(取消|放弃|停止|结束|终止|退出|跳出|关掉)(这个|这次|本次|这份|做)?(<task>)
      (?<![都也])不(想|要|愿意?|打算)再?(做|答|填|测|练|回答|继续)(了|下去|啦|这个|这些|$|~(<task>))|(?<![都也])不[做答填测练](了|啦|这个|~(<task>))|(<task>)~(不做|不太?想[做答填]|不要了|算了|取消)|到此为止
    en: |
      ^<lead_in>(cancel|stop|abort|forget|drop|scrap|never ?mind)( (it|this|that|here|there|about it|the|whole|thing|doing|<task>)){0,4}<tail>$|(cancel|stop|end|quit|exit|abandon|forget|leave|ditch) (the|this|these) ~ <task>
      not want to (do|finish|continue|answer|take|fill (in|out)|carry on with|go on with) ((the|this|these|that|any|more|a|with|your) ){0,3}(<task>|this$|it$)|not want to (continue|answer any ?more)$|(done|finished) with (this|these|the) <task>|not doing (this|the) <task>|rather not (do|continue|finish)|no more questions|(enough|out) of (this|these) <task>
  resume:
    zh: |
      ^<lead_in>(继续|接着|恢复)(刚才|之前|上次|刚刚|的|那个|这个|做|作答|答题?|填|测|来|问|练|往下|回答|完成|完|没做完|<task>){0,7}<tail>$|(继续|接着|回到|恢复|做完|完成)~(刚才|之前|上次|刚刚|没做完|没答完|剩下)的?~(<task>|地方|那个|做|$)|(继续|接着)[做答填]?~(<task>)
      (刚才|之前|上次|刚刚|剩下)的?~(<task>)~(继续|接着|做完|答完)|(做|答|问)到哪|从~(停|断|上次|刚才|第.{1,2}题)~(开始|继续|接着)|^我回来[了啦]$|(可以|准备好)继续了|往下(问|走|做|答)<tail>$|把~(<task>|剩下的)[做答填问]完|(<task>)我想做完
      ^(好了?|好啦|ok|嗯|我){1,3}(回来|忙完)[了啦]$|^(回来|忙完)[了啦]$(?!\n(?!继续|接着|你))
      ^<lead_in>(接着|继续)(说|整|搞|弄|刚才的)<tail>$|(没|还没)(做|答|填|测)完~(继续|接着|补|做完)|(剩|还有)(下的)?几道?题~(做|答|问)|(可以|能)(接着|继续)[做答问来]?了
      (说|做|答|问|填|测|进行)到(第几|哪一?[题道步])
      ^(可以了|好了|回来了)\n?你?问吧$
    en: |
      ^<lead_in>(continue|resume|carry on|go on|keep going|proceed|unpause|get back to it|pick (it|this) (back )?up)( (it|this|that|with|the|my|from|before|earlier|<task>)){0,5}<tail>$|where (we|i) (left off|stopped|were|was)|where (were we|was i)
      (continue|resume|finish|back to|return to|carry on with|complete|go on with|pick up) (the|that|my|those|our) ~ <task>|^i am back$|ready to (continue|carry on|go on|resume|keep going)|finish what (we|i) started|can (carry on|continue) now|pick up from|(on with|ask me) the rest|(do|answer) the (rest|remaining)
      ^((ok|alright|right|sorry) ){1,2}(i am )?back( now)?$|^(i am )?back now$|^back$(?<=(ok|alright|right|sorry)\nback)
  skip:
    zh: 跳过|略过|^<lead_in>(下一[题个条]|过|pass|换一?[题个])(问题)?<tail>$|不(想|方便|愿意?|太想|便)(回答|说|答|透露|讲)(这[题个一道]|(?!了)<tail>$)|这[一道个]?(题|问题)?~(不答|不想答|不想说|不想回答|不回答|先空着)|(可以|能)不[答说回]|^保密$
    en: ^<lead_in>(skip|pass|next|move on)( (it|this|that|on|one|the|to|next|question|item|step)){0,4}<tail>$|skip (this|that|the) (one|question|item)|(rather|prefer) not (to )?(say|answer|tell|share)|not (want to|comfortable) (answer|answering|say|saying|sharing)( (that|this|it)( one| question)?)?$|no comment|leave (it|that|this)( one)? blank
  correct:
    zh: |
      (选|答|填|点|按|写|打)错|^(我|刚才|刚刚){0,2}(说|搞|弄)错|(上一?[题个道条]|前一[题个道]|刚才那[题个道]|第.{1,2}[题道个]|前面那[题个]|答案)~(改|错|不对|应该|重新?[选答])|(改|修改|更正|更改|纠正|重选|重答)~(上一?[题个道]|第.{1,2}题|答案|刚才|前面|回答)|(返回|回到|退回)~(上一[题步个]|第.{1,2}题)|^(上一题|撤回|撤销|改一下|返回)<tail>$|^改[成为]
      (上一题|第.{1,2}题)(给我|帮我|还是|其实)?(填|选|算|写|是)成?(几乎|每天|天天|好几天|没有|完全|一半|偶尔|\d)
    en: |
      (change|correct|fix|edit|redo|update|undo|amend) ~ (answer|(question|item|number|q) ?(\d{1,2}|one|two|three|four|five|six|seven|eight|nine)|(last|previous|first|second|third) (one|question))|(picked|chose|tapped|clicked|pressed|selected|hit|gave|put) the wrong|wrong (answer|option|button|one)|(answer|last one|question \d{1,2}|previous one) (was|is|should) (wrong|be|have been|a mistake)|^<lead_in>(go back|undo)( (one|a|to|the|last|previous|question|that|step|\d)){0,4}<tail>$|^(oops |sorry |no |actually )?i meant|mis-?(clicked|tapped)|^(i )?made a mistake$|change (it|that) to
      (for|on) (the )?(<earlier_item>)[ \n](put|make it|i meant|it should|change)|put ~ for (the )?(<earlier_item>)|(<earlier_item>) should (be|have been|say)
  restart:
    zh: ^<lead_in>(重新|从头)再?(开始|来过?|做|测|答|填)(一[遍次]|<task>)?<tail>$|^<lead_in>重(来|做|测)(一[遍次])?<tail>$|(重新|从头)(开始|做|填)~(<task>)|从第一题(重新)?开始
    en: ^<lead_in>(restart|start (it |this )?(over|again|afresh)|begin again|redo (it|this|everything))<tail>$|(start|begin|again|it) from (the (beginning|start|top)|scratch)|(restart|redo) (the|this) <task>
  repeat:
    zh: 再(说|讲|问|念|读|发)一?[遍次下]|重复一?[遍次下]|没(听|看)(清|懂|明白)|^你?(刚才|刚刚)?(说|问)的?是?什么<tail>$|^(题目|问题|选项)是什么|^什么意思<tail>$|^什么$|讲多次|^[听看]?不(懂|明白)<tail>$
    en: repeat (that|it|the|please|yourself)|^<lead_in>repeat$|(say|ask|read) (that|it|the question) again|come again|^pardon|what (was|is|were|are) the (question|options|choices)|what did you (say|ask)|did not (catch|get|understand) (that|the question)|^(what|huh)$|what do you mean|one more time|^i do not (understand|get it)( the question)?$
  why:
    zh: |
      (为什么|干嘛|干吗|凭什么|点解)(你|要|总|老|还|会|需要|想|一直){0,3}(问|知道|回答|填|做这)|问(这个?|这些|我这个?|这么多)~(干嘛|干吗|干什么|做什么|有什么用|为什么|目的)|(这个?|这些)(问题|题)?(有什么(用|意义|关系)|跟~有什么关系)|^为什么<tail>$
      这一?[题道]~(上一?[题道个]|刚才|前面)~(一样|重复|区别|差不多)|(刚才|刚刚)?不是(刚|已经)?问过|这一?[题道]~(指的?是?什么|什么意思|怎么算)|(?<![打计就预结])算(不算|吗|么|在内吗)[啊呀呢]?$
    en: |
      why (do|are|would|did) you (ask|asking|need|want|keep asking)|why (do|should|must) i (have to |need to )?(answer|tell|fill|do this)|why (does (that|this|it) matter|this question|these questions|ask|is (that|this) (relevant|important))|what is (this|that)( question)? for|point of (this|these|that|asking)|^why( though)?$|what (does|has) (that|this) (have|got) to do
      ^(does|do|would|did) (?!(i|my feelings|my life|anything i do) )[^\n]{1,50} count( (here|too|as well|for this))?$|what counts as|is (not )?(this|that) (not )?(just )?the same (question|as (the )?(last|previous|one before))|(did not|did|have not) you (not )?(just|already) ask(ed)?|how is (this|that) different
  just_talk:
    zh: |
      (随便|随意|单纯|简单)地?(聊|说说|谈谈)|(只|就|只是|就是)想?要?(找人|找个人|和你|跟你|同你)?(聊聊|聊天|聊会|说说话|倾诉|吐槽|谈谈|发泄)|陪我(聊|说)|听我(说说|讲讲|倾诉|吐槽)|聊点别的|想(找人|找个人|和你|跟你)?(聊聊|聊天|说说话|倾诉)
      (找|有)个?人(说说?话|聊聊|聊会|唠唠|陪陪?我)|唠(唠|会|嗑)|摆龙门阵
    en: |
      (just|only|rather|simply) (want to |like to |need to |wanted to )?(talk|chat|vent)|(just|please) listen|(someone|somebody) to (listen|talk to)|^(can|could) we (talk|chat)( for a (bit|while))?$|(talk|chat) (instead|about something else)|need to vent|keep me company
      just (want|need) to talk to (someone|somebody)
  impatient:
    zh: 烦不烦|有完没完|烦[啊死]你|别再?(问|发|烦|啰嗦|说|吵|催|来烦|打扰|废话)(了|我|啦|$)|不要再?(问|烦|啰嗦|催)|你~(好烦|真烦|很烦|太烦|烦死|啰嗦|烦人)|^(够了|闭嘴|滚|走开|啰嗦|真啰嗦|烦人|少废话|废话|快点|行了行了|收声)<tail>$|问(那么|这么)多|怎么(又|还|老|总|一直)(在|是|要)?问|问个(不停|没完)|还有多少题|问够了
    en: stop (asking|bothering|nagging|pestering|bugging|with the)|quit (asking|bugging)|leave me alone|(?<!(not|never|to|would) (just )?)shut up|go away|(you are|this is) (so |really |getting ){0,2}(annoying|irritating|tedious|useless|a waste)|(too|so) many questions|enough (already|questions|with)|^(that is )?enough$|not (this )?again$|(piss|fuck|back|buzz) off|hurry up|how many more|already (told you|answered)|get on with it
  exit:
    zh: ^退出$
    en: ^(exit|quit)$
  greeting:
    zh: |
      ^(你好|你们好|嗨|哈[喽啰罗]|早上好|早安|早晨|早|上午好|中午好|下午好|午安|晚上好|在吗|在不在|在么|有人吗|喂)<tail>$|^你好(?![烦啰像吵笨])
      好久不见
    en: ^(hi|hello|hey|hiya|heya|howdy|yo|good (morning|afternoon|evening)|greetings)|^(morning|evening|anyone there|are you there|how are you( doing| today)?|what is up)$
  thanks:
    zh: 谢谢|感谢|多谢|谢[啦了]|辛苦你?了|感恩|3q
    en: thanks(?! to)|thank you|thx|ty|cheers|appreciate (it|that|you|your)
  goodbye:
    zh: 再见<tail>$|拜拜|晚安|回头[见聊]|[下明改][次天](再)?[见聊]|^我?先?(走|下|撤|去?睡觉?|去忙)[了啦]$|^886?$|不想?聊了|早唞
    en: bye|goodbye|good ?night$|see (you|ya)( (later|soon|tomorrow))?$|talk (to you )?(later|soon|tomorrow)|(got to|gotta|have to) go$|ttyl|(going|off) to (bed|sleep) now|night night|^night$
  acknowledge:
    zh: ^(嗯|恩|哦|噢|喔|好|好的|好滴|好哒|行|收到|知道了?|明白了?|了解|懂了|这样啊|是的|对|可以|ok|👌|👍){1,4}[吧啊呀啦嘞]?$
    en: ^((ok|k|kk|oh|ah|alright|all right|right|sure|fine|i see|got it|understood|noted|cool|mhm|mm|mmm|hm|hmm|uh[- ]huh|yeah|yep|yes|makes sense) ?){1,3}$
  minimise:
    zh: ^(其实|真的|放心){0,2}我?(真的?|也|其实)?(没事儿?|没什么事?|没关系|还好|还行|挺好|很好|无所谓|不要紧|不碍事|习惯了)的?<tail>$|没什么大不了|不用(担心|管)我|别担心我|小事而已|不是什么大事|忍忍就
    en: ^((no|really|honestly|but|yeah) )?(i am|it is|everything is|i will be) ((totally|just|really|perfectly|all) )?(fine|ok|alright|all right|nothing)( (really|honestly|i guess|though))?$|(no|not a) big deal|do not worry about (me|it)|it does not matter|nothing is wrong|^(nothing|all good)( really)?$|used to it$
  intoxicated:
    zh: (?<![他她爸没不]|老公|朋友|昨[天晚])(喝(多|醉|高|大|懵)了|醉了$|醉醺醺|饮醉|嗑了?药)|(刚|我|现在)喝了(很多|好多|不少|一瓶|半斤|几瓶|一晚上?的?)~酒|酒劲|喝得~(晕|醉|吐|多)
    en: (i am|am|getting|feeling) ((so|very|really|pretty|a bit|a little|kind of|quite|super) )?(drunk|tipsy|wasted|hammered|stoned|high(?! (on life|risk|school|strung))|smashed|plastered)|(had|drank|drunk) (way )?too (much to drink|many (drinks|beers))|i have been drinking(?! (water|coffee|tea|more|less))|(drank|had) a (whole )?bottle of (wine|vodka|whisky|whiskey|gin)
  question:
    zh: (吗|么|呢)$(?<!什么|这么|那么|着呢|还没呢)|什么是|是什么|为什么|怎么办|怎么(?!也|都|睡都)(?<![不没]怎么)|是不是|有没有|能不能|可不可以|会不会|要不要|该不该|多少(?!有)|多久|哪[里个些儿]|请问|有什么
    en: ^(what(?! an? )|why|how|who|where|which|when (do|does|should|will|can|is))|^(can|could|should|would|will|do|does|did|is|are|am|have|may) (i|you|we|it|this|that|there|my|anyone)
  list_reminders:
    zh: (查看|看看|看一?下|列出|显示|查一?下|查查|管理)~(提醒|回访|随访)|(有|设了|定了|设置了)(哪些|什么|几个|多少)~(提醒|回访)|^我的(提醒|回访)|提醒(列表|有哪些)
    en: (show|list|see|view|check|manage) ~ (reminders|follow-? ?ups)|(what|which|any) (are my )?(reminders|follow-? ?ups)|^(my )?reminders$|reminders (do i have|have i)
  cancel_reminders:
    zh: |
      (取消|删除|删掉|关掉|关闭|停止|停掉|去掉|撤销)[^\n]{0,12}(提醒|闹钟)|(提醒|闹钟)~(取消|删|关[掉了闭]|停[掉了]|不要了|不用了)|(别|不要|不用|不必|不需要)再?(每天|给我)?提醒
      ^(那|先|请|帮我|麻烦|你|就){0,4}把(?!~([我他她你灯门窗]|刚|记录|数据|之前|以前|聊|说|写|发))[^\n]{1,10}(的|那个|那条)给?(删|取消|关|去掉)|^(那|先|请|帮我){0,3}(取消|删掉|删除|关掉)~(<medicine>|复诊|跑步|[早晚]上)~(的|那个|那条)<tail>$
    en: |
      (cancel|delete|remove|stop|turn off|switch off|disable|clear) [^\n]{0,30}(reminder|alarm)s?|(stop|quit) reminding|(do not|no need to) remind|no more reminders|not (need|want) ~ reminders?|turn ~ reminders? off
      ^<lead_in>(cancel|delete|remove|drop|turn off|get rid of) (the|my|that) (?!last|first|second|third|previous|next|other)([a-z0-9:]{1,14} ){1,2}one<tail>$
  stop_follow_ups:
    zh: |
      (别|不要|不用|不必|不需要)再?(主动|来|给我)?(回访|随访|联系我|找我|发消息|发信息|打扰我|跟进|推送)|(取消|停止|关闭|关掉)~(回访|随访|跟进|推送)|退订
      (以后|今后|往后)你?就?(都|也)?(别|不要|不用)再?(给我)?(发|推)(这个|这些|这种|这类|了|$)|(别|不要)再(给我)?(发|推)(这个|这些|这种|这类|了$)|(以后|今后)(别|不要|不用)再?来问
    en: |
      (stop|quit|do not|no more|no need to) (messag(e|ing)|contact(ing)?|text(ing)?|check(ing)? (in|up|on)|follow(ing)?[- ]?ups?|send(ing)? me (messages|notifications))|(cancel|turn off|stop|disable) ~ (follow-? ?ups?|check-?ins|notifications)|unsubscribe
      (stop|quit) sending (me )?(these|this|them|those)|(do not|never) send (me )?(these|those|(this|them) (again|any ?more))|no more of these messages
  safety_plan:
    zh: 安全计划|安全方案|危机(应对)?计划|安全卡
    en: (safety|crisis) plan
