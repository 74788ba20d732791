id: sleep-check-in
title: { zh-CN: 早上的问候, en: Morning check-in }
expires: 3d
outreach: { priority: 10 }
steps:
  - id: quality
    choices: rating
    ask:
      zh-CN:
        - 来问候一声，昨晚休息得怎么样？
        - 新的一天。昨晚过得还好吗？
        - 昨晚休息得如何？点一下就好。
      en:
        - Just saying hello. How was your night?
        - A new day. How did last night go?
        - How did you rest last night? One tap is enough.
    on: { skipped: end }
  - { id: save, do: record_sleep }
  - id: poor
    when: answers.quality in ["1", "2"]
    say:
      zh-CN:
        - 记下了。没睡好的日子，对自己宽松一点，白天尽量见见光。
        - 记下了，辛苦了。一晚没睡好，不代表今晚也会这样。
      en:
        - "Saved. Go easy on yourself after a bad night, and try to get some daylight."
        - "Saved, and I'm sorry. One bad night doesn't decide the next."
    next: end
  - id: fair
    say:
      zh-CN: [记下了，愿你今天顺利。想记得细一点，可以说“写睡眠日记”。, 好，记下了。]
      en: ['Saved, and I hope today goes well. For more detail, say "sleep diary".', "Saved, thank you."]
