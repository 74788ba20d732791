# yaml-language-server: $schema=../../schemas/flow.json
# A flow is a list of steps. Pausing, skipping, going back and risk screening come with every flow.
id: exam-nerves
title: { zh-CN: 考前紧张, en: Exam nerves }
summary: true

# It starts when a message holds one of the phrases, or when the condition holds.
trigger:
  phrases: [考前焦虑, 考前紧张, exam nerves]
  when: intent == "symptom_report" && answers.symptom == "anxiety" && answers.topic == "exams"
  priority: 6 # Above the built-in anxiety flow, which has 4.
  cooldown: 1d

steps:
  - id: open
    say:
      zh-CN: 考试前心里发紧，很多人都会这样。我们一起理一理。
      en: Lots of people feel on edge before an exam. Let's look at it together.

  # The answer goes into the slot `tension`, whether it is tapped or typed.
  - id: tension
    type: number
    min: 0
    max: 10
    ask:
      zh-CN: 如果 0 是很平静，10 是紧张到极点，你现在是几分？
      en: If 0 is calm and 10 is as tense as you can be, where are you now?
    why:
      zh-CN: 知道你现在有多紧张，才好决定先做什么。
      en: Knowing how tense you are helps us choose what to do first.
    next:
      - { when: answers.tension >= 6, go: offer }
      - go: advice

  - id: offer
    choices: accept
    offer: true
    ask:
      zh-CN: "{tension} 分，是挺难熬的。要不要先花两分钟，一起把呼吸放慢？"
      en: "{tension} is a lot to sit with. Shall we take two minutes to slow your breathing?"
    on: { "no": advice, skipped: advice }

  - { id: breathe, exercise: breathing }

  - id: advice
    say:
      zh-CN: 今天先挑一小块复习，做完就歇一歇。不用一次把所有的都顾上。
      en: Pick one small thing to revise today, and rest when it's done. You needn't cover it all at once.

  # The built-in return visit asks how things are, outside the quiet hours.
  - { id: book, do: follow_up, with: { flow: return-visit, after: 2d } }
