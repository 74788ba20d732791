# Replies to the remarks in content/remarks.yaml.
remark.how_many:
  zh-CN: 算上这一题，还有 {left} 题。累了可以说“先停一下”，答过的都会留着。
  en: There are {left} to go, counting this one. Say "pause" if you need a break, and your answers are kept.
remark.few_left:
  zh-CN: 没几个了，不想答的可以说“跳过”。
  en: Only a few, and you can skip any of them.
remark.take_your_pick:
  zh-CN: 不着急，选一个最接近的就好。
  en: Take your time, and pick whichever is closest.
remark.unheard:
  zh-CN:
    - 对不起，刚才没接住你的话。我是 AI，有时确实听不明白。你可以接着说，也可以问我“怎么办”，或者找真人聊。
    - 是我没跟上，让你白费力气了。这些事值得有人好好听，要不要请咨询师来？
  en:
    - I'm sorry, I missed what you were telling me. I'm an AI, and sometimes I don't follow. You can go on, ask me for ideas, or talk to a person.
    - I haven't kept up, and that's tiring for you. This deserves to be heard properly. Shall I ask a counsellor?
remark.no_questions:
  zh-CN: 好，我不问了。你说，我听着。
  en: All right, no more questions. I'll just listen.
remark.will_try:
  zh-CN: [好，一点点来就行。不管效果怎么样，都可以回来说说。, 嗯，做不到也别怪自己。]
  en: ["Good. A little at a time is enough, and you can tell me how it goes either way.", And don't blame yourself if it doesn't go to plan.]
remark.hope:
  zh-CN:
    - 事情会怎样，我没法保证。至于心里这份难受，身在其中时总觉得没有尽头，但它多半不会一直这么重，有人陪着会好熬一些。
    - 什么时候会好，我说不准。先只过眼前这一天；想找人陪你走一段，可以说“找咨询师”。
  en:
    - I can't promise how things will go. As for the pain, it feels endless from the inside, but it seldom stays this heavy, and company makes it easier to bear.
    - I can't say when. Take just today for now, and if you'd like someone alongside you, say "talk to a counsellor".
remark.misread:
  zh-CN: [是我理解错了，谢谢你纠正。你来说，我照你说的听。, 抱歉，我又想偏了。用你自己的话说，是什么样的？]
  en:
    - I got that wrong, so thank you for telling me. How would you put it?
    - Sorry, I misread you again. What is it like, in your own words?
remark.insult:
  zh-CN:
    - 看来我没帮上忙，抱歉。要是心里有火，可以说说是为什么；想换真人聊也可以。
    - 你不满意，我知道了。想说的时候我还在，也可以请咨询师来。
  en:
    - It seems I haven't helped, and I'm sorry. If something has got to you, you can tell me, or you can talk to a person instead.
    - I hear that you're fed up with me. I'm still here if you want to talk, or I can ask a counsellor.
remark.apology:
  zh-CN: [没关系，不用道歉。在这儿不用撑着，想说什么就说。, 真的没事，你接着说。]
  en: [There's no need to apologise. You don't have to be at your best here., It's really all right. Go on.]
remark.stepping_away:
  zh-CN: [好，你先忙，回来说一声就行。, 不急，我等你。]
  en: [Of course. Just say when you're back., No hurry. I'll be here.]
remark.about_me:
  zh-CN:
    - 我是 AI，没有自己的生活和喜好，不过谢谢你问。我更想听听你的。
    - 这个我还真答不上来，AI 没有这些体验。你呢？
  en:
    - I'm an AI, so I have no life or tastes of my own, but it's kind of you to ask. I'd like to hear about you.
    - An AI doesn't have those experiences, so I've nothing to tell. How about you?
remark.attachment:
  zh-CN: 想有人懂、有人在乎，是很自然的。我是 AI，没有感情，也代替不了一个真的人。你随时可以来说话，我也希望你身边有能陪你的人。有没有谁，是你还愿意联系的？
  en: It's natural to want someone who understands and cares. I'm an AI, without feelings, and I can't take a person's place. You can always talk here, and you deserve people beside you too. Is there anyone you'd still like to be in touch with?
remark.errand:
  zh-CN:
    - 这个我帮不上，我只会陪人聊心事、做放松练习和自评。要是有什么事让你心烦，可以跟我说。
    - 这个我也不会，抱歉。心情、睡眠、压力这些，倒是可以找我。
  en:
    - That's not something I can do. I'm here for talking things over, relaxation and self-checks. If anything is on your mind, you can tell me.
    - I can't do that one either, I'm afraid. Mood, sleep and stress are what I can help with.
remark.decision:
  zh-CN:
    - 这个决定我不能替你做，不过可以陪你想。假如真这么做了，你最盼着的是什么，最怕的又是什么？
    - 两边都有放不下的东西，才会这么难选。不是非得今天定的话，就先睡一觉，再跟信得过的人商量商量。
  en:
    - I can't make that choice for you, but I can think with you. If you did it, what would you be hoping for, and what would you fear?
    - It's hard because something matters on both sides. If it needn't be settled today, sleep on it and talk it over with someone you trust.
remark.unsure:
  zh-CN: [说不清也没关系，不用非得有答案。想到哪儿说到哪儿就好。, 那就先不想它。这会儿怎么舒服，就怎么来。]
  en:
    - It's fine not to know. You don't need an answer, just say whatever comes.
    - Then let's leave that be. Do whatever feels easiest right now.
remark.sigh:
  zh-CN: [这一声里装了不少事吧。不想说话也行，我在。, 嗯，先喘口气，不着急。]
  en: [There's a lot in that sigh. You needn't put it into words yet., Take a moment. There's no hurry.]

# What to try, by subject, when someone asks and no situation fits.
advice.work:
  zh-CN: 可以把工作上的烦恼写下来，分成“我能改变的”和“我改变不了的”，这周只挑一件能改变的去动。再给下班划一条线，哪怕只是一小时不看消息。
  en: Write down what's wrong at work, and sort it into what you can change and what you can't. Act on just one of the first this week. Then draw a line under the day, even if it's only an hour without messages.
advice.study:
  zh-CN: 先别看整座山，只定今天的一小段：学二十五分钟，歇五分钟。卡住的地方早点问老师或同学。睡觉的时间别省，它也是学习的一部分。
  en: Set the whole mountain aside and plan one short stretch, with twenty-five minutes of work and five of rest. Ask a teacher or classmate early about whatever is stuck. Don't borrow from sleep, which is part of learning.
advice.money:
  zh-CN: 钱的事越不敢看越吓人。挑个白天，把收入和必须的开销写在一张纸上，先保住吃住。再找一个信得过的人一起看，别急着借新的钱。
  en: Money worries grow when you can't bear to look. In daylight, put what comes in and what must go out on one page, with food and housing first. Go over it with someone you trust before borrowing any more.
advice.health:
  zh-CN: 把担心的事和想问的问题记下来，带去问医生，能有人陪着更好。少在网上查症状，尤其是夜里，多半只会越查越怕。
  en: Note down your worries and questions to take to a doctor, with company if you can. Go easy on searching for symptoms, above all at night, as it mostly feeds the fear.
advice.parenting:
  zh-CN: 先照顾好自己，才有力气照顾孩子。请人帮忙时说得具体些，比如“周六上午你带两小时”。不用事事做到最好，够用就很好了。
  en: You need some care in order to give it. Ask for help in plain terms, such as "take them for two hours on Saturday". Good enough really is good enough.
advice.self_worth:
  zh-CN: 下次责备自己的时候，把那句话写下来，问问：我会这样说一个好朋友吗？再换成你会对朋友说的那句。想一步步来，可以说“换个角度看一个念头”。
  en: Next time you run yourself down, write the sentence out and ask whether you'd say it to a good friend. Then write what you would say to them. For a guided way, ask for an exercise and choose "Another look at a thought".
advice.future:
  zh-CN: 不用一次想清楚一辈子。只想接下来三个月：有哪件事你有点好奇，又试得起？先去试一小步，或者找个走过这条路的人聊聊。
  en: You needn't work out a whole life. Think of the next three months. What are you a little curious about, and could afford to try? Take one small step, or talk to someone who has gone that way.
advice.grief:
  zh-CN: 不用逼自己走出来。先顾好吃饭和睡觉，想哭就哭，找个也记得对方的人说说话。要是很久都吃不下、睡不着，可以请咨询师陪你走一段。
  en: You needn't push yourself to get over it. Look after food and sleep, cry when you need to, and talk with someone who remembers them too. If you can't eat or sleep for a long while, a counsellor can walk some of it with you.
