# Open talk with no model: one sentence that shows what was heard (reflect.*), then one that invites more.
talk.welcome:
  zh-CN: 你好，我是 {service} 的 AI 助手。睡不着、心里烦，或者只是想找人说说话，都可以直接告诉我。
  en: Hello, I'm {service}'s AI assistant. If you can't sleep, something is weighing on you, or you'd simply like to talk, just tell me.
talk.greeting:
  zh-CN: [你好。今天过得怎么样？, 我在。想聊点什么？, 你好呀，这会儿感觉怎么样？]
  en: [Hello. How has your day been?, I'm here. What's on your mind?, Hi. How are you feeling just now?]
talk.greeting_returning:
  zh-CN: [又见面了。上次聊过之后，你过得怎么样？, 欢迎回来。这段时间还好吗？]
  en: [It's good to see you again. How have things been since we last talked?, Welcome back. How have you been?]
talk.welcome_back: { zh-CN: 你好，又见面了。, en: "Hello, it's good to see you again." }
talk.menu:
  zh-CN: 想从哪里开始？也可以直接说“记一下心情”“写睡眠日记”，或者“每晚九点提醒我吃药”。
  en: Where would you like to start? You can also say "log my mood", "sleep diary", or "remind me to take my medicine at 9 every night".
talk.open:
  zh-CN: [好啊，想到什么说什么，我听着。, 好，就随便聊聊。今天心里装着什么事？]
  en:
    - "Of course. Say whatever comes, I'm listening."
    - "All right, let's just talk. What's been on your mind today?"
talk.thanks:
  zh-CN: [不客气。能帮上一点就好。, 也谢谢你愿意说这些。, 不用谢，照顾好自己。]
  en:
    - You're welcome. I'm glad if it helped a little.
    - Thank you for sharing it with me.
    - Not at all. Take good care of yourself.
talk.goodbye:
  zh-CN: [好，照顾好自己。想聊的时候再来。, 好好休息，下次见。]
  en: [Take care of yourself. Come back whenever you'd like to talk., Rest well. See you next time.]
talk.acknowledge:
  zh-CN: [嗯。想到什么再说就好。, 不着急，我在。, 安静待一会儿也可以。]
  en: [Say more whenever something comes to mind., No hurry. I'm here., It's fine to just sit for a bit.]
talk.minimise:
  zh-CN: [好。要是哪天不那么好了，也可以来说说。, 好的，想聊什么都行。]
  en:
    - "All right. If a day comes when you're not, you can say that here too."
    - Okay. We can talk about anything you like.
talk.impatient:
  zh-CN: 抱歉，让你烦了。我先不多说，你想聊的时候再叫我。
  en: I'm sorry, I didn't mean to annoy you. I'll say no more until you want to talk.
talk.check_in:
  zh-CN: 好。只是觉得你今天好像和平时有点不一样，也可能是我弄错了。要是心里有事，可以慢慢说；不想说也没关系。
  en: All right. You just seem a little different from usual today, though I may be wrong. If something's on your mind, take your time, and it's fine not to say.
talk.misheard:
  zh-CN:
    - 刚才没听清，能再说一遍吗？打字也可以。
    - 抱歉，还是没听清楚。换个安静点的地方试试，或者直接打字。
  en:
    - "I didn't catch that. Could you say it again, or type it?"
    - "Sorry, I still couldn't make it out. Try somewhere quieter, or type it."
talk.no_answer:
  zh-CN:
    - 这个问题我给不了靠得住的答案，不想随口说。你可以多讲讲自己的情况，我陪你理一理，也可以请咨询师来看看。
    - 这超出了我能回答的范围。不过我想知道，是什么让你想到这个的？
  en:
    - I don't have a reliable answer to that, and I don't want to make one up. You could tell me more about your situation and we can think it through, or I can ask a counsellor.
    - That's beyond what I can answer. I'd like to know what brought it to mind, though.
talk.open_question:
  zh-CN:
    - 这个我没法替你下结论。你自己心里是怎么想的？
    - 我也没有确定的答案。悬着不知道，本身就挺难受的。
  en:
    - I can't answer that for you. What's your own sense of it?
    - I don't know for sure either, and not knowing is hard in itself.
talk.tell_me_first:
  zh-CN:
    - 我陪你一起想。先说说，遇到什么事了？
    - 我还不太清楚你的情况，不想乱出主意。一两句话就行：眼下最让你为难的是什么？
  en:
    - Let's think about it together. What's been happening?
    - I don't know enough yet to suggest anything. In a sentence or two, what's hardest right now?
talk.what_to_do:
  zh-CN:
    - 不用一下子想出全部答案。先把它缩小一点：这里面哪一小块，是你这两天能动一动的？
    - 这个主意我不能替你拿，不过可以陪你想：你最担心的是什么，最想保住的又是什么？
    - 要是你的好朋友遇到同样的事，你会怎么劝？也可以说“找咨询师”，请真人和你一起理一理。
  en:
    - You don't need the whole answer at once. Let's make it smaller. Which little part could you do something about in the next day or two?
    - I can't decide it for you, but I can think with you. What are you most afraid of here, and what do you most want to protect?
    - If a good friend were in your place, what would you tell them? You can also say "talk to a counsellor" to work it through with a person.
talk.grief_question:
  zh-CN:
    - 失去之后，怎么想念、想念多久，都没有对错，也没有时间表。要是很久都吃不下、睡不着，可以请咨询师陪你走一段。
    - 这个问题没有标准答案，每个人都有自己的步子。愿意的话，跟我说说你想念的那些事吧。
  en:
    - There's no right way to miss someone, and no timetable. If you can't eat or sleep for a long while, a counsellor can walk some of it with you.
    - There's no one answer to that, as everyone goes at their own pace. If you'd like, tell me what you miss.
talk.offer_steadying:
  zh-CN: 要我陪你一步一步缓下来吗？
  en: Shall I help you steady yourself, one step at a time?
talk.heard:
  zh-CN: [嗯，我听到了。, 原来是这样。, 嗯。, 谢谢你跟我说这些。]
  en: [I hear you., I see., Mm., Thank you for telling me.]
talk.let_go:
  zh-CN: [好，不想说了也没关系。想起什么，我都在。, 好，那就先这样。]
  en: ["That's all right, we can leave it. I'm here if anything comes to mind.", "Okay, let's leave it there."]
# Each of these must fit whatever was said before it, so none assumes a feeling or a story.
talk.invite.negative:
  zh-CN:
    - 愿意多说一点吗？
    - 这里面，最压着你的是什么？
    - 不用急着想办法，先说出来就好。
    - 这些事，身边有人知道吗？
    - 你可以接着说；想听点具体的办法，就问我“怎么办”。
    - 有没有哪些时候，会稍微轻松一点？
    - 如果能有一点点变化，你希望从哪里开始？
    - 这些日子，是什么帮你撑着的？
  en:
    - Would you like to say a bit more?
    - What weighs on you most in all this?
    - There's no need to solve it yet. Saying it is enough for now.
    - Does anyone around you know about this?
    - You can go on, or ask me for ideas if you'd like some.
    - Are there moments when it eases a little?
    - If one small thing could change, what would you want it to be?
    - What has been helping you get by?
talk.invite.neutral:
  zh-CN:
    - 嗯，我在听。
    - 愿意多讲一点吗？
    - 慢慢说，想到什么说什么。
    - 说到这儿，你心里是什么感觉？
    - 还有什么想说的，都可以说。
  en:
    - I'm listening.
    - Would you tell me a little more?
    - Take your time, and say whatever comes.
    - How do you feel as you say that?
    - If there's more, I'd like to hear it.
talk.invite.quiet:
  zh-CN: [我在听。, 慢慢说，不着急。, 想说多少就说多少。]
  en: [I'm listening., Take your time., Say as much as you like.]
talk.invite.positive:
  zh-CN:
    - 愿意的话，多跟我讲讲。
    - 这样的时候，值得好好享受。
    - 有没有想分享给谁？
    - 愿这份好心情多留一会儿。
  en:
    - I'd be glad to hear more.
    - Times like this are worth enjoying.
    - Is there anyone you'd like to share it with?
    - I hope the feeling stays a while.

talk.ask.sleep:
  zh-CN:
    - 睡不着的时候，脑子里多半在想什么？
    - 白天是怎么撑过来的？
  en:
    - What tends to be on your mind when you're awake?
    - How do you get through the days?
talk.ask.work:
  zh-CN:
    - 工作里，最耗你的是哪一块？
    - 下了班，你能缓过来一点吗？
  en:
    - Which part of work takes the most out of you?
    - Do you get any relief once the day is over?
talk.ask.colleagues:
  zh-CN:
    - 最近一次让你不舒服，是什么情形？
    - 单位里，有没有能说上话的人？
  en:
    - What happened the last time it got to you?
    - Is there anyone at work who's on your side?
talk.ask.study:
  zh-CN:
    - 学校里，最让你吃力的是什么？
    - 有没有哪位老师或同学，是你能说上话的？
  en:
    - What's the hardest part of it at the moment?
    - Is there a teacher or classmate you can talk to?
talk.ask.exams:
  zh-CN:
    - 想到考试，你最担心的是什么？
    - 这些天，吃饭和睡觉还顾得上吗？
  en:
    - When you think of the exam, what worries you most?
    - Are you managing to eat and sleep?
talk.ask.partner:
  zh-CN:
    - 你最希望对方明白的是什么？
    - 你们以前也这样，还是最近才变的？
  en:
    - What do you most wish they understood?
    - Has it always been this way between you, or has something changed?
talk.ask.breakup:
  zh-CN:
    - 你最舍不得的是什么？
    - 这些天，有人陪着你吗？
  en:
    - What is hardest to let go of?
    - Has anyone been keeping you company?
talk.ask.family:
  zh-CN:
    - 你最希望家里人明白的是什么？
    - 家里有没有谁，是比较懂你的？
  en:
    - What do you most wish your family understood?
    - Is there anyone in the family who gets you?
talk.ask.parenting:
  zh-CN:
    - 一天里，哪个时候最难熬？
    - 有人能替你一会儿吗？
  en:
    - Which part of the day is the hardest?
    - Is there anyone who can give you a break?
talk.ask.friends:
  zh-CN:
    - 和人相处，最让你为难的是什么？
    - 身边有没有相处起来轻松一点的人？
  en:
    - What do you find hardest with people just now?
    - Is there anyone who feels easy to be around?
talk.ask.money:
  zh-CN:
    - 眼下最急的是哪一笔？
    - 有没有人能和你一起商量？
  en:
    - What's the most pressing part right now?
    - Is there anyone you can go over it with?
talk.ask.health:
  zh-CN:
    - 你最担心的是什么？
    - 这些担心，跟医生或家里人说过吗？
  en:
    - What worries you most about it?
    - Have you been able to tell a doctor, or someone close?
talk.ask.grief:
  zh-CN:
    - 愿意的话，跟我说说你们的事吧。
    - 这些天，有人陪着你吗？
    - 不用急着好起来，想说多少就说多少。
    - 吃饭和睡觉，还顾得上吗？
  en:
    - If you'd like to, tell me about them.
    - Has anyone been with you through this?
    - There's no hurry to feel better. Say as much or as little as you like.
    - Are you managing to eat and sleep?
talk.ask.self_worth:
  zh-CN:
    - 是什么事，让你这样看自己？
    - 了解你的人，会同意这个说法吗？
  en:
    - What has left you seeing yourself that way?
    - Would someone who knows you well agree?
talk.ask.future:
  zh-CN:
    - 想到以后，你最怕的是什么？
    - 有没有哪件事，是你还有点想试试的？
  en:
    - When you look ahead, what do you fear most?
    - Is there anything you'd still like to try?

# For unhappy words whose feeling is not certain enough to name.
reflect.hard:
  zh-CN:
    - 听起来挺不好受的。
    - 这确实不容易。
    - 难为你了。
  en:
    - That sounds hard.
    - That can't be easy.
    - That's a lot to deal with.
reflect.subject:
  zh-CN:
    - 你说到了{topic}的事。
    - 听起来{topic}的事最近在你心上。
  en:
    - "You mentioned {topic}."
    - "It sounds as if you've been thinking about {topic}."

reflect.topic.sleep:
  zh-CN: [睡不好，整个人都会被拖着走。, 夜里醒着的时候，时间过得特别慢。]
  en: [Poor sleep drags everything else down with it., The hours go so slowly when you're lying awake.]
reflect.topic.work:
  zh-CN:
    - 工作上的事压得你不轻。
    - 每天都得面对这份工作，想躲也躲不开，很耗人。
    - 听起来下了班，工作也还跟着你。
  en:
    - Work is weighing on you a lot.
    - It's draining when it's something you have to face every working day.
    - It sounds as if work follows you even after hours.
reflect.topic.colleagues:
  zh-CN: [和天天要见的人处得不顺，真的很消耗。, 在单位里受了这些，还得照常做事，不容易。]
  en:
    - It wears you down when things are hard with people you work with every day.
    - It's not easy to put up with that and still get on with the job.
reflect.topic.study:
  zh-CN: [学业上的压力一直悬在那里，很难真正放松。, 听起来学校里的事让你很吃力。]
  en:
    - It's hard to relax with your studies always hanging over you.
    - It sounds as if studying has become a real strain.
reflect.topic.exams:
  zh-CN: [考试压在心上，连休息都不踏实。, 你这么在意这场考试，难怪心里绷得紧。]
  en:
    - "With exams on your mind, even rest doesn't feel like rest."
    - "These exams matter to you, so no wonder you're tense."
reflect.topic.partner:
  zh-CN: [和最亲近的人不顺，心里格外难受。, 正因为在乎这段关系，才会这么难过。]
  en:
    - It hurts more when the trouble is with the person closest to you.
    - It's this painful because the relationship matters to you.
reflect.topic.breakup:
  zh-CN:
    - 一段感情结束，生活里会一下子空出很大一块。
    - 放不下是很自然的，那毕竟是你认真付出过的。
  en:
    - "When a relationship ends, it leaves a large gap in everyday life."
    - It's natural that it's hard to let go. You gave it a lot.
reflect.topic.family:
  zh-CN: [家里的事最难，躲不开，又没法不在乎。, 和家里人有关的事，总是格外牵动人。]
  en:
    - "Family trouble is so hard, because you can't walk away and can't stop caring."
    - It's painful when things are strained with your own family.
reflect.topic.parenting:
  zh-CN: [照顾孩子没有下班的时候，你也会累。, 为孩子操了这么多心，留给自己的就很少了。]
  en:
    - "Looking after a child has no clocking-off time, and you get tired too."
    - "With so much worry going to your child, there's little left for you."
reflect.topic.friends:
  zh-CN: [和朋友之间有了疙瘩，心里总是不舒服。, 在意的人让你失望，滋味不好受。]
  en:
    - It's unsettling when something is wrong between friends.
    - It stings when people you care about let you down.
reflect.topic.money:
  zh-CN: [钱上的压力很实在，一睁眼就在那里。, 一直为钱发愁，人很难松下来。]
  en:
    - "Money worries are very real, and they're there as soon as you wake."
    - It's hard to unwind while you're worrying about money.
reflect.topic.health:
  zh-CN: [身体的事让人心里没底，担心是难免的。, 和病痛打交道，身心都累。]
  en: [Health worries make everything feel uncertain., Dealing with illness is tiring for body and mind alike.]
reflect.topic.grief:
  zh-CN: [很遗憾你经历了这样的失去。想念是没有期限的。, 这么难过，是因为那份感情很深。]
  en:
    - I'm so sorry for your loss. There's no time limit on missing someone.
    - It hurts this much because the bond was so deep.
reflect.topic.self_worth:
  zh-CN: [听起来你对自己很严厉，这样过日子很辛苦。, 总觉得自己不够好，这种感觉很沉。]
  en:
    - "It sounds as if you're very hard on yourself, and that's a tiring way to live."
    - Feeling that you're never good enough is a heavy thing.
reflect.topic.future:
  zh-CN: [看不清前面的路，心里难免发慌。, 不知道该往哪里走的时候，是很煎熬的。]
  en: [It's unnerving when you can't see the road ahead., Not knowing which way to go is hard to sit with.]

reflect.symptom.insomnia:
  zh-CN: [想睡却睡不着，真的很折磨人。, 又是一个难熬的晚上。越着急，往往越清醒。]
  en:
    - Wanting to sleep and not being able to is miserable.
    - "Another hard night. The more you try, the more awake you tend to feel."
reflect.symptom.nightmares:
  zh-CN: [被噩梦惊醒，连睡觉都不安心了。, 那样的梦，醒来之后还会跟着人很久。]
  en: [Nightmares take the safety out of sleep., Dreams like that can stay with you long after you wake.]
reflect.symptom.oversleeping:
  zh-CN: 睡了很久还是没精神，挺让人泄气的。
  en: It's disheartening to sleep so long and still have no energy.
reflect.symptom.anxiety:
  zh-CN: [心一直悬着放不下，是很累的。, 听起来脑子里的担心停不下来。]
  en: [Being on edge all the time is exhausting., It sounds as if the worry won't switch off.]
reflect.symptom.panic:
  zh-CN: [那种突然袭来的恐慌，真的很吓人。, 不知道它什么时候再来，本身就让人紧张。]
  en:
    - That sudden wave of panic is truly frightening.
    - Not knowing when it might come again is a strain in itself.
reflect.symptom.low_mood:
  zh-CN: [心情一直沉着，连平常的小事都会变得费力。, 听起来这段日子你过得很不容易。]
  en: ["When your mood is this low, even small things take effort.", It sounds as if these have been hard days.]
reflect.symptom.loss_of_interest:
  zh-CN: [连以前喜欢的事都提不起劲，日子会变得很灰。, 没有动力不是因为你懒。]
  en:
    - Days turn grey when even the things you liked don't reach you.
    - Having no drive doesn't mean you're lazy.
reflect.symptom.stress:
  zh-CN: [这么多事同时压过来，谁都会吃不消。, 你已经绷了很久了。]
  en: [Anyone would struggle with so much pressing at once., You've been stretched for a long time.]
reflect.symptom.irritability:
  zh-CN: [容易烦躁，常常是因为已经太累了。, 心里憋着一股火，自己也不好受。]
  en: [A short fuse often means you're already worn out., It feels bad to carry that irritation around.]
reflect.symptom.loneliness:
  zh-CN: [没有人可以说话的感觉，很难受。, 孤单的时候，什么事都显得更重。]
  en: [It's painful to have nobody to talk to., Everything weighs more when you feel alone.]
reflect.symptom.fatigue:
  zh-CN: [听起来你真的累坏了。, 怎么歇都歇不过来，很磨人。]
  en: [You sound worn out., It's wearing when rest doesn't restore you.]
reflect.symptom.poor_concentration: { zh-CN: 想专心却集中不了，很让人着急。, en: It's frustrating to want to focus and not be able to. }
reflect.symptom.appetite_change:
  zh-CN: 连胃口都变了，说明身体也在跟着受累。
  en: "When your appetite changes, your body is feeling the strain too."
reflect.symptom.headache: { zh-CN: 头疼起来，做什么都难受。, en: A headache makes everything harder. }
reflect.symptom.stomach_ache: { zh-CN: 肠胃不舒服，很磨人。, en: An upset stomach really wears you down. }
reflect.symptom.dizziness: { zh-CN: 头晕的时候，人会很没底。, en: Feeling dizzy is unsettling. }
reflect.symptom.palpitations: { zh-CN: 心慌的感觉让人很不安。, en: A racing heart is unnerving. }
reflect.symptom.chest_tightness: { zh-CN: 胸口发闷，很不好受。, en: A tight chest is a horrible feeling. }
reflect.symptom.pain: { zh-CN: 身上疼着，心情也很难好起来。, en: It's hard to feel all right when you're in pain. }

reflect.emotion.sad:
  zh-CN: [听得出你很难过。, 遇到这样的事，心里不好受是自然的。, 这些一定让你挺伤心的。]
  en: [I can hear how sad this makes you., It's natural to feel low about that., That must hurt.]
reflect.emotion.anxious:
  zh-CN: [听起来你心里很不踏实。, 这么担心着，一定很耗神。]
  en: [It sounds as if you're really uneasy., That much worry must be draining.]
reflect.emotion.frustrated:
  zh-CN: [这确实让人憋屈。, 使了劲却没有用，很让人泄气。]
  en: [That does sound frustrating., It's disheartening when your efforts get nowhere.]
reflect.emotion.angry:
  zh-CN: [听得出你很生气。, 会这么气，说明这件事碰到了你很在意的地方。]
  en: [I can hear that you're angry., Anger like that usually means something important to you was touched.]
reflect.emotion.confused:
  zh-CN: [心里乱，一时理不清也正常。, 拿不定主意的时候挺难受的。]
  en: [It's normal not to be able to untangle it all at once., It's uncomfortable not to know what to think.]
reflect.emotion.tired:
  zh-CN: [你听起来很累了。, 撑了这么久，累是当然的。]
  en: [You sound very tired., "After keeping going this long, of course you're tired."]
reflect.emotion.hopeless:
  zh-CN: [看不到头的感觉，是很沉的。, 觉得怎么做都没用的时候，最难熬。]
  en: [It's heavy when you can't see an end to it., It's hardest when nothing you do seems to matter.]
reflect.emotion.lonely:
  zh-CN: [一个人扛着这些，很孤单吧。, 想被人理解，是很自然的需要。]
  en: [It must be lonely to carry this by yourself., Wanting to be understood is such a natural need.]
reflect.emotion.happy:
  zh-CN: [真好，听得出你很开心。, 这是个好消息。]
  en: [That's lovely to hear., That's good news.]
reflect.emotion.excited: { zh-CN: 听得出你的兴奋。, en: I can hear your excitement. }
reflect.emotion.relieved: { zh-CN: 总算能松一口气了。, en: What a relief that must be. }
reflect.emotion.optimistic: { zh-CN: 能看到一点希望，真好。, en: It's good that you can see some hope. }
reflect.emotion.calm: { zh-CN: 能有这样平静的时候，挺难得的。, en: A calm moment like that is worth having. }

support.heard:
  zh-CN: [嗯，谢谢你告诉我。, 嗯，我听到了。]
  en: [Thank you for telling me., I hear you.]
support.close:
  zh-CN:
    - 好。还想说什么，我都在听；想歇一歇也可以。
    - 今天能把这些说出来，已经很不容易了。想接着聊，随时说。
  en:
    - All right. I'm listening if there's more, and it's fine to leave it here too.
    - It took something to say all this today. We can keep talking whenever you like.
exercise.ask_feedback:
  zh-CN: [现在感觉怎么样？, 和刚才比，现在怎么样？]
  en: [How do you feel now?, "How is it now, compared with before?"]
exercise.better:
  zh-CN:
    - 那就好。以后需要的时候，随时可以再做一遍。
    - 能松一点就很好，多练几次会更容易进入状态。
  en:
    - I'm glad. You can come back to it whenever you need it.
    - "Even a little ease counts, and it comes more readily with practice."
exercise.same:
  zh-CN:
    - 没什么变化也很正常，这类练习常常要多做几次才有感觉。
    - 没关系，肯停下来照顾自己，本身就有意义。
  en:
    - It's normal not to notice much. These often take a few tries.
    - That's all right. Stopping to look after yourself counts in itself.
exercise.uncomfortable:
  zh-CN: 那就先停下来，回到平常的呼吸，坐稳或者躺好。要是一直不舒服，或者有胸痛，请打 {emergency}。缓过来以后，可以换一个不用管呼吸的练习。
  en: Then stop, breathe as you usually do, and sit or lie somewhere steady. If it doesn't pass, or you have chest pain, call {emergency}. Once it eases, we can try something that leaves your breathing alone.
exercise.worse:
  zh-CN: 谢谢你告诉我，这不是你做得不对，有的练习就是不适合某些时候。先停下来，看看四周，动动手脚。要是一直很难受，可以跟我说“找咨询师”。
  en: Thank you for telling me. You did nothing wrong, as some exercises just don't suit some moments. Stop for now, look around you, and move your hands and feet. If it stays bad, say "talk to a counsellor".
