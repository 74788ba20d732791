id: breathing
title: { zh-CN: 慢呼吸, en: Paced breathing }
summary: true
trigger:
  when: intent == "exercise_request" && answers.exercise == "breathing"
  priority: 10
suggest:
  when: emotion in ["anxious", "angry", "frustrated"] || answers.symptom in ["anxiety", "stress", "irritability"]
  say:
    zh-CN: 要不要先花两分钟，跟我把呼吸放慢一点？想接着说也完全可以。
    en: Would you like to take two minutes to slow your breathing with me? It's just as fine to keep talking.
steps:
  - { id: play, exercise: breathing, on: { skipped: left } }
  - { id: after, call: exercise-feedback, next: end }
  - { id: left, say: repair.declined, next: "end:skipped" }
