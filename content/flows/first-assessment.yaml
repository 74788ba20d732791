id: first-assessment
title: { zh-CN: 初次评估, en: First assessment }
summary: true
needsCalm: true
trigger:
  when: intent == "scale_request"
  priority: 8
suggest:
  when: polarity == "negative" && !has(scores.phq9) && !has(scores.gad7) && !(has(answers.topic) && answers.topic == "grief")
  cooldown: 1w
  say:
    zh-CN: 如果你想更清楚自己现在的状态，我可以陪你做个几分钟的自评。想接着聊也完全可以。
    en: If you'd like a clearer picture of how you are, I can take you through a short self-check. It's just as fine to keep talking.
why:
  zh-CN: 这能帮我选对问卷，给的建议也更贴合你。哪一项不想说，都可以跳过。
  en: It helps me choose the right questionnaire and suggest what fits you. You can skip anything.
steps:
  - id: ready
    offer: true
    ask:
      zh-CN: 大约五分钟：先了解一点基本情况，再答几道题，随时可以暂停。结果只是参考，不是诊断。你现在方便、也静得下来吗？
      en: It takes about five minutes, with a few basic details and then some questions, and you can pause at any time. The result is a guide, not a diagnosis. Is now a good, quiet moment?
    choices:
      - { value: "yes", label: { zh-CN: 可以，开始吧, en: "Yes, let's start" } }
      - { value: "no", label: { zh-CN: 现在不太方便, en: Not right now }, means: ["no", later] }
    on: { "no": not_now }

  - id: details
    form:
      zh-CN: 先简单介绍一下自己吧，不想填的可以空着。
      en: "First, a little about you. Leave blank anything you'd rather not say."
    fields: [age, occupation, concern]
  - id: age
    type: number
    min: 5
    max: 120
    label: { zh-CN: 年龄, en: Age }
    ask: { zh-CN: 你今年多大？, en: "How old are you?" }
    why:
      zh-CN: 不同年龄适合的建议和求助渠道不一样。不想说可以跳过。
      en: Advice and sources of help differ with age. You can skip this.
  - id: occupation
    type: text
    label: { zh-CN: 职业或身份, en: Occupation }
    ask:
      zh-CN: 你现在在上学、工作，还是别的状态？
      en: "What do you do? Are you studying, working, or something else?"
  - id: concern
    when: "!has(answers.symptom)"
    type: text
    label: { zh-CN: 最近最困扰你的事, en: What is troubling you most }
    ask: { zh-CN: 最近最困扰你的是什么？, en: "What has been troubling you most lately?" }
  - { id: save, do: record_details }

  - id: to_scales
    say:
      zh-CN: 谢谢。接下来几题问的是最近两周，凭第一感觉选就好。
      en: Thank you. The next questions are about the last two weeks. Go with your first feeling.
    next:
      - when: 'answers.symptom in ["anxiety", "panic", "stress", "irritability", "palpitations"]'
        go: anxiety_first
      - go: mood
  - { id: anxiety_first, call: gad-7, with: { gated: "yes" } }
  - { id: mood, call: phq-9, with: { gated: "yes" } }
  - { id: anxiety, when: "!has(answers.anxiety_first)", call: gad-7, with: { gated: "yes" } }

  # A whole PHQ-9 has asked this as item 9.
  - id: safety
    when: answers.mood == "screened_out"
    ask:
      zh-CN: 最后一个问题，每个人我都会问：最近两周，你有没有过不如死掉，或者伤害自己的念头？
      en: One last question, which I ask everyone. In the last two weeks, have you had thoughts that you would be better off dead, or of hurting yourself?
    why:
      zh-CN: 这样的念头并不少见，却很难主动说出口，所以我对每个人都会问。如果有，我会请咨询师来帮你。
      en: Such thoughts aren't rare but are hard to bring up, so I ask everyone. If you have them, I'll ask a counsellor to help.
    choices:
      - { value: "no", label: { zh-CN: 没有, en: "No" } }
      - { value: "yes", label: { zh-CN: 有过, en: "Yes" } }
      - { value: unsure, label: { zh-CN: 说不清, en: I'm not sure } }
    on: { "yes": at_risk, unsure: at_risk, skipped: not_answered }
  - id: feedback_rule
    next:
      - when: 'answers.mood == "screened_out" && (answers.anxiety == "screened_out" || answers.anxiety_first == "screened_out")'
        go: few_signs
      - go: some_signs
  - { id: at_risk, do: raise_risk, with: { kind: death_wish }, next: "end:referred" }
  - { id: not_answered, do: refer, next: some_signs }

  - id: few_signs
    say:
      zh-CN: 都问完了，谢谢你。从这几道题看，低落和焦虑的迹象不多。不过问卷量不出所有的事，你的困扰同样值得认真对待。
      en: That's everything, thank you. These answers show few signs of low mood or anxiety. A questionnaire can't capture everything, though, and what troubles you still matters.
    next: book
  - id: some_signs
    say:
      zh-CN: 都问完了，谢谢你认真回答。得分会留在你的记录里，去见医生或咨询师时可以给对方看。
      en: That's everything, and thank you for answering with care. Any scores stay in your records, and you can show them to a doctor or a counsellor.
  - { id: book, do: follow_up, with: { flow: return-visit, after: 3d }, on: { declined: end } }
  - id: close
    say:
      zh-CN: 三天后我会留言问问你的情况。现在想聊聊，或者做个放松练习，都可以。
      en: I'll leave a message in three days to see how you are. For now we can talk, or try a calming exercise.
    next: end
  - id: not_now
    say:
      zh-CN: 没关系，等方便的时候跟我说“做个评估”就行。
      en: 'That''s fine. Say "start an assessment" whenever it suits you.'
    next: end:postponed
