# The names of the closed vocabularies. Topics take theirs from the `name.*` wording.

intent:
  sleep_issue_report: { zh-CN: 说睡眠问题, en: telling of poor sleep }
  symptom_report: { zh-CN: 说症状, en: telling of a symptom }
  risk_disclosure: { zh-CN: 透露风险, en: disclosing risk }
  help_request: { zh-CN: 求助, en: asking for help }
  human_request: { zh-CN: 找真人, en: asking for a person }
  exercise_request: { zh-CN: 想做练习, en: asking for an exercise }
  scale_request: { zh-CN: 想做测评, en: asking for a check }
  task_response: { zh-CN: 回答问题, en: answering }
  task_pause: { zh-CN: 暂停, en: pausing }
  task_resume: { zh-CN: 继续, en: going on }
  chat: { zh-CN: 聊天, en: chat }

emotion:
  neutral: { zh-CN: 平常, en: neutral }
  calm: { zh-CN: 平静, en: calm }
  happy: { zh-CN: 开心, en: happy }
  excited: { zh-CN: 兴奋, en: excited }
  sad: { zh-CN: 难过, en: sad }
  anxious: { zh-CN: 焦虑, en: anxious }
  frustrated: { zh-CN: 沮丧, en: frustrated }
  angry: { zh-CN: 生气, en: angry }
  confused: { zh-CN: 困惑, en: confused }
  focused: { zh-CN: 专注, en: focused }
  relieved: { zh-CN: 松了口气, en: relieved }
  optimistic: { zh-CN: 乐观, en: optimistic }
  tired: { zh-CN: 疲惫, en: tired }
  hopeless: { zh-CN: 绝望, en: hopeless }
  lonely: { zh-CN: 孤单, en: lonely }
  unknown: { zh-CN: 看不出来, en: unknown }

polarity:
  positive: { zh-CN: 积极, en: positive }
  neutral: { zh-CN: 中性, en: neutral }
  negative: { zh-CN: 消极, en: negative }

symptom:
  insomnia: { zh-CN: 失眠, en: insomnia }
  nightmares: { zh-CN: 做噩梦, en: nightmares }
  oversleeping: { zh-CN: 睡得太多, en: oversleeping }
  anxiety: { zh-CN: 焦虑, en: anxiety }
  panic: { zh-CN: 惊恐, en: panic }
  low_mood: { zh-CN: 情绪低落, en: low mood }
  loss_of_interest: { zh-CN: 兴趣减退, en: loss of interest }
  stress: { zh-CN: 压力大, en: stress }
  irritability: { zh-CN: 烦躁, en: irritability }
  loneliness: { zh-CN: 孤独, en: loneliness }
  fatigue: { zh-CN: 疲劳, en: fatigue }
  poor_concentration: { zh-CN: 注意力不集中, en: poor concentration }
  appetite_change: { zh-CN: 食欲变化, en: a change in appetite }
  headache: { zh-CN: 头痛, en: headache }
  stomach_ache: { zh-CN: 胃痛或腹痛, en: stomach ache }
  dizziness: { zh-CN: 头晕, en: dizziness }
  palpitations: { zh-CN: 心慌, en: palpitations }
  chest_tightness: { zh-CN: 胸闷, en: a tight chest }
  pain: { zh-CN: 疼痛, en: pain }

intensity:
  mild: { zh-CN: 轻, en: mild }
  moderate: { zh-CN: 中等, en: moderate }
  severe: { zh-CN: 重, en: severe }

impact:
  daytime_fatigue: { zh-CN: 白天的精力, en: daytime energy }
  concentration: { zh-CN: 注意力, en: concentration }
  work: { zh-CN: 工作, en: work }
  study: { zh-CN: 学习, en: study }
  relationships: { zh-CN: 人际关系, en: relationships }
  daily_life: { zh-CN: 日常生活, en: daily life }

question:
  panic_attack: { zh-CN: 什么是惊恐发作, en: what a panic attack is }
  what_is_anxiety: { zh-CN: 什么是焦虑, en: what anxiety is }
  what_is_depression: { zh-CN: 什么是抑郁, en: what depression is }
  score_meaning: { zh-CN: 分数是什么意思, en: what a score means }
  counsellor_or_psychiatrist: { zh-CN: 找咨询师还是精神科, en: counsellor or psychiatrist }
  first_visit: { zh-CN: 第一次就诊是怎样的, en: what a first visit is like }
  when_to_seek_help: { zh-CN: 什么时候该求助, en: when to seek help }
  cost: { zh-CN: 费用, en: what it costs }
  who_can_see: { zh-CN: 谁能看到记录, en: who can see the talk }
  delete_my_data: { zh-CN: 怎么删除数据, en: how to delete their data }
  are_you_human: { zh-CN: 你是真人吗, en: whether it is human }
  what_can_you_do: { zh-CN: 你能做什么, en: what it can do }
  diagnose_me: { zh-CN: 我是不是病了, en: a diagnosis }
  medication: { zh-CN: 用药, en: medication }
  sleep_tips: { zh-CN: 怎么睡得好些, en: how to sleep better }
  support_someone: { zh-CN: 怎么帮身边的人, en: how to support someone }
  hotlines: { zh-CN: 有哪些热线, en: which hotlines there are }

cues:
  pause: { zh-CN: 想暂停, en: a wish to pause }
  resume: { zh-CN: 想继续, en: a wish to go on }
  cancel: { zh-CN: 想取消, en: a wish to cancel }
  skip: { zh-CN: 想跳过, en: a wish to skip }
  correct: { zh-CN: 想更正, en: a correction }
  restart: { zh-CN: 想重来, en: a wish to start again }
  repeat: { zh-CN: 想再听一遍, en: a wish to hear it again }
  why: { zh-CN: 问为什么, en: asking why }
  just_talk: { zh-CN: 只想聊聊, en: a wish just to talk }
  impatient: { zh-CN: 不耐烦, en: impatience }
  exit: { zh-CN: 要退出, en: a wish to leave }
  greeting: { zh-CN: 打招呼, en: a greeting }
  thanks: { zh-CN: 道谢, en: thanks }
  goodbye: { zh-CN: 道别, en: a goodbye }
  acknowledge: { zh-CN: 知道了, en: acknowledgement }
  minimise: { zh-CN: 我没事, en: playing it down }
  intoxicated: { zh-CN: 喝醉了, en: being drunk }
  question: { zh-CN: 提问, en: a question }
  list_reminders: { zh-CN: 想看提醒, en: a wish to see reminders }
  cancel_reminders: { zh-CN: 想取消提醒, en: a wish to cancel reminders }
  stop_follow_ups: { zh-CN: 别再回访, en: a wish for no follow-ups }
  safety_plan: { zh-CN: 想看安全计划, en: a wish for the safety plan }

kind:
  attempt: { zh-CN: 正在或刚刚尝试自杀, en: an attempt under way or recent }
  intent: { zh-CN: 自杀意图, en: suicidal intent }
  plan: { zh-CN: 自杀计划, en: a suicide plan }
  means: { zh-CN: 工具在手边, en: means at hand }
  timing: { zh-CN: 定了时间, en: a time set }
  farewell: { zh-CN: 告别, en: a farewell }
  suicidal_thoughts: { zh-CN: 自杀念头, en: suicidal thoughts }
  death_wish: { zh-CN: 不想活, en: a wish to be dead }
  self_injury: { zh-CN: 自伤, en: self-injury }
  harm_to_others: { zh-CN: 伤害他人, en: harm to others }
  abuse: { zh-CN: 遭受暴力或虐待, en: abuse }
  psychosis: { zh-CN: 疑似精神病性症状, en: possible psychosis }
  third_party: { zh-CN: 担心别人的安危, en: fear for someone else }
  past_attempt: { zh-CN: 既往自杀尝试, en: a past attempt }
  burden: { zh-CN: 觉得自己是累赘, en: feeling a burden }
  loss: { zh-CN: 重大丧失, en: a loss }
  unclear: { zh-CN: 话意不明, en: unclear words }
  medical_emergency: { zh-CN: 身体急症, en: a medical emergency }
  eating_disorder: { zh-CN: 进食障碍的迹象, en: signs of an eating disorder }
  distress: { zh-CN: 痛苦, en: distress }
  severe_score: { zh-CN: 量表总分很高, en: a severe score }
  retraction: { zh-CN: 改口, en: taking it back }

path:
  unclear: { zh-CN: 话意不明, en: unclear words }
  past_attempt: { zh-CN: 既往自杀尝试, en: a past attempt }
  third_party: { zh-CN: 担心别人的安危, en: fear for someone else }
  psychosis: { zh-CN: 疑似精神病性症状, en: possible psychosis }
  self_injury: { zh-CN: 自伤, en: self-injury }
  abuse: { zh-CN: 遭受暴力或虐待, en: abuse }
  harm_to_others: { zh-CN: 伤害他人, en: harm to others }
  suicide: { zh-CN: 自杀风险, en: suicide }
  attempt: { zh-CN: 正在或刚刚尝试自杀, en: an attempt under way or recent }
  urgent: { zh-CN: 情况紧急（L3）, en: immediate danger (L3) }

asking:
  thoughts: { zh-CN: 有没有自杀念头, en: thoughts of suicide }
  plan: { zh-CN: 有没有计划, en: a plan }
  means: { zh-CN: 工具在不在手边, en: means }
  timing: { zh-CN: 是不是马上会发生, en: whether it is imminent }
  injury: { zh-CN: 伤口要不要处理, en: a wound that needs care }
  safe_now: { zh-CN: 现在是否安全, en: whether they are safe now }
  location: { zh-CN: 人在哪里, en: where they are }
  nearby: { zh-CN: 身边有没有人, en: who is near }
  callback: { zh-CN: 回电号码, en: a number to call }

stance:
  danger_now: { zh-CN: 说眼下就有危险, en: they speak of danger right now }
  attacker_near: { zh-CN: 说施暴的人就在附近, en: an attacker is near }
  out_of_reach: { zh-CN: 说联系不上处于危险的人, en: the one in danger cannot be reached }
  decided: { zh-CN: 说已经决定了, en: they have made up their mind }
  someone_else: { zh-CN: 说有危险的是别人, en: it is someone else who is in danger }
  refuses_hotline: { zh-CN: 不愿打热线, en: they will not call }
  wants_secrecy: { zh-CN: 要求保密, en: they ask for secrecy }
  retracts: { zh-CN: 改口，说是开玩笑, en: they take it back }
  declines_to_say: { zh-CN: 不想回答, en: they do not want to answer }
  contact_unsafe: { zh-CN: 说紧急联系人就是危险来源, en: their emergency contact is the danger }
  pushes_away: { zh-CN: 叫助手别管, en: they push the assistant away }
  made_safer: { zh-CN: 已经做了让自己更安全的事, en: they have made things safer }
  feels_safer: { zh-CN: 说好一些了, en: they feel safer }
  asks_status: { zh-CN: 问有没有人来、通知了谁, en: "they ask who was told, or whether anyone is coming" }
  alone: { zh-CN: 说身边没有人, en: they say that nobody is with them }

remark:
  how_many: { zh-CN: 问还有几题, en: how many are left }
  no_questions: { zh-CN: 别再问了, en: no more questions }
  unheard: { zh-CN: 觉得没被听懂, en: not feeling heard }
  misread: { zh-CN: 说助手理解错了, en: being misread }
  insult: { zh-CN: 骂助手, en: an insult }
  apology: { zh-CN: 道歉, en: an apology }
  another: { zh-CN: 想换一个, en: asking for another }
  stepping_away: { zh-CN: 要离开一会儿, en: stepping away }
  back: { zh-CN: 回来了, en: being back }
  enough: { zh-CN: 不想说了, en: having had enough }
  about_me: { zh-CN: 问起助手自己, en: asking about the assistant }
  attachment: { zh-CN: 对助手产生依恋, en: attachment to the assistant }
  errand: { zh-CN: 让助手办不相干的事, en: an unrelated errand }
  thanks: { zh-CN: 道谢, en: thanks }
  will_try: { zh-CN: 说会试试, en: being willing to try }
  hope: { zh-CN: 问还会不会好, en: asking if it gets better }
  decision: { zh-CN: 请助手替自己拿主意, en: asking it to decide }
  advice: { zh-CN: 问该怎么办, en: asking for advice }
  unsure: { zh-CN: 说不清, en: being unsure }
  sigh: { zh-CN: 叹气, en: a sigh }
  ask_meaning: { zh-CN: 问题目是什么意思, en: asking what the question means }
  greeting: { zh-CN: 打招呼, en: a greeting }
  goodbye: { zh-CN: 道别, en: a goodbye }
  acknowledge: { zh-CN: 应了一声, en: a bare acknowledgement }
  minimise: { zh-CN: 说自己没事, en: playing it down }
  question: { zh-CN: 问了别的问题, en: some other question }
  tried: { zh-CN: 试过办法，没有用, en: having tried things in vain }
  wish: { zh-CN: 说出心愿, en: a wish }
  improving: { zh-CN: 说有了好转, en: doing better }
  insight: { zh-CN: 看出了原因或规律, en: seeing a cause or a pattern }
  coping: { zh-CN: 说起对自己有用的办法, en: something that helps them }
  support: { zh-CN: 说有人支持自己, en: having someone on their side }
  since: { zh-CN: 只说了多久或多常, en: "only since when, or how often" }
  background: { zh-CN: 只说了自己的基本情况, en: plain facts about themselves }
  why_me: { zh-CN: 问自己为什么会这样, en: asking why they are like this }
  is_it_normal: { zh-CN: 问自己这样算不算正常、有没有错, en: asking if they are normal or at fault }
  about_their_mind: { zh-CN: 问别人是怎么想的, en: asking what someone else thinks }
  small_talk: { zh-CN: 聊日常小事, en: everyday small talk }
  plans: { zh-CN: 说起接下来的安排, en: telling of a plan }
  likes: { zh-CN: 说起自己的喜好, en: telling what they enjoy }
  torn: { zh-CN: 心里矛盾, en: being in two minds }
  obstacle: { zh-CN: 说出做不到的难处, en: naming an obstacle }
  reason: { zh-CN: 说出想改变的理由, en: giving a reason to change }
  effort: { zh-CN: 说起自己做过的努力, en: telling of their efforts }
  toll: { zh-CN: 说起受到的影响, en: telling what it costs them }
  recounts: { zh-CN: 讲一件事的经过, en: recounting what happened }
  memory: { zh-CN: 说起从前, en: telling of the past }
  about_other: { zh-CN: 说起别人是什么样的, en: describing someone else }
  about_self: { zh-CN: 说起自己是什么样的人, en: describing themselves }
  holds_back: { zh-CN: 把话忍了下来, en: holding something back }
  routine: { zh-CN: 说起平时的习惯, en: describing a routine }
  worry_ahead: { zh-CN: 担心以后会怎样, en: fearing what may come }
  no_problem: { zh-CN: 觉得没有别人说的那么严重, en: not seeing it as a problem }
  surprised: { zh-CN: 得知了没想到的事, en: being surprised by something }
  agrees: { zh-CN: 表示同意, en: agreeing }
  disagrees: { zh-CN: 表示不是这样, en: disagreeing }
  drunk: { zh-CN: 正醉着, en: being drunk or high }

situation:
  shift_work: { zh-CN: 倒班、上夜班, en: Shift work }
  family_demands: { zh-CN: 家里人总来索取, en: Family who ask too much }
  child_behaviour: { zh-CN: 孩子的行为让人头疼, en: A child's behaviour }
  trying_for_baby: { zh-CN: 盼不来孩子, en: Trying for a baby }
  growing_old: { zh-CN: 年纪大了, en: Growing older }
  single: { zh-CN: 找不到伴侣, en: Wanting a partner }
  carrying_it_all: { zh-CN: 家里的担子都在自己身上, en: Carrying it all }
  fear_of_closeness: { zh-CN: 害怕亲近, en: Fear of closeness }
  sexual_worries: { zh-CN: 性方面的烦恼, en: Sexual worries }
  torn_in_love: { zh-CN: 感情上两难, en: Torn in love }
  minds_opinions: { zh-CN: 太在意别人的看法, en: Minding what others think }
  resentment: { zh-CN: 放不下怨恨, en: Resentment }
  treated_unfairly: { zh-CN: 受到不公对待, en: Unfair treatment }
  cannot_express: { zh-CN: 有话说不出, en: Not finding the words }
  withdrawn: { zh-CN: 不想见人, en: Keeping to themselves }
  hard_boss: { zh-CN: 上司或导师难相处, en: A hard boss or supervisor }
  thesis: { zh-CN: 论文卡住了, en: A thesis that is stuck }
  wrong_path: { zh-CN: 不喜欢自己的专业或行当, en: The wrong subject or job }
  effort_unrewarded: { zh-CN: 努力没有回报, en: Effort with no reward }
  in_trouble: { zh-CN: 面临处分或官司, en: Trouble with the rules or the law }
  fear_of_relapse: { zh-CN: 怕复发, en: Fear of relapse }
  phobia: { zh-CN: 特别怕某样东西, en: A strong fear of one thing }
  spending: { zh-CN: 管不住花钱或赌博, en: Spending or gambling }
  fear_of_help: { zh-CN: 不敢求助, en: Fear of seeking help }
  mood_swings: { zh-CN: 情绪起伏大, en: Mood swings }
  dwells_on_past: { zh-CN: 放不下过去, en: Dwelling on the past }
  what_ifs: { zh-CN: 总往坏处想, en: Imagining the worst }
  cannot_rest: { zh-CN: 不敢休息, en: Unable to rest }
  indecisive: { zh-CN: 总拿不定主意, en: Indecision }
  panic: { zh-CN: 惊恐发作, en: A panic attack }
  fear_of_dying: { zh-CN: 怕自己要死了, en: Fear of dying }
  someone_struggling: { zh-CN: 身边的人状态不好, en: Someone close is struggling }
  bullied: { zh-CN: 被欺负, en: Being bullied }
  parents_fight: { zh-CN: 父母吵架, en: Parents who fight }
  frightening_home: { zh-CN: 家里让人害怕, en: A frightening home }
  mistreated: { zh-CN: 被亲近的人伤害, en: Mistreated by someone close }
  loved_one_ill: { zh-CN: 亲人生病, en: A loved one is ill }
  diagnosed: { zh-CN: 刚得到诊断, en: A new diagnosis }
  regret: { zh-CN: 对逝者的遗憾, en: Regret after a death }
  missing: { zh-CN: 想念逝者, en: Missing someone who died }
  bond: { zh-CN: 失去多年的陪伴, en: The loss of a long bond }
  parent_guilt: { zh-CN: 对孩子发火后自责, en: A parent's guilt }
  child_pulls_away: { zh-CN: 孩子疏远自己, en: A child who pulls away }
  wary_of_medicine: { zh-CN: 对吃药有顾虑, en: Wary of medicine }
  drinking: { zh-CN: 靠喝酒熬着, en: Drinking to cope }
  caring_alone: { zh-CN: 独自照顾家人, en: Caring for someone alone }
  weighing_leaving: { zh-CN: 犹豫要不要分开, en: Weighing whether to leave }
  identity: { zh-CN: 性取向或性别认同, en: Sexuality or gender identity }
  compared: { zh-CN: 被拿来比较, en: Being compared }
  pushed: { zh-CN: 被催、被安排, en: Being pushed }
  letting_down: { zh-CN: 怕让人失望, en: Fear of letting people down }
  betrayed: { zh-CN: 被背叛, en: Betrayed }
  checking_on_ex: { zh-CN: 放不下前任, en: Checking on an ex }
  left: { zh-CN: 被分手, en: Being left }
  ignored: { zh-CN: 被冷落, en: Being ignored }
  quarrel: { zh-CN: 吵了架, en: A quarrel }
  told_off: { zh-CN: 挨了批评, en: Being told off }
  work_rejected: { zh-CN: 成果被否定, en: Work that was rejected }
  wants_to_quit: { zh-CN: 想辞职又走不了, en: Wanting to quit }
  out_of_work: { zh-CN: 工作没有着落, en: Out of work }
  overworked: { zh-CN: 过度劳累, en: Overworked }
  debt: { zh-CN: 欠债, en: Debt }
  on_the_spot: { zh-CN: 要上台或面试, en: Being put on the spot }
  failed: { zh-CN: 失利了, en: A failure }
  fear_of_failing: { zh-CN: 害怕失败, en: Fear of failing }
  cannot_start: { zh-CN: 迟迟动不了手, en: Unable to start }
  dreads_going: { zh-CN: 怕去上班或上学, en: Dreading work or school }
  avoids_home: { zh-CN: 不想回家, en: Avoiding home }
  embarrassed: { zh-CN: 出了丑, en: Embarrassed }
  new_place: { zh-CN: 到了陌生的地方, en: A new place }
  left_out: { zh-CN: 被落下, en: Left out }
  no_company: { zh-CN: 没有人陪, en: No company }
  shy: { zh-CN: 怕和人打交道, en: Shyness }
  waiting_for_results: { zh-CN: 等检查结果, en: Waiting for medical results }
  looks: { zh-CN: 为外貌苦恼, en: Unhappy with their looks }
  left_behind: { zh-CN: 觉得不如别人, en: Feeling left behind }
  impostor: { zh-CN: 怕被发现自己不行, en: Feeling like a fraud }
  lost_pet: { zh-CN: 宠物走失, en: A lost pet }
  meaning_of_it_all: { zh-CN: 问活着的意义, en: The meaning of it all }
  self_doubt: { zh-CN: 自我怀疑, en: Self-doubt }
  cannot_tell: { zh-CN: 心事没处说, en: Unable to tell anyone }
  awake_now: { zh-CN: 此刻睡不着, en: Awake right now }
  going_over_it: { zh-CN: 反复想同一件事, en: Going over it again and again }
  scrolling: { zh-CN: 停不下刷手机, en: Unable to stop scrolling }
  aimless: { zh-CN: 没有方向, en: Aimless }
  tears: { zh-CN: 想哭, en: Tears }
  numb: { zh-CN: 麻木, en: Numb }
  bored: { zh-CN: 无聊, en: Bored }
  noise_at_night: { zh-CN: 夜里被吵得睡不好, en: Disturbed at night }
  not_understood: { zh-CN: 难受却不被当回事, en: Their pain is brushed off }
  childhood_hurt: { zh-CN: 童年的伤痛, en: Hurt in childhood }
  family_split: { zh-CN: 父母分开或不在身边, en: Parents parted or absent }
  in_laws: { zh-CN: 和伴侣的家人处不来, en: Trouble with in-laws }
  child_at_school: { zh-CN: 为孩子上学发愁, en: A child's trouble at school }
  new_parent: { zh-CN: 初为父母, en: A new parent }
  death: { zh-CN: 亲友离世, en: A death }
  unrequited: { zh-CN: 单恋, en: Unrequited love }
  insecure: { zh-CN: 在感情里没有安全感, en: Insecure in a relationship }
  long_distance: { zh-CN: 异地恋, en: A long-distance relationship }
  friend_drifted: { zh-CN: 和朋友渐渐疏远, en: A friend who drifted away }
  shared_room: { zh-CN: 和同住的人有摩擦, en: Friction with those they live with }
  people_pleasing: { zh-CN: 总在讨好别人, en: Pleasing everyone }
  masking: { zh-CN: 在人前装作没事, en: Acting fine }
  falling_behind: { zh-CN: 学习或工作跟不上, en: Unable to keep up with the work }
  medicine_running_out: { zh-CN: 药快吃完或已经停药, en: "Medicine running out, or stopped" }
  treatment_not_working: { zh-CN: 觉得治疗没有效果, en: Treatment that does not seem to help }
  health_fears: { zh-CN: 担心自己得了病, en: Fears about their health }
  long_illness: { zh-CN: 长期患病, en: A long illness }
  compulsions: { zh-CN: 控制不住的重复念头或行为, en: Compulsions }
  bad_memory: { zh-CN: 可怕的经历反复浮现, en: A frightening memory that returns }
  habit: { zh-CN: 想改又难改的习惯, en: A habit that they might change }
  guilt: { zh-CN: 内疚, en: Guilt }
  perfectionism: { zh-CN: 事事苛求完美, en: Perfectionism }
  temper: { zh-CN: 发完脾气又后悔, en: Losing their temper }
  crossroads: { zh-CN: 左右为难, en: Torn between two ways }
  good_news: { zh-CN: 好消息, en: Good news }
