# What makes a symptom's name something other than the person's own, present complaint.
# ^ and $ are the start and the end of the stretch of words that each entry is tried on.

context:
  # Tried on the clause up to the symptom.
  denied_before:
    zh: (?<![是有会要能得])(很少|不|没|没有|未|无|毫无|不再|不是|不会|不算|谈不上|算不上|说不上|不存在|(?<![特分告区个])别|不用)(觉得|感觉|感到|出现|那么|这么|怎么|什么|任何|很|太|再|有|会|过|特别|明显的?|是|做|大){0,3}$|(还是|就是|但是|倒是|只是|也会|觉得)(不|没有?)$
    en: (not|no|never|no longer|without|free of|free from|nor|neither|zero|rarely|hardly ever|stopped)( (feel|feeling|felt|have|having|had|get|getting|been|be|a|an|any|more|much|longer|at all|as|think i am|think i have|suffer from|suffering from|experience|particularly|exactly|currently|actually|real|really|very|so|too|that|usually|ever)){0,4}$
  # A denial that is itself denied, or a wish.
  not_denied:
    zh: (没有?一[天晚刻]|无时无刻|无法|不能|没法|不得|从来?没有?(这么|那么))~$|没有?这么$
    en: never (been|felt) (so|this|more)$|(cannot|not) stop(ped)?$
  past_before:
    zh: (?<!对)以前(?!喜欢的|爱的)|之前|从前|曾经|(?<![睡熬昏晕撑扛挺不得])过去(?![的这一两三几半\d])|原来|原先|本来|当时|那时|那会|那阵|那段时间|小时候|去年|前年|前段时间|前阵子|年前|(高中|初中|大学|高三|年轻)的?时|治好了?|摆脱了?|走出了?|克服了?|告别了?
    en: used to|in the past(?! (few|couple|\d|two|three|week|month|year))|back (then|in|when)|last year|years ago|as a (kid|child|teenager)|when i was|(got|am|gotten) over|recovered from|got rid of|overcame|cured|history of
  # The complaint began in the past and goes on.
  ongoing:
    zh: 从(?!前)|开始|以来|到现在|至今|就一直|(比|跟|和|像)(以前|之前)|[睡试会]之前|现在(还|也|又|更)|最近
    en: since|started|began|still|than|again|ever
  # Tried on the clause after the symptom.
  over_after:
    zh: |
      ^(的?(问题|毛病|情况|症状|感觉|感)|症|已经|现在|最近|终于|也|都|基本|完全|早就?|明显|总算|全|倒是?|是){0,4}(好了|好多了|好很多|好了很多|好些了|好点了|好转|消失|没了|没有了|没有$|不见了|缓解了|减轻了|改善了|改善很多|治好|痊愈|过去了|小多了|少多了|很少了|小了|少了|不大|不算大|解决了|退了|不犯了|没再|不疼了|不痛了|是以前)
      ^(倒是?|的话|是|也|嘛){0,2}(还好|还行|还可以|不至于|谈不上|没什么|不会)[吧啦啊]?$
    en: |
      ^((is|are|has|have|was|been|all|now|finally|completely|much|a lot|mostly|pretty much|seems?|to be|levels?|really|got|gotten|getting) ){0,4}(gone(?! (up|worse|through))|went away|better|cleared( up)?|passed|stopped|eased|lifted|improved|improving|disappeared|resolved|over$|under control|subsided|not (a problem|an issue)|no longer)
      ^(is|has been) (fine|ok|alright|not (too|so|that) bad)$
  # Tried on the clauses that follow.
  recovered:
    zh: ^(但是?|不过|可是)?(现在|如今|目前|最近|后来|这周|这个月|这两天|今天|这几天|已经|我|终于|都|也|早就|基本|完全|吃了?药后?|就){0,4}(好了|好多了|好很多了?|没事了|恢复|正常了|痊愈|不会了|没有了|不(疼|痛|失眠|焦虑|这样)了|走出来|睡[得的]<very>{0,2}(好|香|不错|着了)|能睡[着好]了|<very>{0,2}(好|开心|不错)了?$)|现在~(好了|好多了|没事|不会了)
    en: (it|that|they|i|things|all) ((is|am|are|has|have|feel|got|all|much|now|finally|completely|totally|doing|sleep|sleeping|slept) ){1,4}(gone|fine|better|ok|passed|stopped|good|great|well|recovered|cleared)|went away|not any ?more|no longer|(fine|better|gone) now|it (passed|stopped)
  relapsed:
    zh: 又(开始|犯|来|不行|这样|严重|回)|复发|还是(这样|一样|老样子|没好|不行)|没有?(好|改善|缓解)|更(严重|厉害|糟)|现在也是
    en: (is|are|came|come|coming) back|(started|happening) again|still (do|am|have|is|are)|worse|not (gone|stopped|improved)
  sleeping_well:
    zh: |
      睡[得的眠]<very>{0,3}(好|香|沉|踏实|不错|还行|还可以|正常|没问题|可以|足|舒服)|(?<!没有?|没睡过一?个?)好觉|一觉~(天亮|自然醒)|倒头就睡|能睡[着好]了|睡眠~(改善|好转|变好)|睡饱|睡了一?个~觉
      (?<![才难没不]|才能|没有)睡得着了|(反而|倒是?|终于|总算)能?睡得?着
    en: (?<!not |never |used to |cannot |not been )(sleep|sleeps|sleeping|slept)( (is|has|been|was|<very>|much)){0,3} (fine|well|ok|great|good|better|soundly|through|like a (baby|log)|improved|improving)|can (finally )?sleep|(had|got) (a|some) (good|great|decent|solid|full)
  feeling_well:
    zh: (?<![不没]|不太|不是|不怎么|没有|不到|不是很)(开心|高兴|幸福|满足|不错|轻松|舒服|平静|踏实|顺利|充实|快乐|美好|好运|运气好|稳定|[很挺蛮]好$|[很挺蛮]好的|好[多些点]了)(?!不)
    en: (?<!(not|never|cannot|no|less|to) ([a-z]{2,9} ){0,2})(happy|happier|calm|calmer|relaxed|great|good|better|lighter|rested|refreshed|hopeful|proud|excited|fine)
  supposed:
    zh: 如果|假如|要是|万一|假设|会不会(导致|引起|让人)|预防|避免|防止|关于|研究(表明|说|显示|发现)|据说|听说
    en: (?<!as |even |know |sure )if|suppose|in case|prevent|avoid|(paper|essay|article|book|research|podcast|documentary|read|reading) (on|about)
  self:
    zh: 我(?!们?的?(那个|一个|有一?个|家)?(妈|爸|父|母|老公|老婆|丈夫|妻|太太|先生|男朋?友|女朋?友|对象|朋友|同事|同学|室友|闺蜜|孩子|儿子|女儿|哥|姐|弟|妹|奶|爷|外婆|外公|婆婆|学生|舍友|小孩|宝宝|家人|<relative>))|(?<![他她说得])自己|本人|[吵害搞弄气吓逼闹折腾]得|[让令]人
    en: i|me|myself
  other:
    zh: (?<![和跟与同被为对给陪带怕到起见念了着顾心想其]我?的?|[男女小和跟]|[和跟与][老爸男女])(他|她|妈妈?|爸爸?|父母|父亲|母亲|老公|老婆|丈夫|妻子|太太|先生|[男女]朋?友|对象|朋友|同事|同学|室友|舍友|闺蜜|孩子|小孩|宝宝|儿子|女儿|哥哥?|姐姐?|弟弟?|妹妹?|奶奶|爷爷|外婆|外公|婆婆|家人|老人|别人|有些人|很多人|(?<!没)有人|家属|人们|大家|你|猫|狗|<relative>)(?!~(去世|走了|离开|走后|吵|闹|给的|带来))
    en: (?<!(with|about|of|for|from|to|since|after|around|by|at|miss|lost|losing) (my |the |our )?)(he|she|they|his|their|you|people|someone|mum|mom|mother|dad|father|parents|wife|husband|partner|boyfriend|girlfriend|friend|colleague|coworker|roommate|flatmate|son|daughter|kid|kids|child|baby|toddler|sister|brother|grandma|grandpa|grandmother|grandfather|dog|cat|bf|gf|mate|bestie|cousin|aunt|uncle|niece|nephew|neighbou?r|hubby|nan)(?! (died|passed|left))
  # A clause about someone else's health, and what opens a next clause that is still about them: 我爸血压高，老头晕.
  unwell_other:
    zh: ^我?[爸妈爷奶姥][^\n我]{0,5}(血压|血糖|年纪大|更年期|身体不|心脏不)[^\n我]{0,4}$|^我?的?(室友|舍友|朋友|闺蜜|同[学事桌])[^\n我]{0,3}(失恋|分手|离婚|失业|考砸|挂科)了?$
  same_subject:
    zh: ^(老是?|总是?|经常|常常|天天|每天|还|也)(?!.{0,8}我)
  # Tried on the clause up to a topic, and after it. The topic is named only to be put aside.
  disowned_before:
    zh: (没有?在?(说|提|讲|聊)[过到起]?|(?<![是要可岂])不是(因为|为了|在?说|关于)?|不关|无关|别[提说聊]|不想?[提聊])$
    en: (not (about|because of|(talking|worried) about)|(not|never) (say|said|mention|mentioned)( anything about)?|nothing to do with|(it is|its|is) not)( (my|the))?$
  disowned_after:
    zh: ^(上|方面|的事)?(没有?关系|无关|倒是?(还好|还行|没有?(什么)?问题))
    en: ^ is not the (problem|issue)
  # A symptom in these words counts only when no other is named: 腰疼，好难受 is about pain.
  unspecific:
    zh: ^难受$
  # A short wait and its reason.
  errand:
    zh: |
      ^(你|先){0,2}(等一?[下等会]|稍等|等我一?[下会])儿?[啊哈哦]?\n?我?的?(先?去?(拿|取|接|开|倒|上|回|吃|洗)一?[个下]?(外卖|快递|电话|门|水|厕所|洗手间|消息|饭|澡)|(外卖|快递|电话|老板|领导|车)(到|来|响)|有人(敲门|找|叫|来)|(孩子|娃|宝宝)(哭|醒)|来电话|到站|有点?事)
      ^我?[得要]?先去?(洗个?澡|吃个饭|上个?(厕所|洗手间)|接个?(电话|孩子|娃)|[拿取]个?(外卖|快递)|开个会|倒杯水|忙一?[下会])[了啊哈哦儿]?$
      ^[哎诶啊]?(等会|等一?下|稍等)儿?\n?我?(妈|爸|室友|老师|同事|老[公婆])(叫|喊|找)我
    en: ^(wait|hold on|hang on|(one|just a) (sec|second|moment|minute))[ \n]((my|the) )?((food|delivery|dinner|bus|pizza)('?s| is| has)? (here|arrived)|someone('?s| is) (at the door|calling)|door|doorbell|phone('?s| is)? ringing|baby('?s| is)? (crying|awake)|(i )?(need|have|got) to (get|take|answer|grab))
  # Words that tie a complaint to the speaker's own life.
  personal:
    zh: (?<![教给诉帮])我(?!想(了解|知道|问))|最近|总是?|老是|一直|每[天晚]|天天|经常|这几天|这两天|昨[天晚]|今[天晚]|现在|又|好几
    en: (?<!(do|can|could|should|would|when|if) |(tell|telling) [a-z ]{1,16})i(?! (want|would like) to (learn|know|understand))|cannot i|lately|recently|tonight
  # What may stand beside a duration or a frequency, in a clause that says nothing else.
  glue:
    zh: 这种|这样子?|这个|那样|老?毛病|事儿?|日子|样子|跟了|跟着|困扰|折磨|缠着|伴随|少说|怎么也|怎么着|满打满算|掐指一算|算算|眼看|马上|一晃|好像|感觉|反正|其实|说起来|细算|估摸着?|连到|没好|没停|不见好|下来|出头|多点|病程|病史|时长|历时|为期|长达|零几天|情况|状态|状况|问题|症状|感觉|已经|持续|连续|连着|一连|大概|大约|差不多|可能|估计|应该|好像|将近|断断续续|反反复复|陆陆续续|前前后后|前后|加起来|算起来|算下来|到现在|到今天|今[天晚]|第|整|至今|以来|开始|左右|以上|超过|至少|起码|不止|不到|整整|足足|时间|时好时坏|如此|一直|最近|几乎|基本|平均|发作|出现|晚上|半夜|夜里|早上|的时候|[我都有了快也就是吧啊呀的得从自打起这近前后约会要总还在过犯份初底多啦已个小嘛呢咯哦喽噻儿哈足才只来呗]|过去
    en: it|this|that|things|i|is|has|have|had|been|was|am|going on|happening|happens|like|way|for|now|about|around|roughly|maybe|probably|almost|nearly|over|more than|less than|at least|the|past|last|lasted|on and off|off and on|already|since|ever|started|starting|began|ago|and|or so|straight|in a row|running|all|think|them|get|same|back|in|at|on|usually|sometimes|a|good|solid|honestly|literally|basically|pretty much|going|and counting|so far|at this point|dealing with|struggling with|lasting|gone|guess|reckon|say|would|must|be|its|not|let up|stopped|today|getting on|close to|well
  # Tried on a clause that names a topic. It makes that topic the trigger.
  cause:
    zh: 因为|由于|自从|一想到|想到|[以之]?后|导致|害得|搞得|弄得|让我|令我|使我|为了|压力|担心|吵架|吵了|分手|离婚|去世|失业|被|快要?|马上|加班|太多|太忙
    en: because|due to|since|after|about|over|from|makes? me|making me|keeps? me|keeping me|giving me|stress|stressing|stressed|pressure|thanks to|coming up|broke up|died|lost
