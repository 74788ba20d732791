id: reminder
title: { zh-CN: 设提醒, en: Setting a reminder }
aside: true
expires: 1h
trigger:
  when: intent == "help_request" && has(answers.reminder)
  priority: 30
steps:
  - id: set
    do: set_reminder
    on: { no_time: when, morning_or_evening: half, past: past, too_many: too_many }
    next: end
  - id: past
    say: { zh-CN: 那个时间已经过去了。, en: That time has already passed. }
  - id: when
    type: schedule
    ask:
      zh-CN: 想让我什么时候提醒你？比如“每天晚上九点”或者“周五下午三点”。
      en: When shall I remind you? For example, "every day at 9 pm" or "Friday at 3 pm".
    on: { skipped: "end:skipped" }
    next: set
  - id: half
    ask: { zh-CN: 是上午，还是下午或晚上？, en: "Is that in the morning, or in the afternoon or evening?" }
    choices:
      - { value: morning, label: { zh-CN: 上午, en: Morning }, words: [早上, 早晨, 凌晨, am] }
      - value: evening
        label: { zh-CN: 下午或晚上, en: Afternoon or evening }
        words: [下午, 晚上, 夜里, 傍晚, pm, afternoon, evening, night]
    on: { skipped: "end:skipped" }
    next: set
  - id: too_many
    say:
      zh-CN: 提醒最多能设 30 个，现在已经满了。说“我的提醒”，可以取消不用的。
      en: 'You can have 30 reminders, and they''re all in use. Say "my reminders" to cancel some.'
