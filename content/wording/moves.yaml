# A reply to each move that a person makes in a talk. training/reader/LABELS.md says what each covers.
remark.will_try:
  zh-CN:
    - 好，一点点来就行。不管效果怎么样，都可以回来说说。
    - 嗯，做不到也别怪自己。
    - 管不管用，现在确实说不准。就当是试一回，不合适再换。
    - 好，挑个不太费劲的时候，从最小的一步开始。
    - 不用先有把握才去试，带着点怀疑也没关系。
    - 愿意试试就可以了，不用一次做到位。
    - 好，试的时候留意一下自己的感觉。要是没用，也不是你的问题。
  en:
    - Good. A little at a time is enough, and you can tell me how it goes either way.
    - And don't blame yourself if it doesn't go to plan.
    - There's no knowing yet whether it'll help. Treat it as an experiment, and change tack if it doesn't suit you.
    - All right. Pick a moment that isn't too demanding, and start with the smallest step.
    - You don't have to be sure it'll work to give it a go. It's fine to have doubts.
    - Being willing to try is enough. It needn't go perfectly first time.
    - See how it feels as you go. If it doesn't help, that's no failing of yours.
remark.tried:
  zh-CN:
    - 办法试过了却不管用，挺让人泄气的。试的时候，是卡在了哪里？
    - 你不是没努力过，只是还没见到效果。试过的里面，哪个稍微沾点边？
    - 花了力气还是老样子，难免灰心。现在你最需要的是哪种帮助？
    - 明白了，那些办法对你没起作用。试下来，你是什么感受？
  en:
    - It's disheartening to try and get nowhere. Where did it seem to fall down?
    - So it isn't for want of trying. Of what you've tried, what came closest to helping?
    - It's discouraging to make the effort and see no change. What kind of help would you most want now?
    - I see, that hasn't worked for you. How has it left you feeling?
remark.wish:
  zh-CN:
    - 嗯，这是你心里盼着的。要是真能那样，你的日子会有什么不同？
    - 听得出你想要什么。这里面，你最看重的是哪一点？
    - 有这样的盼望，很能理解。离它近一点点，会是什么样子？
    - 这个愿望对你有分量。眼下，是什么隔在中间？
  en:
    - So that's what you're hoping for. If it happened, what would be different for you?
    - I can hear what you'd like. What about it matters most to you?
    - That's an understandable thing to want. What would being a little closer to it look like?
    - That wish clearly matters to you. What stands in the way just now?
remark.improving:
  zh-CN:
    - 能好一些，真好。你觉得是什么帮上了忙？
    - 哪怕只好了一点，也算数。你最先察觉到的变化是什么？
    - 听起来有些起色了。接下来，你想把什么保持下去？
    - 这是个好的变化，中间有起伏也正常。和之前比，现在哪里最不一样？
  en:
    - It's good to hear that things are a bit better. What do you think has helped?
    - Even a small change counts. What did you notice first?
    - It sounds as if something has eased. What would you like to keep going?
    - That's a welcome change, and some ups and downs are normal. What feels most different from before?
remark.insight:
  zh-CN:
    - 你看到了一点其中的来由。想到这一层，心里是什么感觉？
    - 嗯，你把一些事连起来了。你是怎么发现的？
    - 这个发现值得留意。这样看的话，你想有什么不一样？
    - 听起来你对这件事多了一点了解。它在什么时候最明显？
  en:
    - You've noticed something about what lies behind it. How does it feel to see it that way?
    - You're joining some things up. How did you come to notice it?
    - That's worth noticing. Seeing it like that, what would you want to be different?
    - It sounds as if it's making a little more sense to you. When does it show most clearly?
remark.coping:
  zh-CN:
    - 原来你是这样让自己缓一缓的。它是怎么帮到你的？
    - 你有自己应对的办法。这样做之后，你一般感觉怎么样？
    - 知道什么能让自己好受一点，是有用的。什么时候你最需要它？
  en:
    - So that's something that gets you through. How does it help?
    - You've found a way of coping. How do you tend to feel afterwards?
    - It's useful to know what eases things for you. When do you need it most?
remark.support:
  zh-CN:
    - 有人站在你这边，真好。对方做的什么，最让你觉得有帮助？
    - 听起来有人在乎你。有这份支持，你是什么感觉？
    - 这样的支持很可贵。眼下，你最希望对方怎么帮你？
  en:
    - It's good that you have someone on your side. What do they do that helps most?
    - It sounds as if someone cares about you. What is it like to have that support?
    - Support like that is worth a lot. How would you most like them to help just now?
remark.since:
  zh-CN:
    - 好，时间上我有数了。这对你平时的生活有什么影响？
    - 嗯，知道了。刚开始那会儿，你的生活里正发生着什么？
    - 谢谢你告诉我。从开始到现在，它有什么变化？
  en:
    - That gives me a sense of the timing. How has it been affecting your days?
    - I see. What was going on in your life when it began?
    - Thank you for telling me. How has it changed since it started?
remark.background:
  zh-CN:
    - 好，这样我多了解你一点了。最近过得怎么样？
    - 谢谢你说了说自己的情况。眼下你最想聊的是什么？
    - 嗯，了解了。现在这样的生活，你自己感觉怎么样？
  en:
    - That helps me know a little about you. How have things been lately?
    - Thank you for filling me in. What would you most like to talk about?
    - I see. How is life feeling for you at the moment?
remark.why_me:
  zh-CN:
    - 想弄明白自己是怎么了，这很自然。原因常常不止一个，我不想乱猜。你最早留意到它，是什么时候？
    - 不明白为什么，会让人更不安。可以从具体的一次看起：最近那回，之前发生了什么？
    - 一种反应反复出现，多半有它的来由，不一定是你哪里不好。它在什么时候最明显？
    - 这个“为什么”值得慢慢找。你自己有过什么猜想吗？
  en:
    - It's natural to want to understand it. There's often more than one reason, and I'd rather not guess. When did you first notice it?
    - "Not knowing why can make it more unsettling. Take the last time it happened: what came just before?"
    - When something keeps happening there's usually a reason, and it needn't be a flaw in you. When is it strongest?
    - That "why" is worth taking time over. Do you have any hunch yourself?
remark.is_it_normal:
  zh-CN:
    - 光凭几句话，我不想给你下评判。不过有这样的疑问，说明它已经让你不安了。你最担心的是什么？
    - 先不急着分对错、正不正常，你的感受是真实的。是什么让你开始这样问自己？
    - 很多人都这样问过自己。比起算不算正常，我更想知道它让你有多难受。
    - 要是朋友遇到一样的事来问你，你会怎么说？
  en:
    - I wouldn't want to judge that from a few lines, but it's clearly been troubling you. What worries you most about it?
    - Before any verdict, what you feel is real. What made you start asking yourself that?
    - Many people have asked themselves the same. More than whether it's normal, I'd like to know how much it's hurting.
    - If a friend came to you with the same thing, what would you tell them?
remark.about_their_mind:
  zh-CN:
    - 对方心里怎么想，我没法替人回答。猜来猜去，是很磨人的。你看到的、听到的是什么？
    - 摸不准一个人的心思，心就一直悬着。你最怕的答案是什么？
    - 这恐怕只有对方说得清。你觉得有可能直接问问吗？
    - 先把对方的想法放一放：被这样对待，你自己是什么感受？
  en:
    - I can't speak for what's in their mind, and guessing is wearing. What have you actually seen or heard?
    - Not knowing where you stand keeps you on edge. Which answer do you fear most?
    - They may be the only one who can say. Could you ask them?
    - Leaving their reasons aside for a moment, how does it leave you feeling?
remark.small_talk:
  zh-CN:
    - 嗯，这样的日常小事，我也愿意听。今天整体过得怎么样？
    - 聊聊这些平常的事也挺好。
    - 日子就是由这些小事凑起来的。那会儿你心情怎么样？
    - 嗯，随便聊聊就好，不一定非得说心事。
  en:
    - I'm glad to hear the everyday things too. How has the day been overall?
    - It's good to talk about ordinary things as well.
    - Days are made of little things like that. How were you feeling at the time?
    - We can just chat. It doesn't have to be anything heavy.
remark.plans:
  zh-CN:
    - 原来有这个安排。想到它，你是什么心情？
    - 希望到时候顺顺当当的。你最盼着的是哪一部分？
    - 嗯，前面有件事等着。是怎么想到要去做的？
    - 好，回头愿意的话，跟我说说怎么样。
  en:
    - So that's coming up. How do you feel about it?
    - I hope it goes well. Which part are you most looking forward to?
    - That's something ahead of you, then. What gave you the idea?
    - If you like, tell me afterwards how it went.
remark.likes:
  zh-CN:
    - 你喜欢它的哪一点？
    - 做这件事的时候，你是什么状态？
    - 原来你喜欢这个。最近还有机会做吗？
    - 是怎么喜欢上的？
  en:
    - What do you like about it?
    - What are you like when you're doing that?
    - So that's something you enjoy. Do you get the chance these days?
    - How did you get into it?
remark.torn:
  zh-CN:
    - 一边想这样，一边又想那样，两边都是真的你。眼下哪一边的声音大一些？
    - 心里这样拉扯着，很费力气。两边各在替你守着什么？
    - 想是一回事，做起来是另一回事，很多人都卡在这中间。
    - 不用急着站到哪一边。要是一直保持现在这样，你觉得会怎么样？
  en:
    - Part of you wants one thing and part another, and both are real. Which is louder just now?
    - That tug of war takes a lot of energy. What is each side trying to protect?
    - Knowing is one thing and doing is another. A lot of people get caught in between.
    - There's no rush to pick a side. If things stayed as they are, how would that be?
remark.obstacle:
  zh-CN:
    - 嗯，这是个实实在在的难处。要是把步子缩到很小，有哪一点是做得到的？
    - 说起来容易，放到你的处境里就不一样了。什么能让它稍微容易一点？
    - 你的顾虑有你的道理，不用勉强。
    - 那这条路眼下不太好走。以前碰到类似的难处，你是怎么过来的？
  en:
    - That's a real obstacle. If the step were very small, is there any part you could manage?
    - It's easy to say, and another thing in your position. What would make it a little easier?
    - You have your reasons for doubting it, and there's no need to force it.
    - So that way looks hard just now. How have you got round things like this before?
remark.reason:
  zh-CN:
    - 这是你自己的理由，很有分量。
    - 听得出这对你很要紧。为了它，你愿意先从哪一步开始？
    - 嗯，这是你想改变的原因。要是做到了，最先不一样的会是什么？
    - 你清楚自己是为了什么。难的时候，怎么能让自己想起这一点？
  en:
    - That's your own reason, and it carries weight.
    - I can hear that this matters to you. What first step would you be willing to take for it?
    - So that's why you want things to change. If they did, what would you notice first?
    - You know what it's for. How could you remind yourself of that when it's hard?
remark.effort:
  zh-CN:
    - 你已经在为这件事花力气了。做下来感觉怎么样？
    - 这些都是你实实在在做过的。哪一样最不容易？
    - 原来你一直在想办法。是什么让你开始的？
    - 肯动手去做，本身就不简单。
  en:
    - You've already been putting work into this. How has it been going?
    - Those are real steps. Which took the most effort?
    - So you've been working at it. What got you started?
    - Actually doing something about it is no small thing.
remark.toll:
  zh-CN:
    - 它已经影响到你的日常了，难怪你放不下。哪一块是你最想先找回来的？
    - 一件事连着一件事，都被它拖着，很辛苦。
    - 这样的日子，你是怎么撑过来的？
    - 影响到这个地步，值得认真对待。身边有人知道吗？
  en:
    - It's reaching into your everyday life, so no wonder it's on your mind. Which part would you most like back?
    - It's hard when one thing drags so much else along with it.
    - How have you been getting through days like that?
    - When it costs you this much, it deserves to be taken seriously. Does anyone around you know?
remark.recounts:
  zh-CN:
    - 那一刻，你心里是什么感觉？
    - 当时你是怎么回应的？
    - 嗯，我跟着呢。后来怎么样了？
    - 你本来希望对方怎么做？
    - 现在回头想这件事，你最在意的是哪一点？
    - 原来当时是这样，你接着说。
  en:
    - What did you feel in that moment?
    - How did you respond?
    - I'm with you. What happened next?
    - What had you hoped they would do?
    - Looking back, which part stays with you most?
    - So that's how it went. Do go on.
remark.memory:
  zh-CN:
    - 隔了这么久，你还记得这些。现在想起来，是什么感觉？
    - 那时候的你，身边有谁？
    - 你觉得那段日子，和现在的你有什么关系？
    - 谢谢你把从前的事讲给我听。想说到哪儿，就说到哪儿。
  en:
    - You still remember that after all this time. What is it like to think of it now?
    - Who did you have around you back then?
    - How do you think that time connects with who you are now?
    - Thank you for telling me about those days. Go only as far as you want to.
remark.about_other:
  zh-CN:
    - 对方这样的时候，你一般是什么感受？
    - 和这样的人相处，对你来说是什么样的？
    - 我对这个人多了一点了解。你希望你们之间是什么样？
    - 一直是这样，还是后来才变的？
    - 说了对方，也说说你吧：这些对你有什么影响？
  en:
    - How do you tend to feel when they're like that?
    - What is it like for you, being around them?
    - That gives me a picture of them. How would you like things to be between you?
    - Has it always been so, or did it change?
    - "That's them. What about you: how does it affect you?"
remark.about_self:
  zh-CN:
    - 你是这样看自己的。这一点，给你带来过什么？
    - 一直是这样，还是从某个时候开始的？
    - 有没有哪些时候，你不是这样的？
    - 熟悉你的人，会怎么说你？
  en:
    - So that's how you see yourself. What has that meant for you?
    - Have you always been that way, or did it start at some point?
    - Are there times when you're not like that?
    - How would someone who knows you well describe you?
remark.holds_back:
  zh-CN:
    - 话都咽了回去，心里不会好受。要是能说，你最想说什么？
    - 忍着不说，多半有你的顾虑。你担心说了会怎么样？
    - 在这儿不用忍，想说的都可以说。
    - 这些没说出口的，你平时都怎么消化？
  en:
    - Swallowing it can't feel good. If you could say it, what would you say?
    - You probably had reasons for keeping quiet. What did you fear would happen?
    - You needn't hold it in here.
    - What do you do with all that goes unsaid?
remark.routine:
  zh-CN:
    - 嗯，平时就是这样。这对你来说是什么感觉？
    - 谢谢你说得这么具体。和以前比，有变化吗？
    - 有没有哪些日子会不一样？
    - 这里面，有什么是你想留着的，又有什么想变一变？
  en:
    - So that's how it usually goes. How does that sit with you?
    - Thanks for being so specific. Has it changed over time?
    - Are there days when it's different?
    - What would you keep about that, and what might you change?
remark.worry_ahead:
  zh-CN:
    - 还没发生的事，悬在心上也很重。真到了那一步，你最怕的是什么？
    - 会担心，是因为你在乎。这里面，有哪一部分是你现在能准备的？
    - 心里没底的时候，最难安稳。
    - 要是真那样了，谁能帮你一把？
  en:
    - Something that hasn't happened can still weigh a lot. If it came to that, what would be the worst of it?
    - You worry because it matters. Is there any part you can prepare for now?
    - It's hard to settle when you don't know how it will go.
    - If that did happen, who could you turn to?
remark.no_problem:
  zh-CN:
    - 别人这么说，你自己并不这么看。你是怎么看的？
    - 要不要改变，是你自己说了算的。
    - 在你看来，这还算不上问题。到什么程度，你才会觉得该留意了？
    - 被人念叨，挺不舒服的。你觉得对方在担心什么？
  en:
    - Others see it one way and you see it another. How does it look to you?
    - Whether to change anything is up to you.
    - To you it isn't really a problem. What would tell you that it had become one?
    - It's no fun being told. What do you think they're worried about?
remark.surprised:
  zh-CN:
    - 这和你原来想的不一样。知道以后，你怎么看？
    - 没想到的事，需要一点时间消化。
    - 这会让你的想法有什么变化吗？
  en:
    - That's not what you'd expected. What do you make of it?
    - Something unexpected can take a moment to sink in.
    - Does it change how you see things?
remark.agrees:
  zh-CN:
    - 嗯。顺着这个，你还想到什么？
    - 那就从这儿接着说吧。
    - 好。能举个最近的例子吗？
    - 嗯，这一点对你来说意味着什么？
  en:
    - What else does that bring to mind?
    - Let's go on from there, then.
    - Could you give me a recent example?
    - What does that mean for you?
remark.disagrees:
  zh-CN:
    - 好，不是这样。那更接近的说法是什么？
    - 明白了，你的情况你最清楚。
    - 嗯，那这一点先放下。你想从哪儿说起？
    - 好的。那对你来说，更要紧的是什么？
  en:
    - All right, not that. What would be closer?
    - Understood. You know your situation best.
    - We'll leave that aside, then. Where would you like to go from here?
    - Okay. What matters more, for you?
