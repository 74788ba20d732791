# Started by the situation someone_struggling.
id: someone-else
title: { zh-CN: 担心身边的人, en: Worried about someone }
expires: 12h
steps:
  - { id: heard, do: reflect }
  - id: danger
    offer: true
    ask:
      zh-CN: 我先问一句要紧的：对方有没有说过不想活，或者伤害过自己？
      en: "One important question first. Have they spoken of not wanting to live, or hurt themselves?"
    why:
      zh-CN: 有这样的迹象，就要尽快请人帮忙，不能只靠你一个人。
      en: If there are such signs, others need to help soon. It shouldn't rest on you alone.
    choices:
      - { value: "yes", label: { zh-CN: 有, en: "Yes" } }
      - { value: "no", label: { zh-CN: 没有, en: "No" }, words: [没听说, 没说过, not that i know] }
      - { value: unsure, label: { zh-CN: 不清楚, en: I don't know } }
    on: { "yes": call_staff }
  - { id: fitting, do: advise, on: { nothing_fits: close }, next: close }
  - { id: call_staff, do: raise_risk, with: { kind: third_party }, next: end }
  - id: close
    say:
      zh-CN: 你不用负责让对方好起来，也别忘了照顾自己。还有什么担心的，可以接着说。
      en: It isn't your job to make them well, and you need looking after too. Tell me if anything else worries you.
