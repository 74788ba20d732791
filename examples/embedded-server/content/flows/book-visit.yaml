id: book-visit
title: { zh-CN: 预约来访, en: Booking a visit }
trigger: { phrases: [预约来访, book a visit] }
steps:
  - id: day
    ask: { zh-CN: 你哪天方便？, en: Which day suits you? }
    choices:
      - { value: weekday, label: { zh-CN: 工作日, en: A weekday } }
      - { value: weekend, label: { zh-CN: 周末, en: The weekend } }
  - { id: request, do: request_visit, on: { closed: closed } }
  - id: requested
    say: { zh-CN: 好，我把你的预约请求转给前台。, en: I'll pass your request to the front desk. }
    next: end
  - id: closed
    say: { zh-CN: 抱歉，中心周末不开门。, en: "I'm sorry, the centre is closed at weekends." }
    next: day
