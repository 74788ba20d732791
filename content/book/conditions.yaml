# How a condition is told. What is true or false has an entry under both `sign` and `not`.

is:
  equal: { zh-CN: "{left}是{right}", en: "{left} is {right}" }
  unequal: { zh-CN: "{left}不是{right}", en: "{left} is not {right}" }
  below: { zh-CN: "{left}小于 {right}", en: "{left} is under {right}" }
  at_least: { zh-CN: "{left}不小于 {right}", en: "{left} is at least {right}" }
  above: { zh-CN: "{left}大于 {right}", en: "{left} is over {right}" }
  at_most: { zh-CN: "{left}不超过 {right}", en: "{left} is at most {right}" }
  plus: { zh-CN: "{left}加上{right}", en: "{left} plus {right}" }
  minus: { zh-CN: "{left}减去{right}", en: "{left} minus {right}" }
  times: { zh-CN: "{left}乘以{right}", en: "{left} times {right}" }
  over: { zh-CN: "{left}除以{right}", en: "{left} divided by {right}" }
  known: { zh-CN: "已经知道{left}", en: "{left} is known" }
  not_known: { zh-CN: "还不知道{left}", en: "{left} is not known" }
  taken: { zh-CN: "有{left}的得分", en: "there is a score on {left}" }
  not_taken: { zh-CN: "还没有{left}的得分", en: "there is no score on {left}" }
  holding: { zh-CN: "{left}里有{right}", en: "{left} holds {right}" }
  lacking: { zh-CN: "{left}里没有{right}", en: "{left} does not hold {right}" }
  special:
    zh-CN: "{left}符合本机构另设的条件（请向编写者了解）"
    en: "a special test of {left} is met (ask its author)"
  not_special:
    zh-CN: "{left}不符合本机构另设的条件（请向编写者了解）"
    en: "a special test of {left} is not met (ask its author)"
  always: { zh-CN: 任何时候, en: always }
  never: { zh-CN: 任何时候都不, en: never }
  nothing: { zh-CN: 没有, en: none }
  answer: { zh-CN: "第 {number} 步的回答", en: "the answer at step {number}" }
  result: { zh-CN: "第 {number} 步的结果", en: "the result of step {number}" }
  crisis_answer: { zh-CN: "对“{question}”的回答", en: "the answer on {question}" }
  input: { zh-CN: "“{name}”这项信息", en: "the detail “{name}”" }

variable:
  intent: { zh-CN: 对方的来意, en: the message's purpose }
  emotion: { zh-CN: 对方的情绪, en: the emotion }
  polarity: { zh-CN: 这句话的基调, en: the tone }
  level: { zh-CN: 响应等级, en: the level }
  hour: { zh-CN: 对方当地的钟点, en: the person's hour of the day }
  person.age: { zh-CN: 对方的年龄, en: the person's age }
  cues: { zh-CN: 这句话里的表示, en: what the message shows }
  booked: { zh-CN: 已约好的回访, en: the booked follow-ups }
  command: { zh-CN: 遇到的情况, en: what came }
  remark: { zh-CN: 对方的意思, en: the person's remark }
  stance: { zh-CN: 对方的态度, en: the person's stance }
  situation: { zh-CN: 对方的处境, en: the situation }
  topic: { zh-CN: 话题, en: the topic }
  misses: { zh-CN: 这个问题没答上的次数, en: the count of missed answers }
  path: { zh-CN: 情形, en: the path }
  settled: { zh-CN: 已经问过的问题, en: the settled questions }
  asking: { zh-CN: 正在问的, en: the waiting question }
  talkTurns: { zh-CN: 连着闲聊的轮数, en: the count of turns in open talk }

slot:
  symptom: { zh-CN: 症状, en: the symptom }
  duration: { zh-CN: 持续时间, en: the duration }
  frequency: { zh-CN: 频率, en: the frequency }
  intensity: { zh-CN: 严重程度, en: the severity }
  trigger: { zh-CN: 起因, en: the cause }
  situation: { zh-CN: 对方的处境, en: the situation }
  topic: { zh-CN: 话题, en: the topic }
  impact: { zh-CN: 受影响的方面, en: what is affected }
  exercise: { zh-CN: 想做的练习, en: the exercise asked for }
  scale: { zh-CN: 想做的测评, en: the check asked for }
  question: { zh-CN: 对方想问的事, en: what they ask about }
  reminder: { zh-CN: 要提醒的事, en: the reminder asked for }
  age: { zh-CN: 年龄, en: the age }
  occupation: { zh-CN: 职业或身份, en: the occupation }

field:
  minDays: { zh-CN: "{whole}（按最短算的天数）", en: "{whole} in days, at its shortest," }
  maxDays: { zh-CN: "{whole}（按最长算的天数）", en: "{whole} in days, at its longest," }
  minPerWeek: { zh-CN: "{whole}（每周最少几次）", en: "{whole} a week, at its lowest," }
  maxPerWeek: { zh-CN: "{whole}（每周最多几次）", en: "{whole} a week, at its highest," }
  purpose: { zh-CN: "{whole}的用途", en: "the purpose of {whole}" }
  total: { zh-CN: "{whole}最近一次的总分", en: "the latest total on {whole}" }
  band: { zh-CN: "{whole}最近一次的分数段", en: "the latest band on {whole}" }
  daysAgo: { zh-CN: "距上次做{whole}的天数", en: "the number of days since {whole}" }

sign:
  cues: { zh-CN: "对方有{value}的表示", en: "the message shows {value}" }
  booked: { zh-CN: "已经约了{value}", en: "{value} is booked" }
  settled: { zh-CN: "{value}已经问过", en: "{value} is settled" }
  unfinished: { zh-CN: 有被打断的事还没做完, en: an interrupted task is waiting }
  person.minor: { zh-CN: 对方未满 18 岁, en: the person is under 18 }
  asking: { zh-CN: 有问题正等着回答, en: a question is waiting }
  topic: { zh-CN: 听得出话题, en: the message has a topic }
  typed: { zh-CN: 对方是打字或说话, en: the message was written or spoken }
  answered: { zh-CN: 这句话也回答了问题, en: the message answers the question }
  complains: { zh-CN: 对方说到了症状, en: they tell of a symptom }
  wantsAdvice: { zh-CN: 对方在问该怎么办, en: they ask what to do }
  unsure: { zh-CN: 模型对听到的困扰把握不大, en: the model is unsure of the trouble that they tell of }
  narrow: { zh-CN: 回答只说了今天，或只说了有没有打算, en: "the answer speaks only of today, or only of plans" }
  troubled: { zh-CN: 对方听起来不好受, en: they sound troubled }
  newSituation: { zh-CN: 对方讲了新的处境, en: they tell of a new situation }
  sameSituation: { zh-CN: 对方还在讲先前的处境, en: they are still on a situation that they told of before }
  pressing: { zh-CN: 对方讲的处境需要先回应, en: they tell of a pressing situation }
  leads:
    zh-CN: 对方讲的处境需要先回应，且不是在说失眠
    en: they tell of a pressing situation and not of poor sleep
  flowFits: { zh-CN: 有流程适合这句话, en: a flow fits the message }
  unusual:
    zh-CN: 声音等信号和平时不同，且最近没问过
    en: the voice or another signal is unusual and was not asked about lately
  saysMore: { zh-CN: 这句话有具体内容, en: the message has something to tell }
  brief: { zh-CN: 只是简短地应了一声, en: it is only a brief word }
  onlyOffered: { zh-CN: 刚才只是提议或问候, en: it was only an offer or a check-in }
  followUp: { zh-CN: 这是服务发起的回访, en: the service began this follow-up }
  away: { zh-CN: 对方离开过一阵, en: they have been away }
  atExercise: { zh-CN: 正在做练习, en: an exercise is under way }
  interrupts: { zh-CN: 对方要的是另一件事, en: they ask for something else }
  torn: { zh-CN: 回答介于两个选项之间, en: the answer lies between two choices }
  onScale: { zh-CN: 正在做量表, en: a scale is under way }
  countsDays: { zh-CN: 这一题问的是有多少天, en: the question asks on how many days }
  hasChoices: { zh-CN: 这个问题有选项, en: the question has choices }
  onlyListens: { zh-CN: 这个问题只是请对方说说, en: the question only invites them to talk }
  returnVisit: { zh-CN: 回访中说的还是原来的困扰, en: it is a follow-up on the same concern }
  stillShaken: { zh-CN: 对方还没缓过来, en: they are still shaken }
  urgent: { zh-CN: 情况紧急（L3）, en: danger is immediate (L3) }
  retracting: { zh-CN: 对方刚刚改了口, en: they have just taken it back }
  checking: { zh-CN: 这次提问只是为了确认, en: the question is only to settle a doubt }
  afterItem: { zh-CN: 这一问由量表的警示题引起, en: "a scale's alert item led to the question" }
  ominous: { zh-CN: 对方提到过工具、时间、计划或告别, en: "means, timing, a plan or a farewell came with it" }
  hasCase: { zh-CN: 有未结的个案, en: a case is open }
  paged: { zh-CN: 已经为这个个案呼叫过, en: staff were paged for the open case }
  formsOnly: { zh-CN: 开启了“仅表单”模式, en: forms-only mode is on }
  midTalk: { zh-CN: 正聊着一件事，且没说到症状, en: they are in the middle of a subject and name no symptom }
  grieving: { zh-CN: 对方最近说起过亲友离世, en: they lately spoke of a death }
  aboutTrouble: { zh-CN: 聊的是烦心事, en: the talk is about a trouble }
  timeToSuggest:
    zh-CN: 已经聊了一会儿烦心事，可以提个建议
    en: they have talked of a trouble long enough for a suggestion
  hasPaused: { zh-CN: 有暂停的事, en: a task is paused }
  hasReminders: { zh-CN: 还有约好的提醒, en: reminders are booked }
  leftExercise: { zh-CN: 有练习做到一半, en: an exercise was left half done }
  returning: { zh-CN: 对方之前聊过心事，隔了一阵又来, en: they are back a while after telling of a concern }

not:
  cues: { zh-CN: "对方没有{value}的表示", en: "the message does not show {value}" }
  booked: { zh-CN: "还没有约{value}", en: "{value} is not booked" }
  settled: { zh-CN: "{value}还没问过", en: "{value} is not yet settled" }
  unfinished: { zh-CN: 没有被打断的事, en: no interrupted task is waiting }
  person.minor: { zh-CN: 对方不是未成年人, en: the person is not a minor }
  asking: { zh-CN: 没有问题等着回答, en: no question is waiting }
  topic: { zh-CN: 听不出话题, en: the message has no topic }
  typed: { zh-CN: 对方是点按钮或填表, en: the message was a tap or a form }
  answered: { zh-CN: 这句话没有回答问题, en: the message does not answer the question }
  complains: { zh-CN: 对方没说到症状, en: they tell of no symptom }
  wantsAdvice: { zh-CN: 对方没在问该怎么办, en: they do not ask what to do }
  unsure: { zh-CN: 模型对听到的困扰有把握, en: the model is sure of the trouble that they tell of }
  narrow: { zh-CN: 回答不是只说今天或有没有打算, en: the answer is not only about today or about plans }
  troubled: { zh-CN: 对方听起来还好, en: they do not sound troubled }
  newSituation: { zh-CN: 对方没讲新的处境, en: they tell of no new situation }
  sameSituation: { zh-CN: 这不是先前讲过的处境, en: it is not a situation that they told of before }
  pressing: { zh-CN: 没有需要先回应的处境, en: no situation is pressing }
  leads: { zh-CN: 没有需要先回应的处境，或说的是失眠, en: no situation comes before a flow's questions }
  flowFits: { zh-CN: 没有流程适合这句话, en: no flow fits the message }
  unusual: { zh-CN: 没有需要问一问的异常信号, en: no unusual signal calls for a check-in }
  saysMore: { zh-CN: 这句话没有具体内容, en: the message has little to tell }
  brief: { zh-CN: 不只是应一声, en: it is more than a brief word }
  onlyOffered: { zh-CN: 刚才不只是提议或问候, en: it was more than an offer or a check-in }
  followUp: { zh-CN: 这不是回访, en: this is not a follow-up }
  away: { zh-CN: 对方一直都在, en: they have not been away }
  atExercise: { zh-CN: 没在做练习, en: no exercise is under way }
  interrupts: { zh-CN: 对方要的正是眼下这件事, en: they ask for what is already at hand }
  torn: { zh-CN: 回答不是介于两个选项之间, en: the answer does not lie between two choices }
  onScale: { zh-CN: 没在做量表, en: no scale is under way }
  countsDays: { zh-CN: 这一题问的不是天数, en: the question is not about a number of days }
  hasChoices: { zh-CN: 这个问题没有选项, en: the question has no choices }
  onlyListens: { zh-CN: 这个问题需要具体的回答, en: the question needs a definite answer }
  returnVisit: { zh-CN: 不是在回访原来的困扰, en: it is not a follow-up on the same concern }
  stillShaken: { zh-CN: 对方不再慌乱, en: they are no longer shaken }
  urgent: { zh-CN: 还没到紧急（L3）的程度, en: danger is not immediate }
  retracting: { zh-CN: 对方没有改口, en: they have not taken it back }
  checking: { zh-CN: 这次提问不只是为了确认, en: the question is not only to settle a doubt }
  afterItem: { zh-CN: 这一问与量表的警示题无关, en: "no alert item led to the question" }
  ominous: { zh-CN: 对方没提过工具、时间、计划或告别, en: "no means, timing, plan or farewell came with it" }
  hasCase: { zh-CN: 没有未结的个案, en: no case is open }
  paged: { zh-CN: 没有呼叫过, en: staff were not paged }
  formsOnly: { zh-CN: 没开“仅表单”模式, en: forms-only mode is off }
  midTalk: { zh-CN: 不是正聊到一半, en: they are not in the middle of a subject }
  grieving: { zh-CN: 对方最近没说起亲友离世, en: they have not lately spoken of a death }
  aboutTrouble: { zh-CN: 聊的不是烦心事, en: the talk is not about a trouble }
  timeToSuggest: { zh-CN: 还不到提建议的时候, en: it is not yet time for a suggestion }
  hasPaused: { zh-CN: 没有暂停的事, en: no task is paused }
  hasReminders: { zh-CN: 没有约好的提醒, en: no reminder is booked }
  leftExercise: { zh-CN: 没有做到一半的练习, en: no exercise was left half done }
  returning: { zh-CN: 对方不是隔了一阵又来, en: they are not coming back to an earlier concern }
