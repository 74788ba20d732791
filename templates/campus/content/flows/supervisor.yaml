# yaml-language-server: $schema=../../schemas/flow.json
id: supervisor
title: { zh-CN: 和导师相处, en: You and your supervisor }
summary: true
# A phrase starts its flow whatever else the message says, so 导师 alone would also catch good news.
trigger:
  phrases: [导师压力, 导师总是骂, 导师老是骂, 导师天天骂, 导师骂我, 被导师骂, 导师不管我, 导师不让我毕业, 和导师关系不好, 和导师有矛盾, 跟导师处不来, 害怕导师, trouble with my supervisor, problems with my supervisor, afraid of my supervisor]
  when: situation == "hard_boss" && answers.topic == "study"
  priority: 6 # Above the built-in flows for stress and relationships.
  cooldown: 1d
steps:
  - id: trouble
    ask:
      zh-CN: 很多事都要过导师这一关，处得不顺，确实很耗人。你的情况更像哪一种？
      en: So much depends on a supervisor that it's draining when things go badly. Which is nearest to your situation?
    why: { zh-CN: 有的事可以试着沟通，有的事不该你一个人扛。, en: "Some things can be talked through, and some you shouldn't face alone." }
    choices:
      - { value: pressure, label: { zh-CN: 要求太高、催得太紧, en: Too much pressure } }
      - { value: neglect, label: { zh-CN: 得不到指导, en: No guidance } }
      - { value: mistreated, label: { zh-CN: 被羞辱、威胁或骚扰, en: "Humiliation, threats or harassment" } }
    on: { pressure: pressure, neglect: neglect, mistreated: mistreated, skipped: offer }
  - id: pressure
    say:
      zh-CN: 一直被催，很容易觉得是自己不行。下次见面前，可以把手头的事列出来，请导师定个先后，比一个人硬扛要实际。
      en: Constant pressure can make you feel that you are the problem. Before you next meet, list what is on your plate and ask which should come first.
    next: offer
  - id: neglect
    say:
      zh-CN: 没人指路，做不动很正常。可以试着一次只问一个具体的问题，附上你想到的两种做法；也问问同门或别的老师。
      en: It's hard to make progress with no direction. Try one specific question at a time, with two options that you have thought of, and ask others in your field too.
    next: offer
  - id: mistreated
    say:
      zh-CN: 这不是你的错，也不是严格要求。在保证安全的前提下，把时间、经过和聊天记录留好，告诉一个你信得过的人。要不要反映、什么时候反映，可以慢慢想。
      en: That isn't your fault, and it isn't just high standards. If it's safe to, keep dates and messages, and tell someone you trust. You can take your time over whether to report it.
  - id: offer
    offer: true
    choices: accept
    ask: { zh-CN: 想请中心的老师和你聊聊这件事吗？, en: Would you like someone from the centre to talk it over with you? }
    on: { "no": close, skipped: close }
  - { id: refer, do: refer, next: end }
  - id: close
    say: { zh-CN: 好。想多说说的话，我在听。, en: All right. I'm listening if you'd like to say more. }
