# Comes as often as the person asked for it.
id: mood-questionnaire
title: { zh-CN: 心情问卷, en: mood questionnaire }
outreach: { priority: 20 }
steps:
  - { id: mood, call: mood-check-in, on: { skipped: end } }
  - id: offer_scale
    when: "!(has(scores.phq9) && scores.phq9.daysAgo < 7)"
    offer: true
    choices: accept
    ask:
      zh-CN: 要不要再做一份 9 题的情绪自评，看看这两周的整体情况？
      en: "Would you also like the 9-question mood check, for the last two weeks as a whole?"
    on: { "yes": scale, "no": declined }
    next: end
  - { id: recently_taken, next: end }
  - { id: declined, say: repair.declined, next: end }
  - { id: scale, call: phq-9 }
