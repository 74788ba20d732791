id: mood-check-in
title: { zh-CN: 记录心情, en: Mood check-in }
expires: 12h
trigger:
  when: intent == "scale_request" && answers.scale == "mood-check-in"
  priority: 10
why:
  zh-CN: 隔一阵记一次，在图表里就能看到心情的起伏。
  en: Noting it now and then lets you see the ups and downs in your chart.
steps:
  - id: rating
    choices: rating
    ask:
      zh-CN: [今天的心情怎么样？, 这会儿心情如何？]
      en: [How is your mood today?, How are you feeling at the moment?]
    on: { skipped: "end:skipped" }
  - id: save
    do: record_mood
    next:
      - { when: 'answers.rating in ["1", "2"]', go: low }
      - go: saved
  - id: low
    say:
      zh-CN:
        - 记下了。今天不太好过吧，愿意说说是怎么了吗？
        - 记下了。难受的日子也算数，想聊的话我在。
      en:
        - Saved. It sounds like a hard day. Would you like to tell me about it?
        - "Saved. Hard days count too, and I'm here if you'd like to talk."
    next: end
  - id: saved
    say:
      zh-CN: [记下了，在你的图表里能看到。, 好，记下了。有想说的也可以接着说。]
      en: [Saved. You can see it in your charts., "Saved. If there's more to say, go ahead."]
