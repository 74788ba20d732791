# For each situation in content/situations.yaml: what was heard, one question, and what to try when asked.
# `heard` is also said in the crisis dialogue, so it asks nothing.
situation.panic.heard:
  zh-CN:
    - 身体突然这样，真的很吓人。我在这儿。
    - 这一阵来得这么猛，害怕是难免的。我们慢慢来。
  en:
    - I'm here. It's very frightening when your body does this.
    - It's frightening when it hits this hard. Let's take it slowly.
situation.panic.ask:
  zh-CN:
    - 我判断不了原因：如果是头一回这样、有胸痛、快要晕倒，或者一直不缓解，请马上打 {emergency}。先坐稳，慢慢把气呼长一点。
    - 是什么引起的，我没法判断。要是以前没这样过、胸口疼、觉得要晕倒，或者迟迟不见好，请马上打 {emergency}。先找个地方坐稳，轻轻吸气，慢慢呼出去。
  en:
    - I can't tell what's causing it. If this is the first time, you have chest pain, feel faint or it doesn't ease, call {emergency} now. Sit somewhere steady and let each breath out slowly.
    - I can't judge the cause. If it's never happened before, your chest hurts, you feel faint or it isn't passing, call {emergency} now. Find somewhere steady to sit, and breathe out slowly.
situation.panic.advice:
  zh-CN: 先坐下，脚踩实地面，轻轻吸气，慢慢呼气，呼得比吸得长。能叫个人来陪你更好。有胸痛、快要晕倒，或者一直不缓解，请马上打 {emergency}。
  en: Sit down with your feet flat. Breathe in gently, and out for longer. Get someone to sit with you if you can. If you have chest pain, feel faint or it doesn't ease, call {emergency} now.

situation.fear_of_dying.heard:
  zh-CN:
    - 怕成这样，一定很难熬。要是觉得身体撑不住，别犹豫，马上打 {emergency}。
    - 担心自己会出事，这种怕是很难受的。身体的情况我判断不了，觉得不对劲就马上打 {emergency}。
  en:
    - That's a terrifying thing to feel. If your body seems to be in trouble, don't hesitate to call {emergency}.
    - Fearing for your life is awful. I can't tell what's happening in your body, so if something feels wrong, call {emergency} now.
situation.fear_of_dying.ask:
  zh-CN:
    - 能的话，叫个人到你身边来。
    - 尽量别一个人待着，喊一下附近的人，或者打电话请人过来。
  en:
    - If you can, get someone to come to you.
    - Try not to be on your own. Call out to someone nearby, or ring someone and ask them to come.
situation.fear_of_dying.advice:
  zh-CN: 身体的情况我判断不了。拿不准就打 {emergency}，并叫个人来陪你。
  en: I can't judge what's happening in your body. If in doubt, call {emergency}, and get someone to be with you.

situation.someone_struggling.heard:
  zh-CN:
    - 看着身边的人不好受，自己也会跟着揪心。你能留意到，已经很要紧了。
    - 担心一个人，又不知道怎么帮才好，心里会一直悬着。
  en:
    - It's hard to watch someone you care about struggle, and it matters that you've noticed.
    - It's a real worry when someone is struggling and you aren't sure how to help.
situation.someone_struggling.advice:
  zh-CN: 找个安静的时候，从你看到的说起：“最近看你不太好，我有点担心，想聊聊吗？”多听，少劝，可以提出陪对方去见咨询师。担心对方想不开就直接问，别答应保密，并打 {hotline} 求助。
  en: 'Pick a quiet moment and start from what you''ve seen: "You haven''t seemed yourself, and I''m a bit worried. Want to talk?" Listen more than you advise, and offer to go with them to a counsellor. If you fear suicide, ask directly, don''t promise secrecy, and call {hotline}.'

situation.bullied.heard:
  zh-CN:
    - 被人这样对待，又难受又孤单。这不是你的错。
    - 被人欺负的滋味很不好受，谁都不该被这样对待。
  en:
    - Being treated like that is painful and lonely. It isn't your fault.
    - Being picked on hurts, and nobody deserves it.
situation.bullied.ask:
  zh-CN:
    - 这件事，有没有哪个你信得过的人知道？
    - 要是找个人帮你，你最先想到的是谁？
  en:
    - Does anyone you trust know that it's happening?
    - If you were to ask someone for help with this, who comes to mind first?
situation.bullied.advice:
  zh-CN: 先把发生的事记下来，消息截图留好，不用回应他们。再告诉一个信得过、也管得了这件事的人；开不了口，就把截图直接给对方看。一个人不管，就再找下一个。有人威胁你或者动手，可以打 {police}。
  en: Keep a note of what happens and save any messages, without replying. Then tell someone you trust who can act on it. If it's hard to say, just show them. If one person does nothing, try the next. If you're threatened or hurt, you can call {police}.

situation.parents_fight.heard:
  zh-CN:
    - 听着他们吵，心里一定又慌又累。那是他们之间的事，不是你的错。
    - 爸妈闹矛盾，做子女的很难不跟着难受。这不该由你来扛。
  en:
    - It's upsetting and exhausting when your parents are at odds. That's between them, and it isn't your fault.
    - When your parents fight, it's hard not to be caught up in it. It isn't yours to carry.
situation.parents_fight.advice:
  zh-CN: 劝和不是你的责任。吵起来时，先去一个安全的地方，给信得过的人发条消息。也可以把家里的情况告诉亲戚、老师或咨询师。要是有人动手，请打 {police}。
  en: It isn't your job to make peace. When it starts, go somewhere safe and message someone you trust. You could also tell a relative, teacher or counsellor what home is like. If anyone gets hurt, call {police}.

situation.frightening_home.heard:
  zh-CN:
    - 家里有人这样失控，就算没打到人，也很让人害怕。你不该在害怕里过日子。
    - 在自己家里还得提心吊胆，太难受了。别人发火失控，不是你的错。
  en:
    - It's frightening when someone at home loses control, even if nobody is hit. You shouldn't have to live with that.
    - It's awful to be on your guard in your own home. Someone else's rage isn't your fault.
situation.frightening_home.advice:
  zh-CN: 对方发火时别上前拦，先去能离开或者能求助的地方。事先想好可以去谁那里，把情况告诉那个人。有危险就打 {police}；想和人商量，可以说“找咨询师”。
  en: Don't step in while they're raging. Go where you can leave or get help. Decide beforehand whom you could go to, and tell that person. In danger, call {police}. To plan it with someone, say "talk to a counsellor".

situation.regret.heard:
  zh-CN:
    - 失去之后，人常会一遍遍地想“要是当时……”。会这样想，是因为你很在乎。
    - 那时的你，并不知道后来会怎样。一件没做到的事，抹不掉你们之间那么多的日子。
  en:
    - After a loss, the mind goes back to "if only" again and again. That comes from how much you cared.
    - You didn't know then what you know now. One thing left undone doesn't cancel all your time together.
situation.regret.ask:
  zh-CN:
    - 如果还能说上几句话，你最想说什么？
    - 心里最过不去的，是哪一处？
  en:
    - If you could say something to them now, what would it be?
    - Which part do you keep coming back to?
situation.regret.advice:
  zh-CN: 可以把没来得及说的话写成一封信，不用给谁看。自责要是一直压着你，找咨询师说说会有帮助。
  en: You might put what went unsaid in a letter, which nobody need see. If the guilt keeps pressing on you, it can help to take it to a counsellor.

situation.missing.heard:
  zh-CN:
    - 想念总是在平常的小地方冒出来，让人一下子很难受。
    - 想念会一阵一阵地来，不用赶它走。
  en:
    - Missing someone catches you in the most ordinary moments.
    - The missing comes in waves, and you needn't push it away.
situation.missing.ask:
  zh-CN:
    - 想起来的时候，最常浮现的是什么画面？
    - 什么时候，会特别想念？
  en:
    - What do you find yourself remembering most?
    - When do you miss them most?
situation.missing.advice:
  zh-CN: 可以给想念留个位置：看看照片，做一件你们常做的事，或者找个也记得的人聊聊。难受的日子，尽量别一个人过。
  en: Give the missing a place. Look at photos, do something you used to do together, or talk with someone who remembers too. On the hardest days, try to have company.

situation.bond.heard:
  zh-CN:
    - 这么多年的陪伴，早就是你生活的一部分了，难怪这么疼。
    - 听得出来，这份感情在你心里有多重。
  en:
    - That's so much of your life shared. No wonder it hurts like this.
    - I can hear how much they mean to you.
situation.bond.ask:
  zh-CN:
    - 愿意跟我讲讲你们之间的一件小事吗？
    - 你们之间，你最想一直记着的是什么？
  en:
    - Would you like to tell me one small thing you remember?
    - What do you most want to remember about them?
situation.bond.advice:
  zh-CN: 这么深的感情，不用急着放下。把想记住的事一件件写下来，或者讲给亲近的人听。
  en: A bond like that needn't be let go in a hurry. Write down what you want to remember, or tell it to someone close.

situation.parent_guilt.heard:
  zh-CN:
    - 累到极点的时候，人是会失控的。事后这么难受，说明你很在乎孩子。
    - 对孩子发完火，自己心里也跟着疼，这滋味不好受。
  en:
    - People snap when they have nothing left. That it troubles you so much shows how you care.
    - It's a horrible feeling, losing your temper with a child and then living with it afterwards.
situation.parent_guilt.ask:
  zh-CN:
    - 你上一次好好歇一会儿，是什么时候？
    - 火上来之前，你自己是什么状态？
  en:
    - When did you last get a proper rest?
    - How were you doing yourself, just before it boiled over?
situation.parent_guilt.advice:
  zh-CN: 快要失控时，先把孩子放在安全的地方，走开缓几分钟。平静了，再回去抱抱孩子。要是常常这样，或者心情一直很低，请告诉家人和医生，你也需要人照顾。
  en: When you feel it building, make sure your child is safe and step away for a few minutes. Go back for a cuddle once you're calm. If it keeps happening or your mood stays low, tell someone close and a doctor, as you need care too.

situation.caring_alone.heard:
  zh-CN:
    - 照顾人的担子全落在你身上，连喘口气的空都没有，换谁都会累。
    - 一个人照顾着别人，自己累了却没人替，很辛苦。
  en:
    - With all the caring on your shoulders and no time to breathe, anyone would be worn out.
    - It's exhausting to do the caring with nobody to take over when you're tired.
situation.caring_alone.ask:
  zh-CN:
    - 如果有人能替你分担一件事，你最想交出去的是哪件？
    - 一天下来，你自己最缺的是什么？
  en:
    - If someone could take one thing off you, what would it be?
    - By the end of a day, what do you most need yourself?
situation.caring_alone.advice:
  zh-CN: 挑一件具体的事，请一个具体的人来做，比如“周六上午替我两小时”。空出来的时间先拿来休息，家务可以等。
  en: Ask one particular person for one particular thing, such as "cover for me for two hours on Saturday". Spend that time resting. The chores can wait.

situation.compared.heard:
  zh-CN:
    - 总被比较、被挑毛病，好像怎么做都不够，真的很委屈。
    - 一直等不到一句肯定，时间久了，人会连自己都怀疑。
  en:
    - It hurts to be measured and found wanting, whatever you do.
    - Going so long without a word of approval can make you doubt yourself.
situation.compared.ask:
  zh-CN:
    - 你最想从对方那里听到的，是哪句话？
    - 听到那些话的时候，你心里是什么滋味？
  en:
    - What do you most wish they would say to you?
    - What is it like for you when you hear those things?
situation.compared.advice:
  zh-CN: 可以挑个平静的时候，只说感受：“你这样说的时候，我很难过。”对方未必马上改，但那些评价不等于你。多和看得见你好处的人待在一起。
  en: 'In a calm moment, you could say just how it feels: "When you say that, it hurts." They may not change at once, but their verdict isn''t who you are. Spend more time with people who see the good in you.'

situation.pushed.heard:
  zh-CN:
    - 自己的生活总被别人安排着，会让人透不过气。
    - 明明是自己的人生，却总有人催着、管着，很憋闷。
  en:
    - It's stifling when someone else keeps trying to run your life.
    - It's your life, and it's wearing to be pushed about how to live it.
situation.pushed.ask:
  zh-CN:
    - 先不管别人怎么说，你自己想要的是什么？
    - 哪件事，是你最想自己做主的？
  en:
    - Leaving aside what they want, what would you like?
    - What do you most want to decide for yourself?
situation.pushed.advice:
  zh-CN: 不必每次都争出输赢。准备一句温和又不让步的话，比如“我知道你是担心我，这件事我想自己定”，说完就换个话题。
  en: You needn't win the argument each time. Have one kind, firm sentence ready, such as "I know you worry, and I want to decide this myself", and then change the subject.

situation.letting_down.heard:
  zh-CN:
    - 除了事情本身，你还背着别人的期待，怕让他们失望，这就更沉了。
    - 怕辜负在意的人，这份心事压着，很难轻松。
  en:
    - On top of the thing itself, you're carrying other people's hopes. That makes it much heavier.
    - It's hard to rest when you're afraid of disappointing people who matter.
situation.letting_down.ask:
  zh-CN:
    - 他们知道你现在压力这么大吗？
    - 要是真没达到期望，你最怕的是什么？
  en:
    - Do they know how much pressure you're under?
    - If you did fall short of what they hope for, what would you fear most?
situation.letting_down.advice:
  zh-CN: 我们猜的期待，常常比对方真正想的更重。可以试着说一句“我最近压力很大，怕让你们失望”，听听他们怎么讲。
  en: The expectations we imagine are often heavier than the real ones. You could try saying "I'm under a lot of pressure, and afraid of letting you down", and hear what they say.

situation.betrayed.heard:
  zh-CN:
    - 在意的人和别人走到了一起，那一下是很疼的。
    - 付出的信任被辜负了，伤心也好，生气也好，都不过分。
  en:
    - It cuts deep to find that someone you cared for has turned to somebody else.
    - When your trust is broken, it's no overreaction to feel hurt, or angry, or both.
situation.betrayed.ask:
  zh-CN:
    - 知道以后，你是怎么熬过来的？
    - 这件事里，最让你过不去的是什么？
  en:
    - How have you been getting through since you found out?
    - Which part of it is hardest to get past?
situation.betrayed.advice:
  zh-CN: 不用马上做决定，也别急着在自己身上找原因。先顾好吃饭和睡觉，找个站在你这边的人说说，等最疼的这阵过去再想下一步。
  en: You needn't decide anything yet, or hunt for the fault in yourself. Look after food and sleep, talk to someone who's on your side, and think about next steps once the worst has passed.

situation.checking_on_ex.heard:
  zh-CN:
    - 心里还惦记着，就总想再看一眼、再靠近一点。这不是没出息。
    - 关系结束了，惦记却不会说停就停。
  en:
    - When someone is still on your mind, the pull to look or reach out is strong. That isn't weakness.
    - A relationship can end long before you stop thinking about the person.
situation.checking_on_ex.ask:
  zh-CN:
    - 每次这样之后，你是好受一点，还是更难受？
    - 一般什么时候，最容易想起对方？
  en:
    - Afterwards, do you tend to feel better or worse?
    - When do they tend to be on your mind most?
situation.checking_on_ex.advice:
  zh-CN: 可以先把对方的动态屏蔽一周，不用删。特别想联系的时候，把话写在备忘录里，等到第二天再看，或者先发给朋友。
  en: Try muting them for a week, without deleting anything. When the urge comes, write the message in your notes and leave it until tomorrow, or send it to a friend.

situation.left.heard:
  zh-CN:
    - 你还在这段感情里，对方却走开了，这很难一下子接受。
    - 对方离开了，留下你来消化这一切，很难受。
  en:
    - It's so hard to take in when someone walks away and you weren't ready.
    - It hurts to be the one left to make sense of it all.
situation.left.ask:
  zh-CN:
    - 这些天，什么时候最难熬？
    - 现在心里最放不下的是什么？
  en:
    - Which times of day are the hardest?
    - What's hardest to let go of just now?
situation.left.advice:
  zh-CN: 不用逼自己马上想通。给最难熬的那段时间安排点事，约个人，或者出门走走。对方的选择，不等于你不值得被爱。
  en: You needn't make sense of it yet. Plan something for the hardest hours, like seeing someone or a walk. Their choice isn't a measure of your worth.

situation.quarrel.heard:
  zh-CN:
    - 吵完之后，那股难受劲常常半天都散不掉。
    - 跟人闹了不愉快，心里难免堵得慌。
  en:
    - A quarrel can stay with you long after it's over.
    - Falling out with someone can leave you all churned up.
situation.quarrel.ask:
  zh-CN:
    - 是因为什么吵起来的？
    - 当时你最想让对方明白的是什么？
  en:
    - What was it about?
    - What did you most want them to understand?
situation.quarrel.advice:
  zh-CN: 先等双方的气消一消。再开口时只说一件事，从感受说起：“那天……的时候，我觉得……”。还不想谈也可以。要是对方让你害怕，请告诉我。
  en: 'Let things cool first. Then keep to one thing, and start from how it felt: "When that happened, I felt…". It''s fine not to be ready. If this person frightens you, please tell me.'

situation.told_off.heard:
  zh-CN:
    - 被这样对待，还得忍着把事做完，真的很憋屈。
    - 挨了一顿说，不管事情谁对谁错，心里都不好受。
  en:
    - It stings to be treated like that and still have to carry on.
    - Being told off stings, whatever the rights and wrongs of it.
situation.told_off.ask:
  zh-CN:
    - 当时有什么话，是你想说却没说出口的？
    - 最让你难受的，是哪一点？
  en:
    - Was there something you wanted to say at the time, and couldn't?
    - Which part of it hurt most?
situation.told_off.advice:
  zh-CN: 等情绪过去，把“事情本身”和“对方的态度”分开看：有道理的部分拿来用，伤人的部分不必收下。要是经常这样，记下时间和经过，找信得过的人商量。
  en: Once it has settled, separate the point from the manner. Use whatever was fair, and leave what was only hurtful. If it keeps happening, note dates and details, and talk to someone you trust.

situation.out_of_work.heard:
  zh-CN:
    - 工作没有着落，愁的不只是钱，连信心和生活的节奏都会跟着晃。
    - 没有工作的日子，看着是闲，心里却很难真正歇下来。
  en:
    - Being without work shakes more than your income. It gets at your confidence and the shape of your days.
    - Being out of work is seldom a rest, however it looks from outside.
situation.out_of_work.ask:
  zh-CN:
    - 眼下最让你发愁的是哪一头？
    - 现在的一天，你一般是怎么过的？
  en:
    - Which side of it worries you most right now?
    - What are your days like at the moment?
situation.out_of_work.advice:
  zh-CN: 给找工作定个时段，比如每天上午，其余时间允许自己休息。照常起床、出门，告诉几个熟人你在找。没有回音，不等于你不行。
  en: Give the search set hours, such as mornings, and let yourself off for the rest. Keep getting up and going out, and tell a few people that you're looking. Silence from employers isn't a verdict on you.

situation.overworked.heard:
  zh-CN:
    - 一直这样连轴转，没有缓过来的时间，谁都会被掏空。
    - 事情一件压着一件，连歇口气都难，太耗人了。
  en:
    - Going flat out with no time to recover would drain anyone.
    - It wears you out when the work keeps coming and there's no room to breathe.
situation.overworked.ask:
  zh-CN:
    - 这样的日子，看得到头吗？
    - 忙成这样，什么被挤掉得最多？
  en:
    - Is there any end to it in sight?
    - With so much on, what's being squeezed out most?
situation.overworked.advice:
  zh-CN: 把手上的事列出来，请负责的人排个先后，而不是自己全扛。再守住一小段谁也不能占的时间，先从睡觉开始。
  en: List what's on your plate and ask whoever is in charge what comes first, so that you aren't carrying it all. Then guard one stretch of time that nobody may take, starting with sleep.

situation.debt.heard:
  zh-CN:
    - 欠着钱的日子，每天都像被追着跑，很难喘口气。
    - 这笔钱压在心上，一定又怕又累。欠了钱，不等于你这个人完了。
  en:
    - Owing money can feel like being chased every day.
    - That must be frightening and exhausting. A debt is a problem you have, and not who you are.
situation.debt.ask:
  zh-CN:
    - 这件事，现在是你一个人在扛吗？
    - 钱的事里，眼下最急的是哪一头？
  en:
    - Are you carrying this by yourself?
    - Which money worry is most pressing right now?
situation.debt.advice:
  zh-CN: 先别借新还旧。挑个白天，把每一笔的金额和利息列清楚，找个信得过的人一起看。很多欠款可以协商分期，也可以问问免费的法律援助。被威胁的话，留好记录并报警。
  en: Try not to borrow to repay. In daylight, list each debt and its interest, and go through it with someone you trust. Many lenders will agree a plan, and free debt or legal advice can help. If you're threatened, keep a record and tell the police.

situation.on_the_spot.heard:
  zh-CN:
    - 要在别人面前表现，紧张很正常，说明你看重它。
    - 怕到时候卡住，是很多人都有的担心。真卡住了，说一句“我想一下”就好。
  en:
    - It's natural to be nervous when all eyes will be on you. It shows that this matters.
    - Many people dread going blank. If it happens, "let me think for a moment" is a perfectly good thing to say.
situation.on_the_spot.ask:
  zh-CN:
    - 你最怕出现的是哪种情况？
    - 到时候，有什么能让你踏实一点？
  en:
    - Which moment are you dreading most?
    - What would help you feel a little steadier when the time comes?
situation.on_the_spot.advice:
  zh-CN: 把开头的一分钟出声练两遍，再记下三个最想讲的点，就可以收工了。开始前慢慢呼几口气；卡住时，停一下、喝口水都没关系。
  en: Say your first minute aloud twice, note three points that you want to make, and then stop preparing. Breathe out slowly a few times before you start. If you get stuck, it's fine to pause and take a sip of water.

situation.failed.heard:
  zh-CN:
    - 花了那么多力气，结果却不如意，失落是难免的。
    - 没得到想要的结果，心里不好受，不用急着振作。
  en:
    - It's a real blow to put so much in and not get the result.
    - It hurts when it doesn't go the way you hoped. You needn't bounce back straight away.
situation.failed.ask:
  zh-CN:
    - 知道结果以后，你跟谁说过吗？
    - 这个结果，最让你难受的是哪一点？
  en:
    - Have you been able to tell anyone since you heard?
    - What's the hardest thing about this result for you?
situation.failed.advice:
  zh-CN: 先给自己一两天难过，不急着总结。缓过来再看看还有哪些路，问问了解情况的人。一次结果，说明不了你整个人。
  en: Give yourself a day or two to be disappointed before drawing lessons. Then look at what's still open, and ask someone who knows. One result doesn't sum you up.

situation.fear_of_failing.heard:
  zh-CN:
    - 结果还没出来，心里已经把最坏的想了很多遍，这很耗人。
    - 越在意，就越怕做不好，心一直提着。
  en:
    - It's draining to live through the worst result again and again before anything has happened.
    - The more it matters, the more frightening it is to think of it going wrong.
situation.fear_of_failing.ask:
  zh-CN:
    - 万一真的不如意，你最怕的是什么？
    - 你觉得最没把握的是哪一块？
  en:
    - If it did go badly, what would you fear most?
    - Which part do you feel least sure of?
situation.fear_of_failing.advice:
  zh-CN: 觉得“肯定不行”，往往是累和怕在说话。剩下的时间别求全，挑最有把握提高的两三块，每天做一点，觉要睡够。
  en: '"I''m bound to fail" is often tiredness and fear talking. Don''t try to cover everything. Pick the two or three areas where you can gain most, do a little each day, and get your sleep.'

situation.cannot_start.heard:
  zh-CN:
    - 心里着急，人却动不起来，然后更着急。这多半不是懒，是压力太大了。
    - 耗了一天却没进展，比真干了一天还累。
  en:
    - You want to get going, can't, and then feel worse. That's more often pressure than laziness.
    - A day spent stuck is more tiring than a day of work.
situation.cannot_start.ask:
  zh-CN:
    - 准备开始的那一刻，脑子里冒出来的是什么？
    - 要是只做五分钟，你会从哪一小步开始？
  en:
    - What goes through your mind just as you try to start?
    - If you gave it just five minutes, where would you begin?
situation.cannot_start.advice:
  zh-CN: 把第一步缩到很小：只做一道题，或者只写两句话。手机放远，定十分钟，到点可以停。先动起来，状态往往随后才来。
  en: Make the first step tiny, like one question or two sentences. Put your phone out of reach, set ten minutes, and let yourself stop when they're up. The mood often comes after the start.

situation.dreads_going.heard:
  zh-CN:
    - 一想到要去就难受，每天还得面对，很不容易。
    - 人还没去，心里就已经开始发怵，这很耗人。
  en:
    - It's hard to face a place every day when the very thought of it weighs on you.
    - It's draining when the dread starts before you even get there.
situation.dreads_going.ask:
  zh-CN:
    - 是那里发生了什么，还是就是觉得撑不动了？
    - 想到要去，你最不想面对的是什么？
  en:
    - Has something happened there, or have you just run out of strength for it?
    - When you think of going, what do you least want to face?
situation.dreads_going.advice:
  zh-CN: 先想想最不想面对的是哪个人、哪件事，再把它告诉一个信得过的人，一起想办法。要是已经好些天去不了，建议找咨询师聊聊。
  en: Work out which person or moment you dread most, and tell someone you trust so that you can think together. If you've been unable to go for days, a counsellor could help.

situation.new_place.heard:
  zh-CN:
    - 在一个不熟悉的地方，身边没有熟人，日子会显得特别长。
    - 换了个环境，什么都得重新适应，是很费心力的。
  en:
    - Days can feel very long in a place where nobody knows you yet.
    - Being somewhere new takes a lot out of you, with everything to get used to.
situation.new_place.ask:
  zh-CN:
    - 以前的生活里，你最想念的是什么？
    - 到了这边，最不习惯的是什么？
  en:
    - What do you miss most from before?
    - What's been hardest to get used to?
situation.new_place.advice:
  zh-CN: 和老朋友或家人约个固定的通话时间，再在这边找一个每周都去的地方或活动。熟悉感是一次次见面攒出来的，慢一点很正常。
  en: Fix a regular call with someone from home, and find one place or activity here to go to every week. Belonging builds by repetition, and it's normal for it to be slow.

situation.no_company.heard:
  zh-CN:
    - 总是一个人，连件小事都没人可说，是很孤单的。
    - 想有人作伴，是再自然不过的事。
  en:
    - It's lonely when there's nobody to share even the small things with.
    - Wanting company is as natural as anything.
situation.no_company.ask:
  zh-CN:
    - 有没有哪个人，是你有点想联系、又一直没联系的？
    - 什么时候，你最希望身边有个人？
  en:
    - Is there anyone you've half wanted to get in touch with?
    - When do you most wish you had someone around?
situation.no_company.advice:
  zh-CN: 朋友多半是反复见面处出来的。找一个每周都有、人也固定的活动，比如球局、课程或志愿服务，先去上四五次。也可以给一个旧朋友发句“最近想起你了”。
  en: Friendship mostly grows from seeing the same people again and again. Find something weekly, like a class, a team or volunteering, and go four or five times before you judge it. You could also message an old friend to say that you thought of them.

situation.shy.heard:
  zh-CN:
    - 和人相处时总得留意别人怎么想，是很累的。
    - 别人看着平常的来往，对你来说要花很大的力气。
  en:
    - It's tiring to be always watching for what other people think.
    - Being around people can take far more effort than anyone else sees.
situation.shy.ask:
  zh-CN:
    - 在什么场合，这种感觉最强？
    - 和人打交道的时候，你最担心的是什么？
  en:
    - Where do you feel it most?
    - What worries you most when you're with people?
situation.shy.advice:
  zh-CN: 从只有一点点难的事练起，比如主动打个招呼，做熟了再加一点。说话时，试着把注意力放在对方讲的内容上。影响到生活的话，咨询师很能帮上忙。
  en: Practise on something only slightly hard, like saying hello first, and build from there. In conversation, try putting your attention on what they're saying. If it's limiting your life, a counsellor can help a good deal.

situation.waiting_for_results.heard:
  zh-CN:
    - 身体的事悬在那里，又做不了什么，这种没底的感觉最熬人。
    - 等结果的时候，时间过得特别慢，很难不多想。
  en:
    - When health hangs in the balance and there's little you can do, the uncertainty is the hardest part.
    - Time drags when you're waiting for results, and it's hard not to think ahead.
situation.waiting_for_results.ask:
  zh-CN:
    - 这段时间，有人陪着你吗？
    - 等的时候，你想得最多的是什么？
  en:
    - Is anyone keeping you company through this?
    - What's on your mind most while you wait?
situation.waiting_for_results.advice:
  zh-CN: 把想问的问题写下来留给医生，少上网查。去医院时请个人陪着。这些天只管过好眼前的一天就够了。
  en: Write your questions down for the doctor, and go easy on searching online. Take someone with you to appointments. One day at a time is enough for now.

situation.looks.heard:
  zh-CN:
    - 对自己的样子这么不满意，走到哪儿都放松不下来，很辛苦。
    - 为自己的外表难受，是很磨人的，别人还未必懂。
  en:
    - It's hard to feel at ease anywhere when you're so unhappy with how you look.
    - Feeling bad about how you look is wearing, and other people don't always see it.
situation.looks.ask:
  zh-CN:
    - 这种感觉，通常是被什么勾起来的？
    - 这份在意，对你的生活有什么影响？
  en:
    - What tends to set that feeling off?
    - How does it affect your day-to-day life?
situation.looks.advice:
  zh-CN: 少看那些让你越看越难受的账号，也别用挨饿来罚自己。要是它已经影响到吃饭或者出门，请找咨询师或医生聊聊。
  en: Unfollow whatever leaves you feeling worse, and don't punish yourself by going hungry. If it's affecting how you eat or whether you go out, please talk to a counsellor or a doctor.

situation.left_behind.heard:
  zh-CN:
    - 看着别人都在往前走，觉得只有自己落在后面，心里会很慌。
    - 跟身边的人一比，觉得自己慢了一截，这滋味不好受。
  en:
    - It's unnerving to feel that everyone is moving on except you.
    - It hurts to look at the people around you and feel that you're lagging.
situation.left_behind.ask:
  zh-CN:
    - 要是不跟任何人比，你想把日子过成什么样？
    - 哪方面的差距，最让你在意？
  en:
    - If there were nobody to compare with, how would you like your life to be?
    - Where does the gap bother you most?
situation.left_behind.advice:
  zh-CN: 我们看到的，多是别人愿意给人看的那一面。先少刷几天动态，挑一件你自己在乎的事，只跟上个月的自己比。
  en: We mostly see the side that others choose to show. Take a few days off the feeds, pick one thing that you care about, and compare only with yourself a month ago.

situation.self_doubt.heard:
  zh-CN:
    - 难受的时候，人很容易把账都算到自己头上。有这样的感觉，不代表你就是这样的人。
    - 怀疑起自己来，做什么都少了底气，很不好受。
  en:
    - When things hurt, it's easy to put it all down to yourself. Feeling that way doesn't make it true.
    - Doubting yourself takes the ground from under everything you do.
situation.self_doubt.ask:
  zh-CN:
    - 要是好朋友遇到同样的事，这样问你，你会怎么回答？
    - 是什么事，让你开始这样怀疑自己？
  en:
    - If a good friend in your place asked you that, what would you say?
    - What started you doubting yourself like this?
situation.self_doubt.advice:
  zh-CN: 试着把“我这个人不行”换成一句具体的话，比如“这件事没有如我所愿”。具体的事可以想办法，不必给整个人下结论。
  en: Try turning "it's me" into something specific, like "this didn't go as I hoped". A specific thing can be worked on, and needs no verdict on all of you.

situation.cannot_tell.heard:
  zh-CN:
    - 这些事憋在心里不能说，比事情本身还累。谢谢你在这里说出来。
    - 心里有事，却找不到一个能开口的人，很孤单。
  en:
    - Keeping it all to yourself can be as tiring as the thing itself. Thank you for saying it here.
    - It's lonely to have something on your mind and nobody you feel able to tell.
situation.cannot_tell.ask:
  zh-CN:
    - 要是说了，你最担心会发生什么？
    - 对方要是什么样的反应，你才会放心一点说？
  en:
    - What are you afraid would happen if you told someone?
    - What would you need from someone, to feel safe telling them?
situation.cannot_tell.advice:
  zh-CN: 不用一次全说。挑一个最让你安心的人，先发一句“我最近不太好，想跟你说说”。写下来给对方看也行。想先跟不认识的人说，可以说“找咨询师”。
  en: You needn't tell it all at once. Choose the person who feels safest, and start with "I've not been doing well, can we talk?" Writing it down is fine too. To begin with a stranger, say "talk to a counsellor".

situation.awake_now.heard:
  zh-CN:
    - 越想快点睡着，人越清醒，真的很磨人。
    - 还醒着也别怪自己，安静躺着也算休息。
  en:
    - The harder you try to sleep, the more awake you get. It's miserable.
    - Don't blame yourself for being awake. Lying quietly is still rest.
situation.awake_now.ask:
  zh-CN:
    - 是脑子里有事，还是身体松不下来？
    - 这会儿醒着，脑子里都是些什么？
  en:
    - Is it your mind that won't settle, or your body?
    - What's going through your mind while you're awake?
situation.awake_now.advice:
  zh-CN: 先别逼自己睡，也别看时间。把屏幕调暗，慢慢呼气，让肩膀沉下去。躺了很久还清醒，就起来在暗一点的地方坐坐，困了再回床上。一晚没睡好，明天会累，但多半应付得过去。
  en: Stop trying to sleep for now, and don't check the time. Dim the screen, breathe out slowly and let your shoulders drop. If you stay wide awake, sit somewhere dim until you're sleepy. After one bad night you'll be tired, but you'll most likely get through the day.

situation.going_over_it.heard:
  zh-CN:
    - 同一件事在脑子里一遍遍地转，停不下来，特别耗神。
    - 想停又停不下来，脑子一直不得歇，很累人。
  en:
    - It's exhausting when the same thoughts keep going round.
    - It's tiring when you want to stop thinking and your mind won't let you.
situation.going_over_it.ask:
  zh-CN:
    - 转得最多的是哪个念头？
    - 想来想去，总是卡在哪里？
  en:
    - Which thought comes round most?
    - Where do your thoughts keep getting stuck?
situation.going_over_it.advice:
  zh-CN: 把那个念头写下来，约好明天某个时候专门想它十五分钟。它再冒出来，就告诉自己“记下了，到时再想”，然后去做点要动手的事。
  en: Write the thought down, and set fifteen minutes tomorrow for it. When it comes back, tell yourself "noted, I'll think about it then", and do something with your hands.

situation.tears.heard:
  zh-CN:
    - 想哭就哭一会儿吧，不用忍着，多半是心里装得太满了。
    - 眼泪上来了，就让它流一会儿，这不丢人。
  en:
    - It's all right to cry. It often means that you've been holding a lot.
    - If the tears come, let them. There's no shame in it.
situation.tears.ask:
  zh-CN:
    - 这会儿，心里最难受的是什么？说不上来也没关系。
    - 想哭的时候，心里是什么感觉？
  en:
    - What hurts most just now? It's fine if you can't say.
    - What do you feel when the tears come?
situation.tears.advice:
  zh-CN: 先不用急着止住。哭完喝点水，洗把脸，找个人说几句话。要是两周以上常常这样，建议找咨询师或医生聊聊。
  en: There's no need to stop it. Afterwards, have some water, wash your face and talk to someone. If it's been like this for two weeks or more, it's worth seeing a counsellor or a doctor.

situation.numb.heard:
  zh-CN:
    - 说不上哪里不对，就是不像平常的自己，这种感觉也很难受。
    - 心里木木的，什么都像隔着一层，这也是一种难受。不是你冷漠。
  en:
    - Not feeling like yourself is hard, even when you can't say quite what's wrong.
    - Feeling nothing, as if it were all behind glass, is its own kind of hard. It doesn't make you a cold person.
situation.numb.ask:
  zh-CN:
    - 最近生活里有什么变化吗？
    - 这种没什么感觉的状态，是从什么时候开始的？
  en:
    - Has anything changed for you lately?
    - When did you first notice the numbness?
situation.numb.advice:
  zh-CN: 先从身体能感觉到的小事做起：晒晒太阳，冲个热水澡，出门走十分钟。要是这样已经两周以上，可以说“做个评估”，或者找咨询师聊聊。
  en: Start with small things that your body can feel, like daylight, a hot shower or a ten-minute walk. If it has lasted two weeks or more, say "start an assessment", or talk to a counsellor.

situation.good_news.heard:
  zh-CN:
    - 恭喜你！这是个好消息。
    - 真好，这事值得高兴一下。
  en:
    - Congratulations! That's good news.
    - That's lovely news, and worth enjoying.
situation.good_news.ask:
  zh-CN:
    - 知道的那一刻，是什么心情？
    - 这件事里，最让你高兴的是什么？
  en:
    - How did it feel when you heard?
    - What pleases you most about it?
situation.good_news.advice:
  zh-CN: 先好好高兴一下，告诉一个会替你开心的人。接下来的事，可以慢慢来。
  en: Enjoy it first, and tell someone who'll be glad for you. What comes next can wait a little.

situation.bullied.ask.minor:
  zh-CN:
    - 这种事不该让你一个人扛。有没有哪个大人，是你比较信得过的？
    - 这件事应该有大人来帮你。家里或者学校里，你跟哪个大人最开得了口？
  en:
    - You shouldn't have to handle this alone. Is there an adult you trust?
    - An adult should be helping you with this. Which one, at home or at school, would be easiest to tell?
situation.bullied.advice.minor:
  zh-CN: 把消息截图留好，不用回应他们。再告诉一个信得过的大人：家人、班主任或者心理老师都行，这不是打小报告。开不了口，就把截图直接给对方看。一个大人不管，就再找下一个。有人威胁你或者动手，可以打 {police}。
  en: Save any messages, and don't reply to them. Then tell an adult you trust, such as a relative, a teacher or the school counsellor. That isn't telling tales. If it's hard to say, just show them. If one adult does nothing, try the next. If you're threatened or hurt, you can call {police}.
situation.someone_struggling.advice.minor:
  zh-CN: 可以跟对方说“我有点担心你”，然后听着就好。也请告诉一个信得过的大人，这不算出卖朋友，你不该一个人扛。担心对方想不开，就马上找大人，或者打 {hotline}。
  en: You can say "I'm a bit worried about you", and then just listen. Please tell an adult you trust as well. That's no betrayal, and this isn't yours to carry alone. If you fear for their life, get an adult at once, or call {hotline}.

situation.loved_one_ill.heard:
  zh-CN:
    - 亲近的人病得这么重，又心疼又害怕，还得撑着，太难了。
    - 害怕失去，是因为这个人对你太重要了。
  en:
    - It's so hard to watch someone you love be this ill, and have to keep going.
    - It hurts this much because they mean so much to you.
situation.loved_one_ill.ask:
  zh-CN:
    - 大家都在顾着病人，有没有人顾着你？
    - 这些天，你自己是怎么过来的？
  en:
    - With all the care going to them, is anyone looking after you?
    - How have you been managing through all this?
situation.loved_one_ill.advice:
  zh-CN: 照顾的事尽量请家人分担，说清谁管哪一件。想问医生的先写下来，也问问医院有没有社工或家属支持。陪着就好，不必总是坚强；你自己也要吃饭、睡觉。
  en: Share out the caring where you can, and be plain about who does what. Write down questions for the doctors, and ask what support there is for families. Being there is enough, and you needn't always be strong. You need food and sleep too.

situation.diagnosed.heard:
  zh-CN:
    - 听到这样的诊断，一时发懵、害怕，或者反倒松一口气，都很正常。肯去看医生，已经是很重要的一步。
    - 刚拿到诊断，要消化的东西很多，不用一下子全想明白。
  en:
    - It's natural to feel dazed, scared or even relieved by a diagnosis. Going to the doctor was an important step.
    - A new diagnosis is a lot to take in, and you needn't make sense of it all at once.
situation.diagnosed.ask:
  zh-CN:
    - 现在你心里最没底的是什么？
    - 听到诊断的时候，你心里是什么感觉？
  en:
    - What feels most uncertain now?
    - How did you feel when you were told?
situation.diagnosed.advice:
  zh-CN: 把不明白的和担心的记下来，复诊时一条条问医生。要不要告诉别人、告诉谁，都由你定，可以先从一个最信得过的人开始。这些天对自己的要求放低一点。
  en: Note what you don't understand or are worried about, and take it to your next appointment. Whom you tell is up to you, and one person you trust is a good start. Ask a little less of yourself for now.

situation.wary_of_medicine.heard:
  zh-CN:
    - 对吃药有顾虑很常见，这份担心值得认真对待。
    - 药是用在自己身上的，心里没底、想弄清楚，很正常。
  en:
    - Many people have doubts about medicine, and yours deserve to be taken seriously.
    - It's your body, so it's natural to want to be sure about a medicine.
situation.wary_of_medicine.ask:
  zh-CN:
    - 药的事我给不了建议。这些顾虑，你跟开药的医生说过吗？
    - 药该怎么用，得由医生或药师来说。你最想问他们的是什么？
  en:
    - I can't advise on medicines. Have you been able to tell your prescriber what worries you?
    - Questions about medicine are for your prescriber or a pharmacist. What would you most like to ask them?
situation.wary_of_medicine.advice:
  zh-CN: 把担心的事直接问医生或药师，比如会不会依赖、有什么副作用、要吃多久。问清楚之前，不要自己停药或改剂量。
  en: Put your worries straight to your prescriber or a pharmacist, such as dependence, side effects and how long it's for. Don't stop or change a dose on your own meanwhile.

situation.drinking.heard:
  zh-CN:
    - 要靠喝酒才熬得过去，说明这段日子真的不好过。谢谢你坦白告诉我。
    - 喝酒的事不太好开口，在这儿可以照实说。
  en:
    - If it takes a drink to get through, things must be hard. Thank you for being open about it.
    - Drinking can be hard to talk about. You can say it as it is here.
situation.drinking.ask:
  zh-CN:
    - 不喝的时候，最难受的是什么？
    - 一般在什么时候，你最想喝？
  en:
    - What's hardest when you don't drink?
    - When do you most feel like a drink?
situation.drinking.advice:
  zh-CN: 酒能让人暂时放松，却常让后半夜的睡眠和第二天的心情更差。建议把喝多少如实告诉医生。要是每天都喝得不少，别自己突然停，请医生帮你减；也别和药一起用。
  en: Alcohol eases things briefly, and often worsens the rest of the night and the next day's mood. It's worth telling a doctor how much you drink. If it's a lot every day, get their help to cut down, as stopping suddenly can be unsafe. Don't mix it with medicines.

situation.child_pulls_away.heard:
  zh-CN:
    - 想为孩子好，却一开口就起冲突，做父母的又急又无力。
    - 管多了怕推远，不管又不放心，这个分寸确实难拿。
  en:
    - It's worrying and wearing to want the best for your child and meet a wall.
    - It's hard to judge when to step in and when to step back.
situation.child_pulls_away.ask:
  zh-CN:
    - 你们最近一次好好说上话，是什么时候？
    - 你最希望孩子明白的是什么？
  en:
    - When did the two of you last have an easy conversation?
    - What do you most wish your child understood?
situation.child_pulls_away.advice:
  zh-CN: 先把关系缓下来，再谈规矩。每天留十分钟，只聊孩子感兴趣的事。要定规矩，就挑平静的时候一起商量，一次只谈一件。孩子要是长期低落、不肯上学，请带孩子见见专业的人。
  en: Warm things up before you turn to rules. Spend ten minutes a day on whatever interests them. Agree rules together at a calm time, one at a time. If they stay low or stop going to school, get a professional's help.

situation.work_rejected.heard:
  zh-CN:
    - 花了那么多心血，却一再被否定，真的很打击人。
    - 这样的话从看重的人嘴里说出来，很伤人。但一个人的评价，不是对你的定论。
  en:
    - It's crushing to put so much in and have it sent back.
    - Words like that hurt from someone whose opinion counts. Still, one person's view isn't the last word on you.
situation.work_rejected.ask:
  zh-CN:
    - 对方的哪句话，最让你过不去？
    - 你做的这些里，自己最希望被看到的是什么？
  en:
    - Which part of what they said has stayed with you?
    - What did you most hope they would see in your work?
situation.work_rejected.advice:
  zh-CN: 先隔一晚再看那些意见，把它们拆成一条条具体能改的，从最容易的改起。说得含糊的，请对方举个例子。也找另一个信得过的人看看。
  en: Leave the comments overnight, then turn them into a list of specific changes and begin with the easiest. Ask for an example of anything vague, and get a second view from someone you trust.

situation.wants_to_quit.heard:
  zh-CN:
    - 想走又走不了，每天都在这两头之间拉扯，很耗人。
    - 动了不想干的念头，还得一天天继续，不容易。
  en:
    - It's draining to want out and not feel free to go.
    - It's hard to keep turning up when part of you wants to leave.
situation.wants_to_quit.ask:
  zh-CN:
    - 最让你想离开的是什么？
    - 要是真的离开，你最顾虑的是什么？
  en:
    - What most makes you want to leave?
    - If you did leave, what would worry you most?
situation.wants_to_quit.advice:
  zh-CN: 别在最难受的那天做决定。先算算离开后能撑多久，悄悄了解别的选择，再给自己定个重新考虑的日子。知道有退路，眼下也会好熬一些。
  en: Don't decide on your worst day. Work out how long you could manage, quietly explore other options, and set a date to think again. Knowing there's a way out makes the present easier.

situation.embarrassed.heard:
  zh-CN:
    - 出了丑的那一幕在脑子里反复重播，真的很难受。
    - 我们总觉得别人都记着，其实多数人更在意他们自己。
  en:
    - It's horrible when an awkward moment keeps replaying.
    - It feels as if everyone remembers, though most people are busy thinking about themselves.
situation.embarrassed.ask:
  zh-CN:
    - 要是换成别人做了同样的事，你会怎么看对方？
    - 回想起来，你最担心别人怎么想？
  en:
    - If someone else had done the same, what would you think of them?
    - Looking back, what are you most afraid people thought?
situation.embarrassed.advice:
  zh-CN: 试着回想别人上一次出丑是什么时候，多半想不起来，别人对你也是这样。那一幕再冒出来，就对自己说“是有点尴尬，已经过去了”，然后照常去见人。
  en: Try to recall the last time someone else embarrassed themselves. It's probably hard, and the same goes for them. When it replays, tell yourself "that was awkward, and it's over", and keep seeing people as usual.

situation.ignored.heard:
  zh-CN:
    - 在意的人对你冷下来，心里会一直悬着，忍不住猜是怎么了。
    - 等不到回应，又不知道为什么，这种滋味很磨人。
  en:
    - When someone who matters goes quiet on you, it's hard to stop wondering why.
    - It's wearing to get so little back and not know why.
situation.ignored.ask:
  zh-CN:
    - 你最希望对方怎么做？
    - 对方冷下来以后，你心里都在想些什么？
  en:
    - What do you wish they would do?
    - What's been going through your mind since they went quiet?
situation.ignored.advice:
  zh-CN: 与其反复猜，不如找个机会问一次：“最近联系少了，我有点失落，你还好吗？”问完就把手机放下，去做点自己的事。你想被回应，这个需要不过分。
  en: 'In place of guessing, you could ask once: "We''ve talked less lately and I miss it. Are you okay?" Then put the phone down and do something of your own. Wanting a response isn''t asking too much.'

situation.avoids_home.heard:
  zh-CN:
    - 家本该是能歇下来的地方，连家都不想回，一定很难受。
    - 一想到回家就不自在，人就少了个能放松的地方。
  en:
    - Home should be somewhere to rest, so it's painful not to want to be there.
    - When you'd rather not go home, it leaves you short of somewhere to unwind.
situation.avoids_home.ask:
  zh-CN:
    - 回到家，最让你难受的是什么？
    - 家里要是有什么不一样，你会愿意回去一点？
  en:
    - What's hardest about being there?
    - What would need to be different for home to feel easier?
situation.avoids_home.advice:
  zh-CN: 先找一个安全、能让你喘口气的去处，比如亲友家或图书馆，并让一个信得过的人知道你在哪儿。要是在家会受到伤害，请告诉我，或者打 {police}。
  en: Find somewhere safe to breathe, like a friend's home or a library, and let someone you trust know where you are. If you could be hurt at home, please tell me, or call {police}.

situation.scrolling.heard:
  zh-CN:
    - 明知道该放下手机，却停不下来，过后又怪自己，很多人都困在这里。
    - 总想着再一会儿就停，结果时间就没了，挺让人懊恼的。
  en:
    - Many people get caught like that, scrolling on and then blaming themselves.
    - It's frustrating when "just a few more minutes" swallows so much time.
situation.scrolling.ask:
  zh-CN:
    - 刷手机的时候，你是想歇一歇，还是想躲开什么？
    - 真把屏幕关掉的那一刻，你是什么感觉？
  en:
    - When you scroll, are you after a rest, or getting away from something?
    - What is it like when you do switch the screen off?
situation.scrolling.advice:
  zh-CN: 别只靠意志力。把充电器挪到离床远的地方，再给晚上留一件真能让你放松的小事。先试着比昨天早放下十五分钟就好。
  en: Don't rely on willpower. Move the charger away from the bed, and plan one small thing for the evening that truly rests you. Fifteen minutes earlier than yesterday is a good start.

situation.aimless.heard:
  zh-CN:
    - 不知道自己想要什么、该往哪儿走，日子就容易过得没着没落。
    - 找不到方向的时候，有力气也不知道往哪儿使。
  en:
    - Days can feel adrift when you don't know what you want or where you're heading.
    - Without a direction, it's hard to know where to put your energy.
situation.aimless.ask:
  zh-CN:
    - 有没有什么事，曾经让你做得忘了时间？
    - 先不想太远，你希望平常的一天是什么样的？
  en:
    - Has anything ever made you lose track of time?
    - Leaving the big picture aside, what would you like an ordinary day to look like?
situation.aimless.advice:
  zh-CN: 方向多半是试出来的。挑一件有点好奇、又花不了多少力气的事，这周试一次，留意自己做完是更有劲还是更累。
  en: Direction mostly comes from trying things. Pick something you're a little curious about that costs little, try it once this week, and notice whether it leaves you with more energy or less.

situation.bored.heard:
  zh-CN:
    - 没什么想做的，时间就过得特别慢。
    - 无聊起来，干什么都差点意思。
  en:
    - Time drags when there's nothing you feel like doing.
    - When you're bored, nothing quite appeals.
situation.bored.ask:
  zh-CN:
    - 是今天刚好闲着，还是最近一直提不起劲？
    - 以前有空的时候，你喜欢做点什么？
  en:
    - Is it just a slow day, or has it been like this for a while?
    - What have you enjoyed doing with spare time in the past?
situation.bored.advice:
  zh-CN: 挑一件要动手或者要出门的小事，只做十分钟。要是连以前喜欢的事都没意思了，而且有两周以上，可以说“做个评估”。
  en: Pick something small that uses your hands or gets you outside, for just ten minutes. If even things you used to like have been flat for two weeks or more, say "start an assessment".

situation.weighing_leaving.heard:
  zh-CN:
    - 走还是留，哪一头都有代价。能想到这一步，你多半已经难受很久了。
    - 一段关系要不要继续，是很重的决定，来回犹豫很正常。
  en:
    - Staying and leaving both have a cost. To be thinking of it, you've probably been unhappy for a while.
    - Whether to stay in a relationship is a big decision, and it's natural to go back and forth.
situation.weighing_leaving.ask:
  zh-CN:
    - 让你想走的是什么，让你犹豫的又是什么？
    - 要是留下来，你最需要改变的是什么？
  en:
    - What makes you want to go, and what holds you back?
    - If you stayed, what would most need to change?
situation.weighing_leaving.advice:
  zh-CN: 不用今天就定。可以先弄清楚实际的事，比如住处、钱和孩子的安排，再找个不替你做主的人商量。要是你怕对方，先别独自摊牌，说“找咨询师”，请人和你一起计划。
  en: It needn't be settled today. Find out the practical side first, such as housing, money and any children, and talk to someone who won't decide for you. If you're afraid of them, don't raise it alone. Say "talk to a counsellor" to plan it with someone.

situation.identity.heard:
  zh-CN:
    - 这是很贴近你自己的事，说出来需要勇气。你的感受没有错。
    - 担心最亲近的人不接受自己，是很孤单的。
  en:
    - That's something very close to who you are, and it takes courage to say. There's nothing wrong with what you feel.
    - It's lonely to fear that those closest to you won't accept you.
situation.identity.ask:
  zh-CN:
    - 有没有哪个人，是你可以放心做自己的？
    - 关于这件事，你现在想得最多的是什么？
  en:
    - Is there anyone with whom you can safely be yourself?
    - What's most on your mind about it at the moment?
situation.identity.advice:
  zh-CN: 说不说、什么时候说、对谁说，都由你定，不说也不是错。先顾好自己的安全和生活，可以从最可能支持你的那个人开始，或者找有相似经历的人聊聊。
  en: Whether, when and whom to tell is yours to choose, and waiting is no failing. Put your safety and footing first. You might begin with whoever is likeliest to stand by you, or with people who have been there.

situation.left_out.heard:
  zh-CN:
    - 天天见面，却觉得自己是外人，这种滋味很不好受。
    - 看着别人热热闹闹，自己被落下，心里会很酸。
  en:
    - It hurts to see people every day and still feel like an outsider.
    - It stings to watch others being together without you.
situation.left_out.ask:
  zh-CN:
    - 在那之外，有没有让你待着自在一点的人或地方？
    - 什么时候，被落下的感觉最明显？
  en:
    - Is there anyone or anywhere else that feels easier?
    - When do you feel most left out?
situation.left_out.advice:
  zh-CN: 合不来不一定是谁的错。可以先试着和其中最好说话的那个单独相处，也把一部分时间放到别的圈子里。要是变成了针对和欺负，请告诉管得了这件事的人。
  en: Not clicking needn't be anyone's fault. Try some time alone with the friendliest of them, and put part of your energy into another circle. If it turns into being picked on, tell someone who can act.

situation.impostor.heard:
  zh-CN:
    - 总担心别人发现自己不行，每天都得绷着，很累。很多认真的人都有过这种感觉。
    - 总觉得自己配不上现在的位置，做成了事也踏实不下来，很累。
  en:
    - It's tiring to be always afraid of being found out. Many conscientious people feel this way.
    - It's tiring to feel that you haven't earned your place, even when things go well.
situation.impostor.ask:
  zh-CN:
    - 什么时候，这种感觉最强？
    - 你最怕别人看出来的是什么？
  en:
    - When do you feel it most?
    - What are you most afraid people will find out?
situation.impostor.advice:
  zh-CN: 每天记下一件自己做成的事，只写事实。再找个信得过的人，问问对方怎么看你的表现。觉得不行和真的不行，是两回事。
  en: Each day, note one thing that you got done, and keep to the facts. Ask someone you trust how they see your work. Feeling unqualified isn't the same as being so.

situation.lost_pet.heard:
  zh-CN:
    - 它是家里的一员，找不到它，又急又揪心。
    - 不知道它在哪儿、好不好，心就一直放不下来。
  en:
    - A pet is family, and it's agonising not to know where they are.
    - It's so hard to settle when you don't know where your pet is, or how they are.
situation.lost_pet.ask:
  zh-CN:
    - 有人陪你一起找吗？
    - 到现在为止，找的情况怎么样？
  en:
    - Is anyone helping you look?
    - How has the search gone so far?
situation.lost_pet.advice:
  zh-CN: 请人分头找，把照片发给邻居、附近的宠物医院和救助站。找的间隙，你也要吃点东西、歇一歇。意外谁都可能碰上，先别急着怪自己。
  en: Ask others to search too, and send a photo to neighbours, vets and shelters. Eat and rest in between. This could happen to anyone, so go gently on yourself.

situation.meaning_of_it_all.heard:
  zh-CN:
    - 日子过得又累又没盼头的时候，人常会问这个。我给不出现成的答案，但这个问题值得认真对待。
    - 这一切到底为了什么，是个很重的问题。我不想拿一句大道理来搪塞你。
  en:
    - People often ask that when life has become tiring and flat. I have no ready answer, and it deserves to be taken seriously.
    - What it's all for is a big question, and I don't want to fob you off with something neat.
situation.meaning_of_it_all.ask:
  zh-CN:
    - 最近还有没有什么人或事，哪怕很小，让你觉得还不错？
    - 是什么让你最近想到这个问题的？
  en:
    - Is there anyone or anything lately, however small, that has felt worthwhile?
    - What has brought that question up for you lately?
situation.meaning_of_it_all.advice:
  zh-CN: 不必先想通才过日子。可以从眼前的小事找起：一个想见的人，一件做着不讨厌的事。这种感觉要是一直不散，请找咨询师聊聊；有不想活的念头，马上告诉我，或者打 {hotline}。
  en: You needn't solve it before you live. Start small, with someone you'd like to see or something you don't mind doing. If the feeling stays, talk to a counsellor. If you have thoughts of not living, tell me at once or call {hotline}.

situation.mistreated.heard:
  zh-CN:
    - 被亲近的人这样对待，很让人难受，也让人害怕。不管对方给什么理由，这都不是你的错。
    - 这样的对待来自身边的人，格外伤人。你应该被尊重。
  en:
    - It's painful and frightening to be treated like that by someone close. Whatever reason they give, it isn't your fault.
    - It hurts all the more coming from someone close. You deserve to be treated with respect.
situation.mistreated.advice:
  zh-CN: 在乎一个人，不该让对方害怕，也不该切断对方和别人的来往。请和信得过的人保持联系，把情况告诉其中一位。有危险就打 {police}；想和人商量，可以说“找咨询师”。
  en: Caring for someone doesn't mean frightening them or cutting them off. Stay in touch with people you trust, and tell one of them. In danger, call {police}. To think it through with someone, say "talk to a counsellor".

situation.noise_at_night.heard:
  zh-CN:
    - 想好好睡一觉，周围却不让人安生，真的很磨人。
    - 该休息的时候被声音或者灯光搅着，自己又管不了，烦是难免的。
  en:
    - It's miserable to want to sleep and be kept awake by what's around you.
    - Noise or light that you can't switch off is maddening when you need to rest.
situation.noise_at_night.ask:
  zh-CN:
    - 这对你的睡眠影响有多大？
    - 为了能睡着，你都试过些什么？
  en:
    - How much is it affecting your sleep?
    - What have you tried so far to get some sleep?
situation.noise_at_night.advice:
  zh-CN: 可以先试试耳塞、眼罩，或者小声放点雨声这类平稳的声音。能换个位置或房间睡，就先换一下。要是常常这样，挑个白天跟对方商量一件具体的事，不方便直说就请人帮着协调。
  en: Try earplugs, an eye mask or a low, steady sound such as rain. Sleep in another spot or room if you can. If it keeps happening, ask for one specific change in the daytime, or get someone to raise it for you.

situation.not_understood.heard:
  zh-CN:
    - 自己的难受没被当回事，等于又多受了一层委屈。
    - 想被理解却没人接住，很孤单。别人没看懂，不代表你的难受不算数。
  en:
    - Having your pain brushed aside is a second hurt on top of the first.
    - It's lonely not to be understood. What you feel counts, even when others don't see it.
situation.not_understood.ask:
  zh-CN:
    - 你最希望对方明白的是哪一点？
    - 难受的时候，你希望听到什么样的回应？
  en:
    - What do you most wish they could see?
    - When you're struggling, what would you like to hear from them?
situation.not_understood.advice:
  zh-CN: 可以先把需要说在前头：“我不用你出主意，听我说几分钟就好。”当面说不清，就写下来给对方看。有的人一时听不懂，不妨换一个更愿意听的人，或者找咨询师。
  en: "You could say what you need first: \"I don't need a solution, just a few minutes of listening.\" If it's hard to say, write it down for them. Some people can't hear it yet, so try someone who listens better, or a counsellor."

situation.childhood_hurt.heard:
  zh-CN:
    - 小时候受的伤，不会因为时间过去就自己消失。那时你还是个孩子，那不是你的错。
    - 小时候的事到现在还会疼，这不是你小题大做。
  en:
    - What hurt you as a child doesn't simply vanish with time. You were a child, and it wasn't your fault.
    - If something from childhood still hurts, that isn't you making a fuss.
situation.childhood_hurt.ask:
  zh-CN:
    - 不用讲细节。那些事，现在是怎么影响你的？
    - 那时候的你，最需要的是什么？
  en:
    - You needn't go into detail. How does it affect you now?
    - What did you most need back then?
situation.childhood_hurt.advice:
  zh-CN: 不用逼自己原谅，也不用一次把往事全翻出来。被勾起来的时候，先停一停，看看四周，做一件让自己安稳的小事。想好好理一理，可以找咨询师，按你的节奏来。
  en: You needn't force yourself to forgive, or go through it all at once. When it's stirred up, pause, look around you and do one small thing that steadies you. If you'd like to work through it, a counsellor can go at your pace.

situation.family_split.heard:
  zh-CN:
    - 爸妈分开，或者不在身边，心里难免空着一块。那不是你造成的。
    - 家里的聚散由不得你，却实实在在地影响着你。
  en:
    - When parents part or aren't around, it can leave a real gap. You didn't cause it.
    - You had no say in how your family turned out, and it affects you all the same.
situation.family_split.ask:
  zh-CN:
    - 这件事，对你影响最大的是什么？
    - 你最希望从爸妈那里得到的是什么？
  en:
    - How has it affected you most?
    - What do you most wish you had from your parents?
situation.family_split.advice:
  zh-CN: 父母之间的事，不用你来修补，你也不必选边站。想念、生气、委屈可以同时都有，试着写下来，或者跟信得过的人说说。多和那些让你觉得安稳的人保持来往。
  en: It isn't your job to mend things between your parents, or to take a side. You can miss someone and be angry too, so try writing it down or telling someone you trust. Keep close to the people who make you feel steady.

situation.in_laws.heard:
  zh-CN:
    - 和另一半的家人相处，话说轻了没用，说重了又怕伤和气，很为难。
    - 两家人的习惯和想法不一样，身在其中，很耗心力。
  en:
    - With in-laws, it's hard to speak up and keep the peace at the same time.
    - It's draining to be caught between two families' ways of doing things.
situation.in_laws.ask:
  zh-CN:
    - 相处下来，最让你为难的是什么？
    - 在这件事上，你希望家里人怎么支持你？
  en:
    - What do you find hardest about it?
    - What backing would you like from your family on this?
situation.in_laws.advice:
  zh-CN: 先想清楚哪一两件事你最在意，其余的可以放一放。挑个平静的时候和另一半商量，说具体的事和你的感受，尽量各自去跟自己的家人沟通。也给自己留一点不用应付谁的时间。
  en: Work out which one or two things matter most, and let the rest wait. Talk to your partner at a calm time about what happens and how it feels, and where you can, let each of you speak to your own side. Keep some time when you needn't manage anyone.

situation.child_at_school.heard:
  zh-CN:
    - 孩子上学的事不顺，看在眼里着急，又替不了，很揪心。
    - 为孩子上学的事操心，催也不是，不催也不是，很难。
  en:
    - It's a real worry when school isn't going well for your child, and you can't do it for them.
    - When your child is struggling with school, it's hard to know whether to push or ease off.
situation.child_at_school.ask:
  zh-CN:
    - 孩子自己是怎么说的？
    - 这里面，你最担心的是什么？
  en:
    - What does your child say about it?
    - What worries you most about it?
situation.child_at_school.advice:
  zh-CN: 找个轻松的时候，先不谈成绩，问问孩子在学校什么最难，听完再说。再向老师了解情况，一起定一个够得着的小目标。孩子要是持续低落、吃睡不好或者害怕上学，请带孩子见见医生或心理老师。
  en: At a relaxed moment, leave marks aside and ask your child what's hardest about school. Then find out what the teacher sees, and agree one small, reachable step. If they stay low, aren't eating or sleeping, or are afraid to go, see a doctor or the school counsellor.

situation.new_parent.heard:
  zh-CN:
    - 有了宝宝，生活整个变了样。觉得吃力，不代表你做得不好。
    - 照顾小宝宝没日没夜的，你自己也需要人照顾。
  en:
    - A baby changes everything. Finding it hard doesn't mean you're doing it badly.
    - Caring for a baby goes on day and night, and you need looking after too.
situation.new_parent.ask:
  zh-CN:
    - 有了宝宝以后，你自己过得怎么样？
    - 眼下你最想有人搭把手的是什么？
  en:
    - How have you been in yourself since the baby came?
    - What would you most like a hand with right now?
situation.new_parent.advice:
  zh-CN: 请人替你一段时间，先拿来睡觉，家务可以等。快撑不住时，让宝宝仰躺在安全的小床上，走开缓几分钟，叫人来帮忙。低落或心慌一直不退，请尽早告诉医生；有伤害自己或宝宝的念头，马上打 {hotline}，有危险就打 {emergency}。
  en: Ask someone to take over for a stretch, and spend it on sleep, not chores. If it gets too much, lay the baby on their back in the cot, step away for a few minutes and call someone. Tell a doctor soon if low mood or worry stays, and if you have thoughts of harming yourself or the baby, call {hotline} at once, or {emergency} in danger.

situation.death.heard:
  zh-CN:
    - 听到这个消息，我很遗憾。面对这样的离别，心里是什么感受都可以。
    - 这样的失去很沉，不用急着接受，也不用勉强自己坚强。
  en:
    - I'm so sorry for your loss. There's no right or wrong way to feel.
    - I'm sorry. A death is so much to take in, and you needn't make yourself be strong.
situation.death.ask:
  zh-CN:
    - 你自己现在怎么样？
    - 要是愿意说，你这会儿想得最多的是什么？
  en:
    - How are you in yourself just now?
    - If you'd like to say, what's most on your mind just now?
situation.death.advice:
  zh-CN: 先只顾眼前这一天，尽量吃点东西、歇一歇，哭不哭得出来都没关系。找个亲近的人陪陪你，要办的事请人分担。要是很久都吃不下、睡不着，请找医生或咨询师。
  en: Take one day at a time, eating and resting as you can, whether or not the tears come. Let someone close keep you company and share anything that needs doing. If you can't eat or sleep for a long while, please see a doctor or a counsellor.

situation.unrequited.heard:
  zh-CN:
    - 喜欢一个人，却等不到同样的心意，很不好受。
    - 心里装着一个人，却没法走近，这份失落是实实在在的。
  en:
    - It aches to have feelings for someone and not have them returned.
    - Caring for someone you can't be with brings a real sadness.
situation.unrequited.ask:
  zh-CN:
    - 这份喜欢里，最让你难受的是什么？
    - 对这段感情，你心里最盼着的是什么？
  en:
    - What's the hardest part of feeling this way about them?
    - What have you been hoping for with them?
situation.unrequited.advice:
  zh-CN: 不用逼自己马上不喜欢。可以少看对方的动态，把一些时间还给朋友和自己的事。对方要是已经说了不，就尊重这个答案，它不代表你不值得被喜欢。
  en: You needn't force the feeling to stop. Look at their updates less, and give some time back to friends and things of your own. If they've said no, respect that answer, which is no measure of your worth.

situation.insecure.heard:
  zh-CN:
    - 在乎一个人，又总怕失去，心就很难安定下来。
    - 感情里不踏实的时候，一点小事都会让人想很多，很累。
  en:
    - It's hard to feel settled when you care about someone and fear losing them.
    - When you don't feel secure with someone, small things can set your mind racing. That's tiring.
situation.insecure.ask:
  zh-CN:
    - 这种不安，一般是被什么勾起来的？
    - 什么样的时候，你在感情里会觉得踏实一点？
  en:
    - What tends to set off the worry?
    - When do you feel most secure with them?
situation.insecure.advice:
  zh-CN: 不安上来时，先别急着追问或查看，把“我看到的”和“我猜的”分开写下来。平静了再跟对方说感受，提一个具体的请求。也留些时间给自己的朋友和爱好。
  en: When the worry rises, hold off questioning or checking, and write down what you know apart from what you fear. Once you're calmer, say how you feel and ask for one specific thing. Keep time for your own friends and interests too.

situation.long_distance.heard:
  zh-CN:
    - 隔着距离，想见的时候见不到，很不容易。
    - 不在一个地方，很多见一面就好的事，都变难了。
  en:
    - It's hard when you can't simply see each other when you want to.
    - Distance makes hard work of things that would be simple in person.
situation.long_distance.ask:
  zh-CN:
    - 分隔两地，对你来说最难的是什么？
    - 你希望你们平时是怎么联系的？
  en:
    - What's hardest for you about being apart?
    - How would you like the two of you to stay in touch?
situation.long_distance.advice:
  zh-CN: 商量一个两个人都做得到的联系节奏，要紧的话尽量打电话说，文字容易误会。能的话，定下次见面的时间，也聊聊各自对以后的打算。见不到的日子，把自己这边的生活也照顾好。
  en: Agree a rhythm of contact that you can both keep, and save important things for a call, as texts are easily misread. If you can, fix the next visit and talk about what you each want in the long run. In between, look after your own life where you are.

situation.friend_drifted.heard:
  zh-CN:
    - 曾经要好的朋友渐渐远了，心里会空落落的。
    - 友情变淡，常常连个告别都没有，难过却是真的。
  en:
    - It leaves a gap when a friend you were close to drifts away.
    - Friendships often fade without a goodbye, and it's a real loss all the same.
situation.friend_drifted.ask:
  zh-CN:
    - 这段友情里，你最怀念的是什么？
    - 你希望你们以后是什么样的？
  en:
    - What do you miss most about the friendship?
    - How would you like things to be between you now?
situation.friend_drifted.advice:
  zh-CN: 还想联系的话，可以发一句轻松的问候，或者约一件具体的小事，再给对方一点时间。疏远常常是因为生活变了，不一定是谁做错了。也把心思分一些给现在愿意走近你的人。
  en: If you'd like to reconnect, send an easy hello or suggest one small plan, then give them time. People often drift because life changes, with nobody at fault. Save some attention for those who make room for you now.

situation.shared_room.heard:
  zh-CN:
    - 住在一起却处得不顺，回去了也放松不下来。
    - 同住的摩擦看着都是小事，天天躲不开，就很磨人。
  en:
    - It's hard to unwind when there's friction with the people you live with.
    - Living with others, even small things wear you down when you can't get away from them.
situation.shared_room.ask:
  zh-CN:
    - 住在一起，最让你受不了的是什么？
    - 要是能先改一件事，你希望是哪件？
  en:
    - What bothers you most about living together?
    - If one thing about living there could change, what would you choose?
situation.shared_room.advice:
  zh-CN: 挑个大家都不在气头上的时候，只谈一件事，提一个具体的办法，也听听对方的难处。给自己找个能单独待一会儿的地方。实在谈不拢，可以请人协调，或者问问能不能换个住处。
  en: When nobody is cross, raise just one thing, suggest a specific arrangement and hear their side. Find somewhere you can have a little time to yourself. If talking gets nowhere, ask someone to mediate, or look into moving.

situation.people_pleasing.heard:
  zh-CN:
    - 总是先顾着别人，自己的感受一再往后放，很累。
    - 答应了委屈自己，拒绝了又不安心，两头都不好受。
  en:
    - It's tiring when other people always come first and your own needs have to wait.
    - Saying yes costs you, and saying no feels bad too. That's a hard spot.
situation.people_pleasing.ask:
  zh-CN:
    - 要是说了“不”，你最担心会怎么样？
    - 要是不用顾虑别人高不高兴，你想怎么做？
  en:
    - What are you afraid would happen if you said no?
    - If you didn't have to keep anyone happy, what would you do?
situation.people_pleasing.advice:
  zh-CN: 先练习不马上答应，说一句“我想一下再回你”。再从一件小事、一个让你放心的人开始，试着说“这次不行”，不用解释太多。说完有点内疚很常见，不代表你做错了。
  en: Practise not agreeing straight away, with "let me get back to you". Then try a simple "not this time" on something small, with someone who feels safe. A pang of guilt afterwards is common, and doesn't mean you did wrong.

situation.masking.heard:
  zh-CN:
    - 在人前装作没事，难受都自己收着，是很累的。
    - 外面看着好好的，里面的辛苦就没人看得见。在这儿不用装。
  en:
    - It's exhausting to act fine and keep the hard part to yourself.
    - When you look fine, nobody sees what it costs. You needn't pretend here.
situation.masking.ask:
  zh-CN:
    - 不用装没事的时候，你其实是什么感觉？
    - 要是让人看到你不太好，你最担心什么？
  en:
    - How do you really feel, when you're not putting on a brave face?
    - What would worry you about someone seeing that you're not okay?
situation.masking.advice:
  zh-CN: 不用对所有人都说实话，先挑一个让你安心的人，说一句“其实我最近有点累”。每天也留一小段不用应付谁的时间。跟熟人开不了口，可以说“找咨询师”。
  en: You needn't open up to everyone, so pick one safe person and try "actually, I've been finding things hard". Keep a little time each day when you don't have to put on a face. If a stranger would be easier, say "talk to a counsellor".

situation.falling_behind.heard:
  zh-CN:
    - 想跟上却总差一截，越落越着急，很耗人。
    - 前面的还没弄完，后面的又来了，难怪心里发慌。
  en:
    - It's draining to try to keep up and feel yourself slipping back.
    - When more arrives before you've caught up, no wonder it feels too much.
situation.falling_behind.ask:
  zh-CN:
    - 最跟不上的是哪一块？
    - 是从什么时候开始觉得吃力的？
  en:
    - Which part is hardest to keep up with?
    - When did it start to feel like a struggle?
situation.falling_behind.advice:
  zh-CN: 别想着一次全补上，先列出落下的，挑最要紧的一块，每天补一小段。带着一个具体的问题去请教懂的人，也问问哪些可以缓一缓。尽量别拿睡觉的时间去换。
  en: Don't try to catch up all at once, but list what's outstanding and do a little of the most important part each day. Take one specific question to someone who knows, and ask what can wait. Try not to pay for it with sleep.

situation.medicine_running_out.heard:
  zh-CN:
    - 药的事别拖：请尽快联系开药的医生或药房，赶在吃完之前；已经断了或停了，就今天联系。不要自己停药或改剂量。
    - 药接不上是件要紧事。请趁还没吃完，尽快找开药的医生或药房；要是已经没在吃了，今天就告诉他们。别自己停药，也别自己加减。
  en:
    - Please contact your prescriber or a pharmacy soon, before your medicine runs out, or today if it has already run out or you've stopped. Don't stop it or change the dose on your own.
    - A gap in your medicine matters, so get in touch with your prescriber or a pharmacy soon, before it runs out. If you're already off it, tell them today. Please don't stop or change it by yourself.
situation.medicine_running_out.ask:
  zh-CN:
    - 要联系上医生或药房，眼下有什么难处？
    - 你最快什么时候能问到医生或药师？
  en:
    - What might get in the way of reaching your prescriber or a pharmacy?
    - How soon could you speak to your prescriber or a pharmacist?
situation.medicine_running_out.advice:
  zh-CN: 尽快联系开药的医生或药房，说清药名、还剩多少，或者已经停了几天；约不上，就问问别的门诊能不能接诊。不要自己减量、停药、补吃，也别用别人的药。要是身体或情绪明显不对劲，请马上就医，紧急时打 {emergency}。
  en: Contact your prescriber or a pharmacy soon with the medicine's name and how much is left, or when you last took it, and ask about urgent options if you can't be seen. Don't stretch it, stop it, double up or use anyone else's. If you feel markedly worse in body or mood, get medical help at once, and call {emergency} in an emergency.

situation.treatment_not_working.heard:
  zh-CN:
    - 在治疗却不见好，很让人泄气。这不是你的错，请把情况如实告诉医生，别自己停下或改动。
    - 盼着好转却没等到，失望是难免的。请告诉医生你觉得没效果，一起商量下一步，先别自己调整。
  en:
    - It's disheartening to have treatment and not feel better. That isn't your fault. Please tell your doctor, and don't stop or change it on your own.
    - It's hard to hope for a change and not see it. Please tell your doctor it doesn't seem to be helping, so that you can work out the next step together before anything is changed.
situation.treatment_not_working.ask:
  zh-CN:
    - 你最希望好转、却还没好转的是什么？
    - 下次见医生，你最想让对方知道什么？
  en:
    - What did you most hope would improve that hasn't?
    - What do you most want your doctor to know?
situation.treatment_not_working.advice:
  zh-CN: 记下哪些没变、哪些更糟、有什么不舒服，带去告诉医生，问问还有什么选择。商量之前，不要自己停药、改剂量或中断治疗。要是在变差，别等到下次复诊；有不想活的念头，马上打 {hotline}。
  en: Note what hasn't changed, what's worse and any side effects, then tell your doctor and ask what the options are. Don't stop or change treatment on your own meanwhile. If you're getting worse, don't wait for the next appointment, and if you have thoughts of not living, call {hotline} at once.

situation.health_fears.heard:
  zh-CN:
    - 担心身体出了问题，心就一直悬着，很难不去想。
    - 怕自己生病，这份害怕本身就很折磨人。
  en:
    - When you're afraid that something is wrong with your health, it's hard to think of anything else.
    - The fear of being ill is exhausting in itself.
situation.health_fears.ask:
  zh-CN:
    - 是什么让你开始担心的？
    - 这份担心，对你平时的生活有什么影响？
  en:
    - What first made you worry?
    - How is the worry affecting your days?
situation.health_fears.advice:
  zh-CN: 身体的情况我判断不了，新出现的、一直不好的或者在加重的不舒服，请让医生看看，又急又重就打 {emergency}。把担心的事记下来带去问，少上网查，也少反复检查自己。查过了还是放不下，可以把这份担心也告诉医生或咨询师。
  en: I can't judge your health, so see a doctor about anything new, lasting or getting worse, and call {emergency} if it's sudden and severe. Write your worries down to take along, and go easy on searching and checking. If the fear stays after you've been seen, tell the doctor or a counsellor about that too.

situation.long_illness.heard:
  zh-CN:
    - 长期和病痛打交道，累的不只是身体。
    - 病拖得久了，很多辛苦别人看不见，你却天天在应付。
  en:
    - Living with a long illness tires far more than your body.
    - When an illness goes on and on, you deal with a lot that other people never see.
situation.long_illness.ask:
  zh-CN:
    - 生病以来，最难适应的是什么？
    - 你最希望身边的人明白什么？
  en:
    - What has been hardest to adjust to?
    - What do you wish people understood about living with it?
situation.long_illness.advice:
  zh-CN: 按当天的体力安排事情，状态好的时候也留点余地。复诊时，把心情和睡眠也告诉医生，有新的变化就早点说。请身边的人帮一件具体的事，或者找正规的病友团体聊聊。
  en: Plan around the energy you have each day, and keep some back even on good ones. Tell your doctor about mood and sleep too, and mention any change early. Ask someone for one specific bit of help, or try a reputable patients' group.

situation.compulsions.heard:
  zh-CN:
    - 不想这样，却又停不下来，一遍遍地跟自己较劲，很累。
    - 被反复冒出来的念头或动作缠着，很耗人。这不是你意志力差。
  en:
    - It's exhausting to be pulled into the same thing again and again when you don't want to be.
    - Thoughts or habits that insist on being repeated take a lot out of you. It isn't a lack of willpower.
situation.compulsions.ask:
  zh-CN:
    - 它对你每天的生活有什么影响？
    - 一般什么时候，最难停下来？
  en:
    - How does it affect your day?
    - When is it hardest to stop?
situation.compulsions.advice:
  zh-CN: 可以简单记一下它什么时候出现、大概占多少时间，不用记得很细。没忍住也别责怪自己，不必一个人硬戒。带着这些去找医生或咨询师，这类困扰有专门的办法可以帮忙。
  en: Make a rough note of when it happens and how much time it takes, without aiming for detail. Don't blame yourself when you give in, or try to fight it all alone. Take your notes to a doctor or a counsellor, as there is specific help for this kind of trouble.

situation.bad_memory.heard:
  zh-CN:
    - 可怕的事又回到脑子里，会像重新经历一遍，很难受。
    - 那段记忆不由分说地冒出来，很折磨人。这不是你太脆弱。
  en:
    - When something frightening comes back to you, it can feel like going through it again.
    - It's distressing when a memory like that pushes its way in. It doesn't mean you're weak.
situation.bad_memory.ask:
  zh-CN:
    - 不用讲经过。它冒出来的时候，什么能让你安稳一点？
    - 细节可以不说。这会儿你感觉怎么样？
  en:
    - You needn't tell me what happened. What helps you feel steadier when it comes back?
    - There's no need for details. How are you feeling right now?
situation.bad_memory.advice:
  zh-CN: 记忆涌上来时，脚踩实地面，说出眼前的三样东西，提醒自己今天是几号、人在哪里。不用逼自己回想或者讲细节。要是它常常出现，影响到睡觉和生活，请找咨询师或医生。
  en: When it comes, press your feet into the floor, name three things you can see, and remind yourself of the date and where you are. You needn't make yourself go over the details. If it keeps coming or disturbs your sleep or your days, please see a counsellor or a doctor.

situation.habit.heard:
  zh-CN:
    - 一个习惯跟久了，想改又没那么容易，心里难免矛盾。
    - 你留意到了自己的这个习惯。改不改、怎么改，可以慢慢理。
  en:
    - Habits take hold, and it's natural to have mixed feelings about changing one.
    - You've been noticing this habit of yours. Whether and how to change it is worth thinking through.
situation.habit.ask:
  zh-CN:
    - 现在这样，给你带来了什么，又让你付出了什么？
    - 要是有所改变，你最看重的理由是什么？
  en:
    - What do you get from things as they are, and what does it cost you?
    - If you did make a change, what would be your main reason?
situation.habit.advice:
  zh-CN: 先留意几天，看它多在什么时候、什么心情下出现，再挑一个小到做得到的改变。有反复很常见，不等于白费。要是涉及烟酒、药物、毒品或者吃饭上的困扰，请找医生一起安排，有些东西突然停掉并不安全。
  en: Watch for a few days to see which times and moods go with it, then pick one change small enough to manage. Slips are common, and don't undo the effort. If it involves smoking, drink, drugs or trouble with eating, plan it with a doctor, as some things aren't safe to stop suddenly.

situation.guilt.heard:
  zh-CN:
    - 心里过意不去，一遍遍怪自己，是很沉的。
    - 觉得自己做错了，这份内疚很难说放就放。
  en:
    - Guilt is a heavy thing to carry around.
    - When you feel you've done wrong, it's hard to put it down.
situation.guilt.ask:
  zh-CN:
    - 最让你过意不去的是哪一点？
    - 回头看，你希望当时有什么不一样？
  en:
    - Which part troubles you most?
    - Looking back, what do you wish had been different?
situation.guilt.advice:
  zh-CN: 试着分开写下：哪些确实是你的责任，哪些是你当时不知道或者管不了的。属于你的那部分，在合适又安全的时候，可以道个歉或者做点弥补。要是自责一直停不下来，找信得过的人或咨询师说说。
  en: Write down what was truly your responsibility, and separately what you couldn't know or control. For any part that's yours, consider an apology or making amends, where that's welcome and safe. If the self-blame won't let up, talk to someone you trust or a counsellor.

situation.perfectionism.heard:
  zh-CN:
    - 总觉得还不够好，就很难有松口气的时候。
    - 对自己要求这么高，一点差错都不放过，很累。
  en:
    - When nothing feels quite good enough, you never get to ease off.
    - It's tiring to hold yourself to a standard with no room for mistakes.
situation.perfectionism.ask:
  zh-CN:
    - 要是只做到“还可以”，你担心会怎么样？
    - 这么高的要求，让你付出了什么？
  en:
    - What are you afraid would happen if it were only good enough?
    - What do those high standards cost you?
situation.perfectionism.advice:
  zh-CN: 动手之前，先写下做到什么程度就算够，再定一个收工的时间。挑一件不太要紧的事，做到八分就停，看看实际会怎样。做完先记一处做成的，再看不足。
  en: Before you start, write down what would count as good enough, and set a time to stop. Pick something low-stakes, leave it a little short of perfect, and see what really happens. Afterwards, note one thing that went well before looking for flaws.

situation.temper.heard:
  zh-CN:
    - 火一上来收不住，过后又后悔，这样很不好受。
    - 你并不想那样发火，所以事后才这么难受。
  en:
    - It feels awful to lose your temper and then be left with the regret.
    - That isn't how you want to react, which is why it troubles you afterwards.
situation.temper.ask:
  zh-CN:
    - 火上来之前，一般发生了什么？
    - 快要发火的时候，你最先察觉到的是什么？
  en:
    - What tends to happen just before you snap?
    - What's the first sign that your temper is rising?
situation.temper.advice:
  zh-CN: 留意发火前的信号，比如脸发热、声音变大，一察觉就说“我先缓一下”，走开一会儿。平静了再回来，为伤人的部分道歉，把真正想说的说清楚。要是常常这样，或者担心会伤到人，请尽早找咨询师或医生。
  en: Watch for early signs, like a hot face or a rising voice, then say "I need a minute" and step away. Come back once you're calm, apologise for anything hurtful and say what you really meant. If it happens often or you fear hurting someone, see a counsellor or a doctor soon.

situation.crossroads.heard:
  zh-CN:
    - 两条路各有各的好，也各有各的代价，难怪不好选。
    - 选了一边就得放下另一边，来回掂量，很耗神。
  en:
    - Each way offers something and costs something. No wonder it's hard to choose.
    - It's tiring to go back and forth when choosing one thing means giving up another.
situation.crossroads.ask:
  zh-CN:
    - 两边各有什么，是你舍不得的？
    - 做这个选择，你最看重的是什么？
  en:
    - What would be hard to give up on each side?
    - What matters most to you in this choice?
situation.crossroads.advice:
  zh-CN: 把两条路各自能带来什么、要付出什么写下来，圈出你最看重的两三样。看看哪条能先小小地试一下，再问问走过的人。给自己定个做决定的日子，尽量别在深夜或者最累的时候定。
  en: Write down what each way would bring and cost, and circle the two or three things that matter most. See whether either can be tried in a small way, and ask someone who has done it. Set a day to decide, and try not to do it late at night or when you're worn out.

situation.shift_work.heard:
  zh-CN:
    - 别人睡觉的时候你在上班，身体的钟一直被拨来拨去，很难歇踏实。
    - 作息跟着排班走，连和家人朋友的时间都对不上，挺磨人的。
  en:
    - Working while others sleep keeps the body's clock off balance, and real rest is hard to come by.
    - It's wearing when the rota decides your sleep, and even who you get to see.
situation.shift_work.ask:
  zh-CN:
    - 下了班，你一般能睡上多久？
    - 这样的作息里，你最受不了的是哪一点？
  en:
    - How much sleep do you get after a shift?
    - What's the hardest part of keeping those hours?
situation.shift_work.advice:
  zh-CN: 下夜班的路上少见强光，回去把房间弄得又暗又静，睡前六小时别再喝咖啡和浓茶。上夜班前能眯二十分钟也好。困的时候别开车；要是一直缓不过来，可以问问医生。
  en: After a night shift, keep out of bright light and make the room dark and quiet. Leave off coffee for six hours before bed, and nap for twenty minutes before work if you can. Don't drive when drowsy, and ask a doctor if you never seem to catch up.

situation.family_demands.heard:
  zh-CN:
    - 家里一开口，你就很难说不，可你的力气也是有限的。
    - 一直是你在给，时间久了，难免又累又委屈。
  en:
    - It's hard to say no to family, and you only have so much to give.
    - When you're always the one giving, it's natural to feel worn out and a bit sore.
situation.family_demands.ask:
  zh-CN:
    - 要是这次不答应，你担心会怎么样？
    - 帮到什么程度，你心里是愿意的？
  en:
    - What do you fear would happen if you said no this time?
    - How much could you give and still feel willing?
situation.family_demands.advice:
  zh-CN: 先自己定一个数：多少钱、多少时间，是给了也不伤自己的。再被问到时别当场答应，想好了只说你能做的那部分。对方一时不高兴，不等于你做错了。
  en: Work out first how much money or time you can give without harming yourself. Next time, don't answer on the spot, and then offer only that much. Their being put out for a while doesn't mean you've done wrong.

situation.child_behaviour.heard:
  zh-CN:
    - 孩子这样，说了又不听，做家长的难免又急又没辙。
    - 一遍遍地管，还是老样子，很考验人的耐心。
  en:
    - It's worrying and wearing when a child keeps this up whatever you say.
    - Dealing with the same thing again and again would try anyone's patience.
situation.child_behaviour.ask:
  zh-CN:
    - 一般是在什么情形下，孩子会这样？
    - 那种时候，你自己心里是什么感觉？
  en:
    - When does it tend to happen?
    - What is it like for you in those moments?
situation.child_behaviour.advice:
  zh-CN: 先记一周：每次之前发生了什么，是不是饿了、困了，或者想让人注意。规矩少定几条，大人们说法一致；孩子做对的时候，马上具体地夸一句。要是越来越重，或者伤到人，可以请儿科或儿童心理科看看。
  en: "For a week, note what comes just before: hunger, tiredness, wanting attention. Keep to a few rules that all the adults hold, and praise the good moments straight away. If it's getting worse or someone gets hurt, ask a children's doctor."

situation.trying_for_baby.heard:
  zh-CN:
    - 一次次盼着，又一次次落空，这份难受外人很难体会。
    - 盼孩子的日子，一个月一个月地熬，身心都累。
  en:
    - Hoping and being let down, time after time, is a pain that others rarely see.
    - Living from one month's hope to the next is hard on body and mind.
situation.trying_for_baby.ask:
  zh-CN:
    - 这些心情，你有人可以说吗？
    - 这一路上，哪个时候最难熬？
  en:
    - Is there anyone you can share this with?
    - Which moments are the hardest?
situation.trying_for_baby.advice:
  zh-CN: 这不是谁不够努力。身体上的疑问，记下来去问医生，能两个人一起去更好。不想回答的追问、不想去的场合，可以先推掉。也给生活留一点和这件事无关的时间。
  en: This isn't for want of trying. Write your medical questions down and take them to the doctor, together if you can. It's fine to turn away nosy questions and skip occasions that hurt. Keep a little of the week for things that have nothing to do with it.

situation.growing_old.heard:
  zh-CN:
    - 日子换了一个阶段，原来围着转的事少了，心里会空落落的。
    - 年纪往上走，许多事和从前不一样了，一时难适应也是常情。
  en:
    - Life has moved into another stage, and it can leave an empty space where so much used to be.
    - A lot changes with the years, and it takes time to find your feet.
situation.growing_old.ask:
  zh-CN:
    - 现在的一天，你一般是怎么过的？
    - 从前的日子里，你最想念的是什么？
  en:
    - What does a day look like for you now?
    - What do you miss most about how things were?
situation.growing_old.advice:
  zh-CN: 给一周排上两三件固定的事，最好是要出门、能见到人的。想想有什么是以前想做却没空做的，挑一件试试。想念谁，就主动打个电话，不用等对方先来。
  en: Give the week two or three fixed things, ideally ones that get you out among people. Pick up something you never had time for. If you miss someone, ring them without waiting to be rung.

situation.single.heard:
  zh-CN:
    - 想有个人一起过日子，却一直没遇到，难免失落。
    - 盼着有人相伴，是很平常的心愿，等久了会让人怀疑自己。
  en:
    - It's disheartening to want someone to share life with, and not to have met them.
    - Wanting a partner is an ordinary wish, and a long wait can make you doubt yourself.
situation.single.ask:
  zh-CN:
    - 你盼着的，是一段什么样的关系？
    - 什么时候，这种感觉最强烈？
  en:
    - What sort of relationship are you hoping for?
    - When do you feel it most?
situation.single.advice:
  zh-CN: 还没遇到，不说明你不值得。可以挑一件自己本来就喜欢、又能反复见到同一群人的事去做，熟悉起来比初次见面容易。相亲或者交友软件让你太累的时候，歇一阵也没关系。
  en: Not having met someone says nothing about your worth. Try something you'd enjoy anyway where you see the same people again and again, as that's easier than first dates. If dating is wearing you down, it's fine to take a break.

situation.carrying_it_all.heard:
  zh-CN:
    - 明明是两个人的日子，担子却都在你身上，又累又寒心。
    - 做了这么多，还没人看见，这比累更让人难受。
  en:
    - It's meant to be shared and it all lands on you. That's tiring, and it hurts.
    - Doing so much and having it go unseen can be worse than the tiredness.
situation.carrying_it_all.ask:
  zh-CN:
    - 你最想让对方接过去的，是哪一件？
    - 你的累，对方知道多少？
  en:
    - Which one thing would you most like them to take on?
    - How much do they know of how tired you are?
situation.carrying_it_all.advice:
  zh-CN: 挑个不在气头上的时候，把要做的事列出来一起看，请对方整件地接走一两样，而不是“帮把手”。交出去以后，做得和你不一样也先由着。再给自己留一段谁也不管的时间。
  en: At a calm moment, list what needs doing and look at it together. Ask them to own one or two jobs outright, and let them do those their own way. Keep some time when you look after no one.

situation.fear_of_closeness.heard:
  zh-CN:
    - 想靠近，真近了又想躲，这样来回拉扯很辛苦。
    - 不敢轻易把心交出去，往往是在保护自己。
  en:
    - Wanting to be close and then needing to back away is a hard thing to be caught in.
    - Holding back from people is often a way of keeping yourself safe.
situation.fear_of_closeness.ask:
  zh-CN:
    - 别人靠近的时候，你最怕发生什么？
    - 有没有哪个人，让你觉得近一点也没那么可怕？
  en:
    - What do you fear might happen if someone got close?
    - Has there been anyone it felt a little safer with?
situation.fear_of_closeness.advice:
  zh-CN: 不用逼自己一下子敞开。想躲的时候先别消失，试着说一句“我需要慢一点”。从一件小小的心事说起，看看对方怎么接。这类事常有来由，也很适合和咨询师慢慢聊。
  en: You needn't open up all at once. When you want to run, try saying "I need to go slower" before you disappear. Share one small thing and see how it's received. This often has a history, and is well worth exploring with a counsellor.

situation.sexual_worries.heard:
  zh-CN:
    - 这类事不好开口，谢谢你愿意说。为它烦恼的人，比想象的多。
    - 越是私密的烦恼，越容易一个人闷着。在这儿可以照实说。
  en:
    - This isn't easy to bring up, and more people worry about it than you'd think.
    - The more private a worry, the more we tend to carry it alone. You can say it plainly here.
situation.sexual_worries.ask:
  zh-CN:
    - 这件事里，最让你不安的是什么？
    - 它对你的心情，或者和别人的关系，有什么影响？
  en:
    - What troubles you most about it?
    - How is it affecting your mood, or your relationships?
situation.sexual_worries.advice:
  zh-CN: 紧张、疲劳、身体状况和一些药物都可能有影响，身体方面的疑问可以去正规医院问，医生对这些很熟悉。心里的羞耻和不安，可以和咨询师聊。任何时候，你都可以拒绝自己不愿意的事。
  en: Stress, tiredness, health and some medicines can all play a part, and doctors are used to these questions. Shame or worry about it is something a counsellor can help with. You can always say no to anything you don't want.

situation.torn_in_love.heard:
  zh-CN:
    - 心里动了感情，又知道会牵连到别人，这种矛盾很折磨人。
    - 放不下，又没法安心，两头都不好受。
  en:
    - Having these feelings while knowing others could be hurt is a painful place to be.
    - You can't let it go and you can't be at ease with it, and both hurt.
situation.torn_in_love.ask:
  zh-CN:
    - 在这份感情里，你得到的是什么？
    - 往后看一年，你希望自己过着什么样的日子？
  en:
    - What does this connection give you?
    - A year from now, how would you like to be living?
situation.torn_in_love.advice:
  zh-CN: 有感觉是一回事，怎么做是另一回事，后者可以慢慢想。先别在情绪最满的时候做决定，把每条路会得到什么、会伤到谁写下来。找一个和这件事无关的人聊聊，会看得清楚些。
  en: A feeling is one thing and what you do about it is another, and that part can take time. Don't decide when emotions are highest. Write down what each way would bring and whom it would hurt, and talk to someone who has no stake in it.

situation.minds_opinions.heard:
  zh-CN:
    - 总在留意别人怎么看自己，一天下来会很累。
    - 别人一个眼神、一句话，都要在心里过好几遍，很耗神。
  en:
    - It's exhausting to keep watch on what everyone thinks of you.
    - Going over every look and remark takes a lot out of you.
situation.minds_opinions.ask:
  zh-CN:
    - 你最怕别人怎么看你？
    - 和谁在一起的时候，你不太用想这些？
  en:
    - What do you most fear they think?
    - Is there anyone you don't have to wonder about?
situation.minds_opinions.advice:
  zh-CN: 下次又在猜的时候，把“我看到的”和“我猜的”分开写，再替对方想两种和你无关的解释。聊天时，试着把注意力放到对方说的内容上。多数人忙着想自己的事，没有看得那么细。
  en: Next time, write what you saw apart from what you guessed, and think of two explanations that have nothing to do with you. In conversation, turn your attention to what they're saying. Most people are too busy with themselves to look that closely.

situation.resentment.heard:
  zh-CN:
    - 被那样对待过，心里过不去，是可以理解的。
    - 这口气憋了这么久，说明当时伤得不轻。
  en:
    - After being treated that way, it's understandable that you can't just let it go.
    - Anger that lasts this long usually means the hurt went deep.
situation.resentment.ask:
  zh-CN:
    - 你最希望对方承认的是什么？
    - 带着这份气过日子，对你自己有什么影响？
  en:
    - What would you most want them to admit?
    - What has carrying this been like for you?
situation.resentment.advice:
  zh-CN: 不原谅也可以，没人能替你定这件事。可以写一封不寄出的信，把想说的都说完。再想想要和对方保持多远的距离，才能把力气留给自己的日子。
  en: You don't have to forgive, and nobody else gets to decide that. Try a letter that you won't send, and say all of it. Then think about how much distance would leave your energy for your own life.

situation.treated_unfairly.heard:
  zh-CN:
    - 该有的公道没得到，换了谁都会委屈。
    - 被这样区别对待，又说不清理，心里很堵。
  en:
    - Anyone would feel sore at not getting a fair deal.
    - It's galling to be treated like that and have no way to put it right.
situation.treated_unfairly.ask:
  zh-CN:
    - 这里面，最让你咽不下的是哪一点？
    - 你希望事情怎么样，才算公道？
  en:
    - Which part is hardest to swallow?
    - What would feel fair to you?
situation.treated_unfairly.advice:
  zh-CN: 先把事情按时间记下来，有凭据的留好。想清楚你要的是一个解释、一句道歉，还是改过来，再找说得上话的人，平静地只谈这一件。就算暂时争不回来，你的委屈也是真的。
  en: Write down what happened and when, and keep any proof. Decide whether you want an explanation, an apology or a change, then raise that one thing calmly with someone who can act. Even if it can't be put right yet, your hurt is real.

situation.cannot_express.heard:
  zh-CN:
    - 心里有话，到了嘴边却出不来，很憋得慌。
    - 想让人明白，又总说不到点上，挺着急的。
  en:
    - It's frustrating to have something to say and find it won't come out.
    - It's hard to want to be understood and not find the words.
situation.cannot_express.ask:
  zh-CN:
    - 话卡住的那一下，你心里在想什么？
    - 要是不用担心说不好，你最想说的是什么？
  en:
    - What goes through your mind when the words stick?
    - If you didn't have to get it right, what would you most want to say?
situation.cannot_express.advice:
  zh-CN: 可以先写下来，再照着说，或者直接发给对方。从一句最短的开始，比如“我有点难过，还没想好怎么说”。说得慢、说得不完整，也算说出来了。
  en: Try writing it first, then read it out or send it. Start with the shortest version, such as "I'm upset and I don't know how to say it yet". Slow and unfinished still counts.

situation.withdrawn.heard:
  zh-CN:
    - 连见人、回消息都觉得费劲的时候，多半是真的没力气了。
    - 躲起来能清静一点，可日子久了，也会更闷。
  en:
    - When even seeing people or answering a message is too much, you're probably running very low.
    - Shutting the door brings some quiet, and after a while it can weigh on you too.
situation.withdrawn.ask:
  zh-CN:
    - 是从什么时候起，你不太想见人的？
    - 有没有哪个人，是你还不那么想躲的？
  en:
    - When did you start keeping to yourself?
    - Is there anyone you'd mind seeing a little less than the rest?
situation.withdrawn.advice:
  zh-CN: 不用一下子回到人群里。今天只做一件小的：下楼走五分钟，或者给一个人回一句话。不用等到想做了才做。要是这样已经两周以上，值得请咨询师或医生看看。
  en: "You needn't go back among people all at once. Do one small thing today: five minutes outside, or one line to one person. Don't wait until you feel like it. If it's been like this for over two weeks, it's worth seeing a counsellor or doctor."

situation.hard_boss.heard:
  zh-CN:
    - 对方手里握着你要紧的事，有话也不好直说，很憋屈。
    - 在这样的人手下，时时都得提着心，很消耗。
  en:
    - It's hard to speak up to someone who holds so much over you.
    - Being under someone like that keeps you on edge, and it's draining.
situation.hard_boss.ask:
  zh-CN:
    - 对方的哪种做法，最让你受不了？
    - 身边有没有处境一样、能商量的人？
  en:
    - What do they do that's hardest to take?
    - Is there anyone in the same position you can talk to?
situation.hard_boss.advice:
  zh-CN: 要紧的要求和约定，尽量用文字确认，留个记录。谈的时候带着具体的问题和一两个方案。也打听一下还有谁能帮你，比如别的老师、上一级或者人事。对方怎么待你，不等于你就是什么样。
  en: Confirm important requests in writing and keep a record. Bring a specific question and an option or two when you talk. Find out who else could help, such as another tutor, their manager or HR. How they treat you isn't a measure of you.

situation.thesis.heard:
  zh-CN:
    - 论文卡在那里，时间却一天天过去，心里很难不慌。
    - 做研究常常很久都看不到进展，特别磨人。
  en:
    - It's hard not to panic when the thesis is stuck and the days keep going.
    - Research can go a long time with nothing to show, and that grinds you down.
situation.thesis.ask:
  zh-CN:
    - 眼下具体卡在哪一步？
    - 这件事，你能和谁商量？
  en:
    - Where exactly is it stuck just now?
    - Who can you talk it over with?
situation.thesis.advice:
  zh-CN: 把“写论文”换成今天做得完的一小件，比如一张图、一段话，先写个很糙的版本。卡了两天以上的问题，整理成三句话去问导师或同门。每天定个收工的时间，到点就歇。
  en: Swap "the thesis" for one piece you can finish today, such as a figure or a paragraph, and let it be rough. If something has been stuck for two days, put it in three sentences and ask your supervisor or a peer. Set a time to stop each day.

situation.wrong_path.heard:
  zh-CN:
    - 每天花力气在自己不喜欢的事上，很难提得起劲。
    - 觉得走错了路，又不知道还能不能改，心里很不是滋味。
  en:
    - It's hard to keep putting effort into something that isn't you.
    - It's unsettling to feel you're on the wrong road and not know if you can turn off.
situation.wrong_path.ask:
  zh-CN:
    - 你不喜欢的，主要是哪一部分？
    - 有没有什么事，是你做起来还有点劲头的？
  en:
    - Which part of it doesn't suit you?
    - Is there anything that does hold your interest?
situation.wrong_path.advice:
  zh-CN: 先分清是不喜欢这个方向，还是眼下的环境和难处。再去问清楚转换的条件和期限，找一个转过的人聊聊。可以先用业余时间试一试想去的方向，不必马上丢下手里的。
  en: First work out whether it's the field you dislike, or the place and the present strain. Find out what switching would take and by when, and talk to someone who has done it. You can try the other direction on the side before giving anything up.

situation.effort_unrewarded.heard:
  zh-CN:
    - 花了那么多工夫，却看不到回报，很让人泄气。
    - 明明没有偷懒，结果还是不动，难免灰心。
  en:
    - It's disheartening to put in so much and see so little for it.
    - You haven't been slacking and still nothing moves. No wonder you're discouraged.
situation.effort_unrewarded.ask:
  zh-CN:
    - 你最希望看到的，是什么样的变化？
    - 这么久，是什么让你一直坚持着？
  en:
    - What change would you most like to see?
    - What has kept you going so long?
situation.effort_unrewarded.advice:
  zh-CN: 先别急着再加时间。请一个懂行的人看看你具体是怎么做的，一次只改一处，试两周。也看看自己是不是太缺觉、太少休息了。结果来得慢，不等于力气白花了。
  en: Don't add more hours yet. Ask someone who knows the field to look at how you go about it, change one thing, and give it two weeks. Check that you're getting enough rest, too. Slow results don't mean wasted effort.

situation.in_trouble.heard:
  zh-CN:
    - 事情悬在那里，结果又不由自己定，心里很难安稳。
    - 摊上这样的事，又怕又乱是难免的。
  en:
    - It's hard to settle with this hanging over you and the outcome in other hands.
    - It's natural to feel shaken with something like this going on.
situation.in_trouble.ask:
  zh-CN:
    - 眼下你最担心的是什么？
    - 这件事，有人和你一起面对吗？
  en:
    - What worries you most about it just now?
    - Is anyone facing this with you?
situation.in_trouble.advice:
  zh-CN: 先弄清楚程序：下一步是什么，什么时候，你有哪些权利，材料都留好。涉及法律的，去问律师或法律援助，别只靠网上查。告诉一个信得过的人，别一个人扛。一件事定不了你整个人。
  en: Find out what happens next, when, and what your rights are, and keep all the papers. For anything legal, ask a lawyer or legal aid. Tell one person you trust. One episode doesn't define you.

situation.fear_of_relapse.heard:
  zh-CN:
    - 好不容易走出来一些，怕再回去，这份担心很能理解。
    - 经历过一回，就会对一点点苗头都格外警觉。
  en:
    - After working so hard to get here, it's understandable to fear going back.
    - Having been through it once, you notice every little sign.
situation.fear_of_relapse.ask:
  zh-CN:
    - 最近是有什么迹象，让你担心起来了？
    - 上一次，是什么帮你慢慢好起来的？
  en:
    - Has something lately made you worry?
    - What helped you through last time?
situation.fear_of_relapse.advice:
  zh-CN: 有起伏不等于回到原点。可以写下自己最早的两三个信号，和出现时要做的事、要找的人。在用药的话，别自己停或改；觉得苗头不对，就提前去复诊。
  en: A bad patch isn't the same as being back at the start. Write down your two or three earliest signs, and what you'll do and whom you'll call. If you take medicine, don't change it on your own, and see your doctor early if something feels off.

situation.phobia.heard:
  zh-CN:
    - 道理都懂，身体却还是怕，这由不得自己。
    - 总得想着怎么躲开它，生活也跟着受限。
  en:
    - You can know it's safe and still be terrified. That isn't a choice.
    - Always having to plan around it makes life smaller.
situation.phobia.ask:
  zh-CN:
    - 为了躲开它，你放弃过什么？
    - 怕起来的时候，你担心会发生什么？
  en:
    - What has avoiding it cost you?
    - When the fear comes, what do you expect to happen?
situation.phobia.advice:
  zh-CN: 怕起来的时候，先把呼气放慢，看看四周，这阵感觉会过去。别硬逼自己一下子面对最怕的。这类害怕，咨询师有一步一步来的办法，影响到生活的话，值得去问问。
  en: When it comes, slow your out-breath and look around you. The wave will pass. Don't force yourself to face the worst of it all at once. Counsellors have step-by-step ways with fears like this, so it's worth asking if it limits your life.

situation.spending.heard:
  zh-CN:
    - 当时停不下来，过后又后悔，这样反复很难受。
    - 钱的事一失控，人就容易又慌又自责。谢谢你照实说。
  en:
    - Not being able to stop, and regretting it after, is a miserable cycle.
    - When money gets out of hand, panic and shame tend to follow. Thank you for being straight about it.
situation.spending.ask:
  zh-CN:
    - 一般在什么心情下，你最管不住？
    - 这件事，身边有人知道吗？
  en:
    - What mood are you usually in when it happens?
    - Does anyone close to you know?
situation.spending.advice:
  zh-CN: 给自己加几道门槛：删掉应用，解绑支付，想花的时候先等一天。别借钱，也别想着把亏的赢回来。告诉一个信得过的人，请对方帮你看着账；停不下来的话，可以找咨询师。
  en: "Put things in the way: delete the apps, remove saved cards, and wait a day before you spend. Don't borrow, and don't chase losses. Ask someone you trust to look at the figures with you, and see a counsellor if you can't stop."

situation.fear_of_help.heard:
  zh-CN:
    - 想找人帮忙，又有顾虑，很多人都在这一步犹豫过。
    - 要把心事讲给陌生人听，会紧张是很自然的。
  en:
    - Many people hesitate just here, wanting help and being wary of it.
    - It's natural to be nervous about telling a stranger how things are.
situation.fear_of_help.ask:
  zh-CN:
    - 你最顾虑的是哪一点？
    - 要是有什么能让这一步容易些，会是什么？
  en:
    - What puts you off most?
    - What would make that step a bit easier?
situation.fear_of_help.advice:
  zh-CN: 不用等到“够严重”才去。可以只约一次试试，先问清楚保密和费用，把想说的写几句带着，也可以请人陪你到门口。说多少由你定，觉得不合适，可以换人。
  en: You don't have to be "bad enough" to go. Book just one visit, ask first about privacy and cost, and bring a few lines on paper or a friend as far as the door. You decide how much to say, and you can change to someone else.

situation.mood_swings.heard:
  zh-CN:
    - 情绪说来就来，自己都拿不准，很让人疲惫。
    - 一会儿好一会儿坏，像被情绪牵着走，不好受。
  en:
    - It's exhausting when feelings arrive out of nowhere and you can't tell what's next.
    - Being up one moment and down the next can feel like being dragged along.
situation.mood_swings.ask:
  zh-CN:
    - 最近一次是什么情形？
    - 情绪上来之前，你能察觉到什么苗头吗？
  en:
    - What happened the last time?
    - Do you notice any signs before it comes?
situation.mood_swings.advice:
  zh-CN: 情绪上来时，先离开一下，慢慢呼几口气，别急着说话或做决定。每天记一笔心情、睡眠和发生的事，两周后常能看出规律。要是起伏很大，或者连着几天不用睡也很亢奋，请告诉医生。
  en: When it surges, step away and breathe out slowly before you speak or decide. Note your mood, sleep and events each day, and a pattern often shows in two weeks. If the swings are large, or you go days on little sleep feeling wired, tell a doctor.

situation.dwells_on_past.heard:
  zh-CN:
    - 总忍不住想“当初要是……”，人就像被留在了那时候。
    - 过去的事一遍遍回来，说明它对你很要紧。
  en:
    - All those "if only" thoughts can keep you stuck back there.
    - When the past keeps coming back, it's usually because it mattered.
situation.dwells_on_past.ask:
  zh-CN:
    - 那时候的你，是在什么处境里？
    - 你最放不下的，是其中的哪一点？
  en:
    - What were you up against at the time?
    - Which part is hardest to leave behind?
situation.dwells_on_past.advice:
  zh-CN: 当时的你，并不知道现在才知道的事。可以写下来：我遗憾的是什么，它说明我看重什么。再想一件这周能做的、朝着它去的小事。又想起来的时候，不用赶它，把注意力带回手边就好。
  en: Back then you didn't know what you know now. Write down what you regret and what that shows you care about, then find one small thing this week that serves it. When the thought returns, let it be, and come back to what's in front of you.

situation.what_ifs.heard:
  zh-CN:
    - 事情还没发生，心里已经把最坏的过了一遍，很累人。
    - 脑子总在替你防着万一，人就一直松不下来。
  en:
    - It's tiring to live through the worst before anything has happened.
    - With your mind always on guard for what might go wrong, it's hard to unwind.
situation.what_ifs.ask:
  zh-CN:
    - 这会儿，你最担心的是哪一件？
    - 以前这样担心过的事，后来多半怎么样了？
  en:
    - Which worry is loudest just now?
    - How have worries like this tended to turn out before?
situation.what_ifs.advice:
  zh-CN: 把担心写下来，问一句：现在有什么能做的吗？有，就定一个小步骤；没有，就留到每天固定的十五分钟里再想。除了最坏的结果，也写下最可能的那一种。
  en: Write the worry down and ask whether anything can be done now. If so, pick one small step. If not, save it for a set fifteen minutes each day. Next to the worst outcome, write the likeliest one.

situation.cannot_rest.heard:
  zh-CN:
    - 一停下来就心里不安，连休息都像在犯错，太累了。
    - 总觉得还该再做点什么，人就没有真正歇着的时候。
  en:
    - It's exhausting when stopping feels like doing something wrong.
    - If there's always something you ought to be doing, you never really get to rest.
situation.cannot_rest.ask:
  zh-CN:
    - 停下来的时候，心里那个声音在说什么？
    - 上一次安心地歇着，是什么时候？
  en:
    - What does the voice in your head say when you stop?
    - When did you last rest with an easy mind?
situation.cannot_rest.advice:
  zh-CN: 把休息也写进安排里，先从二十分钟开始。每天早上定好做到哪儿算够，做到了就收工。刚开始歇着会不自在，那只是不习惯，不说明你不该歇。
  en: Put rest in the plan, starting with twenty minutes. Decide each morning what will count as enough, and stop there. It'll feel uneasy at first, which only means you're not used to it.

situation.indecisive.heard:
  zh-CN:
    - 每个选择都要来回掂量，光是想就把人耗光了。
    - 怕选错，就迟迟定不下来，定不下来又更着急。
  en:
    - Weighing every choice over and over can use you up before you've done anything.
    - Fear of choosing wrong keeps you from choosing, and then the waiting gets to you too.
situation.indecisive.ask:
  zh-CN:
    - 要是真选错了，你担心会怎么样？
    - 眼下有哪件事，正等着你定？
  en:
    - What do you fear would happen if you chose wrong?
    - Is there a decision waiting on you now?
situation.indecisive.advice:
  zh-CN: 先拿小事练：限时一分钟，够好就选，选了不再比。大一点的事，只列最看重的三条，再定个期限。多数决定，之后都还能调整。
  en: "Practise on small things: one minute, pick what's good enough, and stop comparing. For bigger ones, list only the three things that matter most and set a date. Most choices can be adjusted later."
