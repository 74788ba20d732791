id: exam-season
title: { zh-CN: 聊聊备考, en: Your exams }
summary: true
trigger:
  when: answers.topic == "exams" && polarity == "negative"
  priority: 6
  cooldown: 1d
steps:
  - { id: heard, do: reflect }
  - id: days
    type: number
    min: 0
    max: 365
    ask: { zh-CN: 离考试还有几天？, en: How many days are there until the exam? }
    why: { zh-CN: 时间不同，适合做的事也不同。, en: What helps depends on how close it is. }
  - { id: strain, call: exam-strain }
  - id: offer
    when: scores.examstrain.band == "strained"
    offer: true
    choices: accept
    ask: { zh-CN: 要不要先花两分钟把呼吸放慢？, en: Shall we take two minutes to slow your breathing? }
    on: { "yes": breathe }
  - id: close
    say: { zh-CN: 一天一天来，今晚先睡个好觉。, en: "One day at a time, and a good night's sleep first." }
    next: end
  - { id: breathe, call: breathing, next: close }
