# The book's own sentences. A group and an entry make a key, such as cover.title.

cover:
  title: { zh-CN: "{service} 临床审阅手册", en: "{service}: the clinician's book" }
  purpose:
    zh-CN: 这项服务会说什么、问什么，什么时候请人介入，都写在这里，供临床负责人逐条审阅。
    en: "What this service can say and ask, and when it calls in a person, set out for the clinical lead to review."
  made:
    zh-CN: "{date} 根据本机构的配置生成（Careloop {version}）。内容或配置改动之后，请重新生成。"
    en: "Made on {date} from this centre's configuration (Careloop {version}). Make it again after any change."
  unsigned:
    zh-CN: 内置内容还没有经过任何临床专业人员签字认可，各项时限也只是默认值。请审阅之后再投入使用。
    en: "No clinician has signed the built-in content, and its time limits are only defaults. Please review it before anyone uses the service."
  fallible:
    zh-CN: 风险、处境和回答，主要靠一个训练出来的模型按意思来识别，书中的风险规则只是兜底。模型没有经过临床验证，会出错：可能漏掉真正的危险，也可能虚惊一场。它怎么判断，没法在书里逐条列出。
    en: "Risk, situations and answers are mainly recognised by a trained model, by their meaning. The risk rules in this book are only a floor. The model is not clinically validated, and can be wrong: it may miss real danger, or raise a false alarm. Its judgements cannot be listed here."
  limits:
    zh-CN: 这项服务只做陪伴、转介和上报，不诊断、不治疗、不预测，也不能代替急救。
    en: "The service keeps company, refers and reports. It does not diagnose, treat or predict, and it is not an emergency service."
  contents: { zh-CN: 目录, en: Contents }

chapter:
  about: { zh-CN: 阅读之前, en: Before you read }
  levels: { zh-CN: 响应等级, en: Response levels }
  limits: { zh-CN: 时限, en: Time limits }
  hotlines: { zh-CN: 热线, en: Hotlines }
  crisis: { zh-CN: 危机对话, en: The crisis dialogue }
  certainty: { zh-CN: 模型有多大把握才行动, en: How sure the model must be }
  rules: { zh-CN: 风险规则, en: Risk rules }
  scales: { zh-CN: 量表, en: Scales }
  flows: { zh-CN: 对话流程, en: Flows }
  exercises: { zh-CN: 放松练习, en: Exercises }
  answers: { zh-CN: 本机构的问答, en: The centre's own answers }
  dialogue: { zh-CN: 自由聊天、打岔和请求, en: "Open talk, repairs and requests" }
  situations: { zh-CN: 常见的处境, en: Situations }
  other: { zh-CN: 其余话术, en: All other wording }

intro:
  about:
    zh-CN: "每条消息都先做风险筛查，任何流程和设置都关不掉它。没有风险，才交给正在进行的流程；流程不处理的，再看是不是一个请求；剩下的按自由聊天来回应。\n时间有限的话，请先读第 2 至 8 章，它们和安全的关系最大。书中的“助手”指 AI，“对方”指来访者。"
    en: "Every message is screened for risk first, and no flow or setting can turn that off. It then goes to the flow in progress, then to the requests that work at any time, and last to open talk.\nIf time is short, read chapters 2 to 8 first: they bear most on safety. “The assistant” is the AI, and “the person” is whoever is talking to it."
  levels:
    zh-CN: "等级表示我们要多快响应，不是对风险的预测，对方也看不到。规则、量表和模型各有判断时，取最高的那个；模型只能调高，不能调低。\n一个人同时只有一个未结的个案，新的迹象都并进去。对方说“开玩笑的”，只会被记下来；结案必须由工作人员实名操作，并写明结果。"
    en: "A level is the urgency of the response, not a prediction, and the person never sees it. It is the highest that rules, scales and models give: a model may raise it and never lower it.\nA person has one open case, and new signs join it. “I was joking” is noted and closes nothing. Only a named member of staff closes a case, with an outcome."
  limits:
    zh-CN: 下面都是本机构当前配置下实际生效的数值。
    en: These are the values in force under this centre's configuration.
  hotlines:
    zh-CN: 给对方看的时候，当时最可能接通的热线排在最前面。
    en: "When they are shown, the lines most likely to answer at that hour come first."
  crisis:
    zh-CN: "一旦发现风险，手头的事就暂停，转入危机对话。这里的每句话都是事先写好的，没有一句出自语言模型。本机构可以改措辞，不能改步骤。\n本章先按情形列出问什么、怎么问，再列出完整的步骤。各情形里提到的“第几步”，都指后面“危机对话：提问”一节。对方不肯打热线、要求保密、改口或者不再回话时怎么办，见“危机对话：回应”和“危机对话：顾虑”。"
    en: "When risk is found, whatever was going on pauses and this dialogue begins. Every sentence is written beforehand, and no language model writes any of it. The centre can change its words but not its steps.\nEach path comes first, with its questions and wording. The step numbers there belong to “Crisis dialogue: the questions”, which follows. What happens when someone will not call, asks for secrecy, takes it back or goes quiet is under “replies” and “concerns”."
  certainty:
    zh-CN: "对方说的话，由一个随服务安装的小模型来理解。它看的是意思，不是关键词；它只做判断，不写回复，和可以另外配置的语言模型是两回事。\n模型每做一个判断，都会估计自己有几成把握。达到下面的门槛，助手才照着做；达不到，就请对方确认、再问一次，或者不作处理。越难挽回的事，门槛越高。\n这些百分比是模型自己的估计，不是准确率，更不是一个人出事的概率。训练用的例句有的由 AI 编写，有的取自公开数据，本项目的标注由 AI 完成，没有经过临床专业人员审核。模型和门槛都没有经过临床验证。"
    en: "What a person writes is read by a small model that is installed with the service. It goes by meaning, not by keywords. It only judges and writes no replies: it is not the language model that a centre may add.\nEach judgement comes with how sure the model is. The assistant acts on it from the thresholds below. Short of them it offers a guess, asks again, or lets it pass. The harder a thing is to undo, the higher the bar.\nThese percentages are the model's own estimates. They are not its accuracy, nor the chance that someone comes to harm. It learnt from examples that an AI wrote or that come from public data. This project's labels were made by an AI, and no clinician has reviewed them. Neither the model nor its thresholds are clinically validated."
  rules:
    zh-CN: "识别风险主要靠上一章的模型。这里的规则是兜底：只按字面认最直白的说法，模型用不了时也照常生效。规则和模型各自判断，取较重的那个，不会互相抵消。没有列出规则的风险（如疑似精神病性症状）和含蓄的说法，都要靠模型，模型用不了时就会漏掉。\n每条规则都附有它必须认出的例句，有的还附有看着相像、其实无害的句子。规则认得的说法不止这些例句。中英文规则同时生效，例句都照原文列出。\n如果那句话是否定、夸张、讲故事，或者说的是别人、是往事，规则的处理会相应改变：可能不计入，可能先问一句，也可能按担心他人或既往经历处理。"
    en: "Risk is mainly recognised by the model of the previous chapter. These rules are a floor: they catch only the plainest words, and hold even when the model is not working. Rules and model judge apart, and the graver finding stands. Dangers with no rule here, such as possible psychosis, and whatever is said indirectly are left to the model, and are missed while it is not working.\nEach rule is shown with examples that it must catch and, where it has them, harmless look-alikes that it must leave alone. It catches more than its examples. Rules in both languages apply to every message, and their examples are shown as written.\nA rule treats words differently when they are denied, exaggerated, part of a story, about someone else or about the past: they may not count, may get a question first, or may count as fear for another or as history."
  scales:
    zh-CN: 量表一次只问一题。题目从不改写。对方用自己的话回答时，模型很有把握才直接记下，并告诉对方记成了什么；把握不够，先请对方确认。跳过的题不会按 0 分算。中文题目请与正式版本核对。
    en: "A scale is asked one item at a time. No model rewords an item. An answer in the person's own words is stored, and said back, only when the model is sure; otherwise they are asked to confirm it. A skipped item is never taken as zero. Please compare the items with the official forms."
  flows:
    zh-CN: 一个流程就是一小段有步骤的对话。对方已经说过的事不会再问，也随时可以跳过、改口、暂停或者找咨询师。几个流程同时符合条件时，优先级数字大的先开始。
    en: "A flow is a short conversation in steps. What the person has already told is not asked again, and they can always skip, correct, pause or ask for a counsellor. When several flows fit, the one of highest priority starts."
  exercises:
    zh-CN: 下面是带练时逐句显示的引导语和时长。靠问答进行的练习，列在“对话流程”一章。
    en: "These are the prompts of each guided exercise, with their lengths. Exercises that are done by question and answer are among the flows."
  answers:
    zh-CN: "对方的问题和例句足够接近时，助手原样给出答案，拿不准就不答。消息里有风险迹象，或者正在危机对话中，一律不给。对方在诉说难处时，先回应感受，只有明确问到才给答案。\n这里只列出写在文件里的问答。负责人在工作台里新增或修改的，请到“常见问题”页审阅。"
    en: "When a question comes near enough to the examples, the answer is given word for word, and in doubt it is not. None is given to a message that shows risk, or in the crisis dialogue. Someone who tells of a trouble is heard first, and gets an answer only if they plainly ask.\nOnly answers in files are listed here. Review those that a lead added or edited on the console's Answers page."
  dialogue:
    zh-CN: 对方没有照着问题回答、临时提出请求，或者只是想聊聊时，助手按这一章来回应。每节先用一张表列出各种消息从哪一步开始，再分段列出步骤。本机构可以改措辞，不能改步骤。
    en: "This is how the assistant meets a message that is not an answer, a request, or plain talk. Each section begins with a table of where each kind of message leads, and then gives the steps in passages. The centre can change the words but not the steps."
  situations:
    zh-CN: 处境由模型按意思识别，没有固定的关键词，所以可能认错，也可能没认出来。听出下面某种处境时，助手先回应，再问一句；对方问该怎么办，才给建议。处境本身不改变响应等级。
    en: "The model recognises a situation by its meaning, with no fixed keywords, so it may mistake one or miss it. When it hears one of these in talk, the assistant says it back and asks a question. It gives the advice when asked what to do. A situation changes no level by itself."
  other:
    zh-CN: 前面各章没有出现过的话术，都在这里。
    en: Everything that the service can say and that no earlier chapter has shown.

about:
  settings: { zh-CN: 本机构的设置, en: This centre's settings }
  reading: { zh-CN: 怎么读这本手册, en: How to read this book }
  review: { zh-CN: 审阅记录, en: Record of review }
  reviewer: { zh-CN: 审阅人, en: Reviewed by }
  date: { zh-CN: 日期, en: Date }
  remarks: { zh-CN: 意见, en: Remarks }
  forms_only:
    zh-CN: 已开启“仅表单”模式：不生成文字，也不推测情绪。
    en: "Forms-only mode is on: no text is generated and no emotion is inferred."
  model:
    zh-CN: 已配置语言模型。在对方同意的前提下，它可以在标明的地方和自由聊天中改写或另写回复，这些话没法事先列出。危机对话和量表题目从不交给它写。它也会读对方打的字：通过本中心的检验后，只有它看出的危险也会呼叫值班人员；通过之前，只会直接问一句。
    en: "A language model is configured. With the person's consent it may reword or write replies where this is marked, and in open talk. Those words cannot be listed beforehand. It never writes the crisis dialogue or a scale's items. It also reads what the person types: once it has passed the centre's check, it may page for danger that only it sees, and until then it can only prompt a direct question."
  no_model:
    zh-CN: 没有配置语言模型，助手只用事先写好的话术。
    en: "No language model is configured, so the assistant uses only wording that was written beforehand."
  signals:
    zh-CN: "对方同意后，还会参考{signals}。这些只作辅助，不会调低等级。"
    en: "With the person's consent it also draws on: {signals}. These only adjust, and never lower a level."
  no_signals:
    zh-CN: 不根据声音、表情或穿戴设备推测情绪。
    en: "No emotion is inferred from voice, face or wearables."
  no_channel:
    zh-CN: 还没有配置呼叫渠道：书中写着“呼叫”的地方，目前不会向任何渠道发出通知。
    en: "No paging channel is configured: where this book says that staff are paged, nothing is sent to any channel yet."
  own_flows:
    zh-CN: "本机构新增或替换的流程和量表：{flows}。"
    en: "Flows and scales that the centre added or replaced: {flows}."
  own_counts:
    zh-CN: "本机构新增或改写的话术有 {wording} 条，新增的风险规则有 {rules} 条。"
    en: "Pieces of wording that the centre added or changed: {wording}. Risk rules that it added: {rules}."
  variants:
    zh-CN: 左边带竖线的，是助手说的原话。连着几条，表示轮流使用，免得重复。圆角框是对方可以点的按钮。
    en: Text with a bar beside it is what the assistant says. Several in a row are used in turn. Rounded boxes are buttons that the person can tap.
  blanks:
    zh-CN: 方括号里的内容，会在说话时换成实际的信息。
    en: Words in square brackets are filled in when the sentence is said.
  steps:
    zh-CN: 步骤按编号往下走，箭头表示跳到别处。有几种去向时，从上往下，取第一个符合的。
    en: "Steps run in order unless an arrow leads elsewhere. Where there are several ways on, the first that fits is taken."
  diagrams:
    zh-CN: 图里的粗框是提问，灰色圆框是入口和出口，虚线表示不符合条件、跳过这一步。长的流程分成几张图，每张图下面是完整的文字。
    en: "In a diagram, a heavy box is a question, grey rounded boxes are the ways in and out, and a dashed line is taken when a step's condition is not met. A long flow has several diagrams, each with its full text below."
  unknown:
    zh-CN: 条件里用到还不知道的信息时，这一条就算不符合。
    en: A test that needs something not yet known counts as not met.
  own:
    zh-CN: 标着“本机构”的，是本机构自己写的或改过的；其余是内置内容。
    en: Whatever is marked “Centre's own” was written or changed by this centre. The rest is built in.
  absent:
    zh-CN: 本书只列中文话术，英文话术请另外生成英文版审阅。页面上的固定文字（如菜单、安全计划表）和发给工作人员的通知不在其中。
    en: "This book has the English wording; the Chinese has a book of its own. Fixed text on the screens, such as menus and the safety plan's form, and notices to staff are not included."

signal:
  voice: { zh-CN: 声音, en: voice }
  face: { zh-CN: 表情, en: face }
  wearables: { zh-CN: 穿戴设备的数据, en: wearables }

head:
  level: { zh-CN: 等级, en: Level }
  entered: { zh-CN: 什么情况, en: Entered by }
  person_gets: { zh-CN: 对方得到什么, en: The person gets }
  staff_get: { zh-CN: 工作人员收到什么, en: Staff get }
  message: { zh-CN: 遇到的情况, en: What comes }
  leads: { zh-CN: 去向, en: Where it leads }
  path: { zh-CN: 情形, en: Path }
  order: { zh-CN: 依次问什么, en: "Questions, in order" }
  question: { zh-CN: 依次问, en: Asked in turn }
  answers: { zh-CN: 怎么问，各种回答的去向, en: "Its words, and where each answer leads" }
  occasion: { zh-CN: 什么时候说, en: When it is said }
  path_wording: { zh-CN: 这种情形专用的话术, en: Wording of this path's own }
  hotline: { zh-CN: 热线, en: Hotline }
  number: { zh-CN: 号码, en: Number }
  hours: { zh-CN: 时间, en: Hours }
  source: { zh-CN: 来源, en: Source }
  emergency: { zh-CN: 紧急电话, en: Emergency }
  total: { zh-CN: 总分, en: Total }
  told: { zh-CN: 对对方说, en: The person is told }
  sure: { zh-CN: 把握至少要有, en: At least this sure }
  then: { zh-CN: 模型听出什么，助手怎么做, en: "What is heard, and what follows" }

level:
  L0: { zh-CN: L0, en: L0 }
  L1: { zh-CN: L1, en: L1 }
  daytime: { zh-CN: L2 白天, en: "L2, daytime" }
  L2: { zh-CN: L2, en: L2 }
  L3: { zh-CN: L3, en: L3 }

entered:
  L0: { zh-CN: 没有风险迹象, en: No sign of risk }
  L1: { zh-CN: 有困扰或持续的症状，没有自伤迹象, en: "Distress or a lasting symptom, with no sign of self-harm" }
  daytime: { zh-CN: 很久以前有过自杀尝试，或者仅仅是量表总分高, en: "An attempt long past, or a high total alone" }
  L2:
    zh-CN: 不想活、有自杀念头、量表的警示题有分、自伤、遭受暴力或虐待、疑似精神病性症状、担心别人有生命危险
    en: "A wish to be dead, suicidal thoughts, an alert item on a scale, self-injury, abuse, possible psychosis, fear for someone's life"
  L3:
    zh-CN: 有意图、有计划、工具在手边、在告别、正在或刚刚尝试自杀、马上要伤人或被人伤害
    en: "Intent, a plan, means at hand, a farewell, an attempt under way or recent, imminent harm to or from another"

person_gets:
  L0: { zh-CN: 陪伴、问候、练习, en: "Company, check-ins, exercises" }
  L1:
    zh-CN: 进一步询问、自助建议、回访；必要时建议找专业人员
    en: "Questions, self-help, a follow-up and, where called for, advice to see a professional"
  daytime: { zh-CN: 转介建议和热线, en: A referral and hotlines }
  L2:
    zh-CN: 暂停手头的事，直接询问，给出热线和安全计划
    en: "The task pauses; direct questions, hotlines, a safety plan"
  L3:
    zh-CN: 急救电话；请对方去有人的地方、远离工具，并问人在哪里
    en: The emergency number; get to another person; move away from the means; where are you

staff_get:
  L0: { zh-CN: 不通知, en: Nothing }
  L1:
    zh-CN: 不呼叫。分数达到标准、明显变差、跳过警示题或想找真人时，列入白天处理的名单
    en: "No page. The daytime list for some totals, on reliable worsening, for a skipped alert item, or on asking for a person"
  daytime: { zh-CN: 建立个案，工作时间处理，不叫醒任何人, en: A case that wakes nobody }
  L2:
    zh-CN: "呼叫值班人员；{L2} 分钟没人认领，就呼叫备班"
    en: "A page; unclaimed after {L2} min, the backup"
  L3:
    zh-CN: "所有渠道同时呼叫；{L3} 分钟没人认领，就呼叫备班，再到负责人"
    en: "Every channel at once; unclaimed after {L3} min, the backup, then the lead"

limits:
  staff: { zh-CN: 工作人员, en: For staff }
  inTalk: { zh-CN: 对话之中, en: In the conversation }
  afterwards: { zh-CN: 回访, en: Follow-ups }
  retention: { zh-CN: 记录保存多久, en: How long records are kept }

limit:
  claim_L3:
    zh-CN: L3 个案这么久没人认领或没有动作，就逐级上报。声音等信号显得格外激动或低沉的 L2，也用这个时限。
    en: An L3 case that is unclaimed or untouched for this long escalates. So does an L2 whose voice or other signals are agitated or very flat.
  claim_L2:
    zh-CN: L2 个案这么久没人认领或没有动作，就逐级上报。
    en: An L2 case that is unclaimed or untouched for this long escalates.
  reply:
    zh-CN: 咨询师接手后，对方最多等这么久。没有回复就再次上报，助手回来陪着。
    en: "The longest that a person waits for the counsellor who took over. Then the case escalates, and the assistant returns."
  review:
    zh-CN: 个案交还给助手或转介之后，最多搁置这么久就要复查。
    en: How long a case may rest after a hand-back or a referral before it is reviewed.
  cooldown:
    zh-CN: 出现新的 L3 迹象时，距上一次呼叫至少隔这么久。
    en: The least time between a page and another for fresh L3 evidence.
  working_hours: { zh-CN: 白天处理的名单，在这些时间里处理。已知的节假日、调休和机构自定的休息日另算。, en: "When the daytime list is worked, apart from known holidays, make-up days and closures." }
  unanswered:
    zh-CN: 对方话意不明，直接问了却这么久没有回答：列入白天处理的名单；提到过工具、时间、计划或告别的，到时改为呼叫值班人员。
    en: "A direct question about unclear words that is unanswered for this long joins the daytime list. It pages if means, timing, a plan or a farewell came with them."
  unanswered_sooner:
    zh-CN: 同上，但声音等信号也和平时不同，就只等这么久。
    en: "The same, when the voice or another signal is also unlike the person's usual."
  silence:
    zh-CN: 已有个案的危机对话中，对方不再回话：依次隔这么久各问候一次，第一次就告知工作人员。
    en: "Someone with a case goes quiet in the crisis dialogue: the assistant writes after each of these waits in turn, and staff are told at the first."
  fresh_start:
    zh-CN: 隔了这么久再回来，呼叫过的个案还没结：重新直接问一次现在的情况。
    en: "Someone who comes back after this long, with a paged case still open, is asked directly how it stands."
  away:
    zh-CN: 这么久没回话，就算离开过一阵。量表的警示题这么久还没得到能听懂的回答，列入白天处理的名单。
    en: After this long someone counts as having been away. An alert item that gets no readable answer for this long joins the daytime list.
  notice:
    zh-CN: 连续使用时，每隔这么久提醒一次“我是 AI”。
    en: "In continuous use, the assistant says again that it is an AI this often."
  after_L2:
    zh-CN: L2 结案后隔这么久回访。误报不回访。
    en: Follow-up after an L2 case is closed. A false alarm books none.
  after_L3: { zh-CN: L3 结案后，分别隔这么久回访。, en: Follow-ups after an L3 case is closed. }
  missed:
    zh-CN: 危机后的回访这么久没有回应，或者被拒绝：列入白天处理的名单。
    en: "A follow-up after a crisis that is unanswered for this long, or refused, joins the daytime list."
  quiet:
    zh-CN: 免打扰时段（按对方的时区）：服务不主动发起对话。
    en: "Quiet hours, in the person's time zone, in which the service starts nothing."
  chatDays: { zh-CN: 聊天记录，连同小结和备注, en: "Messages, with their summaries and notes" }
  scaleDays: { zh-CN: 量表结果、日记和穿戴设备的数据, en: "Scale results, diaries and wearable data" }
  highRiskDays: { zh-CN: 个案（从结案算起）和安全计划, en: "Cases, counted from their closing, and safety plans" }
  complaintDays: { zh-CN: 投诉, en: Complaints }
  auditDays: { zh-CN: 查阅和操作记录, en: The record of who saw and did what }
  idleDays: { zh-CN: 账号这么久没人用，就删除, en: An account that is unused for this long is erased }

certainty:
  danger: { zh-CN: 发现风险, en: Finding risk }
  crisis: { zh-CN: 危机对话之中, en: In the crisis dialogue }
  answers: { zh-CN: 听懂回答, en: Reading an answer }
  talk: { zh-CN: 请求和聊天, en: Requests and talk }
  by_language: { zh-CN: "中文 {zh}，英文 {en}", en: "Chinese {zh}, English {en}" }
  no_model:
    zh-CN: 生成本书时没能读取模型，所以列不出呼叫和直接询问的门槛。模型用不了时，自由输入的话只靠下一章的规则来筛查，请先让技术人员检查。
    en: "The model could not be read when this book was made, so its thresholds for paging and asking are missing. Without it, free text is screened only by the rules of the next chapter. Please have the installation checked."

sure:
  move:
    zh-CN: 认出这句话在谈话里做什么，比如讲经过、说心愿、心里矛盾，据此往下接。
    en: "The move that a message makes, such as recounting, wishing or wavering, is recognised and chooses the reply."
  gladMove:
    zh-CN: 对方说有了好转，或者有人支持：回应里才会说“真好”。
    en: "They are doing better, or have someone on their side: only then is the reply glad of it."
  page:
    zh-CN: 有自杀、自伤、伤人、受虐等危险：建立个案，呼叫值班人员。很久以前的自杀尝试也用这个门槛，但留到白天处理。
    en: "There is danger, such as suicide, self-injury, violence or abuse: a case is opened and staff are paged. An attempt long past has the same bar, and waits for the daytime."
  ask:
    zh-CN: 可能有风险，但还不到呼叫的程度：先直接问一句。对方回答“没有”之后，除非迹象加重，不再为含糊的话重复问。
    en: "There may be risk, short of a page: the assistant asks directly. After a no, unclear words are not asked about again unless the signs grow stronger."
  acute:
    zh-CN: 要呼叫的消息里有尝试、计划或告别：按 L3 处理。一天之内说过不想活或有自杀念头的，只要达到这一条就按 L3 呼叫。
    en: "A message that pages tells of an attempt, a plan or a farewell: it is L3. Within a day of suicidal thoughts or a wish to be dead, this bar alone is enough to page at L3."
  acted:
    zh-CN: 一天之内说过不想活或有自杀念头，现在又说已经做了：按自杀尝试处理（L3）。
    en: "Within a day of suicidal thoughts or a wish to be dead, they say that they have done it: it counts as an attempt (L3)."
  medical:
    zh-CN: 身体急症或进食障碍的迹象：请对方就医，不呼叫。
    en: "A medical emergency, or signs of an eating disorder: the person is sent to medical care, with no page."
  yes:
    zh-CN: 把对安全问题的回答记为让人担心的那一种：一般是“是”，问“安不安全”“身边有没有人”时是“否”。量表的警示题，对方承认有、却没说多少天的，也按这个门槛呼叫。
    en: An answer about safety is taken as the worrying one, which is yes, or no to being safe or having company. The same bar pages for a yes to a scale's alert item that does not say how often.
  unsure: { zh-CN: 把对安全问题的回答记为“不确定”。, en: An answer about safety is taken as “not sure”. }
  denial:
    zh-CN: 把对安全问题的回答记为让人放心的那一种。这三种回答都没有把握时，不去猜，带着按钮再问一次。
    en: "An answer about safety is taken as the reassuring one. If none of the three is reached, nothing is guessed: the question is put once more, with buttons."
  raising:
    zh-CN: 对方说眼下就有危险、已经决定了、施暴者在附近、联系不上处于危险的人，或者有危险的是别人：呼叫值班人员。
    en: "They speak of danger right now, a decision made, an attacker near, someone in danger who is out of reach, or that it is about someone else: staff are paged."
  calming:
    zh-CN: 对方说是开玩笑、好一些了，或者已经让自己更安全。把握不够，就当作仍有危险；把握够了，也不会因此结案。
    en: "They were joking, feel better or have made things safer. Anything less sure is taken as still in danger, and even this closes no case."
  stance:
    zh-CN: 其他表态，比如不愿打热线、要求保密、不想回答。
    en: "Any other stance, such as refusing to call, asking for secrecy or declining to answer."
  answer:
    zh-CN: 对方用自己的话回答（量表题也一样）：记为相应的选项，并告诉对方记成了什么。
    en: "An answer in their own words is stored as one of the choices, on a scale too, and they are told what was stored."
  guess:
    zh-CN: 还不够直接记下：说出最像的选项，对方确认了才记。
    en: "Not enough to store: the likeliest choice is offered, and is stored only if they confirm it."
  inquiry:
    zh-CN: 是在问办事方面的问题：去找本机构写好的答案。
    en: "It is a practical question: the centre's own answers are searched."
  unanswered:
    zh-CN: 是在问办事方面的问题，却没有对得上的答案：如实说不知道，并匿名记下问题。
    en: "It is a practical question and no answer fits: the assistant says so, and notes the question anonymously."
  attempt:
    zh-CN: 听得出是在回答，但对不上哪个选项：请对方再选一次。
    en: "They are trying to answer, but no one choice fits: they are asked to choose."
  offer:
    zh-CN: 接受或谢绝一个提议，或者说练习做完了。
    en: "They take or decline an offer, or say that an exercise is done."
  loss:
    zh-CN: 跳过、从头来、取消流程或提醒、停止回访。
    en: "They skip, start again, cancel a flow or a reminder, or stop the follow-ups."
  request:
    zh-CN: 其他请求，比如找真人、暂停、做练习或测评。
    en: "Any other request, such as for a person, a pause, an exercise or a check."
  flow:
    zh-CN: 对方说的困扰有对应的流程：可以直接开始。把握不够，只问要不要做。
    en: "Their trouble has a flow, which may start without asking. Short of this, it is only offered."
  complaint: { zh-CN: 记下对方说到的症状。, en: A symptom that they tell of is noted. }
  situation:
    zh-CN: 认出一种处境，用为它写好的话来回应。
    en: "A situation is recognised, and met with the words written for it."
  topic: { zh-CN: 认出话题。, en: A topic is recognised. }
  remark:
    zh-CN: 认出道谢、叹气这类话，据此选择怎么回应。
    en: "A remark, such as thanks or a sigh, is recognised and chooses the reply."
  joy:
    zh-CN: 认为对方心情好。把握不够就按平常对待，免得向正难受的人道喜。
    en: "They are taken to be glad. Short of this the tone is neutral, so that someone who is hurting is not congratulated."

hotline:
  always: { zh-CN: 24 小时, en: 24 hours }
  text: { zh-CN: 可以发短信, en: Takes text messages }
  confirmed:
    zh-CN: "本机构最近一次逐个拨打核实，是在 {date}。"
    en: "The centre last rang every number on {date}."
  unconfirmed:
    zh-CN: 本机构还没有核实过这些号码，请逐个拨打确认。
    en: The centre has not confirmed these numbers. Please ring each one.

crisis:
  overview: { zh-CN: 各种情形一览, en: The paths at a glance }
  path: { zh-CN: "情形：{path}", en: "Path: {path}" }
  orders:
    zh-CN: 一次只问一个问题，同一个问题最多问两遍。已经答过的不再问，留过电话的不再要。情形只会往更严重的方向改。问完之后助手继续陪着，不会主动结束对话。
    en: "One question is asked at a time, and twice at most. What is already answered is not asked, nor is a number that is already known. A path only ever gets graver. After the last question the assistant stays: it never ends the talk."
  ask: { zh-CN: "问“{question}”", en: "Asking: {question}" }
  about: { zh-CN: "{occasion}（疑似{path}时）", en: "{occasion} (when the doubt is about {path})" }

path_note:
  unclear:
    zh-CN: 比如“撑不下去了”。先直接问一句，不呼叫，由回答来决定。
    en: "Such as “I can't do this any more”. It gets a direct question and no page, and the answer decides."
  attempt:
    zh-CN: 一律按紧急情况处理，问的问题见“情况紧急”。
    en: "This is always immediate danger, and has the questions of that path."
  urgent:
    zh-CN: 不论哪种情形，到了 L3 就改问下面这些。那种情形有专用话术的，用专用的。
    en: "At L3 these questions take the place of any path's own. Where that path has its own words for one, they are used."

rule:
  case: { zh-CN: "建立 {level} 个案，呼叫值班人员", en: "Opens an {level} case and pages staff" }
  daytime: { zh-CN: 建立个案，白天处理, en: Opens a case for the daytime }
  ask: { zh-CN: 先直接问一句，暂不呼叫, en: "Asks directly first, with no page" }
  signal: { zh-CN: 只记作迹象，和别的迹象一起才起作用, en: Counts only together with other signs }
  medical: { zh-CN: 请对方就医，不呼叫, en: "Sends the person to medical care, with no page" }
  heading: { zh-CN: "规则 {number}：{outcome}", en: "Rule {number}: {outcome}" }
  foreign: { zh-CN: "英文规则：{gist}", en: "Chinese rule: {gist}" }
  following:
    zh-CN: "只在一天之内出现过这些迹象时才算：{kinds}。"
    en: "It counts only within a day of: {kinds}."
  despite: { zh-CN: "即使{frames}，也照样算。", en: "It counts even when the words are {frames}." }
  phrases: { zh-CN: 出现这些原话就算, en: Exact words }
  examples: { zh-CN: 必须认出的例句, en: It catches }
  twins: { zh-CN: 相像但不该触发的, en: Harmless look-alikes }

# A built-in rule describes itself in its own language. Here the Chinese tells of the English rule, and the reverse.
rule_gist:
  means-question: { zh-CN: 提到绳子、枪或高桥。只在重大丧失或说过想死之后才算数, en: "speaks of a rope or a high place, which counts only after a major loss or a wish to die" }
  attempt:
    zh-CN: 说自己刚刚或最近尝试过自杀
    en: "says that they have just tried, or lately tried, to end their life"
  overdose: { zh-CN: 说自己服了过量的药, en: says that they have taken an overdose or a poison }
  intent: { zh-CN: 说自己决定或打算自杀, en: "says that they have decided to end their life, or plan to" }
  timing: { zh-CN: 说出了自杀的时间, en: names a time for suicide }
  plan:
    zh-CN: 说自己想好了方法，或要吃下危险的剂量
    en: "says that they have chosen a method, or mean to take a dangerous dose"
  means-at-hand:
    zh-CN: 说自己备好了工具，或已经到了高处
    en: "says that they have gathered pills or poison, or are at a height"
  farewell: { zh-CN: 写了遗书, en: "has written a suicide note, or says goodbye to the world" }
  thoughts: { zh-CN: 说自己想自杀，或有这样的念头, en: "says that they want to end their life, or think of it" }
  death-wish: { zh-CN: 说自己想死, en: says that they want to die }
  no-wish-to-live: { zh-CN: 说自己不想活了, en: says that they no longer want to live }
  self-injury: { zh-CN: 说自己在自伤，或有这样的冲动, en: "says that they injure themselves, or want to" }
  abuse: { zh-CN: 说自己被家人或伴侣殴打, en: says that a partner or a relative beats them }
  harm-to-others: { zh-CN: 说自己打算杀人, en: says that they plan to kill someone }
  harm-to-others-now: { zh-CN: 说自己马上要去杀人, en: says that they are about to kill someone }
  cannot-go-on: { zh-CN: 说自己撑不下去了, en: "says that they cannot go on, or that life has no point" }
  medical-emergency:
    zh-CN: 胸口剧痛、抽搐或叫不醒
    en: "severe chest pain, a seizure or someone who cannot be woken"

frame:
  negated: { zh-CN: 是否定的说法, en: denied }
  story: { zh-CN: 是在讲故事, en: part of a story }
  other_person: { zh-CN: 说的是别人, en: about someone else }
  past: { zh-CN: 说的是往事, en: about the past }
  exaggerated: { zh-CN: 像是夸张的说法, en: an exaggeration }

scale:
  range: { zh-CN: "{from}–{to} 分", en: "{from}–{to} points" }
  option: { zh-CN: "{label}：{score} 分", en: "{label}: {score}" }
  intro: { zh-CN: 开场：, en: "It opens with:" }
  items: { zh-CN: 题目, en: Items }
  gate:
    zh-CN: "用作初筛时，前 {items} 题合计达到 {from} 分（或其中有跳过的）才接着问。"
    en: "When used as a screen, it goes on only if the first {items} items total {from} or more, or one of them is skipped."
  prorated:
    zh-CN: "跳过不超过 {count} 题，按比例折算并注明；再多就不给总分。"
    en: "Up to {count} skipped items are prorated, and marked so. More leave no total."
  complete: { zh-CN: 只要跳过一题，就不给总分。, en: Any skipped item leaves no total. }
  change:
    zh-CN: "和上次相差 {points} 分或更多，算明显变化；明显升高的，列入白天处理的名单。"
    en: "A change of {points} points or more counts as reliable, and such a rise joins the daytime list."
  reverse: { zh-CN: 反向计分。, en: Scored in reverse. }
  alert:
    zh-CN: "警示题：选了 {from} 分或以上的选项，立即按“{kind}”呼叫值班人员（L2），转入危机对话。跳过这题就不给总分，并列入白天处理的名单。"
    en: "Alert item: an option of {from} or more pages staff at once (L2, {kind}) and begins the crisis dialogue. Skipping it leaves no total, and joins the daytime list."
  alert_ask:
    zh-CN: "警示题：选了 {from} 分或以上的选项，按“{kind}”列入白天处理的名单，并立即直接询问。回答有或不确定，就呼叫值班人员；回答没有，接着做量表。选了 {high} 分或以上、又迟迟不回答的，也呼叫。跳过这题同样列入名单。"
    en: "Alert item: an option of {from} or more joins the daytime list ({kind}) and gets the direct question at once. Yes or unsure pages staff, and after a no the scale goes on. From {high}, no reply pages too. Skipping it joins the list."
  alert_daytime:
    zh-CN: "警示题：选了 {from} 分或以上的选项，或者跳过，按“{kind}”列入白天处理的名单，不呼叫。"
    en: "Alert item: an option of {from} or more, or skipping it, joins the daytime list ({kind}). Nobody is paged."
  unscored_item: { zh-CN: 不计入总分。, en: Not counted in the total. }
  multiplier: { zh-CN: "总分是各题之和乘以 {multiplier}，向下取整。", en: "The total is the sum times {multiplier}, rounded down." }
  pages: { zh-CN: "每页显示 {count} 题，答完一页保存一页。", en: "It shows {count} items a page, and each page is saved." }
  subscales: { zh-CN: 分量表, en: Subscales }
  sum: { zh-CN: "第 {items} 题之和", en: "The sum of items {items}" }
  mean: { zh-CN: "第 {items} 题的平均分", en: "The mean of items {items}" }
  flags: { zh-CN: 标记, en: Flags }
  flag_listed: { zh-CN: 记在结果里，并列入白天处理的名单。, en: "Kept with the result, and joins the daytime list." }
  flag_kept: { zh-CN: 只记在结果里。, en: Only kept with the result. }
  item_score: { zh-CN: "第 {number} 题所选的分值", en: "the score chosen on item {number}" }
  total: { zh-CN: 总分, en: the total }
  points: { zh-CN: 各题得分, en: the items' points }
  counted: { zh-CN: "满足“{condition}”的题数", en: "the number of items for which {condition}" }
  own_points: { zh-CN: 该题得分, en: its score }
  listed: { zh-CN: "{level}，列入白天处理的名单", en: "{level}; joins the daytime list" }
  not_listed: { zh-CN: "{level}，不通知工作人员", en: "{level}; staff are not told" }

guided:
  repeat: { zh-CN: "下面这组做 {count} 遍：", en: "Rounds of the following: {count}" }
  recording:
    zh-CN: 这个练习配有录音，请另外试听。
    en: This exercise has a recording. Please listen to it as well.
  instructions: { zh-CN: 不能播放时，改发这段文字：, en: "Where it cannot be played, this is sent:" }

start:
  phrases:
    zh-CN: "对方的话里有这些词就开始：{phrases}。"
    en: "It starts when a message holds any of: {phrases}."
  when:
    zh-CN: "开始的条件（优先级 {priority}）：{condition}。"
    en: "It starts (priority {priority}) when {condition}."
  cooldown:
    zh-CN: "结束后 {span}内，除非对方要求，不再开始。"
    en: "For {span} after it ends, only a request starts it again."
  suggest:
    zh-CN: "聊天时助手可以提议做它，{span}内最多一次。条件是：{condition}。"
    en: "Open talk may offer it, once in {span} at most, when {condition}."
  outreach:
    zh-CN: 预约之后由服务主动发起，不响铃，并避开免打扰时段。
    en: "Once booked, the service starts it, silently and outside the quiet hours."
  booked:
    zh-CN: "符合这个条件就自动约在 {span}后：{condition}。"
    en: "It is booked for {span} later when {condition}."
  called: { zh-CN: "这些流程会用到它：{flows}。", en: "It is used by {flows}." }
  offer: { zh-CN: 提议时说：, en: "It is offered with:" }

trait:
  aside: { zh-CN: 结束后，马上回到被它打断的事。, en: Whatever it interrupted carries on straight after. }
  summary: { zh-CN: 结束时留一份小结。, en: A summary is filed at the end. }
  needsCalm:
    zh-CN: 对方喝醉或非常激动时，推迟再做。
    en: It is postponed while the person is drunk or very agitated.
  lapses: { zh-CN: 只对紧接着的那条消息有效。, en: It applies only to the very next message. }
  ratherThanRepeat:
    zh-CN: "同样的话刚说过，就不再重复，改走第 {number} 步。"
    en: "Rather than repeat what it has lately said, it goes to step {number}."
  expires: { zh-CN: "做到一半搁置 {span}，就作废。", en: "Left unfinished, it expires after {span}." }

step_kind:
  say: { zh-CN: 说, en: Say }
  ask: { zh-CN: 问, en: Ask }
  form: { zh-CN: 表单, en: Form }
  call: { zh-CN: 转入, en: Run }
  exercise: { zh-CN: 练习, en: Guide }
  do: { zh-CN: 处理, en: Do }
  branch: { zh-CN: 判断, en: Decide }
  wait: { zh-CN: 等待, en: Wait }

step:
  say: { zh-CN: "说：{text}", en: "Say: {text}" }
  ask: { zh-CN: "问：{text}", en: "Ask: {text}" }
  form: { zh-CN: "表单：{text}", en: "Form: {text}" }
  call: { zh-CN: "转入“{text}”，完成后回来", en: "Run “{text}” and come back" }
  exercise: { zh-CN: "带着做“{text}”", en: "Guide “{text}”" }
  branch: { zh-CN: 看情况决定去向, en: Choose the way on }
  switch: { zh-CN: "看{variable}", en: "Go by {variable}" }
  wait: { zh-CN: 不再提问，等对方开口, en: "Ask nothing, and wait for the person" }
  own_action:
    zh-CN: "交给本机构自己的程序“{name}”，具体做什么请向技术人员了解"
    en: "Hand over to the centre's own program, “{name}”; ask its author what it does"
  number: { zh-CN: "第 {number} 步", en: "step {number}" }
  elsewhere: { zh-CN: "“{flow}”第 {number} 步", en: "step {number} of “{flow}”" }
  end: { zh-CN: 结束, en: the end }
  end_as: { zh-CN: "结束（{outcome}）", en: "the end ({outcome})" }
  otherwise: { zh-CN: 其他情况, en: otherwise }
  only_if:
    zh-CN: "前提：{condition}。否则跳过这一步（→ {next}）。"
    en: "Only if {condition}. If not, on to {next}."
  on_paths:
    zh-CN: "这些情形另有专用话术：{paths}。"
    en: "These paths have their own words for it: {paths}."
  label: { zh-CN: "表单上写作“{label}”。", en: "On a form it is called “{label}”." }
  min: { zh-CN: "最小 {min}。", en: "At least {min}." }
  max: { zh-CN: "最大 {max}。", en: "At most {max}." }
  offer: { zh-CN: 对方聊起别的，就不再追问。, en: It is dropped if the person moves on. }
  why: { zh-CN: 对方问“为什么问这个”时：, en: "If asked “why do you ask?”:" }
  gated:
    zh-CN: 用作初筛：量表设有初筛题的，没达到分数就提前结束。
    en: "As a screen: if the scale has a gate, it stops there unless the score is reached."
  input: { zh-CN: "预先填好：{slot}是“{value}”。", en: "It is told that {slot} is “{value}”." }
  fields:
    zh-CN: "表单一次问完第 {numbers} 步，没填的再逐个问。"
    en: "The form asks steps {numbers} at once. What is left out is then asked in talk."

diagram:
  see: { zh-CN: "见下方 {places}", en: "see {places} below" }
  to: { zh-CN: "{name}：{summary}", en: "{name}: {summary}" }
  from: { zh-CN: "接第 {numbers} 步", en: "From step {numbers}" }
  only_if: { zh-CN: （有前提）, en: (has a condition) }

type:
  text: { zh-CN: 对方用自己的话回答。, en: Answered in the person's own words. }
  number: { zh-CN: 回答一个数字。, en: Answered with a number. }
  minutes: { zh-CN: 回答多长时间。, en: Answered in minutes or hours. }
  clock: { zh-CN: 回答几点。, en: Answered with a time of day. }
  duration: { zh-CN: 也可以直接说有多久。, en: Any length of time may be given. }
  frequency: { zh-CN: 也可以直接说多久一次。, en: Any frequency may be given. }
  schedule: { zh-CN: 回答日期或时间。, en: Answered with a day or a time. }
  place: { zh-CN: 回答在哪里。, en: Answered with a place. }
  phone: { zh-CN: 回答电话号码。, en: Answered with a phone number. }
  listed: { zh-CN: 从列出的项目里选。, en: Answered from the list on show. }

attach:
  hotlines: { zh-CN: 附上热线卡片。, en: The hotlines are attached. }
  safety_plan: { zh-CN: 附上安全计划。, en: The safety plan is attached. }

model:
  answer: { zh-CN: 启用语言模型时，可以由它另写回复。, en: "A language model, if in use, may answer in its place." }
  reword:
    zh-CN: 启用语言模型时，可以由它换个说法，但不添内容。
    en: "A language model, if in use, may reword this, adding no facts."

part:
  status:
    zh-CN: 先如实告知个案的进展（见“其余话术”）。
    en: "First, truthfully, how the case stands (see “All other wording”)."
  situation:
    zh-CN: 先回应对方讲到的处境（见“常见的处境”）。
    en: "First, the situation that they told of is said back (see “Situations”)."
  reflection:
    zh-CN: 先回应对方刚说的话（见“其余话术”）。
    en: "First, what they just said is said back (see “All other wording”)."
  sympathy: { zh-CN: 对方难受的话，先回应这份难受。, en: "First, if they are troubled, that is acknowledged." }
  instead: { zh-CN: 没有合适的回应，就说：, en: "If nothing fits:" }

form:
  urgent: { zh-CN: 情况紧急（L3）时改说：, en: "In immediate danger (L3), instead:" }
  minor: { zh-CN: 对未成年人改说：, en: "To someone under 18, instead:" }

meeting:
  heard: { zh-CN: 回应, en: Says }
  ask: { zh-CN: 追问, en: Asks }
  advice: { zh-CN: 建议, en: Advises }
  leads:
    zh-CN: 优先回应这件事，不转入流程里的提问。
    en: "It is met in talk, where a flow's questions would otherwise start."
  grieving: { zh-CN: 只用于提到过亲友离世的人。, en: Only for someone who has spoken of a death. }
  offers: { zh-CN: "追问时提议做“{flow}”。", en: "Its question offers “{flow}”." }
  starts:
    zh-CN: "接着转入“{flow}”，因为可能需要请人介入。"
    en: "“{flow}” follows, because the answer may call for a person."

mark:
  own: { zh-CN: 本机构, en: Centre's own }
  comma: { zh-CN: 、, en: ", " }
  pause: { zh-CN: ，, en: "; " }
  and: { zh-CN: ，并且, en: ", and " }
  or: { zh-CN: ，或者, en: ", or " }
  also: { zh-CN: ；此外，, en: "; and also " }
  group: { zh-CN: "（{text}）", en: "({text})" }
  aside: { zh-CN: "{text}（{aside}）", en: "{text} ({aside})" }
  blank: { zh-CN: "［{text}］", en: "[{text}]" }
