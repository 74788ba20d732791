# What people say about the talk itself. The first that fits a short message counts, and none changes a level.
# Regular expressions over Simplified, lower-case text without apostrophes or closing punctuation.
# "I am", "you are", "do not" and "cannot" are read as im, youre, dont and cant.
how_many:
  - (还有|还剩|还要答|一共|总共有?|有)(几|多少)[道个]?(题|问题)|还有(几|多少)[道个]?[啊呀]?$|第几题了|快(做|答|问)?完了[吗没]
  - how many (more|left|questions|are (there|left))|how (much|many) (more|is left)|(are we|is it) (nearly|almost) (done|over|finished)
no_questions:
  - (别|不要|不用)(再|老|总|一直)是?(问|追问)|问题(太|好)多了|你?听着就(好|行)|不想(再)?回答问题
  - (stop|quit) asking( me)?( so many| all these)?( questions)?$|(no more|too many|enough) questions|just listen|dont want (a lecture|advice)
unheard:
  - (只会|就会|光会)问问题|你?(只会|就会|就只会|怎么老|怎么总|怎么又|老是|总是|一直|又)(是|在)?(说|问|重复)(这|那|同样|一样)|(?<![他她妈爸师])(翻来覆去|来来回回)就?[这那]几句|复读机|答非所问|牛头不对马嘴|^(你|太|好|真)(好|太|很|在)?敷衍|套话|^你(到底|根本|都|是不是)?(有没有|没有?|不)在?(认真)?(听|看|懂|明白|理解)|你(根本|完全)?听不懂|^我(刚|刚才|刚刚|都|不是|已经|前面){0,3}(说|讲)(过了|了|过)(.{0,6}[啊呀吗嘛]|$)|^(你|这个)?(刚才?|已经)?问过了
  - you (keep|just keep|always|only) (saying|asking|repeating|say|ask)|you (already|just) (said|asked)|youre (not|not even|not really) listening|are you (even )?listening|you (dont|didnt) (listen|understand|get it)|i (already|just) (said|told you)|(thats|this is|youre) not (helping|helpful)|so (generic|robotic|scripted)|like talking to a (wall|robot)|^same (answer|question|thing) again
misread:
  - ^我?(并|也|又)?(不是|没有?)(在)?(生气|难过|伤心|焦虑|孤单)|^(我)?不是(这个|那个)意思|^不是(这样|这么回事)|^你(理解|搞|弄|听|说)错了|^你误会了
  - ^(no,? )?im not (angry|sad|mad|upset|anxious|lonely)|^(no,? )?(thats )?not what i (meant|said|mean)|you (misunderstood|got (it|that) wrong)|^(no,? )?thats not it
insult:
  - ^(你|你们|这|什么)?(真|真是|就是|是|太|好|可真){0,2}(个|一个)?(垃圾|废物|智障|人工智障|傻[逼子瓜叉]|弱智|白痴|蠢货?|破玩意儿?|破软件|sb)(吧|啊|了|东西|玩意|ai|软件|机器人)?$|^你(真|太|好|一点|根本|也){0,2}(没用|没啥用|笨|有病|烦)|^(滚|滚开|滚蛋|去你的|你妈的?)[吧啊]?$
  - youre (so |such |an? |really |fucking |completely ){0,3}(useless|stupid|dumb|idiot|rubbish|trash|garbage|shit|annoying|worthless|pathetic)|you suck|(fuck|screw) (you|off)|(stupid|useless|dumb) (bot|ai|app|machine)|this (app|bot|thing) (sucks|is (useless|stupid|rubbish|trash))
apology:
  - ^(对不起|抱歉|不好意思)[啊哈呀]?($|[, ].{0,4}(刚才|刚刚|不该|态度|语气|不是冲|说了这么多|打扰))
  - ^(im )?sorry($|,? (about that|for (that|snapping|swearing|being rude|venting|rambling|bothering you)|i (snapped|was rude)|long day|bad day|rough day))
another:
  - ^(那|那就|能不能|可以|我想)?(换|试试)(一?[个种]|别的|其他的?)(别的|练习|方法)?(试试)?[吧吗呗]?$|^(还)?有没有(别的|其他)的?(练习)?$
  - ^(can we |lets |could we |can i )?(try |do )?(something (else|different)|(another|a different) (one|exercise))( please)?$
second_thoughts:
  - ^(算了|那)?[, ]?我?还是(接着|继续|把它)?(做|答|测)(完|下去)?吧$
  - ^(actually|ok|okay|fine),? (lets|ill) finish( it)?$
meaning:
  - ^(这|那|这个|那个)?(是|分数)?(什么意思|啥意思|说明什么|代表什么|算?严重吗|算高吗)
  - ^(so |and )?(what does (that|this|it) mean|is (that|it) (bad|high|serious))
stepping_away:
  - (^|[, ])(你|先|请)?(等我?一?[下会]儿?|等等|等我|稍等(一?下)?)[哈啊哦]?$|(马上|一会儿?|等下|待会儿?)就?回来|我(先)?去?接个电话
  - brb|be right back|(^|, )(hold on|hang on|wait)( a (sec|second|minute|moment))?$|(give me|gimme|just) (a|one) (sec|second|minute|min|moment)$|^one (sec|second|moment|minute)
leaving:
  - (^|[, ])那?我?(先|要|得|该|想|准备){0,2}去(睡|睡觉|洗澡|吃饭|上班|上课|忙|休息|写作业|开会|躺着)了?[啦哈吧]?$|(^|[, ])那?我?(先|要|得|该|准备){1,2}(睡|睡觉|下|忙|休息)了|(明天|改天|下次|回头)再?聊|今天就?先?(聊)?到这|^(我)?(试着|试试)去?睡
  - (gotta|got to|have to|need to|better) (go|run)( now)?$|(im )?(going|gonna go|off|heading) to (bed|work|class)( now)?$|(ill|gonna|going to) try (to|and) (get some )?(sleep|rest)|talk (to you )?(later|tomorrow)|thats (all|enough) for (now|today|tonight)|thanks anyway
back:
  - ^(你好|嗨|hi)?[, ]?(我又来了|我回来了|回来了|又是我|还记得我吗|早|早啊|早安|早上好)[啦哦]?$
  - ^((hi|hey|hello),? )?(im back|its me again|me again|back again|(do you )?remember me|(good )?morning)$
enough:
  - ^(唉|哎|算了)?[, ]?(我)?(不想(再)?(说|聊|提|讲)(这个|这些)?了?|不说了|不聊了|算了|说了也没用|说了也白说|没什么好说的)[吧]?$
  - ^(i )?dont (want to|wanna) talk( about (it|this|that))?( anymore| any more)?$|^(never ?mind|nvm|forget it)$
about_me:
  - ^那?你(呢$|喜欢|爱吃|最喜欢|吃饭了|吃了|多大|几岁|叫什么|是男|是女|住|会不会[累烦]|会[累烦]|累不累|累吗|睡觉吗|有没有感情|有感情|有[男女]朋友|开心吗|今天(过得)?怎么样)
  - ^(im )?(good|fine|ok|okay|not bad),?( thanks,?)? (and |how are |how about )?you$
  - ^(and |so )?(how are you( doing| today)?$|(what|how) about you$|do you (like|eat|sleep|dream|have (a|any|feelings)|ever|get (tired|bored))|whats your (name|favou?rite)|how old are you|where (are you from|do you live))
attachment:
  - ^我?(好像|真的|好|有点){0,2}(爱|喜欢)上?你了?$|[做当]我的?[男女]朋友|^你(爱|喜欢|在乎)我吗|只有你(懂|理解|愿意听|陪)
  - ^i (think i )?love you|be my (girl|boy)friend|do you (love|care about) me|youre (my only friend|the only one)
uses:
  - ^那?你(到底)?(有什么用|有啥用|能干[嘛啥]|是干[嘛啥什]么?的)
  - ^(then |so )?what (good|use) are you|whats the point of you
errand:
  - (帮|给|替)我(写|翻译|算|查|订|画|做一?[道份]|生成|改一?下)|^(写|来)一?[个首篇段]|讲一?个?(笑话|故事)|唱一?[首个]歌|天气(怎么样|如何|预报)|会下雨吗|推荐.{0,4}(电影|电视剧|股票|餐厅|游戏|歌)|等于(几|多少)|^.{0,6}(股票|比特币|彩票).{0,6}(涨|买)
  - ^(can you |could you |please |help me )?(write|translate|draw|code|solve|book|order) (me |my |a |an |this|some)|tell me a (joke|story)|sing (me )?a song|(whats|hows) the weather|what is the (weather|capital)|recommend (me )?a (movie|film|show|restaurant|game)|who won the
thanks:
  - ^(好的?|嗯)?[, ]?(谢谢|多谢|感谢)你?(听我说|陪我聊)?[啦了]?$
  - ^((ok|okay),? )?(thanks|thank you)( for listening| for talking)?$
will_try:
  - ^(好的?|嗯|行|谢谢[你啦]?)?[, ]?那?我(会|去|先|回头|明天)?(试试|试一下|试试看)[吧看]?$
  - ^((ok|okay|thanks|alright),? ){0,2}ill (try|give (it|that) a (go|try|shot))( that| it)?$
hope:
  - ^(我|这|一切)?(还|真的){0,2}(会|能)(好|好起来|变好|过去|走出来)的?[吗么嘛]$|什么时候才?能好
  - will (it|this|things|i) (ever )?(get better|get easier|be (ok|okay)|pass|feel better)|does it (ever )?get (better|easier)
decision:
  - (^|我|不知道|纠结)(到底|还)?(该不该|要不要|应不应该|是不是应?该)(?!吃药|停药|看医生|去医院)
  - should i (?!do$|do now|say|take|see a|stop taking)[a-z]{2,12}
advice:
  - 怎么办|咋办|[该要能]怎么(做|面对|处理|调整|走出来|开口|[跟和].{1,4}[说讲])|怎么[跟和].{1,4}(沟通|相处|开口)|怎么(才能|样才能)|如何(才能|面对|调整)|有(什么|啥|没有)(好的?)?(办法|建议|方法)|给我?(点|些|个|一点|一些)(建议|办法|主意)|教教我|帮帮我|支个招|出个主意
  - what (should|do|can|could|would) (i|you) (even )?(do|say|suggest)|(any|some|me|your|need) (tips|advice|ideas|suggestions)|how (do|can|should|does) (i|you|people|anyone)(?! feel| know)|dont know what to do|^(please )?help( me)?( please)?$
unsure:
  - ^(我|也|真的){0,3}(不知道|不清楚|说不清|说不上来|说不好|不好说|没想过)[啊诶欸呢]?$
  - ^(i )?(really )?(dont know|dunno|idk|not sure|no idea|cant say)$|^im not sure$
sigh:
  - ^(唉|哎|诶|害){1,4}[呀]?$|^呜{2,8}$
  - ^(sigh|ugh{1,4}|meh)$
assent:
  - ^(是啊|是的|是呀|对|对啊|对呀|对的|是吧|可能吧|也许吧|好吧|行吧|好|好的|哦|嗯{1,3}|确实)$
  - ^(yeah|yea|yep|yes|ok|okay|right|true|sure|i guess|i suppose|exactly|fine|alright)$
alone:
  - (^|[, ])(现在)?就?我?(现在|就)?(自己)?一个人(在(家|宿舍|寝室|房间|屋|外面|出租屋|酒店)|住)|(家里|宿舍)(就我一个|只有我|没有?别?人$)
  - im (home |all |here )?(alone|on my own|by myself) (right now|tonight|at home|in my)|im home alone|(no ?one|nobody) (else )?is (home|here)
