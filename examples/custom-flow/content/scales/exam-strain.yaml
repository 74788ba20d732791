# Made up for this example. It is not a validated instrument.
id: exam-strain
title: { zh-CN: 备考状态小测, en: exam strain check }
names: [备考状态小测, exam strain check]
intro: { zh-CN: 三道小题，问的是最近一周。, en: Three short questions about the last week. }
options:
  - { score: 0, label: { zh-CN: 没有, en: Not at all }, means: not_at_all }
  - { score: 1, label: { zh-CN: 有几天, en: Some days }, means: several_days }
  - { score: 2, label: { zh-CN: 几乎每天, en: Nearly every day }, means: nearly_every_day }
items:
  - text: { zh-CN: 一想到考试就心里发紧, en: Tensing up at the thought of the exam }
  - text: { zh-CN: 坐在书桌前却看不进去, en: Sitting at the desk and taking nothing in }
  - text: { zh-CN: 能安心休息一会儿, en: Being able to rest with an easy mind }
    reverse: true
bands:
  - id: steady
    from: 0
    to: 3
    say: { zh-CN: 你的节奏还算稳，记得留出休息的时间。, en: You seem fairly steady. Keep making room for rest. }
  - id: strained
    from: 4
    to: 6
    level: L1
    say: { zh-CN: 这一周你绷得很紧。, en: You have been under real strain this week. }
