id: explain
title: { zh-CN: 答疑, en: A question }
aside: true
trigger:
  when: intent == "help_request" && has(answers.question)
  priority: 20
steps:
  - { id: answer, do: explain }
