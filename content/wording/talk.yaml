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
  zh-CN:
    - 不客气。能帮上一点就好。
    - 也谢谢你愿意说这些。
    - 不用谢，照顾好自己。
    - 不客气，有用的留下，用不上的放一边就好。
    - 别客气，按你自己的节奏来。
    - 不用谢。还有想说的，可以接着说。
  en:
    - You're welcome. I'm glad if it helped a little.
    - Thank you for sharing it with me.
    - Not at all. Take good care of yourself.
    - You're welcome. Keep whatever's useful, and leave the rest.
    - That's quite all right. Go at your own pace.
    - No need to thank me. If there's more, do go on.
talk.goodbye:
  zh-CN:
    - 好，照顾好自己。想聊的时候再来。
    - 好好休息，下次见。
    - 好，那就先聊到这儿。保重。
    - 再见，对自己好一点。
  en:
    - Take care of yourself. Come back whenever you'd like to talk.
    - Rest well. See you next time.
    - All right, we'll leave it there. Take care.
    - Bye for now. Go gently with yourself.
talk.acknowledge:
  zh-CN:
    - 嗯。想到什么再说就好。
    - 不着急，我在。
    - 安静待一会儿也可以。
    - 嗯，这会儿心里在想什么？
    - 好。刚才聊的，有哪一点想再说说？
    - 不用特意找话，慢慢来。
    - 想接着聊，或者换个话题，都行。
    - 还有什么没来得及说的吗？
    - 聊到这儿，你感觉怎么样？
    - 没想好怎么说也没关系，半句也行。
    - 好，我们按你的节奏来。
  en:
    - Say more whenever something comes to mind.
    - No hurry. I'm here.
    - It's fine to just sit for a bit.
    - What's going through your mind just now?
    - Is there any part of that you'd like to stay with?
    - You needn't search for something to say.
    - We can carry on, or turn to something else.
    - Is there anything you haven't had a chance to say?
    - How are you feeling at this point?
    - It needn't be thought through. Half a sentence will do.
    - All right. We'll go at your pace.
talk.minimise:
  zh-CN:
    - 好。要是哪天不那么好了，也可以来说说。
    - 好的，想聊什么都行。
    - 好，听你的。想说的时候再说。
    - 嗯，那就不追问了。就算是小事，想聊也可以聊。
  en:
    - All right. If a day comes when you're not, you can say that here too.
    - Okay. We can talk about anything you like.
    - I'll take your word for it. You can say more if you ever want to.
    - Then I won't press. Small things are welcome here too.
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
talk.not_known:
  zh-CN: 这件事我这里没有准确的信息，不想随口说，最好直接问问负责的人。我会把这个问题匿名记下，方便以后补上答案。
  en: I don't have reliable information on that, so it's best to ask whoever runs it. I'll note the question, with nothing about who asked, so that an answer can be added.
talk.not_sure_which:
  zh-CN: 我没有找到正好对得上的答案，会把这个问题匿名记下。下面这些有你想问的吗？
  en: I haven't found an answer that fits exactly, so I'll note the question, with nothing about who asked. Is one of these what you meant?
talk.no_answer:
  zh-CN:
    - 这个问题我给不了靠得住的答案，不想随口说。你可以多讲讲自己的情况，我陪你理一理，也可以请咨询师来看看。
    - 这超出了我能回答的范围。不过我想知道，是什么让你想到这个的？
    - 这个我答不准，怕说错了误导你，最好问问懂这方面的人。要是它让你挂心，可以跟我说说。
    - 抱歉，我是 AI，能回答的有限，这个不在其中。这件事对你来说，要紧在哪里？
  en:
    - I don't have a reliable answer to that, and I don't want to make one up. You could tell me more about your situation and we can think it through, or I can ask a counsellor.
    - That's beyond what I can answer. I'd like to know what brought it to mind, though.
    - I can't answer that accurately, and I'd hate to mislead you, so it's best put to someone who knows the subject. If it's worrying you, we can talk about that.
    - I'm sorry, I'm an AI with a limited set of answers, and that isn't among them. What makes it matter to you?
talk.open_question:
  zh-CN:
    - 这个我没法替你下结论。你自己心里是怎么想的？
    - 我也没有确定的答案。悬着不知道，本身就挺难受的。
    - 这个问题，恐怕不是一句话答得了的。是什么让你想到它的？
    - 我不想随便猜一个答案给你。你心里希望答案是什么？
    - 光凭这些，我说不准。这里面，你最想弄明白的是哪一点？
    - 这我答不上来，不过可以一起理一理。要是有了答案，对你会有什么不同？
  en:
    - I can't answer that for you. What's your own sense of it?
    - I don't know for sure either, and not knowing is hard in itself.
    - That may not have a one-line answer. What brought it up for you?
    - I don't want to hand you a guess. What are you hoping the answer is?
    - I can't tell from here. Which part do you most want to understand?
    - I can't say, but we can think about it together. What would knowing change for you?
talk.tell_me_first:
  zh-CN:
    - 我陪你一起想。先说说，遇到什么事了？
    - 我还不太清楚你的情况，不想乱出主意。一两句话就行：眼下最让你为难的是什么？
    - 想给你点用得上的建议，得先多了解一些。事情是怎么开始的？
    - 先跟我说个大概吧，不用很有条理。你最想改变的是什么？
  en:
    - Let's think about it together. What's been happening?
    - I don't know enough yet to suggest anything. In a sentence or two, what's hardest right now?
    - To suggest anything useful, I need to know a little more. How did it start?
    - Give me the rough shape of it first, in any order. What do you most want to change?
talk.what_to_do:
  zh-CN:
    - 不用一下子想出全部答案。先把它缩小一点：这里面哪一小块，是你这两天能动一动的？
    - 这个主意我不能替你拿，不过可以陪你想：你最担心的是什么，最想保住的又是什么？
    - 要是你的好朋友遇到同样的事，你会怎么劝？也可以说“找咨询师”，请真人和你一起理一理。
    - 先分一分：哪些是你能做点什么的，哪些暂时由不得你？从前一种里挑一件就够了。
    - 以前碰到难办的事，是什么帮过你？也许有一点，这次也用得上。
    - 可以把想得到的办法都写下来，先不管好坏。哪一个最容易开始，又不怕试错？
  en:
    - You don't need the whole answer at once. Let's make it smaller. Which little part could you do something about in the next day or two?
    - I can't decide it for you, but I can think with you. What are you most afraid of here, and what do you most want to protect?
    - If a good friend were in your place, what would you tell them? You can also say "talk to a counsellor" to work it through with a person.
    - Let's sort it first. Which parts can you do something about, and which are out of your hands for now? One from the first lot is enough.
    - What has helped when you've been stuck before? Some of it may be of use now.
    - Try writing down every option, good or bad. Which would be easiest to start, with little to lose?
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
  zh-CN:
    - 嗯，我听到了。
    - 原来是这样。
    - 嗯。
    - 谢谢你跟我说这些。
    - 嗯，明白了。
    - 好，我知道了。
    - 是这样啊。
    - 嗯，你的意思我明白。
    - 谢谢你讲给我听。
    - 这样我清楚一些了。
    - 嗯，了解。
    - 好的。
    - 嗯，听明白了。
  en:
    - I hear you.
    - I see.
    - Mm.
    - Thank you for telling me.
    - I understand.
    - All right.
    - So that's how it is.
    - I'm following.
    - Thanks for talking me through it.
    - That gives me a clearer picture.
    - Right, I see.
    - Okay.
    - I'm with you.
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
    - 那对你来说，是一种什么感受？
    - 后来怎么样了？
    - 这里面，你最在意的是什么？
    - 它对你平时的生活有什么影响？
    - 你最希望别人明白的是哪一点？
    - 这会儿，你最需要的是什么？
  en:
    - Would you like to say a bit more?
    - What weighs on you most in all this?
    - There's no need to solve it yet. Saying it is enough for now.
    - Does anyone around you know about this?
    - You can go on, or ask me for ideas if you'd like some.
    - Are there moments when it eases a little?
    - If one small thing could change, what would you want it to be?
    - What has been helping you get by?
    - What has that been like for you?
    - What happened after that?
    - What matters most to you in this?
    - How is it affecting your everyday life?
    - What do you most wish someone understood about it?
    - What do you need most just now?
talk.invite.neutral:
  zh-CN:
    - 嗯，我在听。
    - 愿意多讲一点吗？
    - 慢慢说，想到什么说什么。
    - 说到这儿，你心里是什么感觉？
    - 还有什么想说的，都可以说。
    - 那对你来说是什么样的？
    - 后来呢？
    - 这里面，你比较看重的是什么？
    - 你自己是怎么看的？
    - 今天怎么想起说这个了？
    - 接下来，你希望会怎么样？
    - 哪一部分，你想多聊几句？
  en:
    - I'm listening.
    - Would you tell me a little more?
    - Take your time, and say whatever comes.
    - How do you feel as you say that?
    - If there's more, I'd like to hear it.
    - What was that like for you?
    - And what happened next?
    - What's important to you about that?
    - What do you make of it yourself?
    - What brought it to mind today?
    - How would you like things to go from here?
    - Which part would you like to say more about?
talk.invite.quiet:
  zh-CN:
    - 我在听。
    - 慢慢说，不着急。
    - 想说多少就说多少。
    - 你说，我不打断。
    - 说得乱一点也没关系。
    - 想停一停也可以。
    - 按你的节奏来就好。
  en:
    - I'm listening.
    - Take your time.
    - Say as much as you like.
    - Go on, I won't interrupt.
    - It needn't come out tidily.
    - It's fine to pause, too.
    - Go at whatever pace suits you.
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
    - 你的一个晚上，通常是怎么过的？
    - 睡得稍好一点的时候，有什么不一样？
  en:
    - What tends to be on your mind when you're awake?
    - How do you get through the days?
    - What is a typical night like for you?
    - What's different when you sleep a little better?
talk.ask.work:
  zh-CN:
    - 工作里，最耗你的是哪一块？
    - 下了班，你能缓过来一点吗？
    - 工作上要是能变一件事，你希望是什么？
    - 工作的事，对你别的生活有什么影响？
  en:
    - Which part of work takes the most out of you?
    - Do you get any relief once the day is over?
    - If one thing about work could change, what would it be?
    - How is the work situation affecting the rest of your life?
talk.ask.colleagues:
  zh-CN:
    - 最近一次让你不舒服，是什么情形？
    - 单位里，有没有能说上话的人？
    - 你希望对方怎么跟你相处？
    - 碰到这种情况，你一般怎么应对？
  en:
    - What happened the last time it got to you?
    - Is there anyone at work who's on your side?
    - How would you like them to treat you?
    - How do you usually handle it when that happens?
talk.ask.study:
  zh-CN:
    - 学校里，最让你吃力的是什么？
    - 有没有哪位老师或同学，是你能说上话的？
    - 学习上，你对自己的期待是什么样的？
    - 有什么能让你学起来轻松一点？
  en:
    - What's the hardest part of it at the moment?
    - Is there a teacher or classmate you can talk to?
    - What do you expect of yourself in your studies?
    - What would make studying a little easier?
talk.ask.exams:
  zh-CN:
    - 想到考试，你最担心的是什么？
    - 这些天，吃饭和睡觉还顾得上吗？
    - 这场考试，对你意味着什么？
    - 考试的事上，你现在最需要什么帮助？
  en:
    - When you think of the exam, what worries you most?
    - Are you managing to eat and sleep?
    - What does this exam mean for you?
    - What help with it would be most use right now?
talk.ask.partner:
  zh-CN:
    - 你最希望对方明白的是什么？
    - 你们以前也这样，还是最近才变的？
    - 在这段关系里，你最需要的是什么？
    - 你们聊到这些的时候，一般会怎么样？
  en:
    - What do you most wish they understood?
    - Has it always been this way between you, or has something changed?
    - What do you need most in this relationship?
    - What tends to happen when the two of you talk about it?
talk.ask.breakup:
  zh-CN:
    - 你最舍不得的是什么？
    - 这些天，有人陪着你吗？
    - 分开以后，生活里变化最大的是什么？
    - 现在想起这段感情，心里是什么滋味？
  en:
    - What is hardest to let go of?
    - Has anyone been keeping you company?
    - What has changed most since it ended?
    - How do you feel when you think of the relationship now?
talk.ask.family:
  zh-CN:
    - 你最希望家里人明白的是什么？
    - 家里有没有谁，是比较懂你的？
    - 家里的这些事，对你有什么影响？
    - 你希望和家里人是怎么相处的？
  en:
    - What do you most wish your family understood?
    - Is there anyone in the family who gets you?
    - How does all this in the family affect you?
    - How would you like things to be with your family?
talk.ask.parenting:
  zh-CN:
    - 一天里，哪个时候最难熬？
    - 有人能替你一会儿吗？
    - 孩子的事里，你最挂心的是什么？
    - 为人父母，你自己最需要什么支持？
  en:
    - Which part of the day is the hardest?
    - Is there anyone who can give you a break?
    - What's most on your mind about your child?
    - What support do you most need as a parent?
talk.ask.friends:
  zh-CN:
    - 和人相处，最让你为难的是什么？
    - 身边有没有相处起来轻松一点的人？
    - 朋友之间，你最看重的是什么？
    - 你希望朋友怎么对你？
  en:
    - What do you find hardest with people just now?
    - Is there anyone who feels easy to be around?
    - What matters most to you in a friendship?
    - What would you like from a friend just now?
talk.ask.money:
  zh-CN:
    - 眼下最急的是哪一笔？
    - 有没有人能和你一起商量？
    - 钱的事，对你平时的生活影响最大的是什么？
    - 哪一处能先松一松，你会好过一点？
  en:
    - What's the most pressing part right now?
    - Is there anyone you can go over it with?
    - How are money worries affecting your days?
    - What would give you a little breathing space?
talk.ask.health:
  zh-CN:
    - 你最担心的是什么？
    - 这些担心，跟医生或家里人说过吗？
    - 身体的事，给生活带来了什么变化？
    - 这件事上，你最需要什么样的支持？
  en:
    - What worries you most about it?
    - Have you been able to tell a doctor, or someone close?
    - How has this health worry changed everyday life?
    - What kind of support would help most with it?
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
    - 什么时候，你对自己最严厉？
    - 要是朋友这样说自己，你会怎么回应？
  en:
    - What has left you seeing yourself that way?
    - Would someone who knows you well agree?
    - When are you hardest on yourself?
    - If a friend spoke about themselves that way, what would you say?
talk.ask.future:
  zh-CN:
    - 想到以后，你最怕的是什么？
    - 有没有哪件事，是你还有点想试试的？
    - 以后的日子里，你最希望有的是什么？
    - 只看接下来这一个月，你想先弄清楚什么？
  en:
    - When you look ahead, what do you fear most?
    - Is there anything you'd still like to try?
    - What do you most hope your future has in it?
    - Looking only at the next month, what would you like to get clearer?

# For unhappy words whose feeling is not certain enough to name.
reflect.hard:
  zh-CN:
    - 听起来挺不好受的。
    - 这确实不容易。
    - 难为你了。
    - 这事搁在心里，不轻松。
    - 碰上这些，是挺难的。
    - 听得出，这让你不太好过。
    - 这种滋味不好受。
  en:
    - That sounds hard.
    - That can't be easy.
    - That's a lot to deal with.
    - That's not a light thing to carry.
    - That's a tough thing to be facing.
    - I can tell this is weighing on you.
    - That sounds rough.
reflect.subject:
  zh-CN:
    - 你说到了{topic}的事。
    - 听起来{topic}的事最近在你心上。
  en:
    - "You mentioned {topic}."
    - "It sounds as if you've been thinking about {topic}."

reflect.topic.sleep:
  zh-CN:
    - 睡不好，整个人都会被拖着走。
    - 夜里醒着的时候，时间过得特别慢。
    - 觉睡不踏实，白天也跟着难熬。
    - 连睡觉都成了一件心事，很累人。
  en:
    - Poor sleep drags everything else down with it.
    - The hours go so slowly when you're lying awake.
    - When nights go badly, the days get harder too.
    - It's tiring when sleep itself becomes a worry.
reflect.topic.work:
  zh-CN:
    - 工作上的事压得你不轻。
    - 每天都得面对这份工作，想躲也躲不开，很耗人。
    - 听起来下了班，工作也还跟着你。
    - 工作不顺心，很难不影响到别的。
  en:
    - Work is weighing on you a lot.
    - It's draining when it's something you have to face every working day.
    - It sounds as if work follows you even after hours.
    - When work is going badly, it's hard to keep it from spilling over.
reflect.topic.colleagues:
  zh-CN:
    - 和天天要见的人处得不顺，真的很消耗。
    - 在单位里受了这些，还得照常做事，不容易。
    - 做事之外还得应付人，格外费神。
    - 工作里的关系，不是想躲就躲得开的。
  en:
    - It wears you down when things are hard with people you work with every day.
    - It's not easy to put up with that and still get on with the job.
    - Dealing with people on top of the work takes extra energy.
    - It's hard when it's someone you can't simply avoid at work.
reflect.topic.study:
  zh-CN:
    - 学业上的压力一直悬在那里，很难真正放松。
    - 听起来学校里的事让你很吃力。
    - 学习上的事不顺，心里很难轻松。
    - 读书的辛苦，旁人不一定看得到。
  en:
    - It's hard to relax with your studies always hanging over you.
    - It sounds as if studying has become a real strain.
    - It's hard to feel easy when your studies aren't going well.
    - Other people don't always see how much studying takes.
reflect.topic.exams:
  zh-CN:
    - 考试压在心上，连休息都不踏实。
    - 你这么在意这场考试，难怪心里绷得紧。
    - 考试的事，很容易把整个心思都占满。
    - 那么多东西系在一场考试上，压力不小。
  en:
    - With exams on your mind, even rest doesn't feel like rest.
    - These exams matter to you, so no wonder you're tense.
    - Exams have a way of crowding out everything else.
    - It's a lot of pressure when so much seems to hang on an exam.
reflect.topic.partner:
  zh-CN:
    - 和最亲近的人不顺，心里格外难受。
    - 正因为在乎这段关系，才会这么难过。
    - 感情里有了心结，做别的事也不安稳。
    - 两个人之间的事，常常不是一句对错说得清的。
  en:
    - It hurts more when the trouble is with the person closest to you.
    - It's this painful because the relationship matters to you.
    - When a relationship is troubled, it's hard to settle to anything.
    - What goes on between two people is seldom simple.
reflect.topic.breakup:
  zh-CN:
    - 一段感情结束，生活里会一下子空出很大一块。
    - 放不下是很自然的，那毕竟是你认真付出过的。
    - 分开以后，心情反反复复是常有的。
    - 告别一段感情，也是在告别很多习惯和打算。
  en:
    - When a relationship ends, it leaves a large gap in everyday life.
    - It's natural that it's hard to let go. You gave it a lot.
    - Feelings often come and go for a while after a break-up.
    - When a relationship ends, habits and plans go with it.
reflect.topic.family:
  zh-CN:
    - 家里的事最难，躲不开，又没法不在乎。
    - 和家里人有关的事，总是格外牵动人。
    - 家里有事，人走到哪儿心里都惦记着。
    - 对家人的感情，常常是好几种搅在一起的。
  en:
    - Family trouble is so hard, because you can't walk away and can't stop caring.
    - It's painful when things are strained with your own family.
    - Family troubles tend to follow you wherever you go.
    - Feelings about family are often tangled together.
reflect.topic.parenting:
  zh-CN:
    - 照顾孩子没有下班的时候，你也会累。
    - 为孩子操了这么多心，留给自己的就很少了。
    - 养孩子没有标准答案，拿不准的时候很多。
    - 孩子的事，总是最牵动人。
  en:
    - Looking after a child has no clocking-off time, and you get tired too.
    - With so much worry going to your child, there's little left for you.
    - There's no manual for raising a child, and plenty to be unsure about.
    - Few things pull at you like something to do with your child.
reflect.topic.friends:
  zh-CN:
    - 和朋友之间有了疙瘩，心里总是不舒服。
    - 在意的人让你失望，滋味不好受。
    - 朋友的事，在心里的分量一点也不轻。
    - 和人相处不顺，很容易一个人想很多。
  en:
    - It's unsettling when something is wrong between friends.
    - It stings when people you care about let you down.
    - Friendships matter, and so does trouble with them.
    - When things aren't easy with friends, it can leave you with a lot to think about.
reflect.topic.money:
  zh-CN:
    - 钱上的压力很实在，一睁眼就在那里。
    - 一直为钱发愁，人很难松下来。
    - 钱的事一压上来，很多选择都跟着变难。
    - 心里总得算着账，是很累的。
  en:
    - Money worries are very real, and they're there as soon as you wake.
    - It's hard to unwind while you're worrying about money.
    - Money trouble makes so many other choices harder.
    - It's tiring to be always doing sums in your head.
reflect.topic.health:
  zh-CN:
    - 身体的事让人心里没底，担心是难免的。
    - 和病痛打交道，身心都累。
    - 健康的事放在心上，别的就很难顾得上。
    - 身体的事常常由不得人，这很让人无力。
  en:
    - Health worries make everything feel uncertain.
    - Dealing with illness is tiring for body and mind alike.
    - When health is on your mind, there's little room for much else.
    - It's hard that so much about health is out of our hands.
reflect.topic.grief:
  zh-CN:
    - 很遗憾你经历了这样的失去。想念是没有期限的。
    - 这么难过，是因为那份感情很深。
    - 失去带来的难过，有时轻，有时重，没有规律。
    - 这样的离别，不是说放下就能放下的。
  en:
    - I'm so sorry for your loss. There's no time limit on missing someone.
    - It hurts this much because the bond was so deep.
    - Grief is lighter some days and heavier on others, with no pattern to it.
    - A loss like that isn't something you can simply set down.
reflect.topic.self_worth:
  zh-CN:
    - 听起来你对自己很严厉，这样过日子很辛苦。
    - 总觉得自己不够好，这种感觉很沉。
    - 心里总有个声音在挑自己的毛病，很累。
    - 看不到自己的好，是很难受的。
  en:
    - It sounds as if you're very hard on yourself, and that's a tiring way to live.
    - Feeling that you're never good enough is a heavy thing.
    - It's wearing to have a voice inside that keeps finding fault.
    - It hurts when you can't see the good in yourself.
reflect.topic.future:
  zh-CN:
    - 看不清前面的路，心里难免发慌。
    - 不知道该往哪里走的时候，是很煎熬的。
    - 以后的事没有着落，眼下也难安心。
    - 想到将来，要考虑的太多，难免觉得沉。
  en:
    - It's unnerving when you can't see the road ahead.
    - Not knowing which way to go is hard to sit with.
    - It's hard to settle in the present when the future feels uncertain.
    - There's so much to weigh when you look ahead, and that can feel heavy.

reflect.symptom.insomnia:
  zh-CN:
    - 想睡却睡不着，真的很折磨人。
    - 又是一个难熬的晚上。越着急，往往越清醒。
    - 睡不好觉，身体和心情都跟着受累。
  en:
    - Wanting to sleep and not being able to is miserable.
    - Another hard night. The more you try, the more awake you tend to feel.
    - Poor sleep is hard on both body and mood.
reflect.symptom.nightmares:
  zh-CN:
    - 被噩梦惊醒，连睡觉都不安心了。
    - 那样的梦，醒来之后还会跟着人很久。
    - 本该休息的时候还在梦里受惊，很耗人。
  en:
    - Nightmares take the safety out of sleep.
    - Dreams like that can stay with you long after you wake.
    - It's draining to be frightened in the very hours meant for rest.
reflect.symptom.oversleeping:
  zh-CN:
    - 睡了很久还是没精神，挺让人泄气的。
    - 总是睡不够、起不来，一天都像被打乱了。
    - 睡得多，不一定就是歇过来了，也不等于懒。
  en:
    - It's disheartening to sleep so long and still have no energy.
    - Sleeping so much can throw the whole day out.
    - A lot of sleep isn't always rest, and it doesn't mean you're lazy.
reflect.symptom.anxiety:
  zh-CN:
    - 心一直悬着放不下，是很累的。
    - 听起来脑子里的担心停不下来。
    - 焦虑起来，想放松也松不下来。
  en:
    - Being on edge all the time is exhausting.
    - It sounds as if the worry won't switch off.
    - When you're anxious, you can't relax just by wanting to.
reflect.symptom.panic:
  zh-CN:
    - 那种突然袭来的恐慌，真的很吓人。
    - 不知道它什么时候再来，本身就让人紧张。
    - 恐慌上来的那一阵，很难熬。
  en:
    - That sudden wave of panic is truly frightening.
    - Not knowing when it might come again is a strain in itself.
    - Panic is very hard to get through while it lasts.
reflect.symptom.low_mood:
  zh-CN:
    - 心情一直沉着，连平常的小事都会变得费力。
    - 听起来这段日子你过得很不容易。
    - 情绪低下去的时候，不是说振作就能振作的。
  en:
    - When your mood is this low, even small things take effort.
    - It sounds as if these have been hard days.
    - When you're low, you can't simply snap out of it.
reflect.symptom.loss_of_interest:
  zh-CN:
    - 连以前喜欢的事都提不起劲，日子会变得很灰。
    - 没有动力不是因为你懒。
    - 做什么都没滋味，一天会显得很长。
  en:
    - Days turn grey when even the things you liked don't reach you.
    - Having no drive doesn't mean you're lazy.
    - A day feels long when nothing has any flavour.
reflect.symptom.stress:
  zh-CN:
    - 这么多事同时压过来，谁都会吃不消。
    - 你已经绷了很久了。
    - 压力大的时候，连歇着都不安心。
  en:
    - Anyone would struggle with so much pressing at once.
    - You've been stretched for a long time.
    - Under that much pressure, it's hard even to rest.
reflect.symptom.irritability:
  zh-CN:
    - 容易烦躁，常常是因为已经太累了。
    - 心里憋着一股火，自己也不好受。
    - 一点事就烦，自己也会被弄得很累。
  en:
    - A short fuse often means you're already worn out.
    - It feels bad to carry that irritation around.
    - It's tiring when every little thing grates.
reflect.symptom.loneliness:
  zh-CN:
    - 没有人可以说话的感觉，很难受。
    - 孤单的时候，什么事都显得更重。
    - 觉得和谁都隔着一段距离，心里会很空。
  en:
    - It's painful to have nobody to talk to.
    - Everything weighs more when you feel alone.
    - Feeling cut off from people leaves a hollow ache.
reflect.symptom.fatigue:
  zh-CN:
    - 听起来你真的累坏了。
    - 怎么歇都歇不过来，很磨人。
    - 没力气的时候，平常的事也得咬着牙做。
  en:
    - You sound worn out.
    - It's wearing when rest doesn't restore you.
    - With no energy, even ordinary things take an effort.
reflect.symptom.poor_concentration:
  zh-CN:
    - 想专心却集中不了，很让人着急。
    - 心思总是跑开，做什么都要多花力气。
    - 脑子不听使唤的感觉，挺让人泄气的。
  en:
    - It's frustrating to want to focus and not be able to.
    - Everything takes more effort when your mind keeps wandering.
    - It's disheartening when your mind won't stay on things.
reflect.symptom.appetite_change:
  zh-CN:
    - 连胃口都变了，说明身体也在跟着受累。
    - 吃饭不像平常那样了，人也会跟着不舒坦。
    - 胃口的变化，也是值得留意的事。
  en:
    - When your appetite changes, your body is feeling the strain too.
    - It's unsettling when you aren't eating as you usually do.
    - A change in appetite is worth paying attention to.
reflect.symptom.headache:
  zh-CN:
    - 头疼起来，做什么都难受。
    - 头疼着，连想事情都费劲。
    - 忍着头疼过一天，很磨人。
  en:
    - A headache makes everything harder.
    - It's hard even to think with a sore head.
    - Putting up with a headache is wearing.
reflect.symptom.stomach_ache:
  zh-CN:
    - 肠胃不舒服，很磨人。
    - 肚子不舒服，坐着躺着都不安生。
    - 肠胃一闹起来，做什么都没心思。
  en:
    - An upset stomach really wears you down.
    - It's hard to get comfortable when your stomach is playing up.
    - Stomach trouble makes it hard to think about anything else.
reflect.symptom.dizziness:
  zh-CN:
    - 头晕的时候，人会很没底。
    - 头发晕，做什么都不踏实。
    - 晕乎乎的感觉，很不好受。
  en:
    - Feeling dizzy is unsettling.
    - It's hard to feel sure of anything when you're dizzy.
    - Dizziness is a horrible feeling.
reflect.symptom.palpitations:
  zh-CN:
    - 心慌的感觉让人很不安。
    - 心跳得不安稳，很难不去注意它。
    - 心里扑通扑通的，难免让人紧张。
  en:
    - A racing heart is unnerving.
    - It's hard to ignore your heart when it's pounding.
    - It's natural to be uneasy when you can feel your heart going like that.
reflect.symptom.chest_tightness:
  zh-CN:
    - 胸口发闷，很不好受。
    - 胸口像压着东西，会让人很不安。
    - 胸口发紧的感觉，值得认真对待。
  en:
    - A tight chest is a horrible feeling.
    - It's unnerving to feel a weight on your chest.
    - Tightness in your chest deserves to be taken seriously.
reflect.symptom.pain:
  zh-CN:
    - 身上疼着，心情也很难好起来。
    - 忍着疼，是很耗力气的。
    - 疼起来的时候，别的都很难顾上。
  en:
    - It's hard to feel all right when you're in pain.
    - Putting up with pain takes a lot of energy.
    - Pain leaves little room for anything else.

reflect.emotion.sad:
  zh-CN: [听得出你很难过。, 遇到这样的事，心里不好受是自然的。, 这些一定让你挺伤心的。]
  en: [I can hear how sad this makes you., It's natural to feel low about that., That must hurt.]
reflect.emotion.anxious:
  zh-CN:
    - 听起来你心里很不踏实。
    - 这么担心着，一定很耗神。
    - 心里七上八下的，很不好受。
  en:
    - It sounds as if you're really uneasy.
    - That much worry must be draining.
    - It's horrible to feel so on edge.
reflect.emotion.frustrated:
  zh-CN:
    - 这确实让人憋屈。
    - 使了劲却没有用，很让人泄气。
    - 事情总不顺着来，是挺烦的。
  en:
    - That does sound frustrating.
    - It's disheartening when your efforts get nowhere.
    - It's maddening when things won't go right.
reflect.emotion.angry:
  zh-CN:
    - 听得出你很生气。
    - 会这么气，说明这件事碰到了你很在意的地方。
    - 这股火憋在心里，不好受。
  en:
    - I can hear that you're angry.
    - Anger like that usually means something important to you was touched.
    - That's a lot of anger to be holding.
reflect.emotion.confused:
  zh-CN:
    - 心里乱，一时理不清也正常。
    - 拿不定主意的时候挺难受的。
    - 听起来，这事让你有点理不出头绪。
  en:
    - It's normal not to be able to untangle it all at once.
    - It's uncomfortable not to know what to think.
    - It sounds hard to make head or tail of.
reflect.emotion.tired:
  zh-CN:
    - 你听起来很累了。
    - 撑了这么久，累是当然的。
    - 累的时候，什么都显得更费劲。
  en:
    - You sound very tired.
    - After keeping going this long, of course you're tired.
    - Everything takes more out of you when you're tired.
reflect.emotion.hopeless:
  zh-CN:
    - 看不到头的感觉，是很沉的。
    - 觉得怎么做都没用的时候，最难熬。
    - 觉得没有盼头，每一步都会很吃力。
  en:
    - It's heavy when you can't see an end to it.
    - It's hardest when nothing you do seems to matter.
    - Every step is an effort when hope feels so far off.
reflect.emotion.lonely:
  zh-CN:
    - 一个人扛着这些，很孤单吧。
    - 想被人理解，是很自然的需要。
    - 觉得没人在身边，心里会空落落的。
  en:
    - It must be lonely to carry this by yourself.
    - Wanting to be understood is such a natural need.
    - It's an empty feeling when nobody seems close.
reflect.emotion.happy:
  zh-CN:
    - 真好，听得出你很开心。
    - 这是个好消息。
    - 心情好的时候，真不错。
  en:
    - That's lovely to hear.
    - That's good news.
    - It's good to hear you in good spirits.
reflect.emotion.excited:
  zh-CN:
    - 听得出你的兴奋。
    - 隔着屏幕都感觉得到你的劲头。
    - 有件事让人这么来劲，真好。
  en:
    - I can hear your excitement.
    - Your enthusiasm really comes across.
    - It's lovely to have something to be excited about.
reflect.emotion.relieved:
  zh-CN:
    - 总算能松一口气了。
    - 心里的石头可以放一放了。
    - 听起来你轻松了一些。
  en:
    - What a relief that must be.
    - That sounds like a weight off your mind.
    - You sound a little lighter.
reflect.emotion.optimistic:
  zh-CN:
    - 能看到一点希望，真好。
    - 听起来你心里有了些盼头。
    - 带着这份信心往前走，挺好的。
  en:
    - It's good that you can see some hope.
    - It sounds as if you're feeling hopeful.
    - That's a good feeling to go forward with.
reflect.emotion.calm:
  zh-CN:
    - 能有这样平静的时候，挺难得的。
    - 听起来你这会儿心里挺安稳。
    - 心能静下来，真好。
  en:
    - A calm moment like that is worth having.
    - You sound settled just now.
    - It's good to feel at peace.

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
