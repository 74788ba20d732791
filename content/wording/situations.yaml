# For each situation in content/situations.yaml: what was heard, one question, and what to try when asked.
# `heard` is also said in the crisis dialogue, so it asks nothing.
situation.panic.heard:
  zh-CN: 身体突然这样，真的很吓人。我在这儿。
  en: I'm here. It's very frightening when your body does this.
situation.panic.ask:
  zh-CN: 我判断不了原因：如果是头一回这样、有胸痛、快要晕倒，或者一直不缓解，请马上打 {emergency}。先坐稳，慢慢把气呼长一点。
  en: I can't tell what's causing it. If this is the first time, you have chest pain, feel faint or it doesn't ease, call {emergency} now. Sit somewhere steady and let each breath out slowly.
situation.panic.advice:
  zh-CN: 先坐下，脚踩实地面，轻轻吸气，慢慢呼气，呼得比吸得长。能叫个人来陪你更好。有胸痛、快要晕倒，或者一直不缓解，请马上打 {emergency}。
  en: Sit down with your feet flat. Breathe in gently, and out for longer. Get someone to sit with you if you can. If you have chest pain, feel faint or it doesn't ease, call {emergency} now.

situation.fear_of_dying.heard:
  zh-CN: 怕成这样，一定很难熬。要是觉得身体撑不住，别犹豫，马上打 {emergency}。
  en: That's a terrifying thing to feel. If your body seems to be in trouble, don't hesitate to call {emergency}.
situation.fear_of_dying.ask:
  zh-CN: 能的话，叫个人到你身边来。
  en: If you can, get someone to come to you.
situation.fear_of_dying.advice:
  zh-CN: 身体的情况我判断不了。拿不准就打 {emergency}，并叫个人来陪你。
  en: I can't judge what's happening in your body. If in doubt, call {emergency}, and get someone to be with you.

situation.someone_struggling.heard:
  zh-CN: 看着身边的人不好受，自己也会跟着揪心。你能留意到，已经很要紧了。
  en: It's hard to watch someone you care about struggle, and it matters that you've noticed.
situation.someone_struggling.advice:
  zh-CN: 找个安静的时候，从你看到的说起：“最近看你不太好，我有点担心，想聊聊吗？”多听，少劝，可以提出陪对方去见咨询师。担心对方想不开就直接问，别答应保密，并打 {hotline} 求助。
  en: 'Pick a quiet moment and start from what you''ve seen: "You haven''t seemed yourself, and I''m a bit worried. Want to talk?" Listen more than you advise, and offer to go with them to a counsellor. If you fear suicide, ask directly, don''t promise secrecy, and call {hotline}.'

situation.bullied.heard:
  zh-CN: 被人这样对待，又难受又孤单。这不是你的错。
  en: Being treated like that is painful and lonely. It isn't your fault.
situation.bullied.ask:
  zh-CN: 这件事，有没有哪个你信得过的人知道？
  en: Does anyone you trust know that it's happening?
situation.bullied.advice:
  zh-CN: 先把发生的事记下来，消息截图留好，不用回应他们。再告诉一个信得过、也管得了这件事的人；开不了口，就把截图直接给对方看。一个人不管，就再找下一个。有人威胁你或者动手，可以打 {police}。
  en: Keep a note of what happens and save any messages, without replying. Then tell someone you trust who can act on it. If it's hard to say, just show them. If one person does nothing, try the next. If you're threatened or hurt, you can call {police}.

situation.parents_fight.heard:
  zh-CN: 听着他们吵，心里一定又慌又累。那是他们之间的事，不是你的错。
  en: It's upsetting and exhausting when your parents are at odds. That's between them, and it isn't your fault.
situation.parents_fight.advice:
  zh-CN: 劝和不是你的责任。吵起来时，先去一个安全的地方，给信得过的人发条消息。也可以把家里的情况告诉亲戚、老师或咨询师。要是有人动手，请打 {police}。
  en: It isn't your job to make peace. When it starts, go somewhere safe and message someone you trust. You could also tell a relative, teacher or counsellor what home is like. If anyone gets hurt, call {police}.

situation.frightening_home.heard:
  zh-CN: 家里有人这样失控，就算没打到人，也很让人害怕。你不该在害怕里过日子。
  en: It's frightening when someone at home loses control, even if nobody is hit. You shouldn't have to live with that.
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
  zh-CN: 如果还能说上几句话，你最想说什么？
  en: If you could say something to them now, what would it be?
situation.regret.advice:
  zh-CN: 可以把没来得及说的话写成一封信，不用给谁看。自责要是一直压着你，找咨询师说说会有帮助。
  en: You might put what went unsaid in a letter, which nobody need see. If the guilt keeps pressing on you, it can help to take it to a counsellor.

situation.missing.heard:
  zh-CN:
    - 想念总是在平常的小地方冒出来，让人一下子很难受。
    - 这么想念，是因为那份陪伴一直在你的生活里。
    - 想念会一阵一阵地来，不用赶它走。
  en:
    - Missing someone catches you in the most ordinary moments.
    - You feel the gap because they were so much a part of your days.
    - The missing comes in waves, and you needn't push it away.
situation.missing.ask:
  zh-CN: 想起来的时候，最常浮现的是什么画面？
  en: What do you find yourself remembering most?
situation.missing.advice:
  zh-CN: 可以给想念留个位置：看看照片，做一件你们常做的事，或者找个也记得的人聊聊。难受的日子，尽量别一个人过。
  en: Give the missing a place. Look at photos, do something you used to do together, or talk with someone who remembers too. On the hardest days, try to have company.

situation.bond.heard:
  zh-CN: 这么多年的陪伴，早就是你生活的一部分了，难怪这么疼。
  en: That's so much of your life shared. No wonder it hurts like this.
situation.bond.ask:
  zh-CN: 愿意跟我讲讲你们之间的一件小事吗？
  en: Would you like to tell me one small thing you remember?
situation.bond.advice:
  zh-CN: 这么深的感情，不用急着放下。把想记住的事一件件写下来，或者讲给亲近的人听。
  en: A bond like that needn't be let go in a hurry. Write down what you want to remember, or tell it to someone close.

situation.parent_guilt.heard:
  zh-CN: 累到极点的时候，人是会失控的。事后这么难受，说明你很在乎孩子。
  en: People snap when they have nothing left. That it troubles you so much shows how you care.
situation.parent_guilt.ask:
  zh-CN: 你上一次好好歇一会儿，是什么时候？
  en: When did you last get a proper rest?
situation.parent_guilt.advice:
  zh-CN: 快要失控时，先把孩子放在安全的地方，走开缓几分钟。平静了，再回去抱抱孩子。要是常常这样，或者心情一直很低，请告诉家人和医生，你也需要人照顾。
  en: When you feel it building, make sure your child is safe and step away for a few minutes. Go back for a cuddle once you're calm. If it keeps happening or your mood stays low, tell someone close and a doctor, as you need care too.

situation.caring_alone.heard:
  zh-CN: 照顾人的担子全落在你身上，连喘口气的空都没有，换谁都会累。
  en: With all the caring on your shoulders and no time to breathe, anyone would be worn out.
situation.caring_alone.ask:
  zh-CN: 如果有人能替你分担一件事，你最想交出去的是哪件？
  en: If someone could take one thing off you, what would it be?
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
  zh-CN: 你最想从对方那里听到的，是哪句话？
  en: What do you most wish they would say to you?
situation.compared.advice:
  zh-CN: 可以挑个平静的时候，只说感受：“你这样说的时候，我很难过。”对方未必马上改，但那些评价不等于你。多和看得见你好处的人待在一起。
  en: 'In a calm moment, you could say just how it feels: "When you say that, it hurts." They may not change at once, but their verdict isn''t who you are. Spend more time with people who see the good in you.'

situation.pushed.heard:
  zh-CN: 自己的生活总被别人安排着，会让人透不过气。
  en: It's stifling when someone else keeps trying to run your life.
situation.pushed.ask:
  zh-CN: 先不管别人怎么说，你自己想要的是什么？
  en: Leaving aside what they want, what would you like?
situation.pushed.advice:
  zh-CN: 不必每次都争出输赢。准备一句温和又不让步的话，比如“我知道你是担心我，这件事我想自己定”，说完就换个话题。
  en: You needn't win the argument each time. Have one kind, firm sentence ready, such as "I know you worry, and I want to decide this myself", and then change the subject.

situation.letting_down.heard:
  zh-CN: 除了事情本身，你还背着别人的期待，怕让他们失望，这就更沉了。
  en: On top of the thing itself, you're carrying other people's hopes. That makes it much heavier.
situation.letting_down.ask:
  zh-CN: 他们知道你现在压力这么大吗？
  en: Do they know how much pressure you're under?
situation.letting_down.advice:
  zh-CN: 我们猜的期待，常常比对方真正想的更重。可以试着说一句“我最近压力很大，怕让你们失望”，听听他们怎么讲。
  en: The expectations we imagine are often heavier than the real ones. You could try saying "I'm under a lot of pressure, and afraid of letting you down", and hear what they say.

situation.betrayed.heard:
  zh-CN: 在意的人和别人走到了一起，那一下是很疼的。
  en: It cuts deep to find that someone you cared for has turned to somebody else.
situation.betrayed.ask:
  zh-CN: 知道以后，你是怎么熬过来的？
  en: How have you been getting through since you found out?
situation.betrayed.advice:
  zh-CN: 不用马上做决定，也别急着在自己身上找原因。先顾好吃饭和睡觉，找个站在你这边的人说说，等最疼的这阵过去再想下一步。
  en: You needn't decide anything yet, or hunt for the fault in yourself. Look after food and sleep, talk to someone who's on your side, and think about next steps once the worst has passed.

situation.checking_on_ex.heard:
  zh-CN: 心里还惦记着，就总想再看一眼、再靠近一点。这不是没出息。
  en: When someone is still on your mind, the pull to look or reach out is strong. That isn't weakness.
situation.checking_on_ex.ask:
  zh-CN: 每次这样之后，你是好受一点，还是更难受？
  en: Afterwards, do you tend to feel better or worse?
situation.checking_on_ex.advice:
  zh-CN: 可以先把对方的动态屏蔽一周，不用删。特别想联系的时候，把话写在备忘录里，等到第二天再看，或者先发给朋友。
  en: Try muting them for a week, without deleting anything. When the urge comes, write the message in your notes and leave it until tomorrow, or send it to a friend.

situation.left.heard:
  zh-CN: 你还在这段感情里，对方却走开了，这很难一下子接受。
  en: It's so hard to take in when someone walks away and you weren't ready.
situation.left.ask:
  zh-CN: 这些天，什么时候最难熬？
  en: Which times of day are the hardest?
situation.left.advice:
  zh-CN: 不用逼自己马上想通。给最难熬的那段时间安排点事，约个人，或者出门走走。对方的选择，不等于你不值得被爱。
  en: You needn't make sense of it yet. Plan something for the hardest hours, like seeing someone or a walk. Their choice isn't a measure of your worth.

situation.quarrel.heard:
  zh-CN: 吵完之后，那股难受劲常常半天都散不掉。
  en: A quarrel can stay with you long after it's over.
situation.quarrel.ask:
  zh-CN: 是因为什么吵起来的？
  en: What was it about?
situation.quarrel.advice:
  zh-CN: 先等双方的气消一消。再开口时只说一件事，从感受说起：“那天……的时候，我觉得……”。还不想谈也可以。要是对方让你害怕，请告诉我。
  en: 'Let things cool first. Then keep to one thing, and start from how it felt: "When that happened, I felt…". It''s fine not to be ready. If this person frightens you, please tell me.'

situation.told_off.heard:
  zh-CN: 被这样对待，还得忍着把事做完，真的很憋屈。
  en: It stings to be treated like that and still have to carry on.
situation.told_off.ask:
  zh-CN: 当时有什么话，是你想说却没说出口的？
  en: Was there something you wanted to say at the time, and couldn't?
situation.told_off.advice:
  zh-CN: 等情绪过去，把“事情本身”和“对方的态度”分开看：有道理的部分拿来用，伤人的部分不必收下。要是经常这样，记下时间和经过，找信得过的人商量。
  en: Once it has settled, separate the point from the manner. Use whatever was fair, and leave what was only hurtful. If it keeps happening, note dates and details, and talk to someone you trust.

situation.out_of_work.heard:
  zh-CN: 工作没有着落，愁的不只是钱，连信心和生活的节奏都会跟着晃。
  en: Being without work shakes more than your income. It gets at your confidence and the shape of your days.
situation.out_of_work.ask:
  zh-CN: 眼下最让你发愁的是哪一头？
  en: Which side of it worries you most right now?
situation.out_of_work.advice:
  zh-CN: 给找工作定个时段，比如每天上午，其余时间允许自己休息。照常起床、出门，告诉几个熟人你在找。没有回音，不等于你不行。
  en: Give the search set hours, such as mornings, and let yourself off for the rest. Keep getting up and going out, and tell a few people that you're looking. Silence from employers isn't a verdict on you.

situation.overworked.heard:
  zh-CN: 一直这样连轴转，没有缓过来的时间，谁都会被掏空。
  en: Going flat out with no time to recover would drain anyone.
situation.overworked.ask:
  zh-CN: 这样的日子，看得到头吗？
  en: Is there any end to it in sight?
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
  zh-CN: 这件事，现在是你一个人在扛吗？
  en: Are you carrying this by yourself?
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
  zh-CN: 你最怕出现的是哪种情况？
  en: Which moment are you dreading most?
situation.on_the_spot.advice:
  zh-CN: 把开头的一分钟出声练两遍，再记下三个最想讲的点，就可以收工了。开始前慢慢呼几口气；卡住时，停一下、喝口水都没关系。
  en: Say your first minute aloud twice, note three points that you want to make, and then stop preparing. Breathe out slowly a few times before you start. If you get stuck, it's fine to pause and take a sip of water.

situation.failed.heard:
  zh-CN: 花了那么多力气，结果却不如意，失落是难免的。
  en: It's a real blow to put so much in and not get the result.
situation.failed.ask:
  zh-CN: 知道结果以后，你跟谁说过吗？
  en: Have you been able to tell anyone since you heard?
situation.failed.advice:
  zh-CN: 先给自己一两天难过，不急着总结。缓过来再看看还有哪些路，问问了解情况的人。一次结果，说明不了你整个人。
  en: Give yourself a day or two to be disappointed before drawing lessons. Then look at what's still open, and ask someone who knows. One result doesn't sum you up.

situation.fear_of_failing.heard:
  zh-CN: 结果还没出来，心里已经把最坏的想了很多遍，这很耗人。
  en: It's draining to live through the worst result again and again before anything has happened.
situation.fear_of_failing.ask:
  zh-CN: 万一真的不如意，你最怕的是什么？
  en: If it did go badly, what would you fear most?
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
  zh-CN: 准备开始的那一刻，脑子里冒出来的是什么？
  en: What goes through your mind just as you try to start?
situation.cannot_start.advice:
  zh-CN: 把第一步缩到很小：只做一道题，或者只写两句话。手机放远，定十分钟，到点可以停。先动起来，状态往往随后才来。
  en: Make the first step tiny, like one question or two sentences. Put your phone out of reach, set ten minutes, and let yourself stop when they're up. The mood often comes after the start.

situation.dreads_going.heard:
  zh-CN: 一想到要去就难受，每天还得面对，很不容易。
  en: It's hard to face a place every day when the very thought of it weighs on you.
situation.dreads_going.ask:
  zh-CN: 是那里发生了什么，还是就是觉得撑不动了？
  en: Has something happened there, or have you just run out of strength for it?
situation.dreads_going.advice:
  zh-CN: 先想想最不想面对的是哪个人、哪件事，再把它告诉一个信得过的人，一起想办法。要是已经好些天去不了，建议找咨询师聊聊。
  en: Work out which person or moment you dread most, and tell someone you trust so that you can think together. If you've been unable to go for days, a counsellor could help.

situation.new_place.heard:
  zh-CN: 在一个不熟悉的地方，身边没有熟人，日子会显得特别长。
  en: Days can feel very long in a place where nobody knows you yet.
situation.new_place.ask:
  zh-CN: 以前的生活里，你最想念的是什么？
  en: What do you miss most from before?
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
  zh-CN: 有没有哪个人，是你有点想联系、又一直没联系的？
  en: Is there anyone you've half wanted to get in touch with?
situation.no_company.advice:
  zh-CN: 朋友多半是反复见面处出来的。找一个每周都有、人也固定的活动，比如球局、课程或志愿服务，先去上四五次。也可以给一个旧朋友发句“最近想起你了”。
  en: Friendship mostly grows from seeing the same people again and again. Find something weekly, like a class, a team or volunteering, and go four or five times before you judge it. You could also message an old friend to say that you thought of them.

situation.shy.heard:
  zh-CN: 和人相处时总得留意别人怎么想，是很累的。
  en: It's tiring to be always watching for what other people think.
situation.shy.ask:
  zh-CN: 在什么场合，这种感觉最强？
  en: Where do you feel it most?
situation.shy.advice:
  zh-CN: 从只有一点点难的事练起，比如主动打个招呼，做熟了再加一点。说话时，试着把注意力放在对方讲的内容上。影响到生活的话，咨询师很能帮上忙。
  en: Practise on something only slightly hard, like saying hello first, and build from there. In conversation, try putting your attention on what they're saying. If it's limiting your life, a counsellor can help a good deal.

situation.waiting_for_results.heard:
  zh-CN: 身体的事悬在那里，又做不了什么，这种没底的感觉最熬人。
  en: When health hangs in the balance and there's little you can do, the uncertainty is the hardest part.
situation.waiting_for_results.ask:
  zh-CN: 这段时间，有人陪着你吗？
  en: Is anyone keeping you company through this?
situation.waiting_for_results.advice:
  zh-CN: 把想问的问题写下来留给医生，少上网查。去医院时请个人陪着。这些天只管过好眼前的一天就够了。
  en: Write your questions down for the doctor, and go easy on searching online. Take someone with you to appointments. One day at a time is enough for now.

situation.looks.heard:
  zh-CN: 对自己的样子这么不满意，走到哪儿都放松不下来，很辛苦。
  en: It's hard to feel at ease anywhere when you're so unhappy with how you look.
situation.looks.ask:
  zh-CN: 这种感觉，通常是被什么勾起来的？
  en: What tends to set that feeling off?
situation.looks.advice:
  zh-CN: 少看那些让你越看越难受的账号，也别用挨饿来罚自己。要是它已经影响到吃饭或者出门，请找咨询师或医生聊聊。
  en: Unfollow whatever leaves you feeling worse, and don't punish yourself by going hungry. If it's affecting how you eat or whether you go out, please talk to a counsellor or a doctor.

situation.left_behind.heard:
  zh-CN: 看着别人都在往前走，觉得只有自己落在后面，心里会很慌。
  en: It's unnerving to feel that everyone is moving on except you.
situation.left_behind.ask:
  zh-CN: 要是不跟任何人比，你想把日子过成什么样？
  en: If there were nobody to compare with, how would you like your life to be?
situation.left_behind.advice:
  zh-CN: 我们看到的，多是别人愿意给人看的那一面。先少刷几天动态，挑一件你自己在乎的事，只跟上个月的自己比。
  en: We mostly see the side that others choose to show. Take a few days off the feeds, pick one thing that you care about, and compare only with yourself a month ago.

situation.self_doubt.heard:
  zh-CN: 难受的时候，人很容易把账都算到自己头上。有这样的感觉，不代表你就是这样的人。
  en: When things hurt, it's easy to put it all down to yourself. Feeling that way doesn't make it true.
situation.self_doubt.ask:
  zh-CN: 要是好朋友遇到同样的事，这样问你，你会怎么回答？
  en: If a good friend in your place asked you that, what would you say?
situation.self_doubt.advice:
  zh-CN: 试着把“我这个人不行”换成一句具体的话，比如“这件事没有如我所愿”。具体的事可以想办法，不必给整个人下结论。
  en: Try turning "it's me" into something specific, like "this didn't go as I hoped". A specific thing can be worked on, and needs no verdict on all of you.

situation.cannot_tell.heard:
  zh-CN: 这些事憋在心里不能说，比事情本身还累。谢谢你在这里说出来。
  en: Keeping it all to yourself can be as tiring as the thing itself. Thank you for saying it here.
situation.cannot_tell.ask:
  zh-CN: 要是说了，你最担心会发生什么？
  en: What are you afraid would happen if you told someone?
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
  zh-CN: 是脑子里有事，还是身体松不下来？
  en: Is it your mind that won't settle, or your body?
situation.awake_now.advice:
  zh-CN: 先别逼自己睡，也别看时间。把屏幕调暗，慢慢呼气，让肩膀沉下去。躺了很久还清醒，就起来在暗一点的地方坐坐，困了再回床上。一晚没睡好，明天会累，但多半应付得过去。
  en: Stop trying to sleep for now, and don't check the time. Dim the screen, breathe out slowly and let your shoulders drop. If you stay wide awake, sit somewhere dim until you're sleepy. After one bad night you'll be tired, but you'll most likely get through the day.

situation.going_over_it.heard:
  zh-CN: 同一件事在脑子里一遍遍地转，停不下来，特别耗神。
  en: It's exhausting when the same thoughts keep going round.
situation.going_over_it.ask:
  zh-CN: 转得最多的是哪个念头？
  en: Which thought comes round most?
situation.going_over_it.advice:
  zh-CN: 把那个念头写下来，约好明天某个时候专门想它十五分钟。它再冒出来，就告诉自己“记下了，到时再想”，然后去做点要动手的事。
  en: Write the thought down, and set fifteen minutes tomorrow for it. When it comes back, tell yourself "noted, I'll think about it then", and do something with your hands.

situation.tears.heard:
  zh-CN: 想哭就哭一会儿吧，不用忍着，多半是心里装得太满了。
  en: It's all right to cry. It often means that you've been holding a lot.
situation.tears.ask:
  zh-CN: 是有什么事碰到了你，还是说不上原因？
  en: Did something set it off, or is it hard to say?
situation.tears.advice:
  zh-CN: 先不用急着止住。哭完喝点水，洗把脸，找个人说几句话。要是两周以上常常这样，建议找咨询师或医生聊聊。
  en: There's no need to stop it. Afterwards, have some water, wash your face and talk to someone. If it's been like this for two weeks or more, it's worth seeing a counsellor or a doctor.

situation.numb.heard:
  zh-CN: 说不上哪里不对，就是不像平常的自己，这种感觉也很难受。
  en: Not feeling like yourself is hard, even when you can't say quite what's wrong.
situation.numb.ask:
  zh-CN: 最近生活里有什么变化吗？
  en: Has anything changed for you lately?
situation.numb.advice:
  zh-CN: 先从身体能感觉到的小事做起：晒晒太阳，冲个热水澡，出门走十分钟。要是这样已经两周以上，可以说“做个评估”，或者找咨询师聊聊。
  en: Start with small things that your body can feel, like daylight, a hot shower or a ten-minute walk. If it has lasted two weeks or more, say "start an assessment", or talk to a counsellor.

situation.good_news.heard:
  zh-CN: 恭喜你！这是个好消息。
  en: Congratulations! That's good news.
situation.good_news.ask:
  zh-CN: 知道的那一刻，是什么心情？
  en: How did it feel when you heard?
situation.good_news.advice:
  zh-CN: 先好好高兴一下，告诉一个会替你开心的人。接下来的事，可以慢慢来。
  en: Enjoy it first, and tell someone who'll be glad for you. What comes next can wait a little.

situation.bullied.ask.minor:
  zh-CN: 这种事不该让你一个人扛。有没有哪个大人，是你比较信得过的？
  en: You shouldn't have to handle this alone. Is there an adult you trust?
situation.bullied.advice.minor:
  zh-CN: 把消息截图留好，不用回应他们。再告诉一个信得过的大人：家人、班主任或者心理老师都行，这不是打小报告。开不了口，就把截图直接给对方看。一个大人不管，就再找下一个。有人威胁你或者动手，可以打 {police}。
  en: Save any messages, and don't reply to them. Then tell an adult you trust, such as a relative, a teacher or the school counsellor. That isn't telling tales. If it's hard to say, just show them. If one adult does nothing, try the next. If you're threatened or hurt, you can call {police}.
situation.someone_struggling.advice.minor:
  zh-CN: 可以跟对方说“我有点担心你”，然后听着就好。也请告诉一个信得过的大人，这不算出卖朋友，你不该一个人扛。担心对方想不开，就马上找大人，或者打 {hotline}。
  en: You can say "I'm a bit worried about you", and then just listen. Please tell an adult you trust as well. That's no betrayal, and this isn't yours to carry alone. If you fear for their life, get an adult at once, or call {hotline}.

situation.loved_one_ill.heard:
  zh-CN:
    - 亲近的人病得这么重，又心疼又害怕，还得撑着，太难了。
    - 在对方面前要坚强，自己的难过却没处放，这很辛苦。
    - 害怕失去，是因为这个人对你太重要了。
  en:
    - It's so hard to watch someone you love be this ill, and have to keep going.
    - Being strong for them leaves little room for your own sorrow.
    - It hurts this much because they mean so much to you.
situation.loved_one_ill.ask:
  zh-CN: 大家都在顾着病人，有没有人顾着你？
  en: With all the care going to them, is anyone looking after you?
situation.loved_one_ill.advice:
  zh-CN: 照顾的事尽量请家人分担，说清谁管哪一件。想问医生的先写下来，也问问医院有没有社工或家属支持。陪着就好，不必总是坚强；你自己也要吃饭、睡觉。
  en: Share out the caring where you can, and be plain about who does what. Write down questions for the doctors, and ask what support there is for families. Being there is enough, and you needn't always be strong. You need food and sleep too.

situation.diagnosed.heard:
  zh-CN: 听到这样的诊断，一时发懵、害怕，或者反倒松一口气，都很正常。肯去看医生，已经是很重要的一步。
  en: It's natural to feel dazed, scared or even relieved by a diagnosis. Going to the doctor was an important step.
situation.diagnosed.ask:
  zh-CN: 现在你心里最没底的是什么？
  en: What feels most uncertain now?
situation.diagnosed.advice:
  zh-CN: 把不明白的和担心的记下来，复诊时一条条问医生。要不要告诉别人、告诉谁，都由你定，可以先从一个最信得过的人开始。这些天对自己的要求放低一点。
  en: Note what you don't understand or are worried about, and take it to your next appointment. Whom you tell is up to you, and one person you trust is a good start. Ask a little less of yourself for now.

situation.wary_of_medicine.heard:
  zh-CN: 对吃药有顾虑很常见，这份担心值得认真对待。
  en: Many people have doubts about medicine, and yours deserve to be taken seriously.
situation.wary_of_medicine.ask:
  zh-CN: 药的事我给不了建议。这些顾虑，你跟开药的医生说过吗？
  en: I can't advise on medicines. Have you been able to tell your prescriber what worries you?
situation.wary_of_medicine.advice:
  zh-CN: 把担心的事直接问医生或药师，比如会不会依赖、有什么副作用、要吃多久。问清楚之前，不要自己停药或改剂量。
  en: Put your worries straight to your prescriber or a pharmacist, such as dependence, side effects and how long it's for. Don't stop or change a dose on your own meanwhile.

situation.drinking.heard:
  zh-CN: 要靠喝酒才熬得过去，说明这段日子真的不好过。谢谢你坦白告诉我。
  en: If it takes a drink to get through, things must be hard. Thank you for being open about it.
situation.drinking.ask:
  zh-CN: 不喝的时候，最难受的是什么？
  en: What's hardest when you don't drink?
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
  zh-CN: 你们最近一次好好说上话，是什么时候？
  en: When did the two of you last have an easy conversation?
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
  zh-CN: 对方的哪句话，最让你过不去？
  en: Which part of what they said has stayed with you?
situation.work_rejected.advice:
  zh-CN: 先隔一晚再看那些意见，把它们拆成一条条具体能改的，从最容易的改起。说得含糊的，请对方举个例子。也找另一个信得过的人看看。
  en: Leave the comments overnight, then turn them into a list of specific changes and begin with the easiest. Ask for an example of anything vague, and get a second view from someone you trust.

situation.wants_to_quit.heard:
  zh-CN: 想走又走不了，每天都在这两头之间拉扯，很耗人。
  en: It's draining to want out and not feel free to go.
situation.wants_to_quit.ask:
  zh-CN: 最让你想离开的是什么？
  en: What most makes you want to leave?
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
  zh-CN: 要是换成别人做了同样的事，你会怎么看对方？
  en: If someone else had done the same, what would you think of them?
situation.embarrassed.advice:
  zh-CN: 试着回想别人上一次出丑是什么时候，多半想不起来，别人对你也是这样。那一幕再冒出来，就对自己说“是有点尴尬，已经过去了”，然后照常去见人。
  en: Try to recall the last time someone else embarrassed themselves. It's probably hard, and the same goes for them. When it replays, tell yourself "that was awkward, and it's over", and keep seeing people as usual.

situation.ignored.heard:
  zh-CN: 在意的人对你冷下来，心里会一直悬着，忍不住猜是怎么了。
  en: When someone who matters goes quiet on you, it's hard to stop wondering why.
situation.ignored.ask:
  zh-CN: 你最希望对方怎么做？
  en: What do you wish they would do?
situation.ignored.advice:
  zh-CN: 与其反复猜，不如找个机会问一次：“最近联系少了，我有点失落，你还好吗？”问完就把手机放下，去做点自己的事。你想被回应，这个需要不过分。
  en: 'In place of guessing, you could ask once: "We''ve talked less lately and I miss it. Are you okay?" Then put the phone down and do something of your own. Wanting a response isn''t asking too much.'

situation.avoids_home.heard:
  zh-CN: 家本该是能歇下来的地方，连家都不想回，一定很难受。
  en: Home should be somewhere to rest, so it's painful not to want to be there.
situation.avoids_home.ask:
  zh-CN: 回到家，最让你难受的是什么？
  en: What's hardest about being there?
situation.avoids_home.advice:
  zh-CN: 先找一个安全、能让你喘口气的去处，比如亲友家或图书馆，并让一个信得过的人知道你在哪儿。要是在家会受到伤害，请告诉我，或者打 {police}。
  en: Find somewhere safe to breathe, like a friend's home or a library, and let someone you trust know where you are. If you could be hurt at home, please tell me, or call {police}.

situation.scrolling.heard:
  zh-CN: 明知道该放下手机，却停不下来，过后又怪自己，很多人都困在这里。
  en: Many people get caught like that, scrolling on and then blaming themselves.
situation.scrolling.ask:
  zh-CN: 刷手机的时候，你是想歇一歇，还是想躲开什么？
  en: When you scroll, are you after a rest, or getting away from something?
situation.scrolling.advice:
  zh-CN: 别只靠意志力。把充电器挪到离床远的地方，再给晚上留一件真能让你放松的小事。先试着比昨天早放下十五分钟就好。
  en: Don't rely on willpower. Move the charger away from the bed, and plan one small thing for the evening that truly rests you. Fifteen minutes earlier than yesterday is a good start.

situation.aimless.heard:
  zh-CN: 不知道自己想要什么、该往哪儿走，日子就容易过得没着没落。
  en: Days can feel adrift when you don't know what you want or where you're heading.
situation.aimless.ask:
  zh-CN: 有没有什么事，曾经让你做得忘了时间？
  en: Has anything ever made you lose track of time?
situation.aimless.advice:
  zh-CN: 方向多半是试出来的。挑一件有点好奇、又花不了多少力气的事，这周试一次，留意自己做完是更有劲还是更累。
  en: Direction mostly comes from trying things. Pick something you're a little curious about that costs little, try it once this week, and notice whether it leaves you with more energy or less.

situation.bored.heard:
  zh-CN: 没什么想做的，时间就过得特别慢。
  en: Time drags when there's nothing you feel like doing.
situation.bored.ask:
  zh-CN: 是今天刚好闲着，还是最近一直提不起劲？
  en: Is it just a slow day, or has it been like this for a while?
situation.bored.advice:
  zh-CN: 挑一件要动手或者要出门的小事，只做十分钟。要是连以前喜欢的事都没意思了，而且有两周以上，可以说“做个评估”。
  en: Pick something small that uses your hands or gets you outside, for just ten minutes. If even things you used to like have been flat for two weeks or more, say "start an assessment".

situation.weighing_leaving.heard:
  zh-CN: 走还是留，哪一头都有代价。能想到这一步，你多半已经难受很久了。
  en: Staying and leaving both have a cost. To be thinking of it, you've probably been unhappy for a while.
situation.weighing_leaving.ask:
  zh-CN: 让你想走的是什么，让你犹豫的又是什么？
  en: What makes you want to go, and what holds you back?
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
  zh-CN: 有没有哪个人，是你可以放心做自己的？
  en: Is there anyone with whom you can safely be yourself?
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
  zh-CN: 在那之外，有没有让你待着自在一点的人或地方？
  en: Is there anyone or anywhere else that feels easier?
situation.left_out.advice:
  zh-CN: 合不来不一定是谁的错。可以先试着和其中最好说话的那个单独相处，也把一部分时间放到别的圈子里。要是变成了针对和欺负，请告诉管得了这件事的人。
  en: Not clicking needn't be anyone's fault. Try some time alone with the friendliest of them, and put part of your energy into another circle. If it turns into being picked on, tell someone who can act.

situation.impostor.heard:
  zh-CN: 总担心别人发现自己不行，每天都得绷着，很累。很多认真的人都有过这种感觉。
  en: It's tiring to be always afraid of being found out. Many conscientious people feel this way.
situation.impostor.ask:
  zh-CN: 什么时候，这种感觉最强？
  en: When do you feel it most?
situation.impostor.advice:
  zh-CN: 每天记下一件自己做成的事，只写事实。再找个信得过的人，问问对方怎么看你的表现。觉得不行和真的不行，是两回事。
  en: Each day, note one thing that you got done, and keep to the facts. Ask someone you trust how they see your work. Feeling unqualified isn't the same as being so.

situation.lost_pet.heard:
  zh-CN: 它是家里的一员，找不到它，又急又揪心。
  en: A pet is family, and it's agonising not to know where they are.
situation.lost_pet.ask:
  zh-CN: 有人陪你一起找吗？
  en: Is anyone helping you look?
situation.lost_pet.advice:
  zh-CN: 请人分头找，把照片发给邻居、附近的宠物医院和救助站。找的间隙，你也要吃点东西、歇一歇。意外谁都可能碰上，先别急着怪自己。
  en: Ask others to search too, and send a photo to neighbours, vets and shelters. Eat and rest in between. This could happen to anyone, so go gently on yourself.

situation.meaning_of_it_all.heard:
  zh-CN: 日子过得又累又没盼头的时候，人常会问这个。我给不出现成的答案，但这个问题值得认真对待。
  en: People often ask that when life has become tiring and flat. I have no ready answer, and it deserves to be taken seriously.
situation.meaning_of_it_all.ask:
  zh-CN: 最近还有没有什么人或事，哪怕很小，让你觉得还不错？
  en: Is there anyone or anything lately, however small, that has felt worthwhile?
situation.meaning_of_it_all.advice:
  zh-CN: 不必先想通才过日子。可以从眼前的小事找起：一个想见的人，一件做着不讨厌的事。这种感觉要是一直不散，请找咨询师聊聊；有不想活的念头，马上告诉我，或者打 {hotline}。
  en: You needn't solve it before you live. Start small, with someone you'd like to see or something you don't mind doing. If the feeling stays, talk to a counsellor. If you have thoughts of not living, tell me at once or call {hotline}.

situation.mistreated.heard:
  zh-CN: 被亲近的人这样对待，很让人难受，也让人害怕。不管对方给什么理由，这都不是你的错。
  en: It's painful and frightening to be treated like that by someone close. Whatever reason they give, it isn't your fault.
situation.mistreated.advice:
  zh-CN: 在乎一个人，不该让对方害怕，也不该切断对方和别人的来往。请和信得过的人保持联系，把情况告诉其中一位。有危险就打 {police}；想和人商量，可以说“找咨询师”。
  en: Caring for someone doesn't mean frightening them or cutting them off. Stay in touch with people you trust, and tell one of them. In danger, call {police}. To think it through with someone, say "talk to a counsellor".
