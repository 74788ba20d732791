# Sets of choices that flows share. On an offer, the first one accepts.
accept:
  - { value: "yes", label: { zh-CN: 好, en: "Yes, please" } }
  - { value: "no", label: { zh-CN: 先不用, en: Not now }, means: ["no", later] }
resume:
  - { value: "yes", label: { zh-CN: 接着来, en: Go on } }
  - { value: "no", label: { zh-CN: 先不了, en: Not now }, means: ["no", later] }
  - { value: restart, label: { zh-CN: 从头开始, en: Start again } }
go_on:
  - { value: "@resume", label: { zh-CN: 接着来, en: Go on } }
cannot_say:
  - { value: unsure, label: { zh-CN: 记不清了, en: I don't remember }, words: [不记得, 忘了, can't remember, no idea] }
in_talk:
  - { value: talk, label: { zh-CN: 还是聊着说吧, en: Ask me one at a time } }
exercise_end:
  - { value: done, label: { zh-CN: 做完了, en: I've finished }, means: [done, "yes"] }
  - { value: skipped, label: { zh-CN: 这次先不做, en: Leave it for now }, means: ["no", later] }
ways_on:
  - { value: "@talk", label: { zh-CN: 接着说说, en: Keep talking } }
  - { value: "@human", label: { zh-CN: 找咨询师, en: Talk to a counsellor } }
menu:
  - { value: "@start:sleep", label: { zh-CN: 最近睡不好, en: I'm not sleeping well } }
  - { value: "@start:first-assessment", label: { zh-CN: 了解一下自己的状态, en: Check how I'm doing } }
  - { value: "@start:exercises", label: { zh-CN: 放松一下, en: Help me unwind } }
  - { value: "@talk", label: { zh-CN: 就想聊聊, en: I just want to talk } }
  - { value: "@human", label: { zh-CN: 找咨询师, en: Talk to a counsellor } }

duration:
  - { value: days, label: { zh-CN: 就这几天, en: A few days }, is: { minDays: 1, maxDays: 6 } }
  - { value: weeks, label: { zh-CN: 一两周, en: A week or two }, is: { minDays: 7, maxDays: 14 } }
  - { value: month, label: { zh-CN: 一个月左右, en: About a month }, is: { minDays: 21, maxDays: 45 } }
  - value: months
    label: { zh-CN: 好几个月或更久, en: Months or longer }
    is: { minDays: 90, maxDays: null }
nights:
  - { value: some, label: { zh-CN: 一两晚, en: One or two }, is: { minPerWeek: 1, maxPerWeek: 2 } }
  - { value: half, label: { zh-CN: 三四晚, en: Three or four }, is: { minPerWeek: 3, maxPerWeek: 4 } }
  - value: most
    label: { zh-CN: 差不多每晚, en: Nearly every night }
    is: { minPerWeek: 5, maxPerWeek: 7 }
severity:
  - { value: mild, label: { zh-CN: 有一点，还应付得来, en: "A little, I'm managing" } }
  - { value: moderate, label: { zh-CN: 挺明显的, en: Quite a bit } }
  - { value: severe, label: { zh-CN: 很严重，影响到生活了, en: "A lot, it's affecting my life" } }
change:
  - { value: better, label: { zh-CN: 好一些了, en: A bit better }, means: [better, good, very_good] }
  - { value: same, label: { zh-CN: 差不多, en: About the same }, means: [same, middling] }
  - { value: worse, label: { zh-CN: 更不好了, en: Worse }, means: [worse, very_bad] }
rating:
  - { value: "5", label: { zh-CN: 很好, en: Very good }, means: very_good }
  - { value: "4", label: { zh-CN: 还不错, en: Fairly good }, means: good }
  - { value: "3", label: { zh-CN: 一般, en: So-so }, means: middling }
  - { value: "2", label: { zh-CN: 不太好, en: Not good }, means: bad }
  - { value: "1", label: { zh-CN: 很差, en: Very bad }, means: very_bad }

# The crisis dialogue's own. An operator can relabel these, and cannot change their values.
crisis_answer:
  - { value: "yes", label: { zh-CN: 有, en: "Yes" } }
  - { value: "no", label: { zh-CN: 没有, en: "No" } }
  - { value: unsure, label: { zh-CN: 说不清, en: I'm not sure } }
crisis_safe:
  - { value: "yes", label: { zh-CN: 现在是安全的, en: I'm safe right now }, words: [安全, safe] }
  - { value: "no", label: { zh-CN: 不安全, en: I'm not safe }, words: [危险, not safe, unsafe] }
  - { value: unsure, label: { zh-CN: 说不清, en: I'm not sure } }
crisis_nearby:
  - value: "yes"
    label: { zh-CN: 有人, en: Someone is near }
    words: [室友睡了, 都睡了, 都在睡, asleep, 室友在, 家人在, 朋友在, 爸妈在, 妈妈在, 在隔壁, next room, downstairs, upstairs, is home, is here, are home]
  - value: "no"
    label: { zh-CN: 没有人, en: Nobody is }
    words: [一个人, 只有我, 就我, 没人, 自己住, alone, nobody, no one, by myself, just me]
crisis_callback:
  - value: "no"
    label: { zh-CN: 先不留, en: I'd rather not }
    means: ["no", later]
    words: [不想留, 不留, 不方便]
crisis_next:
  - { value: "@talk", label: { zh-CN: 我想说说发生了什么, en: I want to say what happened } }
  - { value: "@start:grounding", label: { zh-CN: 陪我缓一缓, en: Help me steady myself } }
