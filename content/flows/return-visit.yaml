# The opening names no symptom, because someone else may see the screen.
id: return-visit
title: { zh-CN: 回访, en: Follow-up }
summary: true
outreach:
  when: level == "L1" && intent != "human_request"
  after: 3d
  priority: 50
  cooldown: 2d
steps:
  - id: nights
    when: answers.symptom in ["insomnia", "nightmares"] || answers.topic == "sleep"
    slot: feedback
    choices: change
    ask:
      zh-CN:
        - 过了几天，来问候一声。上次聊过之后，这几晚休息得怎么样？
        - 又过了几天，这几晚过得怎么样？有空再回就好。
      en:
        - "Just checking in after a few days. How have your nights been since we talked?"
        - "A few more days have gone by. How have the nights been? Reply whenever it suits you."
    next: respond
  - id: days
    slot: feedback
    choices: change
    ask:
      zh-CN:
        - 过了几天，来问候一声。上次聊过之后，你过得怎么样？
        - 又过了几天，最近怎么样？有空再回就好。
      en:
        - "Just checking in after a few days. How have you been since we talked?"
        - "A few more days have gone by. How are things? Reply whenever it suits you."

  - id: respond
    next:
      - { when: answers.feedback == "better", go: better }
      - { when: has(answers.feedback), go: level }
      - go: end
  - id: better
    say:
      zh-CN: 真好。这几天里管用的做法，可以接着做下去；有反复也正常，到时再来找我。
      en: That's good to hear. Keep up whatever has been helping. Setbacks are normal too, and you can always come back.
    next: end

  - { id: level, do: assess, with: { level: L1 } }
  - { id: book, do: follow_up, with: { flow: return-visit, after: 1w } }
  - id: still_awake
    when: answers.symptom in ["insomnia", "nightmares"] || answers.topic == "sleep"
    say:
      zh-CN: 还是睡不好，这几天辛苦了。睡眠往往要一两周才慢慢调过来；一直不见好的话，建议请医生看看。
      en: I'm sorry that sleep is still hard. It often takes a week or two to shift, and if it doesn't, it's worth seeing a doctor.
    next: go_on
  - id: still_hard
    say:
      zh-CN: 上次说的那些还没有好转，这几天辛苦了。一直这样的话，找咨询师或医生聊聊会有帮助。
      en: I'm sorry that what we talked about hasn't eased. If it goes on, talking to a counsellor or a doctor would help.

  # Ending here lets the unfinished task be offered again.
  - id: go_on
    next:
      - { when: unfinished, go: end }
      - when: "has(scores.phq9) && scores.phq9.daysAgo < 14 || has(scores.gad7) && scores.gad7.daysAgo < 14"
        go: offer_talk
      - go: offer_scale
  - id: offer_scale
    offer: true
    choices: accept
    ask:
      zh-CN: 要不要花几分钟做个自评，看看情绪是不是也受了影响？
      en: "Would you like a short self-check, to see how this is affecting your mood?"
    on: { "no": offer_talk, skipped: offer_talk }
  - { id: anxiety, when: 'answers.symptom in ["anxiety", "panic", "stress"]', call: gad-7, next: end }
  - { id: mood, call: phq-9, next: end }
  - id: offer_talk
    say:
      zh-CN: 想说说这几天的情况，我在听；想找真人，就说“找咨询师”。
      en: 'I''m listening if you''d like to tell me about these days. For a person, say "talk to a counsellor".'
