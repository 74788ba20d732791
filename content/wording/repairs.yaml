# What every flow says when the talk leaves its path.
repair.paused:
  zh-CN:
    - 好，先停在这里，答过的都留着。想继续的时候说一声就行。
    - 没问题，先放一放。什么时候想接着来，告诉我。
  en:
    - "All right, we'll stop here, and your answers are kept. Just say when you'd like to go on."
    - "No problem, let's leave it for now. Tell me whenever you want to pick it up."
repair.paused_to_talk:
  zh-CN: [好，那就先放一边，答过的都留着。想聊点什么？, 当然可以，先不管它。你说，我听着。]
  en:
    - "Of course. We'll put that aside, and your answers are kept. What's on your mind?"
    - "Sure, that can wait. Go ahead, I'm listening."
repair.talk_first:
  zh-CN: [那些问题先放一放，想接着答就说“继续”。, 问题不着急，之后说“继续”就能回来。]
  en:
    - 'The questions can wait. Say "go on" when you want them back.'
    - 'No hurry with the questions. "Go on" brings them back.'
repair.left_paused:
  zh-CN: 好，先留着，想接着来就说“继续”。现在想聊点什么？
  en: All right, I'll keep it. Say "go on" whenever you like. What would you like to talk about?
repair.cancelled:
  zh-CN: [好，不做了。想聊别的，或者就这样歇一会儿，都可以。, 好，这个就到这里。]
  en:
    - "All right, we'll drop it. We can talk about something else, or just leave it there."
    - "Fine, that's the end of that one."
repair.declined:
  zh-CN: [好，听你的。, 没关系，想要的时候再说。, 好的，那就先不了。]
  en: ["All right, it's up to you.", That's fine. Just say if you change your mind., "Okay, not now."]
repair.sorry:
  zh-CN: 抱歉，是我问得太多了，先不问了。
  en: I'm sorry, that was too many questions. I'll stop.
repair.resume_item:
  zh-CN: 欢迎回来。「{title}」做到了第 {item} 题，要从这里接着做吗？
  en: Welcome back. We had reached item {item} of the {title}. Shall we go on from there?
repair.resume_offer:
  zh-CN: 之前的「{title}」还没聊完，要接着来吗？
  en: We hadn't finished "{title}". Shall we pick it up again?
repair.resumed:
  zh-CN: [好，我们从刚才停下的地方接着来。, 好，接着来。]
  en: ["Good, let's pick up where we left off.", "All right, on we go."]
repair.nothing_to_resume:
  zh-CN: 现在没有做到一半的事。取消了或者放得太久的问卷，可以重新做一份。想从哪里开始？
  en: Nothing is half done at the moment. A questionnaire that was cancelled or left too long can be taken afresh. Where would you like to start?
repair.skipped:
  zh-CN: [没关系，这个先跳过。, 好，这个先不答。]
  en: ["All right, we'll skip that.", "That's fine, we'll leave that one."]
repair.repeat:
  zh-CN: [好，是这个问题：, 我再说一遍：]
  en: ["Here it is:", "Once more:"]
repair.why:
  zh-CN: 问这个是想更清楚你的情况，给的建议才合适。不想答可以跳过。
  en: It helps me understand your situation, so that what I suggest fits. You can skip it if you prefer.
repair.correcting:
  zh-CN: 好，我们回到这一题重新选。
  en: All right, let's go back to that one.
repair.corrected:
  zh-CN: 改好了，记为“{answer}”。
  en: I've changed that to "{answer}".
repair.nothing_to_correct:
  zh-CN: 前面还没有可以改的回答。
  en: There's no earlier answer to change yet.
repair.unclear:
  zh-CN:
    - 我没太确定你的意思，不想替你猜。
    - 抱歉，我还是没看明白。换个说法，或者直接选一个都行。
  en:
    - "I'm not sure what you meant, and I don't want to guess."
    - "Sorry, I still didn't follow. You can put it another way, or pick the closest."
repair.unclear_again:
  zh-CN: 这个不好答的话，可以说“跳过”，或者说“先不做了”。
  en: If this one is hard to answer, you can say "skip" or "pause".
repair.which:
  zh-CN: 是更接近“{first}”，还是“{second}”？
  en: Is that closer to "{first}" or to "{second}"?
repair.noted:
  zh-CN: [嗯，这个我记下了。, 好，知道了。]
  en: [I've noted that., Thanks for telling me.]
repair.field_unclear:
  zh-CN: “{field}”这一项我没看懂，其他的都记下了。
  en: I couldn't read "{field}", but I've kept the rest.
repair.field_unknown:
  zh-CN: 这个时间我拿不准该填在哪一项，我们一项一项来。
  en: I'm not sure where that time belongs, so let's take them one by one.
repair.stale:
  zh-CN: 那个选项不是现在这道题的，所以没有记下。现在的问题是：
  en: "That choice isn't one for the current question, so I haven't recorded it. We're here:"
repair.stale_idle:
  zh-CN: 那个选项已经过期了，没有记下。你可以直接打字，或者从这里开始：
  en: "That choice no longer applies, so I haven't recorded it. You can type, or start from here:"
repair.exercise_paused:
  zh-CN: 好，先停在这里，下次从这儿接着做。
  en: All right, we'll stop here, and carry on from this point next time.
repair.lost_place:
  zh-CN: 抱歉，这个环节出了点问题，没法继续了。我们聊点别的，或者重新开始都可以。
  en: I'm sorry, something is wrong with this part and I can't go on with it. We can talk about something else, or start again.

# How a tapped control reads in the list of messages.
control.skip: { zh-CN: 跳过, en: Skip }
control.back: { zh-CN: 改上一题, en: Change my last answer }
control.why: { zh-CN: 为什么问这个？, en: "Why do you ask?" }
control.pause: { zh-CN: 先停一下, en: Pause }
control.resume: { zh-CN: 接着来, en: Go on }
control.cancel: { zh-CN: 不做了, en: Cancel }
control.repeat: { zh-CN: 再说一遍, en: Say that again }
control.human: { zh-CN: 找咨询师, en: Talk to a counsellor }
control.menu: { zh-CN: 你能做什么？, en: "What can you do?" }
control.talk: { zh-CN: 就想聊聊, en: I just want to talk }

repair.whole_period:
  zh-CN: 这一题问的是整段时间里有多少天是这样，不只是今天，也不论有没有打算。
  en: "This one asks how many days it was so over the whole period, not only today, and whether or not there was any plan."
confirm.stored:
  zh-CN: 记为“{answer}”。
  en: 'Noted as "{answer}".'
confirm.answer:
  zh-CN:
    - 你的意思更接近“{answer}”，对吗？不对的话，选一个更合适的就好。
    - 我理解的是“{answer}”，是这样吗？
  en:
    - 'Is "{answer}" the closest? If not, pick the one that fits better.'
    - 'I took that as "{answer}". Is that right?'
confirm.flow:
  zh-CN:
    - 要不要花几分钟，跟着「{title}」理一理？想先接着说也可以。
    - 愿意的话，我可以用「{title}」问你几个小问题；接着聊也行。
  en:
    - 'Would it help to take a few minutes over "{title}"? Or just keep talking.'
    - 'If you like, I can ask a few short questions from "{title}". We can also just keep talking.'
