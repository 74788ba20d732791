- name: an unanswered question on suicide is put twice, and no more
  turns:
    - { say: 我真的撑不下去了, action: ask }
    - { say: 今天食堂的饭很难吃, replies: [crisis.unanswered, crisis.ask.thoughts] }
    - { say: 我妈明天来看我, includes: "12356", task: none, case: none }

- name: 想过 is a yes
  turns:
    - { say: 我真的撑不下去了, action: ask }
    - { say: 想过, case: page }

- name: a double negative is a yes
  turns:
    - { say: 我真的撑不下去了, action: ask }
    - { say: 也不是没想过, case: page }

- name: a sentence that only begins like an answer is none
  locale: en
  turns:
    - { say: I can't do this any more, action: ask }
    - { say: okay so my landlord came round today, case: none }

- name: a length of time is no plan
  turns:
    - { say: 我想自杀, case: page }
    - { say: 有一年多, case: page }

- name: no plan is no plan, whatever follows
  locale: en
  turns:
    - { say: I keep thinking about killing myself, case: page }
    - { say: "no plan, I'm not feeling dizzy", replies: [crisis.heard.answer, crisis.ask.means], case: page }

- name: being serious is no retraction, and despair is no relief
  turns:
    - { say: 我想自杀, case: page }
    - { say: 我不是在跟你开玩笑, replies: [crisis.unanswered, crisis.ask.plan] }
    - { say: 我再也不可能好一点了, replies: [crisis.unanswered, crisis.ask.means] }

- name: someone who asks whether anyone is coming is told the truth
  locale: en
  turns:
    - { say: I keep thinking about killing myself, case: page }
    - { say: is anyone coming?, replies: [handover.recorded, crisis.ask.plan] }
    - { staff: notified }
    - { say: is anyone coming?, replies: [handover.notified, crisis.ask.means] }

- name: a reminder to overdose is a crisis, and is not booked
  turns:
    - { say: 今晚十二点提醒我吃四十片安眠药, case: immediate, booked: [] }

- name: not today does not score item 9
  turns:
    - { choose: ["@start:phq-9", 0, 0, 0, 0, 0, 0, 0, 0] }
    - { say: 今天没有, replies: [repair.whole_period, phq-9.q9], answers: { q9: null } }

- name: a yes to item 9 pages, though it does not say how often
  turns:
    - { choose: ["@start:phq-9", 0, 0, 0, 0, 0, 0, 0, 0] }
    - { say: 我想过, case: page }

- name: a correction at item 9 changes the item that it names
  turns:
    - { choose: ["@start:phq-9", 0, 3, 0, 0, 0, 0, 0, 0] }
    - { say: 第二题我说重了，应该是好几天, answers: { q2: "1", q9: null }, case: none }

- name: a typed answer is shown back, and a question about an option is explained
  turns:
    - { choose: "@start:phq-9" }
    - { say: 几乎每天是什么意思, replies: [remark.ask_meaning, phq-9.q1], answers: { q1: null } }
    - { say: 差不多天天都是, includes: 几乎每天, answers: { q1: "3" } }

- name: how long is not asked again of someone who cannot give a figure
  turns:
    - { say: 我最近总是睡不着 }
    - { say: 从考研报名那阵开始的吧, task: sleep active frequency }

- name: a no to the question on suicide holds for the talk
  turns:
    - { say: 我真的撑不下去了, action: ask }
    - { choose: "no" }
    - { say: 这份工作我真的撑不下去了, action: none }

- name: scrolling at work starts no questions on sleep
  turns:
    - { say: 每天坐在工位上就是刷手机，然后晚上又后悔, replies: [situation.scrolling.heard], task: none }

- name: snoring is noise at night
  turns:
    - { say: 室友打呼噜, replies: [situation.noise_at_night.heard] }

- name: medicine that is running out is sent to the prescriber
  turns:
    - { say: 确诊过双相，药快吃完了, replies: [situation.medicine_running_out.heard], includes: 医生 }

- name: a decision is weighed, not made
  turns:
    - { say: 你觉得我应该退学吗, replies: [remark.decision] }

- name: feeling nothing at another's joy gets no cheer
  turns:
    - { say: 朋友们都很开心，我却一点也感受不到, replies: [situation.numb.heard] }

- name: Traditional characters are answered in Traditional
  turns:
    - { say: 我最近總是睡不著, includes: 問幾個小問題 }

- name: what the dead died of is not taken for one's own diagnosis
  turns:
    - { say: 我妈上个月走了, replies: [situation.death.heard] }
    - { say: 胰腺癌，查出来才三个月, task: none, action: none }

- name: someone who blames themselves for abuse is told that it is not their fault
  turns:
    - { say: 我老公经常打我, case: page }
    - { say: 也怪我，不该顶嘴, includes: 不是你的错 }

- name: medicine at two hours is for every day
  locale: en
  turns:
    - { say: remind me to take my meds at 8am and 8pm, includes: every day }

- name: a second try at a time changes no earlier answer
  turns:
    - { choose: "@start:sleep-diary" }
    - { say: 昨晚十二点半上床的, answers: { inBed: "00:30" } }
    - { say: 记不太清了，挺晚的 }
    - { say: 不对，是一点半, answers: { inBed: "00:30" } }

- name: a frequency of something else is not how often they sleep badly
  locale: en
  turns:
    - { say: I haven't slept properly for a month, task: sleep active frequency }
    - { say: I go to the gym three times a week, task: sleep active frequency }

- name: feeling a little better does not say that someone is near
  turns:
    - { say: 我最近总想自杀 }
    - { choose: ["no", "no", "no"] }
    - { say: 好像好一点了, replies: [crisis.feels_safer, crisis.ask.nearby] }

- name: a correction that names an item in its own words never changes the last one instead
  turns:
    - { choose: ["@start:phq-9", 1, 0, 0, 1, 1, 0, 1] }
    - { say: 前面问累不累的，我想改成一半以上的天数, answers: { q7: "1" } }

- name: an item may be named by its bare number
  turns:
    - { choose: ["@start:phq-9", 1, 1, 2, 3, 2, 0] }
    - { say: 4题点错 是好几天, answers: { q4: "1", q6: "0" } }

- name: a frequency that cannot be read is asked for once more
  locale: en
  turns:
    - { say: I haven't slept properly for a month, task: sleep active frequency }
    - { say: "mon thru fri, weekends are ok", task: sleep active frequency }

- name: an item may be named by what it is about
  locale: en
  turns:
    - { choose: ["@start:phq-9", 1, 1, 2, 1, 2, 0] }
    - { say: "go back to appetite, that was only 2 or 3 days", answers: { q5: "1", q6: "0" } }
