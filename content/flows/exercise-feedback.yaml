# Every exercise ends by calling this, and its answer goes into the summary.
id: exercise-feedback
title: { zh-CN: 练习之后, en: After the exercise }
expires: 12h
steps:
  - id: feedback
    offer: true
    ask: exercise.ask_feedback
    choices: change
    on: { better: better, same: same, worse: worse }
    next: end:answered
  - { id: better, say: exercise.better, next: "end:answered" }
  - { id: same, say: exercise.same, next: "end:answered" }
  - { id: worse, say: exercise.worse, next: "end:answered" }
