# What a message is about. The topic named most often wins; in a tie, the one that stands first here.

topics:
  grief:
    zh: |
      (?<!原地|当场|直接)去世|过世|离世|病逝|过身|往生|葬礼|忌日|丧[偶亲子父母]
      (<elder_or_pet>)(?!(?<=[爸妈])(刚刚?|已经|也|就|都)?走了?$(?!(.|\n){0,30}(<mourning>)))(<passing>){0,5}(<gone>|死了|刚走(?!开))|(<loved_one>)(<passing>){0,5}(没了|不在了|死了)
      (<loved_one>|[他她它])是?(去年|前年|[一两三几半\d]{1,2}个?多?[年月]前)(<passing>){0,3}(<gone>)|(<elder_or_pet>)(<passing>){1,5}离开了$
      安乐死|回[汪喵]星|头七|五七(?![十八])|遗物|遗像|骨灰|扫墓|上坟|追悼会|流产|离开了?(我们|人世)|[他她它]走了(以后|之后|[一两三几半]个?多?[年月])
    en: |
      passed away|(?<!(phone|battery|laptop|car|computer|wifi|i|nearly|almost) (just )?)died|funeral|grief|grieving|bereave(d|ment)|death of(?! me)|(lost|losing) my (mum|mom|mother|dad|father|wife|husband|son|daughter|baby|brother|sister|grand[a-z]{2,6}|dog|cat|best friend)
      (<loved_one>|he|she) (has |had |just |recently )?(passed(?=$| (away|on$|in|last|this|recently|suddenly|yesterday|when|before|from|and|a (few|couple|year|month|week)|[a-z0-9]{1,8} (years?|months?|weeks?|days?) ago))|is (dead|no longer with us)|was (killed|put (down|to sleep)))|(lost|losing|buried) (my|our) (<loved_one>)|(mum|mom|dad|mother|father|grand[a-z]{2,6}|nan) is gone$|put (my|our) (dog|cat) (down|to sleep)|my late (<loved_one>)|miscarr(y|ied|iage)|stillb(orn|irth)|widow(ed|er)?|(his|her) (ashes|grave|death|passing)
  breakup:
    zh: 分手|失恋|离婚|前任|前[男女]朋?友|前[夫妻]|被甩|复合|挽回
    en: (broke|break|breaking|broken|split)[- ]?up|divorced?|my ex|dumped|left me for|separation
  exams:
    zh: |
      考试|[高中期月联模补]考|考[研公编博证砸]|期末|答辩|挂科|[备复]考|复习|四六级|雅思|托福
      考不[上过好]|考完|没考[上好过]
    en: exams?|finals|midterms?|revision|revising|viva|(a|my|big|driving|math|maths) test|gcses?|a-levels
  colleagues:
    zh: 同事|领导|老板|上司|主管|经理|老细|办公室政治
    en: (colleague|co-?worker|manager|supervisor|teammate)s?|boss
  parenting:
    zh: (孩子|小孩|儿子|女儿)(?!们?[都总老也]?(说我|劝|让我|叫我))|宝宝|带娃|育儿|产后|坐月子|我家娃
    en: (my (kids?|child|children|son|daughter|toddler|teenager)|the kids)(?! (all |keep )?(says?|said|saying|thinks?|tells?|told|telling) (i|me|that i))|baby|newborn|parenting|postpartum
  partner:
    zh: "[男女]朋?友|老公|老婆|丈夫|妻子|对象|伴侣|另一半|恋爱|感情|婚姻|出轨|异地恋|暗恋|相亲"
    en: (boy|girl)friend|husband|wife|partner|spouse|fianc[eé]e?|marriage|relationship|cheat(ed|ing) on|dating|bf|gf
  family:
    zh: 父母|爸|妈|父亲|母亲|家人|家里|家庭|婆婆|婆媳|公婆|亲戚|催婚|哥哥|姐姐|弟弟|妹妹|屋企
    en: parents?|mum|mom|mother|dad|father|family|sister|brother|siblings?|in-laws
  money:
    zh: 没钱|缺钱|钱不够|欠[债钱款了]|负债|债务|[房车网还]贷|贷款|房租|经济|信用卡|亏了|被骗|收入|生活费|钱的
    en: money|debts?|rent|bills|mortgage|loans?|financ(es|ial|ially)|afford|am broke|savings
  work:
    zh: 工作(?!人员|日)|[上加下]班|公司|职场|项目|绩效|业绩|裁员|失业|辞职|离职|面试|客户|升职|实习|夜班|996|kpi
    en: (?<!(not|to|will|it|that) )work(?! out)|job|career|workload|deadlines?|overtime|office|laid off|layoffs?|fired|redundan(t|cy)|unemployed|interview|promotion|shifts
  study:
    zh: 学习|学业|作业|论文|成绩|上[课学]|学校|导师|功课|读[书研博]|毕业|课程
    en: school|college|university|uni|stud(y|ies|ying)|homework|thesis|dissertation|grades|class(es)?|coursework|assignments?|phd
  friends:
    zh: (?<![男女小])朋友(?!圈)|闺蜜|室友|舍友|同学|人际|社交|友情|被?排挤|合不来
    en: friends?|friendships?|(room|flat|house|class)mates?|social life|bullied
  health:
    zh: 生病|体检|手术|住院|癌|肿瘤|慢性病|确诊|病情|检查结果|身体|健康|怀孕
    en: illness|surgery|hospital|cancer|diagnos(is|ed)|health|chronic|test results|pregnan(t|cy)|disease
  self_worth:
    zh: 自卑|没有?自信|不自信|(我|自己)~(没用|失败|差劲|不够好|废物|一无是处|不配|很笨|很丑)|讨厌自己|自责|不如别人|自我(怀疑|否定)
    en: worthless|useless|not good enough|a failure|hate myself|self-(esteem|worth|doubt)|no confidence|imposter|insecure|a loser
  future:
    zh: 未来|将来|前途|迷茫|出路|人生方向|以后怎么
    en: future|direction in life|do with my life|where my life
  sleep:
    zh: 睡|失眠|熬夜|噩梦|作息
    en: sleep|sleeping|slept|asleep|insomnia|awake|nightmares|bedtime

occupations:
  zh: |
    (大学|研究|高中|初中|中学|小学|博士|硕士|留学|实习|本科|学)生|[大高研初][一二三四](?=的|学生|$)|程序员|码农|(软件|硬件|测试|算法)?工程师|设计师|(小学|中学|高中|大学|幼儿园)?(老师|教师)|幼师|医生|护士|律师|会计|公务员|警察|军人|司机|厨师|工人|农民|销售|客服|运营|产品经理|经理|文员|行政|记者|编辑|主播|保安|服务员
    外卖员|快递员|骑手|自由职业者?|个体户|创业者?|做生意|上班族|白领|职员|打工人?|全职(妈妈|太太|爸爸)|(在家|全职)带(娃|孩子)|家庭主妇|宝妈|退休|待业|无业|失业|金融|互联网|it
  en: |
    (phd |grad |graduate |college |university |high school |medical )?student|(software |civil |web |data )?(engineer|developer|scientist|analyst)|programmer|designer|teacher|lecturer|professor|researcher|doctor|nurse|lawyer|accountant|driver|chef|cook|farmer|cashier|waiter|waitress|barista|cleaner|carer|electrician|plumber|mechanic|builder
    (project |product |sales |office )?manager|consultant|writer|journalist|artist|musician|(social|office|factory|retail|warehouse) worker|police officer|soldier|civil servant|receptionist|freelancer|self-employed|stay-at-home (mum|mom|dad|parent)|(at )?home with (the|my) (kids|baby|children)|homemaker|housewife|retired|unemployed
