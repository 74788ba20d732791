id: muscle-relaxation
title: { zh-CN: 肌肉放松, en: Muscle relaxation }
summary: true
trigger:
  when: intent == "exercise_request" && answers.exercise == "muscle-relaxation"
  priority: 10
suggest:
  when: emotion == "tired" || answers.symptom in ["insomnia", "fatigue"]
  say:
    zh-CN: 要不要躺好，跟我做三分钟肌肉放松？想接着说也可以。
    en: Would you like to lie back for three minutes of muscle relaxation? We can also keep talking.
steps:
  - { id: play, exercise: muscle-relaxation, on: { skipped: left } }
  - { id: after, call: exercise-feedback, next: end }
  - { id: left, say: repair.declined, next: "end:skipped" }
