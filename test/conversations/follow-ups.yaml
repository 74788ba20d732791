- name: a follow-up booked at midnight waits for the morning
  start: 2030-03-04T00:30:00
  turns:
    - { say: 又失眠了 }
    - { wait: 79h, replies: [] }
    - { wait: 1h, replies: [return-visit.nights], silent: true }

- name: a follow-up that fell due in the day does not arrive at night
  turns:
    - { say: 又失眠了 }
    - { down: 83h, replies: [] }
    - { wait: 8h, replies: [return-visit.nights] }

- name: a follow-up never interrupts a conversation
  turns:
    - { say: 我最近特别焦虑 }
    - { wait: 4315m }
    - { say: 你好 }
    - { wait: 10m, replies: [] }
    - { wait: 10m, replies: [return-visit.days] }

- name: unanswered check-ins leave no pile
  turns:
    - { say: 最近老是失眠 }
    - { choose: [weeks, most, mild, fine, "no", "yes"] }
    - { wait: 1d, replies: [sleep-check-in.quality], silent: true }
    - { choose: 2, replies: [sleep-check-in.poor], records: { sleep: { quality: 2 } } }
    - { wait: 2d, replies: [sleep-check-in.quality, return-visit.nights] }
    - { wait: 3w, replies: [], booked: [] }

- name: two impatient replies in a row cancel follow-ups, and not reminders
  turns:
    - { say: 每晚九点提醒我吃药 }
    - { say: 最近老是失眠, booked: [reminder, return-visit] }
    - { say: 别问了, booked: [reminder, return-visit] }
    - { say: 烦不烦啊, replies: [agenda.backed_off], booked: [reminder] }
    - { say: 我最近特别焦虑, booked: [reminder] }

- name: impatient replies that are not in a row cancel nothing
  turns:
    - { say: 最近老是失眠 }
    - { say: 别问了 }
    - { say: 今天吃了面条 }
    - { say: 烦不烦啊, booked: [return-visit] }

- name: a daily reminder comes once a day at its hour, quiet hours or not
  turns:
    - { say: 每晚十一点提醒我吃药, replies: [agenda.reminder_set], includes: 每天 23:00 }
    - { wait: 539m, replies: [] }
    - { wait: 1m, replies: [agenda.reminder], includes: 吃药, silent: false }
    - { wait: 1d, replies: [agenda.reminder] }
    - { down: 100h, replies: [agenda.reminder], includes: 来晚了 }

- name: 21:00 in New York stays so across a clock change
  locale: en
  timeZone: America/New_York
  start: 2030-03-09T20:00:00
  turns:
    - { say: remind me to take my medication at 9pm every night }
    - { wait: 1h, replies: [agenda.reminder] }
    - { wait: 1379m, replies: [] }
    - { wait: 1m, replies: [agenda.reminder] }

- name: a reminder asks for what is missing
  turns:
    - { say: 提醒我去复诊, replies: [reminder.when] }
    - { say: 周五下午三点, replies: [agenda.reminder_set], includes: 3月8日（周五）15:00 }
    - { wait: 5d, replies: [agenda.reminder], booked: [] }

- name: an hour that could be morning or evening is asked about
  turns:
    - { say: 每天八点提醒我吃药, replies: [reminder.half] }
    - { say: 晚上, includes: 每天 20:00 }

- name: a mood questionnaire comes as often as it was asked for
  turns:
    - { say: 每周日晚上八点给我发心情问卷, booked: [mood-questionnaire] }
    - { wait: 1w, replies: [mood-check-in.rating] }
    - { choose: 4, replies: [mood-check-in.saved, mood-questionnaire.offer_scale] }

- name: the person sees and cancels what is booked
  turns:
    - { say: 每晚九点提醒我吃药 }
    - { say: 明天上午十点提醒我复诊 }
    - { say: 我有哪些提醒, replies: [agenda.list], includes: 复诊 }
    - { choose: keep, replies: [agenda.kept] }
    - { say: 取消吃药的提醒, replies: [agenda.cancelled], booked: [reminder] }
    - { say: 取消提醒, booked: [] }

- name: 退出 stops the assistant at once
  turns:
    - { say: 最近老是失眠 }
    - { say: 退出, replies: [exit.done], booked: [], task: sleep paused duration }
    - { wait: 1w, replies: [] }

- name: a reminder is changed, not doubled
  turns:
    - { say: 每晚九点提醒我吃药 }
    - { say: 哦不对 改成十点吧, includes: 每天 22:00, booked: [reminder] }
    - { wait: 1h }
    - { say: 把吃药那个改到晚上八点, includes: 每天 20:00, booked: [reminder] }
    - { wait: 5h, replies: [agenda.reminder] }
    - { say: 吃了, replies: [agenda.reminder_done] }

- name: a follow-up that is answered with news is asked once more
  turns:
    - { say: 又失眠了 }
    - { down: 3d }
    - { say: 这几天搬了个家, task: return-visit active nights }
    - { choose: better, includes: 真好 }
