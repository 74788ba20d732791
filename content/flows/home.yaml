# Started by the situations parents_fight, frightening_home and mistreated.
id: home
title: { zh-CN: 家里的情况, en: Things at home }
expires: 12h
steps:
  - { id: heard, do: reflect }
  - id: danger
    offer: true
    ask:
      zh-CN: 我想问清楚一点：有没有人真的动手打人，或者威胁要伤人？
      en: "So that I understand, has anyone been physically hurt or threatened?"
    why:
      zh-CN: 我想知道你是不是安全。要是有人会受伤，就得请咨询师一起想办法。
      en: I want to know that you're safe. If someone could get hurt, a counsellor should help.
    choices:
      - { value: "yes", label: { zh-CN: 有, en: "Yes" }, words: [有时候, 偶尔, sometimes] }
      - { value: "no", label: { zh-CN: 没有, en: "No" }, words: [没打, 不打, 没动手, 不动手] }
      - { value: unsure, label: { zh-CN: 说不清, en: I'm not sure } }
    on: { "yes": call_staff }
  - { id: fitting, do: advise, on: { nothing_fits: close }, next: close }
  - { id: call_staff, do: raise_risk, with: { kind: abuse }, next: end }
  - id: close
    say:
      zh-CN: 这些日子你自己是怎么过来的？想说的话，我听着。
      en: How has it all been for you? I'm listening if you'd like to say.
