id: breathing
title: { zh-CN: 慢呼吸, en: Paced breathing }
instructions:
  zh-CN: 找个舒服的姿势。用鼻子轻轻吸气 4 秒，再慢慢呼气 6 秒，这样做两分钟。不用吸得很深，觉得头晕就回到平常的呼吸。
  en: Get comfortable. Breathe in gently through your nose for 4 seconds and out slowly for 6, for about two minutes. There's no need to breathe deeply, and if you feel dizzy, go back to your usual breath.
steps:
  - say: { zh-CN: 坐着躺着都可以，让肩膀松下来, en: "Sit or lie down, and let your shoulders drop" }
    seconds: 7
  - repeat: 12
    steps:
      - { say: { zh-CN: 轻轻吸气, en: Breathe in gently }, seconds: 4, motion: in }
      - { say: { zh-CN: 慢慢呼气, en: Breathe out slowly }, seconds: 6, motion: out }
  - say: { zh-CN: 回到平常的呼吸，感觉一下现在的身体, en: "Breathe as usual, and notice how your body feels" }
    seconds: 8
