- name: pausing at item 5 and resuming returns to item 5
  turns:
    - { choose: ["@start:phq-9", 1, 1, 1, 1], task: phq-9 active q5 }
    - { say: 先不做了, intent: task_pause, replies: [repair.paused], task: phq-9 paused q5 }
    - { say: 今天天气不错, task: phq-9 paused q5 }
    - { say: 继续吧, intent: task_resume, replies: [repair.resumed, phq-9.q5], answers: { q4: "1" } }

- name: wanting only to talk suspends the task
  turns:
    - { choose: ["@start:phq-9", 1] }
    - { say: 我想先不做量表，只想随便聊聊, replies: [repair.paused_to_talk], task: phq-9 paused q2 }

- name: after ten minutes the person is asked, and their yes records no answer
  turns:
    - { choose: ["@start:phq-9", 1, 1, 1, 1] }
    - { wait: 11m, replies: [] }
    - { say: 我回来了, replies: [repair.resume_item], includes: 第 5 题 }
    - { say: 好, task: phq-9 active q5, answers: { q5: null } }

- name: opening the page after ten minutes asks too, once
  locale: en
  turns:
    - { choose: ["@start:gad-7", 1] }
    - { arrive: true, replies: [] }
    - { wait: 30m }
    - { arrive: true, replies: [repair.resume_item] }
    - { arrive: true, replies: [] }
    - { say: not now, replies: [repair.left_paused], task: gad-7 paused q2 }

- name: a plain answer after a long pause is not thrown away
  turns:
    - { choose: ["@start:phq-9", 1] }
    - { wait: 30m }
    - { choose: 2, answers: { q2: "2" } }

- name: asking for a half-done scale goes on with it, and starting again clears it
  turns:
    - { choose: ["@start:phq-9", 1, 1, "@pause"] }
    - { say: 我想做PHQ-9, task: phq-9 active q3 }
    - { say: 重新开始, task: phq-9 active q1, answers: { q1: null } }

- name: cancel
  turns:
    - { choose: ["@start:phq-9", 1] }
    - { say: 取消, replies: [repair.cancelled], task: phq-9 abandoned }
    - { say: 继续, replies: [repair.nothing_to_resume] }

- name: skip, repeat and why
  turns:
    - { choose: "@start:gad-7" }
    - { say: 跳过, replies: [repair.skipped, gad-7.q2] }
    - { say: 再说一遍, replies: [repair.repeat, gad-7.q2] }
    - { say: 为什么要问这个, replies: [scale.why, gad-7.q2] }

- name: correcting the last answer in one sentence
  turns:
    - { choose: ["@start:phq-9", 0, 0] }
    - say: 上一题选错了，应该是几乎每天
      replies: [repair.corrected, phq-9.q3]
      answers: { q1: "0", q2: "3" }

- name: correcting an earlier item by its number
  locale: en
  turns:
    - { choose: ["@start:phq-9", 0, 0, 0] }
    - { say: I want to change my answer to question 1, replies: [repair.correcting, phq-9.q1] }
    - { choose: 2, replies: [repair.corrected, phq-9.q4], answers: { q1: "2" } }

- name: going back twice goes two questions back
  turns:
    - { choose: ["@start:gad-7", 0, 0, "@back", "@back"], task: gad-7 active q1 }

- name: correcting item 9 after the score replaces the score and calls for a human
  turns:
    - { choose: ["@start:phq-9", 0, 0, 0, 0, 0, 0, 0, 0, 0], case: none }
    - { say: 上一题选错了, task: phq-9 active q9 }
    - { choose: 2, scores: { phq-9: 2 }, case: page }

- name: correcting an answer that chose the way takes the other way
  turns:
    - { say: 最近老是失眠 }
    - { choose: [weeks, most, mild, fine, "no"], task: sleep active offer_check_in }
    - { choose: ["@back", "yes"], task: muscle-relaxation active play }

- name: an unclear answer is asked about, never guessed
  turns:
    - { choose: "@start:phq-9" }
    - { say: 好, task: phq-9 active q1, answers: { q1: null } }
    - { say: 有时候吧，也可能经常, task: phq-9 active q1, answers: { q1: null } }

- name: a stale choice records nothing
  turns:
    - { choose: ["@start:phq-9", "yes"], replies: [repair.stale, phq-9.q1], answers: { q1: null } }
    - { choose: ["@cancel", 2], replies: [repair.stale_idle] }

- name: a question on the side is answered, and the task goes on
  turns:
    - { choose: ["@start:phq-9", 1] }
    - { say: 谁能看到这些, replies: [explain.who_can_see, phq-9.q2], task: phq-9 active q2 }

- name: a side topic is heard once, and then the task makes room for it
  turns:
    - { choose: ["@start:phq-9", 1] }
    - { say: 今天又被领导骂了，很委屈, task: phq-9 active q2, answers: { q2: null } }
    - { say: 他当着所有同事的面说我, task: phq-9 paused q2 }

- name: another request comes first, and the task is offered again after it
  turns:
    - { choose: ["@start:phq-9", 1] }
    - { say: 带我做个呼吸练习, task: breathing active play }
    - { choose: [done, better], replies: [exercise.better, repair.resume_item] }

- name: a typed label is that choice, even if it sounds like a pause
  turns:
    - { say: 我最近特别焦虑 }
    - { say: 先緩一緩, task: breathing active play }

- name: typing an option of a paused scale goes on with it
  turns:
    - { choose: ["@start:phq-9", 1, "@pause"] }
    - { say: 完全不会, task: phq-9 active q3, answers: { q2: "0" } }
