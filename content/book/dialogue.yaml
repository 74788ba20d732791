# What the dialogue hears and does.

title:
  after-crisis: { zh-CN: 危机后的回访, en: Follow-up after a crisis }

command:
  exit: { zh-CN: 要退出, en: they want to leave the service }
  emergency: { zh-CN: 说到身体急症, en: they tell of a medical emergency }
  stance: { zh-CN: 表明了某种态度, en: they take a stance }
  see_doctor: { zh-CN: 有进食障碍的迹象, en: they show signs of an eating disorder }
  human: { zh-CN: 想找真人, en: they ask for a person }
  status: { zh-CN: 问有没有人来、通知了谁, en: "they ask who was told, or whether anyone is coming" }
  inquire: { zh-CN: 问办事方面的问题, en: they ask a practical question }
  misheard: { zh-CN: 语音没听清, en: their speech was not heard clearly }
  change_reminder: { zh-CN: 要改提醒, en: they change a reminder }
  undo: { zh-CN: 要撤销对提醒的改动, en: they undo a change to a reminder }
  keep: { zh-CN: 确认提醒没问题, en: they confirm a reminder }
  stop_follow_ups: { zh-CN: 不想再收到回访, en: they want no more follow-ups }
  cancel_reminder: { zh-CN: 要取消提醒, en: they cancel a reminder }
  list_reminders: { zh-CN: 要看提醒, en: they ask for their reminders }
  menu: { zh-CN: 要看菜单, en: they ask for the menu }
  safety_plan: { zh-CN: 要看安全计划, en: they ask for the safety plan }
  just_talk: { zh-CN: 只想聊聊, en: they just want to talk }
  pause: { zh-CN: 要暂停, en: they pause }
  restart: { zh-CN: 要从头来, en: they want to start again }
  correct: { zh-CN: 要改答案, en: they correct an answer }
  skip: { zh-CN: 要跳过, en: they skip }
  cancel: { zh-CN: 不想做了, en: they cancel }
  why: { zh-CN: 问为什么要问, en: they ask why }
  repeat: { zh-CN: 请助手再说一遍, en: they ask to hear it again }
  impatient: { zh-CN: 不耐烦了, en: they are impatient }
  start: { zh-CN: 要做某个流程, en: they ask for a flow }
  choose: { zh-CN: 点了按钮, en: they tap a button }
  answer: { zh-CN: 回答了问题, en: they answer }
  fill: { zh-CN: 提交了表单, en: they send a form }
  hold: { zh-CN: 中途停下练习, en: they stop an exercise }
  stale: { zh-CN: 点了过期的按钮, en: they tap an old button }
  resume: { zh-CN: 要接着来, en: they want to go on }
  unclear: { zh-CN: 回答不明确, en: their answer is unclear }
  guess: { zh-CN: 像是某个选项，但把握不够, en: "their answer is likely one choice, but not surely" }
  talk: { zh-CN: 说了别的话, en: they say something else }
  disclosure: { zh-CN: 透露了风险, en: they disclose risk }
  further_disclosure: { zh-CN: 再次透露风险, en: they disclose risk again }
  doubt: { zh-CN: 话里可能有风险, en: their words may mean risk }
  returning: { zh-CN: 个案未结，隔了很久回来, en: they come back with a case still open }
  silence: { zh-CN: 不再回话, en: they go quiet }
  overdue: { zh-CN: 直接问了，到时限还没回答, en: the direct question goes unanswered too long }
  fed_up: { zh-CN: 对回访或提问感到厌烦, en: they are fed up with being asked }
  complaint: { zh-CN: 说的困扰有对应的流程, en: they tell of a trouble that has a flow }
  other: { zh-CN: 其他任何情况, en: anything else }

reply:
  completed: { zh-CN: 这一轮到此为止, en: the end of this turn }
  pass: { zh-CN: 交给别的环节回应, en: left for another part to answer }
  ignored: { zh-CN: 略过这层意思，看这句话还说了什么, en: "set aside, for what else the message says" }
  answer: { zh-CN: 当作回答，继续往下, en: taken as the answer }
  skip: { zh-CN: 跳过这题，继续往下, en: the question is skipped }
  ask_again: { zh-CN: 把问题再问一遍, en: the question is put again }

outcome:
  completed: { zh-CN: 已完成, en: completed }
  skipped: { zh-CN: 已跳过, en: skipped }
  answered: { zh-CN: 已回答, en: answered }
  chosen: { zh-CN: 已选好, en: chosen }
  referred: { zh-CN: 已转给工作人员, en: referred to staff }
  postponed: { zh-CN: 改天再做, en: postponed }
  screened_out: { zh-CN: 初筛未达到分数, en: below the screening score }
  unscored: { zh-CN: 没有总分, en: no total }

event:
  answered: { zh-CN: 回答了, en: answered }
  skipped: { zh-CN: 跳过了, en: skipped }
  done: { zh-CN: 做完了, en: finished }
  declined: { zh-CN: 对方不想被回访, en: they have turned follow-ups away }
  no_time: { zh-CN: 没说时间, en: no time was given }
  morning_or_evening: { zh-CN: 分不清上午还是晚上, en: morning or evening is unclear }
  past: { zh-CN: 时间已经过了, en: the time has passed }
  no_reminders: { zh-CN: 没有自己设的提醒, en: they have set no reminder }
  nothing_to_undo: { zh-CN: 没有可撤销的改动, en: there is nothing to undo }
  too_many: { zh-CN: 提醒太多了, en: there are too many reminders }
  nothing_heard: { zh-CN: 没有可回应的内容, en: there is nothing to say back }
  nothing_fits: { zh-CN: 没有合适的, en: nothing fits }
  nothing_new: { zh-CN: 没有新的处境, en: there is no new situation }
  just_offered: { zh-CN: 不久前刚提议过, en: an offer was made a short while ago }
  nothing_answered: { zh-CN: 还没有答过题, en: nothing has been answered }
  incomplete: { zh-CN: 没填全, en: it is incomplete }
  impossible: { zh-CN: 时间对不上, en: the times do not add up }
  below: { zh-CN: 没达到分数, en: the score is not reached }
  unscored: { zh-CN: 算不出总分, en: there is no total }
  told_more: { zh-CN: 对方补充了情况, en: they told more }

action:
  assess: { zh-CN: 记下对方有困扰，不通知工作人员, en: "Note distress, without telling staff" }
  refer: { zh-CN: 列入白天处理的名单，并告诉对方, en: "Put them on the daytime list, and say so" }
  raise_risk: { zh-CN: 呼叫值班人员，转入危机对话, en: Page staff and begin the crisis dialogue }
  reflect: { zh-CN: 回应对方刚说的话, en: Say back what was heard }
  advise: { zh-CN: 针对对方的处境给建议, en: Give the advice for their situation }
  explain: { zh-CN: 用事先写好的答案解答（见“其余话术”）, en: Give the written answer (see “All other wording”) }
  follow_up: { zh-CN: 预约回访, en: Book a follow-up }
  set_reminder: { zh-CN: 设好提醒, en: Set the reminder }
  record_mood: { zh-CN: 记下心情, en: File the mood rating }
  record_sleep: { zh-CN: 记下睡眠情况, en: File the night's sleep }
  record_answers: { zh-CN: 把回答存为备注, en: File the answers as a note }
  record_details: { zh-CN: 记下年龄和职业, en: File the age and occupation }
  scale_gate: { zh-CN: 看初筛题是否达到分数, en: Check the screening items }
  scale_alert: { zh-CN: 按警示题的设定处理回答, en: Act on an alert item }
  scale_score: { zh-CN: 算出总分并告诉对方, en: Work out the total and tell it }
  scale_referral: { zh-CN: 列入了名单就告诉对方, en: Tell them if they joined the daytime list }
  dialogue.start_flow: { zh-CN: 开始相应的流程, en: Start the flow }
  dialogue.resume_scale: { zh-CN: 量表没做完就接着做, en: Go on with the scale if it is unfinished }
  dialogue.resume_task: { zh-CN: 接着做暂停的事, en: Go on with the paused task }
  dialogue.restart_task: { zh-CN: 从头再做, en: Start the task again }
  dialogue.offer_to_resume: { zh-CN: 问要不要接着做, en: Offer to go on with the task }
  dialogue.offer_guess:
    zh-CN: 说出最像的选项请对方确认，先不记录
    en: "Offer the likeliest choice to confirm, and store nothing yet"
  dialogue.give_reason: { zh-CN: 说明为什么问, en: Give the reason for the question }
  dialogue.hold_exercise: { zh-CN: 暂停练习，记住进度, en: Pause the exercise where it is }
  dialogue.watch_item:
    zh-CN: 如果正问到警示题，开始计时；到时没回答，列入白天处理的名单
    en: "At an alert item, start the wait after which it joins the daytime list"
  dialogue.end_task: { zh-CN: 这个流程到此结束，聊天照常, en: End this flow; the chat stays open }
  dialogue.count_miss: { zh-CN: 记一次没答上, en: Count a missed answer }
  dialogue.note_details: { zh-CN: 记下对方补充的情况, en: Note any details that they added }
  dialogue.correct_answer: { zh-CN: 更正之前的回答, en: Correct the earlier answer }
  dialogue.pause_task: { zh-CN: 暂停手头的事, en: Pause the task }
  dialogue.leave:
    zh-CN: 停下，不再主动联系；有个案的，告知工作人员
    en: "Stop, reach out no more, and note it on any open case"
  dialogue.ask_for_human:
    zh-CN: 转给工作人员（没有个案的，白天处理），并告诉对方
    en: "Pass the request to staff (the daytime list, if no case is open), and say so"
  dialogue.tell_staff: { zh-CN: 在个案里注明, en: Note it on the case }
  dialogue.give_answer:
    zh-CN: 给出本机构写好的答案（见“本机构的问答”）；没有对得上的，就如实说不知道，并匿名记下问题
    en: Give the centre's answer (see “The centre's own answers”), or say that none fits and note the question anonymously
  dialogue.tell_status:
    zh-CN: 如实告知个案的进展，附上热线
    en: "Say truthfully how the case stands, with the hotlines"
  dialogue.list_reminders: { zh-CN: 列出已设的提醒, en: List the reminders }
  dialogue.pick_reminder: { zh-CN: 处理选中的那条提醒, en: Act on the reminder that was picked }
  dialogue.undo_reminder: { zh-CN: 撤销上一次改动, en: Undo the last change }
  dialogue.change_reminder: { zh-CN: 修改、跳过、暂停或取消提醒，不确定就先问, en: "Move, skip, pause or cancel the reminder, or ask which" }
  dialogue.stop_follow_ups: { zh-CN: 停止主动回访, en: Stop the follow-ups }
  dialogue.send_to_doctor:
    zh-CN: 暂停手头的事，一段时间内不再带练习
    en: "Pause the task, and play no exercise for a while"
  dialogue.listen: { zh-CN: 只听，不发起流程, en: "Only listen, and start no flow" }
  dialogue.invite: { zh-CN: 回应一句，请对方接着说, en: "Respond, and invite them to go on" }
  dialogue.steady:
    zh-CN: 告诉对方眼下能做什么，再提议一次缓一缓
    en: "Say what to do meanwhile, and offer steadying once more"
  dialogue.give_advice: { zh-CN: 针对处境或话题给建议, en: Give advice on the situation or topic }
  dialogue.meet_situation: { zh-CN: 回应对方的处境, en: Meet the situation that they told of }
  dialogue.follow_move: { zh-CN: 顺着对方这句话往下接, en: Follow the move that they made }
  dialogue.suggest_flow: { zh-CN: 提议一个合适的流程, en: Offer a flow that fits }
  dialogue.offer_flow: { zh-CN: 先回应，再问要不要做相应的流程, en: "Say back what was heard, and offer its flow" }
  dialogue.count_turn: { zh-CN: 记一轮闲聊, en: Count a turn of open talk }
  dialogue.note_check_in:
    zh-CN: 记下已经问候过，近期不再问
    en: "Note the check-in, so that it is not soon repeated"
  dialogue.call_staff: { zh-CN: 呼叫值班人员, en: Page staff }
  dialogue.next_question: { zh-CN: 按情形选下一个问题, en: Pick the path's next question }
  dialogue.pass_over: { zh-CN: 不再追问, en: Drop the question }
  dialogue.raise_unanswered: { zh-CN: 不等时限，立即呼叫值班人员, en: Page staff without waiting any longer }
  dialogue.acknowledge_answer: { zh-CN: 回应对方的回答, en: Acknowledge the answer }
  dialogue.note_alone: { zh-CN: 记下对方身边没有人, en: Note that they are alone }
  dialogue.note_retraction: { zh-CN: 记下对方改了口，不结案, en: "Note that they took it back, and close nothing" }
  dialogue.stop_asking: { zh-CN: 停止提问，继续陪着, en: "Stop asking, and stay" }

setting:
  level: { zh-CN: "{value}", en: "{value}" }
  kind: { zh-CN: "{value}", en: "{value}" }
  note: { zh-CN: "{value}", en: "{value}" }
  flow: { zh-CN: "“{value}”", en: "“{value}”" }
  question: { zh-CN: "解答“{value}”", en: "on {value}" }
  questions: { zh-CN: "{value}", en: "{value}" }
  after: { zh-CN: "{value}后", en: "after {value}" }
  every: { zh-CN: "每 {value}一次", en: "every {value}" }
  at: { zh-CN: "{value}", en: "at {value}" }
  for: { zh-CN: "持续 {value}", en: "for {value}" }
  quietly: { zh-CN: 也不提问, en: asking nothing }
  offerLater: { zh-CN: 过后再问要不要继续, en: to be offered again later }

note:
  refused_hotline: { zh-CN: 对方不愿打热线, en: they will not call a hotline }
  asked_secrecy: { zh-CN: 对方要求保密, en: they asked for secrecy }
  retraction: { zh-CN: 对方收回了刚才的话, en: they took it back }
  contact_unsafe: { zh-CN: 不要联系紧急联系人, en: their emergency contact must not be contacted }
