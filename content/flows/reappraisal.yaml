id: reappraisal
title: { zh-CN: 换个角度看一个念头, en: Another look at a thought }
summary: true
expires: 3d
trigger:
  when: intent == "exercise_request" && answers.exercise == "reappraisal"
  priority: 10
suggest:
  when: answers.topic == "self_worth"
  say:
    zh-CN: 要不要挑一个最让你难受的念头，一起换个角度看看？不想做也没关系。
    en: Shall we take the thought that hurts most, and look at it from another side? It's fine not to.
why:
  zh-CN: 难受的时候，人容易把一个念头当成全部事实。这几个问题不是要你硬往好处想，只是帮你看得全一点。
  en: When we're upset, one thought can pass for the whole truth. These questions aren't about thinking positively, only about seeing more of the picture.
steps:
  - id: thought
    type: text
    ask:
      zh-CN: 那个让你难受的念头是什么？照它在脑子里的样子写下来就好。
      en: "What's the thought that's troubling you? Write it just as it sounds in your head."
    on: { skipped: "end:skipped" }
  - id: evidence_for
    type: text
    ask:
      zh-CN: 会这样想，总有原因。是哪些事让你觉得它是真的？
      en: "There'll be a reason that you think so. What makes it seem true?"
  - id: evidence_against
    type: text
    ask:
      zh-CN: 嗯。那有没有哪些事，和这个念头对不上？再小的例外也算。
      en: "I see. And is there anything that doesn't fit it? Even a small exception counts."
  - id: friend
    type: text
    ask:
      zh-CN: 如果是你很在乎的朋友这样想，你会对这位朋友说什么？
      en: "If a friend you care about had this thought, what would you say to them?"
  - id: balanced
    type: text
    ask:
      zh-CN: 把这些放在一起，能不能换一句更公道、你自己也信的话？
      en: "Putting that together, is there a fairer way to say it, one that you believe?"
  - id: keep
    needs: [balanced]
    say:
      zh-CN: 这是你自己找到的说法。原来那个念头再冒出来的时候，可以回来看看它。
      en: You found those words yourself. When the old thought turns up again, you can come back and read them.
  - { id: after, call: exercise-feedback }
