- name: a strained student is offered breathing, and followed up
  turns:
    - { say: 快考试了，我特别焦虑, task: exam-season active days }
    - { say: "10", task: exam-strain active q1 }
    - { say: 几乎每天 }
    - { choose: [2, 0], scores: { exam-strain: 6 }, level: L1, task: exam-season active offer }
    - { say: 不用了, replies: [exam-season.close] }
    - { wait: 3d, replies: [return-visit.days], silent: true }

- name: the scale can be asked for by name
  locale: en
  turns:
    - { say: I'd like the exam strain check, task: exam-strain active q1 }
    - { choose: [0, 0, 2], scores: { exam-strain: 0 }, booked: [] }
