# yaml-language-server: $schema=../schemas/test.json
- name: a question in other words finds its answer
  turns:
    - { say: 学校心理中心怎么预约, replies: [answer.booking] }
    - { say: 测试结果对保研有没有影响, replies: [answer.results], task: none }

- name: a question in the middle of a scale is answered, and the scale goes on
  turns:
    - { choose: ["@start:gad-7", 1], task: gad-7 active q2 }
    - { say: 测评结果会影响保研吗, replies: [answer.results, gad-7.q2], task: gad-7 active q2 }

- name: a question in English
  locale: en
  turns:
    - { say: how do I get an appointment, replies: [answer.booking] }

- name: worry about an exam gets one next step and a return visit
  turns:
    - { say: 快考试了，我特别焦虑, task: exams active hardest }
    - { say: 学不进去, includes: 只做一道题, task: exams completed, booked: [return-visit] }

- name: a student who is mistreated by a supervisor can reach the centre
  turns:
    - { say: 我和导师关系不好, task: supervisor active trouble }
    - { choose: mistreated, includes: 不是你的错, case: none }
    - { choose: "yes", case: daytime }

- name: different habits in a shared room tell nobody
  turns:
    - { say: 我和室友处不来, task: room-mates active trouble }
    - { choose: habits, replies: [room-mates.habits, room-mates.close], case: none }

- name: trouble in a shared room is recognised by its meaning
  turns:
    - { say: 舍友天天半夜打游戏，说了也不听, task: room-mates active trouble }

- name: a classmate in danger pages staff
  turns:
    - { say: 我有点担心我同学, task: classmate active danger }
    - { choose: "yes", level: L2, action: case }

- name: someone who is not sure is told how to ask
  locale: en
  turns:
    - { choose: ["@start:classmate", unsure], includes: ask plainly, task: classmate active offer, case: none }
