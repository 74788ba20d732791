# yaml-language-server: $schema=../../schemas/flow.json
id: room-mates
title: { zh-CN: 宿舍里的事, en: Living with room-mates }
summary: true
trigger:
  phrases: [宿舍矛盾, 寝室矛盾, 室友矛盾, 室友闹矛盾, 舍友闹矛盾, 和室友吵, 跟室友吵, 和舍友吵, 和室友处不来, 和室友关系不好, 室友太吵, 室友孤立我, 被室友孤立, trouble with my roommate, problems with my roommate, argued with my roommate]
  when: situation == "shared_room"
  priority: 6 # Above the built-in flow for relationships.
  cooldown: 1d
steps:
  - id: trouble
    ask:
      zh-CN: 住的地方不舒心，连个歇口气的地方都没有。主要是哪方面的事？
      en: It's hard when the place you live gives you no rest. What is it mostly about?
    choices:
      - { value: habits, label: { zh-CN: 作息或习惯不合, en: Different hours or habits } }
      - { value: quarrel, label: { zh-CN: 闹了矛盾, en: We fell out } }
      - { value: excluded, label: { zh-CN: 被孤立或欺负, en: I'm left out or picked on } }
    on: { habits: habits, quarrel: quarrel, excluded: excluded, skipped: close }
  - id: habits
    say:
      zh-CN: 挑个大家都不累的时候，只提一件具体的事，比如“十二点以后能不能戴耳机”，也问问对方有什么希望你注意的。
      en: Choose a calm moment and ask for one specific thing, such as headphones after midnight. Ask what they would like from you, too.
    next: close
  - id: quarrel
    say:
      zh-CN: 吵完还得天天见面，是挺别扭的。等气消一些再单独聊，先说自己的感受，不急着分对错。做不成朋友，能客气相处也很好。
      en: It's awkward to see each other every day after a row. Talk one to one when things have cooled, starting with how you felt. Being civil is enough.
    next: close
  - id: excluded
    offer: true
    choices: accept
    ask:
      zh-CN: 天天这样一定很难受，你不该被这样对待，也不用一个人忍着。想请中心的老师和你一起想办法吗？
      en: That must hurt, day after day. You don't deserve it, and you needn't put up with it alone. Would you like someone from the centre to help?
    on: { "no": close, skipped: close }
  - { id: refer, do: refer, next: end }
  - id: close
    say: { zh-CN: 也给自己在宿舍外留个能放松的地方。还想说什么，我在听。, en: "It helps to have somewhere else to unwind, too. I'm listening if there is more." }
