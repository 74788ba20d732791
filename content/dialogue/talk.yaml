# Open talk: what is left when no task and no request has taken the message.
id: dialogue.talk
title: { zh-CN: 自由聊天, en: Open talk }
ratherThanRepeat: invite
hears:
  just_talk: just_talk
  # A trouble that is told in the middle of a talk, or that is only likely, starts no questions.
  complaint:
    - { when: '!complains && remark != ""', go: end:ignored }
    - { when: leads && newSituation || midTalk && (wantsAdvice || newSituation), go: end:ignored }
    - { when: unsure || talkTurns > 2, go: offer }
    - go: start
  talk:
    - { when: formsOnly, go: plain }
    - { when: pressing || unusual || complains && remark != "drunk", go: trouble }
    - go: remark
steps:
  - { id: start, do: start_flow, next: end }
  - { id: offer, when: "!newSituation && !wantsAdvice", do: offer_flow, on: { just_offered: end:ignored }, next: end }
  - { id: only_talk, next: end:ignored }
  - { id: just_talk, do: listen, with: { for: 20m }, next: [{ when: saysMore, go: end:ignored }, go: go_ahead] }
  - { id: go_ahead, do: count_turn }
  - { id: open, say: talk.open, next: end }

  - id: remark
    switch: remark
    on:
      unheard: unheard
      insult: insult
      enough: enough
      no_questions: no_questions
      hope: hope
      stepping_away: stepping_away
      about_me: about_me
      attachment: attachment
      misread: misread
      apology: apology
      unsure: unsure
      sigh: sigh
      errand: errand
      drunk: drunk
      acknowledge: acknowledge
      greeting: greet_again
      thanks: thanks
      minimise: minimise
      goodbye: goodbye
      back: back
      another: another
    next: trouble
  # Someone who feels unheard or has had enough is not met with a new round of questions.
  - { id: unheard, say: remark.unheard, choices: ways_on, next: leave_in_peace }
  - { id: insult, say: remark.insult, choices: ways_on, next: leave_in_peace }
  - { id: enough, say: talk.let_go }
  - { id: leave_in_peace, do: listen, with: { for: 20m }, next: end }
  - { id: no_questions, say: remark.no_questions }
  - { id: keep_quiet, do: listen, with: { for: 20m, quietly: true }, next: end }
  - { id: hope, say: remark.hope, next: end }
  - { id: stepping_away, say: remark.stepping_away, next: end }
  - { id: about_me, say: remark.about_me, next: end }
  - { id: attachment, say: remark.attachment, next: end }
  - { id: misread, say: remark.misread, model: answer, next: end }
  - { id: apology, say: remark.apology, model: answer, next: end }
  - { id: unsure, say: remark.unsure, model: answer, next: end }
  - { id: sigh, say: remark.sigh, model: answer, next: end }
  - { id: errand, say: remark.errand, model: answer, next: end }
  - { id: drunk, say: remark.drunk, next: end }
  - { id: acknowledge, say: talk.acknowledge, model: answer, next: end }
  - { id: back, when: unfinished, do: offer_to_resume, next: end }
  - { id: greet_again, when: returning, say: talk.greeting_returning, model: reword, next: end }
  - { id: greet, say: talk.greeting, choices: menu, next: end }
  - { id: thanks, say: talk.thanks, next: end }
  - { id: minimise, say: talk.minimise, next: end }
  # Someone who leaves with a paged case still open takes a number with them.
  - { id: goodbye, when: paged, say: crisis.goodbye, attach: hotlines, next: end }
  - { id: take_care, say: talk.goodbye, next: end }
  - { id: another, when: leftExercise, do: start_flow, with: { flow: exercises }, next: end }

  - { id: trouble, when: leads, do: listen, with: { for: 20m } }
  - { id: advice, when: wantsAdvice, do: give_advice, on: { nothing_fits: plain }, next: end }
  - { id: pressing, when: leads || flowFits, do: meet_situation, on: { nothing_new: plain }, next: end }
  - { id: nothing_to_stop, when: intent == "task_pause" && !("just_talk" in cues), say: talk.let_go, next: end }

  - id: plain
    do: count_turn
    next:
      - { when: unusual, go: check_in }
      - { when: '"impatient" in cues', go: sorry }
      - go: listen
  - { id: check_in, do: note_check_in }
  - { id: different_today, say: talk.check_in, next: end }
  - { id: sorry, say: talk.impatient, next: end }

  - { id: listen, when: formsOnly || !typed, say: talk.menu, choices: menu, next: end }
  - { id: suggest, when: timeToSuggest, do: suggest_flow, on: { nothing_fits: go_with_it }, next: end }
  # A situation that was met already is met again only when the message makes no move.
  - { id: go_with_it, when: sameSituation && !wantsAdvice, do: follow_move, on: { nothing_fits: situation }, next: end }
  - id: situation
    do: meet_situation
    on: { nothing_new: move }
    next: end
  - { id: move, when: "!wantsAdvice", do: follow_move, on: { nothing_fits: question }, next: end }
  - id: question
    next:
      - { when: '!wantsAdvice && (remark != "question" || complains)', go: invite }
      - { when: grieving, go: about_grief }
      - { when: wantsAdvice && aboutTrouble, go: what_to_do }
      - { when: wantsAdvice, go: tell_me_first }
      - { when: aboutTrouble, go: open_question }
      - go: no_answer
  - { id: about_grief, say: talk.grief_question, parts: [sympathy, talk.grief_question], model: answer, next: end }
  - { id: what_to_do, say: talk.what_to_do, parts: [sympathy, talk.what_to_do], model: answer, next: end }
  - { id: tell_me_first, say: talk.tell_me_first, model: answer, next: end }
  - { id: open_question, say: talk.open_question, parts: [sympathy, talk.open_question], model: answer, next: end }
  - { id: no_answer, say: talk.no_answer, choices: menu, model: answer, next: end }
  - { id: invite, do: invite }
