# Replies to the remarks in content/remarks.yaml.
remark.how_many:
  zh-CN:
    - 算上这一题，还有 {left} 题。累了可以说“先停一下”，答过的都会留着。
    - 连这一题在内，还剩 {left} 题。想歇一歇就说“先停一下”，前面答的不会丢。
  en:
    - There are {left} to go, counting this one. Say "pause" if you need a break, and your answers are kept.
    - That leaves {left}, including this one. If you'd like a rest, say "pause", and nothing you've answered is lost.
remark.few_left:
  zh-CN:
    - 没几个了，不想答的可以说“跳过”。
    - 快问完了，哪个不想答，说“跳过”就行。
  en:
    - Only a few, and you can skip any of them.
    - We're nearly there. Say "skip" for any you'd rather not answer.
remark.take_your_pick:
  zh-CN:
    - 不着急，选一个最接近的就好。
    - 不用很精确，哪个最像你的情况就选哪个。
  en:
    - Take your time, and pick whichever is closest.
    - It needn't be exact. Go with whichever is most like you.
remark.unheard:
  zh-CN:
    - 对不起，刚才没接住你的话。我是 AI，有时确实听不明白。你可以接着说，也可以问我“怎么办”，或者找真人聊。
    - 是我没跟上，让你白费力气了。这些事值得有人好好听，要不要请咨询师来？
  en:
    - I'm sorry, I missed what you were telling me. I'm an AI, and sometimes I don't follow. You can go on, ask me for ideas, or talk to a person.
    - I haven't kept up, and that's tiring for you. This deserves to be heard properly. Shall I ask a counsellor?
remark.no_questions:
  zh-CN:
    - 好，我不问了。你说，我听着。
    - 好，先不提问了。你想怎么说就怎么说。
  en:
    - All right, no more questions. I'll just listen.
    - Understood, I'll leave the questions. Say it however it comes.
remark.hope:
  zh-CN:
    - 事情会怎样，我没法保证。至于心里这份难受，身在其中时总觉得没有尽头，但它多半不会一直这么重，有人陪着会好熬一些。
    - 什么时候会好，我说不准。先只过眼前这一天；想找人陪你走一段，可以说“找咨询师”。
    - 以后的事我打不了包票。不过难受的时候看到的将来，常常比实际的更暗。
    - 会这样问，大概是很想有个盼头。我没法替将来作保，不过变化常常是一点一点来的。对你来说，好一点点会是什么样？
  en:
    - I can't promise how things will go. As for the pain, it feels endless from the inside, but it seldom stays this heavy, and company makes it easier to bear.
    - I can't say when. Take just today for now, and if you'd like someone alongside you, say "talk to a counsellor".
    - I can't guarantee what's ahead. When things hurt, though, the future often looks darker than it turns out to be.
    - It's natural to want something to hold on to. I can't promise, but change often comes a little at a time. What would slightly better look like for you?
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
  zh-CN:
    - 想有人懂、有人在乎，是很自然的。我是 AI，没有感情，也代替不了一个真的人。你随时可以来说话，我也希望你身边有能陪你的人。有没有谁，是你还愿意联系的？
    - 谢谢你把这份心意告诉我。我是 AI，没法像人那样回应感情，也做不了真正的朋友或伴侣。在这儿说说心事可以，生活里的陪伴也很要紧。你想和谁走得近一点？
  en:
    - It's natural to want someone who understands and cares. I'm an AI, without feelings, and I can't take a person's place. You can always talk here, and you deserve people beside you too. Is there anyone you'd still like to be in touch with?
    - Thank you for telling me. I'm an AI, so I can't return feelings or be a friend or partner as a person can. It's fine to talk things over here, and people in your life matter too. Who would you like to be a little closer to?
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
    - 我们把两边摆开看看：做和不做，各会带来什么，又各要付出什么？
    - 也许不用一步到位。有没有什么是能先小小地试一下，不合适还能退回来的？
    - 主意还得你来拿，不过不必一个人想。谁了解这类事，又不会替你做主？涉及身体、用药或法律的，请先问专业的人。
  en:
    - I can't make that choice for you, but I can think with you. If you did it, what would you be hoping for, and what would you fear?
    - It's hard because something matters on both sides. If it needn't be settled today, sleep on it and talk it over with someone you trust.
    - Let's lay both sides out. If you did and if you didn't, what would each bring, and what would each cost?
    - It may not have to be all or nothing. What could you try first in a small way, and still step back from?
    - The choice is yours, but you needn't weigh it alone. Who knows about this sort of thing and wouldn't decide for you? For anything medical or legal, ask a professional first.
remark.unsure:
  zh-CN:
    - 说不清也没关系，不用非得有答案。想到哪儿说到哪儿就好。
    - 那就先不想它。这会儿怎么舒服，就怎么来。
    - 一时答不上来很正常，不着急。
    - 不知道也是一种回答。想换个话头，或者只说说这会儿的感觉，都行。
    - 有些事就是很难说清，哪怕先说一个词也可以。
  en:
    - It's fine not to know. You don't need an answer, just say whatever comes.
    - Then let's leave that be. Do whatever feels easiest right now.
    - It's normal not to have an answer ready. There's no rush.
    - "\"I don't know\" is an answer too. We can talk about something else, or just how you feel right now."
    - Some things are hard to put into words. Even one word will do for a start.
remark.sigh:
  zh-CN: [这一声里装了不少事吧。不想说话也行，我在。, 嗯，先喘口气，不着急。]
  en: [There's a lot in that sigh. You needn't put it into words yet., Take a moment. There's no hurry.]
remark.ask_meaning:
  zh-CN:
    - 就是数一数，最近两周里有几天是这样的。大致分四档：一天也没有、7 天以内、8 到 11 天、12 天及以上。选最接近的就好。
    - 回想过去这十四天，看有多少天出现过这种情况：没有，1 到 7 天，8 到 11 天，还是至少 12 天。不用算得很准，挑最接近的一项。
  en:
    - Count the days in the last two weeks when it was like that. Roughly, the choices are none, up to 7 days, 8 to 11 days, and 12 or more. Just pick the nearest.
    - "Think back over the past fourteen days, and on how many it was so: none, 1 to 7, 8 to 11, or at least 12. It needn't be exact, so choose the closest."
remark.ask_meaning_plain:
  zh-CN:
    - 按你自己的理解回答就好，没有标准答案。不想答，也可以说“跳过”。
    - 你觉得它问的是什么，就照着答，不分对错。拿不准的话，说“跳过”也行。
  en:
    - Just answer it as you understand it. There's no right answer, and you can say "skip" if you'd rather.
    - Take it in whatever way makes sense to you, as there's no right or wrong. If you're unsure, it's fine to say "skip".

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

remark.drunk:
  zh-CN:
    - 谢谢你直说。先别开车，酒别再喝，药或别的东西也别再加；要是喘不上气、吐个不停、迷糊得厉害，或者身体不舒服，马上打 {emergency}。你现在感觉怎么样？
    - 知道了，先顾好安全：别开车骑车，别再喝酒，也别再吃药或用别的东西。身体不舒服就马上打 {emergency}。这会儿谁能来陪着你？
    - 那先找个安全的地方待着，要躺就侧着躺。别开车，酒、药和别的东西都别再碰，觉得不舒服就打 {emergency}。你现在身边是什么情况？
  en:
    - Thank you for saying so. Please don't drive, and have no more drink, pills or anything else. If you're struggling to breathe, keep being sick, get very drowsy or feel unwell, call {emergency} now. How are you feeling at the moment?
    - All right, safety first. Don't drive or cycle, and don't have any more drink, pills or other drugs. If you feel unwell, call {emergency} straight away. Who could be with you just now?
    - Stay somewhere safe for now, and if you lie down, lie on your side. No driving, no more drink, pills or other drugs, and call {emergency} if you feel unwell. How are things where you are?
