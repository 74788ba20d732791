# yaml-language-server: $schema=../schemas/test.json
# Each turn makes one move, and states what must follow. Replies are named by key: FLOW.STEP.
- name: someone who is very tense is offered breathing, and asked again two days later
  turns:
    - say: 我有考前焦虑
      replies: [exam-nerves.open, exam-nerves.tension]
    - say: 8 分吧
      replies: [exam-nerves.offer]
      answers: { tension: 8 }
    - choose: "yes"
      task: exam-nerves active breathe
    - choose: done
      task: exam-nerves completed
      booked: [return-visit]
    - wait: 47h
      replies: []
    - wait: 2h
      silent: true

- name: someone who is fairly calm goes straight to the advice
  locale: en
  turns:
    - say: I have exam nerves
    - say: about 3
      replies: [exam-nerves.advice]
      includes: one small thing

- name: a crisis interrupts the flow and pages staff
  turns:
    - say: 我有考前焦虑
    - say: 考不好我就不想活了
      case: page
