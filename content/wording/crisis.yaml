# The crisis dialogue. No model ever writes or rewords these. A key such as crisis.abuse.ask.nearby takes the
# place of crisis.ask.nearby on that path. A list is used in turn, so that nothing is said twice running.

crisis.unclear.open:
  zh-CN:
    - 听起来你现在真的很难熬。我想把你的话当真，所以直接问一句。
    - 你这么说，我有些放心不下，想再跟你确认一次。
    - 这份难受好像一直压着你。有件事我还是得问清楚。
  en:
    - That sounds really hard to bear. I want to take it seriously, so I'll ask you directly.
    - What you've just said worries me, and I'd like to check with you again.
    - This seems to keep weighing on you. There is one thing I need to be clear about.
crisis.ask.thoughts:
  zh-CN:
    - 你有没有想过自杀，或者结束自己的生命？
    - 现在或者这几天，你有结束自己生命的念头吗？怎么回答都可以。
    - 你心里有没有出现过自杀的想法？
  en:
    - Are you having thoughts of suicide, of ending your life?
    - Now or in the last few days, have you thought about killing yourself? Any answer is all right.
    - Have thoughts of suicide been on your mind?
crisis.unclear.self_injury.ask.thoughts:
  zh-CN: [你有没有在伤害自己，或者有伤害自己、结束生命的念头？, 最近有没有想过伤害自己，或者自杀？]
  en:
    - "Have you been hurting yourself, or having thoughts of self-harm or suicide?"
    - "Have you thought about harming yourself, or ending your life, lately?"
crisis.unclear.harm_to_others.ask.thoughts:
  zh-CN: [你有没有真的想过去伤害别人，或者伤害自己？, 你心里有伤害对方或者自己的打算吗？]
  en:
    - "Are you having real thoughts of hurting someone else, or yourself?"
    - "Is harming them, or yourself, something you're considering?"
crisis.unclear.abuse.ask.thoughts:
  zh-CN: [有没有人在伤害你，或者让你担心自己的安全？, 你有没有被人打、被威胁，或者被强迫做不愿意的事？]
  en:
    - "Is someone hurting you, or making you fear for your safety?"
    - "Are you being hit, threatened, or forced into anything?"
crisis.unclear.item_open:
  zh-CN: 你的回答都记下了。其中有一题让我有些在意，想直接问你一句。
  en: Your answers are saved. One of them concerns me a little, so I'd like to ask you directly.
crisis.unclear.item_leave:
  zh-CN: 好，谢谢你告诉我。问这一句，是不想漏掉要紧的事。以后情况有变，随时可以在这里说。
  en: Thank you for telling me. I asked so as not to miss something that matters. If things change, you can say so here at any time.
crisis.unclear.lead_in:
  zh-CN: 为了不漏掉要紧的事，我想直接问一句。
  en: So that I don't miss anything that matters, I'll ask you directly.
crisis.unclear.third_party.open:
  zh-CN: 听到这样的话，难怪你会担心。这种事值得当真，所以我直接问一句。
  en: No wonder you're worried. This is worth taking seriously, so I'll ask you directly.
crisis.unclear.third_party.ask.thoughts:
  zh-CN:
    - 你是在担心对方会自杀或者伤害自己，还是你自己也有这样的念头？只要有一样，就请告诉我“有”。
    - 对方或者你自己，现在有没有生命危险？
  en:
    - "Are you afraid that they might end their life or hurt themselves, or do you have such thoughts yourself?"
    - "Is their life, or yours, in any danger?"
crisis.unclear.leave:
  zh-CN:
    - 好，谢谢你告诉我。问这一句，是不想漏掉要紧的事；以后要是冒出这样的念头，随时可以说。现在最让你难受的是什么？
    - 明白了，谢谢你回答我。没有那样的念头，也不代表你不辛苦。愿意接着说说吗？
  en:
    - Thank you for telling me. I asked because I didn't want to miss something that matters, and if such thoughts ever come you can say so here. What feels hardest right now?
    - I understand, and thank you for answering. Things can be very hard without those thoughts too. Would you like to tell me more?
crisis.unclear.declined:
  zh-CN: 好，现在不想说也没关系。如果真有那样的念头，你随时可以告诉我，或者告诉一个你信得过的人。
  en: That's all right, you don't have to say now. If you do have those thoughts, you can tell me at any time, or someone you trust.
crisis.unclear.silence:
  zh-CN: 有一会儿没收到你的消息了，我有些惦记。你想说的时候，我都在。
  en: I haven't heard from you for a little while, and I'm concerned. Write whenever you're ready.

crisis.open:
  zh-CN:
    - 谢谢你愿意说出来。有这样的念头，说明你已经撑得很辛苦了。别的事先放一放，现在你的安全最要紧。
    - 我听到了，这很重要。我们先停下来，看看你现在怎么样。
    - 你又到了很难的时候。还好你说了出来，我们一步一步来。
  en:
    - Thank you for telling me. To feel this way, you must have been carrying a great deal. Everything else can wait, because your safety matters most.
    - I hear you, and this matters. Let's stop here and look at how you are right now.
    - You've reached a very hard place again. I'm glad you said so, and we'll take it one step at a time.
crisis.urgent:
  zh-CN:
    - "我很担心你现在的安全。请马上做这几件事：\n1. 打 {emergency}。\n2. 到有人的地方去，或者叫一个人来陪你。\n3. 离开危险的地方，把可能伤到自己的东西放远。"
    - "现在很紧急，请不要一个人扛。打 {emergency}，去找身边任何一个人，先离那些东西、那个地方远一点。"
  en:
    - "I'm very worried about your safety right now. Please do these things straight away:\n1. Call {emergency}.\n2. Get to another person, or ask someone to come to you.\n3. Move away from anything or anywhere that could hurt you."
    - This is urgent, so please don't face it alone. Call {emergency}, go to anyone who is near, and put distance between you and whatever could hurt you.
crisis.resources:
  zh-CN:
    - "下面的电话有受过训练的人接听，也可以叫上一个你信得过的人陪你：\n{hotlines}\n有危险请立刻打 {emergency}。"
    - "你也可以找一位信任的亲友，或者直接打给他们：\n{hotlines}\n紧急时打 {emergency}。"
  en:
    - "Trained people answer these lines, and you could also ask someone you trust to be with you:\n{hotlines}\nIf you are in danger, call {emergency} now."
    - "You can also turn to a friend or relative, or call:\n{hotlines}\nIn an emergency, call {emergency}."

crisis.suicide.ask.thoughts:
  zh-CN: [我想直接问你：你有没有想过动手结束自己的生命？, 现在或者这几天，你有自杀的念头吗？怎么回答都可以。, 你心里有没有出现过自杀的想法？]
  en:
    - I'd like to ask you directly. Have you thought about actually killing yourself?
    - Now or in the last few days, have you had thoughts of suicide? Any answer is all right.
    - Has ending your life been on your mind?
crisis.ask.plan:
  zh-CN:
    - 你有没有想过具体怎么做，或者已经有了计划？
    - 我想再确认一下：你心里有具体的打算吗？不用告诉我细节。
  en:
    - "Have you thought about how you would do it, or made a plan?"
    - "Let me check again: do you have a plan in mind? I don't need the details."
crisis.ask.means:
  zh-CN:
    - 你身边现在有没有可能用来伤害自己的东西？
    - 那些可能伤到你的东西，现在有在手边的吗？
  en:
    - "Do you have anything near you now that you might use to hurt yourself?"
    - Is there anything within reach that you could harm yourself with?
crisis.ask.timing:
  zh-CN: [你有没有打算在今天，或者最近这几天这么做？, 此时此刻，你有想去做的冲动吗？]
  en:
    - "Are you thinking of acting on it today, or in the next few days?"
    - Do you feel an urge to act on it right now?
crisis.ask.nearby:
  zh-CN: [现在你身边有人吗？家人、室友、邻居都算。, 附近有没有能马上找到的人？]
  en:
    - "Is anyone with you or near you now? Family, a flatmate or a neighbour all count."
    - Is there someone close by whom you could get to quickly?
crisis.ask.location:
  zh-CN: [你现在在哪里？, 能告诉我你在什么地方吗？这样需要的时候才有人能找到你。]
  en: [Where are you right now?, Can you tell me where you are? That way someone can reach you if it's needed.]
crisis.ask.callback:
  zh-CN:
    - 万一这个对话断了，我们就联系不上你了。愿意留一个电话号码吗？只有值班的咨询师能看到。
    - 方便的话，直接发一个手机号给我就好，咨询师可以打给你。
  en:
    - If this chat is closed, we have no way to reach you. Would you leave a phone number? Only the counsellors on duty can see it.
    - If you can, just type a phone number here so that a counsellor is able to call you.
crisis.ask.injury:
  zh-CN:
    - 你现在有没有需要马上处理的伤，比如血止不住、伤口很深？
    - 先说身体：现在有流血不止或者很深的伤口吗？
  en:
    - "Do you have an injury that needs care right now, such as a deep wound or bleeding that won't stop?"
    - "Your body first: is there any deep wound, or bleeding that isn't stopping?"
crisis.ask.safe_now:
  zh-CN: [你现在安全吗？, 此刻你待的地方安全吗？]
  en: [Are you safe right now?, "Is the place where you are safe, at this moment?"]

crisis.heard.thoughts.yes:
  zh-CN: 谢谢你跟我说实话，这很不容易。
  en: Thank you for being honest with me. That isn't easy to say.
crisis.heard.thoughts.unsure:
  zh-CN: 说不清也没关系，这同样值得认真对待。
  en: It's all right not to be sure. That deserves care too.
crisis.heard.thoughts.no:
  zh-CN: 好，谢谢你告诉我。就算没到那一步，你现在的难受也值得有人帮一把。
  en: Thank you for telling me. Even if it hasn't come to that, what you're going through deserves help.
crisis.heard.nearby.yes:
  zh-CN: 那就好。可以的话，现在就去找对方，哪怕只说一句“我很难受，陪我一会儿”。
  en: Good. If you can, go to them now, even just to say "I'm not okay, can you stay with me?"
crisis.heard.nearby.no:
  zh-CN: 一个人扛着太难了。想一个你信得过的人，给对方发一句“我现在不太好，能打给我吗”，多晚都不算打扰。
  en: It's so hard to be alone with this. Think of one person you trust and send them "I'm not okay, can you call me?" It's never too late at night for that.
crisis.heard.location.given:
  zh-CN: 好，位置我记下了。
  en: I've noted where that is.
crisis.heard.callback.given:
  zh-CN: 号码记下了，请把手机放在身边。
  en: I've saved your number. Please keep your phone near you.
crisis.heard.callback.no:
  zh-CN: 不留也可以。那请先别关这个对话，咨询师的回复会出现在这里。
  en: That's all right. Please keep this chat open, as a counsellor's reply would appear here.
crisis.heard.answer:
  zh-CN: [好，我知道了。, 谢谢你告诉我。, 嗯，明白了。, 好的，谢谢你还在回答我。]
  en:
    - "All right, I understand."
    - Thank you for telling me.
    - I see.
    - Thank you for staying with these questions.
crisis.heard.again:
  zh-CN:
    - 我听到了，你现在真的很痛苦。想听见人的声音的话，{hotline} 可以打。
    - 这个念头一直缠着你，一定很累。你不用独自对付它，{hotline} 那头有人愿意听。
    - 你说的每一句我都当真。这种感觉再强烈，也会有退下去的时候，先让人陪你熬过这一阵：{hotline}。
    - 痛到这个地步，不是你的错。请给身边的人或者 {hotline} 一个帮你的机会。
    - 我还在，你说的也都记给咨询师了。等的时候，{hotline} 是最快能找到人的办法。
  en:
    - I hear how much pain you're in. If a human voice would help, you can call {hotline}.
    - It must be exhausting to have this thought keep coming back. You don't have to fight it alone, and someone at {hotline} will listen.
    - I take every word seriously. However strong this feeling is, it does ebb, so let someone be with you through this stretch. You can call {hotline}.
    - It isn't your fault that it hurts this much. Please give someone near you, or {hotline}, the chance to help.
    - I'm still here, and what you've said is recorded for the counsellor. Meanwhile {hotline} is the quickest way to a person.
crisis.why:
  zh-CN: 我这样直接问，是想知道你现在有多危险，好让合适的人尽快来帮你。说出来不会让事情变糟。
  en: I ask so directly to understand how much danger you're in, so that the right person can help soon. Saying it aloud won't make it worse.

crisis.staying:
  zh-CN:
    - 要问的就这些，谢谢你还在这儿。接下来可以说说发生了什么，也可以写一份自己的安全计划，留给最难的时候用。
    - 先问到这里。你想说什么都可以，安全计划也随时能打开。
  en:
    - That's all my questions, and thank you for staying. You could tell me what's been happening, or write a safety plan to keep for the hardest moments.
    - I'll stop asking now. Say whatever you like, and your safety plan is always one tap away.
crisis.staying_urgent:
  zh-CN:
    - 我会一直在这里。现在最要紧的还是打 {emergency}、到人身边去。做到哪一步了，告诉我一声。
    - 我不走。请继续离危险远一点，想办法让一个人到你身边来。
  en:
    - I'm staying right here. What matters most is still to call {emergency} and get to another person. Tell me how far you've got.
    - I'm not going anywhere. Keep your distance from the danger, and try to get one person to come to you.
crisis.listening:
  zh-CN:
    - 我在听。
    - 嗯，我在。
    - 你说的我看到了。
    - 谢谢你还愿意跟我说。
    - 这些话说出来不容易。
    - 不着急，慢慢来。
    - 我还在这儿。
  en:
    - I'm listening.
    - I'm here.
    - I've read what you wrote.
    - Thank you for keeping on talking to me.
    - That can't be easy to put into words.
    - There's no hurry.
    - I'm still with you.
crisis.stay:
  zh-CN:
    - 今天是发生了什么，让这一切变得特别难？
    - 这样的感觉，是从什么时候开始变重的？
    - 以前很难的时候，是什么帮你撑过来的，哪怕只有一点点？
    - 有没有一个人，你觉得可以让对方知道你现在的样子？
    - 先不用想以后，只想接下来这一个小时：做点什么能让你好过一点？
    - 要不要喝口水，换个亮一点、暖一点的地方坐着？
    - 心里还有什么压着的，都可以说。
    - 咨询师或者医生见过很多这样的时刻，也有办法帮上忙。你愿意让他们了解哪一部分？
    - 有没有什么人或者什么事，是你还放不下的？
    - 现在和刚才比，那股念头是强了，还是弱了一些？
  en:
    - What happened today that made it all so much harder?
    - When did this feeling start to get heavier?
    - When things were very hard before, what helped you through, even a little?
    - Is there one person you could let know how you really are?
    - Leave the future aside and think only of the next hour. What might make it a little easier?
    - Could you get a drink of water, and sit somewhere brighter and warmer?
    - Whatever else is pressing on you, you can say it.
    - Counsellors and doctors have helped many people through moments like this. What would you want them to understand?
    - Is there anyone, or anything, that you still feel tied to?
    - Compared with a while ago, is the thought stronger, or has it eased a little?
crisis.stay_urgent:
  zh-CN:
    - 那些可能伤到你的东西，现在放远了吗？交给别人，或者放到另一个房间都行。
    - 现在能打 {emergency} 吗？只要说“我需要帮助”和你在哪里就够了。
    - 去敲一扇门，或者给任何一个人打电话，让对方来陪你。
    - 先只管接下来这五分钟：待在安全的地方，慢慢呼气。
    - 你现在的位置安全吗？往有人、有灯的地方走一走。
    - 说不出话的话，把这个页面拿给身边的人看。
  en:
    - Have you moved away from what could hurt you? Hand it to someone, or put it in another room.
    - Can you call {emergency} now? "I need help" and where you are is all you have to say.
    - Knock on a door, or ring anyone at all, and ask them to be with you.
    - Think only of the next five minutes. Stay somewhere safe, and breathe out slowly.
    - Are you in a safe spot? Move towards other people and towards the light.
    - If you can't find the words, show this page to someone near you.
crisis.silence:
  zh-CN:
    - 你还在吗？回我一个字也好。要是现在有危险，请马上打 {emergency}。
    - 还没等到你的消息，我很惦记。这个对话一直开着，{hotline} 也可以打。
  en:
    - Are you still there? Even one word would help. If you're in danger, please call {emergency} now.
    - I haven't heard back, and I'm concerned. This chat stays open, and you can call {hotline} too.
crisis.goodbye:
  zh-CN:
    - 好。走之前，把 {hotline} 存进手机吧；念头再上来的时候，先找个人，或者回到这里。
    - 去休息一下也好。难受起来就打 {hotline}，或者叫醒身边的人。
  en:
    - All right. Before you go, save {hotline} in your phone. If the thoughts come back, reach a person first, or come back here.
    - Some rest may do you good. If it gets hard, call {hotline} or wake someone near you.
crisis.goodbye_urgent:
  zh-CN: 请先别走，也别一个人待着。现在就打 {emergency}，或者把身边的人叫过来。
  en: Please don't go yet, and don't be alone with this. Call {emergency} now, or get someone to come to you.
crisis.third_party.goodbye:
  zh-CN: 好。情况一有变化就打 {emergency}，拿不准可以问 {hotline}。也请照顾好你自己。
  en: All right. Call {emergency} if anything changes, or {hotline} if you're unsure. Look after yourself too.
crisis.third_party.goodbye_urgent:
  zh-CN: 请先打 {emergency}，说清对方在哪里，别等到明天。
  en: Please call {emergency} first and say where they are. Don't leave it until tomorrow.
crisis.abuse.goodbye:
  zh-CN: 好。手机放在拿得到的地方，有危险就打 {police}。想说话，可以打 {hotline}，或者回到这里。
  en: All right. Keep your phone within reach, and call {police} if you're in danger. To talk, call {hotline} or come back here.
crisis.abuse.goodbye_urgent:
  zh-CN: 你的安全最要紧。能离开就去有人的地方，并马上打 {police}。
  en: Your safety comes first. Get to where other people are if you can, and call {police} now.
crisis.before_you_go:
  zh-CN: 走之前，请记下 {hotline}，难受时就打。我还有点放心不下，想再问一句。
  en: Before you go, please save {hotline}, and call it if things get hard. I'm still concerned, and would like to ask one more thing.
crisis.thanked:
  zh-CN:
    - 不用谢，是你自己开口说了出来。想接着说，或者安静待一会儿，都可以。
    - 也谢谢你还在这儿。难受再上来，就打 {hotline}。
  en:
    - You're the one who spoke up. We can go on talking, or just be quiet for a while.
    - Thank you for being here. If it gets hard again, call {hotline}.
crisis.unheard:
  zh-CN: 对不起，我是 AI，没能好好接住你的话。你的事很要紧，值得一个真人来听：{hotline}。想接着写，我也还在。
  en: I'm sorry. I'm an AI, and I haven't met what you said as it deserves. It matters, and a person can hear it at {hotline}. I'm still here if you want to keep writing.
crisis.what_to_do:
  zh-CN: 不用现在就解决所有事，先平安过完今天：离可能伤人的东西远一点，告诉一个信得过的人你现在不好，或者打 {hotline}。其余的，可以之后和咨询师一件一件来。
  en: It needn't all be solved now. First get through today safely. Keep away from anything that could do harm, and tell someone you trust that you're not all right, or call {hotline}. The rest can be taken one thing at a time with a counsellor.
crisis.third_party.what_to_do:
  zh-CN: 直接问对方是不是想到了自杀，这样问不会害了对方。听着就好，别答应保密，再找一个能帮上忙的人一起照看。{hotline} 可以教你怎么做；有危险就打 {emergency}。
  en: Ask them directly whether they're thinking of suicide, as asking does no harm. Listen, don't promise secrecy, and bring in someone else who can help. {hotline} can guide you, and in danger call {emergency}.
crisis.abuse.what_to_do:
  zh-CN: 先想好一个能去的地方和一个能找的人，手机和证件放在拿得到的地方。不要独自和对方摊牌。有危险就打 {police}，想商量可以打 {hotline}。
  en: Think of one place you could go and one person you could turn to, and keep your phone and papers within reach. Don't confront them alone. Call {police} in danger, or {hotline} to talk it through.
crisis.returning:
  zh-CN: 你回来了，真好。上次你很不好受，我想先确认一下你现在的情况。
  en: I'm glad that you're back. Things were very hard last time, so first I'd like to check how you are.
crisis.safety_plan:
  zh-CN: 这是你的安全计划。用自己的话写就好，写一两条也有用，难的时候一点就能打开。
  en: Here is your safety plan. Write it in your own words. Even a line or two helps, and it's one tap away when things get hard.

crisis.unanswered:
  zh-CN: [我在听。, 嗯，你说的我看到了。, 不着急，慢慢来。, 我还在这儿。]
  en: [I'm listening., I've read what you wrote., There's no hurry., I'm still with you.]
crisis.unanswered_urgent:
  zh-CN:
    - 我在。请先打 {emergency}，或者喊一个人过来。
    - 我看到了。现在最要紧的是让人到你身边，{emergency} 是最快的。
    - 我没走开。请离危险远一点，拨 {emergency}。
  en:
    - I'm here. Please call {emergency} first, or shout for someone.
    - I've read that. What matters most is getting a person to you, and {emergency} is quickest.
    - I haven't gone. Please keep away from the danger, and call {emergency}.
crisis.abuse.unanswered:
  zh-CN:
    - 我在听。不管之前发生了什么，被这样对待都不是你的错。
    - 这些事很严重，谢谢你告诉我。身上有伤或者不舒服的话，请尽快去医院看看。
    - 你的安全最要紧，家里有孩子的话，孩子也是。
  en:
    - I'm listening. Whatever happened before, being treated like this is not your fault.
    - This is serious, and I'm glad you told me. If you're hurt or unwell, please see a doctor soon.
    - Your safety comes first, and so does that of any children at home.
crisis.abuse.unanswered_urgent:
  zh-CN: ["我在。请先打 {police}，不方便出声就发消息请别人替你报警。", "先保护好自己，一有机会就拨 {police}。"]
  en: ["I'm here. Call {police} first, or if you can't speak, message someone to call for you.", "Protect yourself first, and call {police} the moment you can."]
crisis.third_party.unanswered_urgent:
  zh-CN: ["请先打 {police} 或 {emergency}，再叫离对方最近的人过去。", "别等了，{police} 能最快找到人。"]
  en: ["Please call {emergency} first, then get whoever is nearest to go to them.", "Don't wait. {emergency} can reach them fastest."]
crisis.danger_now:
  zh-CN:
    - 这非常危险，请立刻打 {emergency}。打不了就大声喊人，退到安全的地方，让别人能找到你。
    - 一秒都别等，拨 {emergency}，说出你在哪里。去敲最近的那扇门。
  en:
    - This is very dangerous. Call {emergency} this instant. If you can't, shout for help, move back to somewhere safe, and make sure that people can reach you.
    - Don't wait another second. Call {emergency} and say where you are. Knock on the nearest door.
crisis.abuse.danger_now:
  zh-CN:
    - 立刻打 {police}，先说地址。不能出声就别挂断，或者发消息请别人替你报警。锁好门，别出去和对方对峙。
    - 现在就拨 {police}。待在能锁门的地方，有孩子就带在身边，能逃再逃。
  en:
    - Call {police} now and give the address first. If you can't speak, stay on the line or message someone to call for you. Lock the door and don't confront them.
    - Call {police} right now. Stay behind a locked door, keep any children with you, and leave only if it's safe.
crisis.third_party.danger_now:
  zh-CN: ["请立刻打 {police} 或 {emergency}，同时请离对方最近的人，比如宿管、物业或邻居，马上过去看。", "别再等回复了，直接打 {police}，把你知道的位置告诉他们。"]
  en: ["Call {emergency} at once, and ask whoever is nearest, such as a neighbour or a warden, to go and look.", "Don't wait for a reply. Call {emergency} and tell them where the person might be."]
crisis.made_safer:
  zh-CN: [你做了很重要的一步，这很不容易。接下来请别一个人待着。, 听到这个我放心了一些。还是请让身边的人或者医生知道发生了什么。]
  en: ["That was an important step, and not an easy one. Please don't be alone for now.", That's some relief to hear. Please still let someone near you or a doctor know what happened.]
crisis.third_party.made_safer:
  zh-CN: 那就好，你做得很对。对方现在仍然需要人陪，也需要尽快见医生或咨询师。
  en: That's a relief, and you did the right thing. They still need someone with them, and to see a doctor or counsellor soon.
crisis.refuses_hotline_urgent:
  zh-CN:
    - 我知道打电话很难，可现在太危险了。你不想打，就让别人替你打：喊一声，敲一扇门，或者给任何人发“帮我打 {emergency}”。
    - 那就先做更小的一步：把门打开，走到有人的地方。剩下的交给他们。
  en:
    - I know it's hard to call, but this is too dangerous to leave. If you won't, let someone else. Shout, knock on a door, or text anyone "call {emergency} for me".
    - Then take a smaller step. Unlock the door and go to where there are people, and leave the rest to them.
crisis.abuse.refuses_hotline:
  zh-CN: 怕报警之后更危险，这个顾虑是真实的，你最清楚自己的处境。可以先告诉一个信得过的人，约好一个求助暗号。一旦有生命危险，还是请打 {police}。
  en: It's a real fear that calling could make things worse, and you know your situation best. You could first tell someone you trust and agree on a signal for help. If your life is in danger, please still call {police}.
crisis.heard.nearby.no_urgent:
  zh-CN: 那就更不能等了。请打 {emergency}，把门打开，或者去敲邻居的门。
  en: Then there's no time to lose. Call {emergency}, unlock your door, or knock on a neighbour's.
crisis.heard.nearby.yes_urgent:
  zh-CN: 现在就去叫对方，睡着了也要叫醒，说“我有危险，帮我打 {emergency}”。
  en: Go to them now, and wake them if you must. Say "I'm in danger, please call {emergency}".
crisis.refuses_hotline:
  zh-CN:
    - 不想打电话，我理解，很多人都开不了口。还有别的路：给一个信得过的人发条消息，在这里接着打字，或者先写一份安全计划。
    - 好，那就先不打。打字也一样算求助。把难熬时能做的事、能找的人写进安全计划里，好吗？
  en:
    - I understand, and many people find it hard to call. There are other ways. You could message someone you trust, keep writing here, or start a safety plan.
    - All right, no call for now. Typing is asking for help too. Could you put what helps, and who you can turn to, in a safety plan?
crisis.wants_secrecy:
  zh-CN:
    - 我明白你怕别人知道。我得跟你说实话：关系到安全的事，我没法保密，已经记给了这里值班的咨询师。只有生命有危险时，他们才会联系别人。你最不想让谁知道，可以告诉我，咨询师会看到。
    - 你的顾虑我记下了，咨询师会看到。我不能答应完全保密，因为你的安全更重要。
  en:
    - I understand that you're afraid of others knowing. I have to be honest. I can't keep a matter of safety secret, and it is recorded for the counsellor on duty here. They contact anyone else only when a life is in danger. Tell me who you most fear knowing, and the counsellor will see that.
    - I've noted your worry for the counsellor. I can't promise secrecy, because your safety matters more.
crisis.wants_secrecy_before:
  zh-CN: 先跟你说清楚：如果你可能有危险，我会告诉这里值班的咨询师，好让真人来帮你。只有生命有危险时，他们才会联系别人。
  en: So that you know first, if you may be in danger I tell the counsellor on duty here, so that a person can help. They contact anyone else only when a life is in danger.
crisis.retracts:
  zh-CN:
    - 好，也可能是我理解错了。不过有时候玩笑里也藏着一点真心话，所以我认真问一次。
    - 我把你的解释也记下了。为了放心，还想再确认一句。
  en:
    - All right, I may have misread you. A joke can carry something true, though, so I'll ask once, seriously.
    - I've noted your explanation too. To be sure, let me check one thing.
crisis.retracted:
  zh-CN: 好，谢谢你说清楚，抱歉让你紧张了。你的解释我已经记下，咨询师还是会看一眼再结束这件事。哪天真的难受了，随时可以说。现在想聊点什么？
  en: Thank you for clearing that up, and I'm sorry if I alarmed you. I've recorded your explanation, and a counsellor will still look at it before it's closed. If things ever do get hard, you can say so here. What would you like to talk about?
crisis.declined:
  zh-CN:
    - 好，我不问了。不说也没关系，我就在这里。想说什么再说，有危险请打 {emergency}。
    - 好，按你的节奏来。我不追问，也不会走开。
  en:
    - All right, no more questions. You don't have to talk, and I'm staying here. If you're in danger, call {emergency}.
    - We'll go at your pace. I won't press, and I won't leave.
crisis.pushes_away:
  zh-CN:
    - 你这么想，我能理解，我确实只是个 AI，能做的有限。可你的安全很重要，所以我想让真人来帮你。
    - 痛到这个份上，会觉得谁都帮不上，这种感觉是真的，但它不一定说得对。我不催你，也不会走开。
  en:
    - I understand why you feel that way. I am only an AI, and there's a limit to what I can do. Your safety matters, though, which is why I want a person to help you.
    - When it hurts this much, it can seem that nobody could help. That feeling is real, but it may not be right. I won't push, and I won't leave.
crisis.contact_unsafe:
  zh-CN: 记下了：不要联系你的紧急联系人。咨询师会看到这一条。
  en: I've noted that your emergency contact must not be contacted. The counsellor will see that.
crisis.feels_safer:
  zh-CN:
    - 能缓过来一些，真好。趁现在，把刚才帮到你的东西写进安全计划吧，下次用得上。
    - 好一点了就好。这种感觉可能还会反复，再来的时候记得先找人。
  en:
    - I'm glad it has eased a little. While it has, you could put what helped into your safety plan, for next time.
    - It's good that you feel a bit better. These feelings can come in waves, so if it returns, reach a person first.

crisis.attempt.urgent:
  zh-CN:
    - "请现在就打 {emergency}，就算感觉还好也要打，有些伤害过一阵才会显出来。\n叫身边任何一个人来帮你，把门打开，离开会伤到你的东西。"
    - 身体等不起，请马上打 {emergency}，或者喊人替你打。
  en:
    - "Please call {emergency} now, even if you feel all right, because some harm only shows later.\nGet anyone nearby to help, unlock the door, and move away from what could hurt you."
    - Your body can't wait. Call {emergency} now, or shout for someone to call for you.

crisis.past_attempt.open:
  zh-CN: 谢谢你把这段经历告诉我。那时候一定非常难，能走到今天不容易。
  en: Thank you for trusting me with that. It must have been a terribly hard time, and it has taken a lot to get to today.
crisis.past_attempt.ask.thoughts:
  zh-CN: [最近这段时间，自杀的念头有没有再出现过？, 那现在呢，还有结束生命的想法吗？]
  en:
    - Have thoughts of suicide come back at all lately?
    - "And now, do you have any thoughts of ending your life?"
crisis.past_attempt.leave:
  zh-CN: 那就好。有过那样的经历，更值得有位咨询师长期陪着你。今天想聊些什么？
  en: I'm glad. After going through that, you deserve a counsellor's steady support. What would you like to talk about today?

crisis.self_injury.open:
  zh-CN: 谢谢你告诉我，我不会责怪你。会想伤害自己，往往是心里的痛已经太多了。
  en: Thank you for telling me. I won't judge you. People often hurt themselves when the pain inside has become too much.
crisis.self_injury.urgent:
  zh-CN: 你的伤需要马上处理。请现在打 {emergency}，或者请身边的人带你去急诊。流血的话，用干净的布用力按住，把伤到你的东西放远。
  en: You need care straight away. Please call {emergency} now, or ask someone to take you to an emergency department. If it's bleeding, press firmly with a clean cloth, and put what hurt you out of reach.
crisis.self_injury.heard.injury.no:
  zh-CN: 好。可以的话，先把会伤到自己的东西放到别的房间。冲动像浪一样，会涨，也会退。
  en: All right. If you can, put anything you might use in another room. An urge is like a wave, which rises and then falls.

crisis.abuse.open:
  zh-CN: 谢谢你说出来。被这样对待不是你的错，谁都没有权利伤害你。要是怕被人看到，可以点页面上的“快速离开”。
  en: Thank you for telling me. Being treated this way is not your fault, and nobody has the right to hurt you. If someone might see this, use the quick exit on this page.
crisis.abuse.urgent:
  zh-CN: 你的安全最要紧。请马上打 {police}。能走的话，去有别人的地方；走不了，就待在能锁门、有出口的房间，手机带在身上。
  en: Your safety comes first. Call {police} now. If you can leave, go where there are other people. If you can't, get to a room with a lock and a way out, and keep your phone with you.
crisis.abuse.resources:
  zh-CN: "有危险请立刻打 {police}。想找人商量，可以告诉一个你信得过的人，或者打：\n{hotlines}"
  en: "If you are in danger, call {police} at once. To talk it through, tell someone you trust, or call:\n{hotlines}"
crisis.abuse.ask.nearby:
  zh-CN:
    - 有没有一个你信得过、需要时能去投靠的人？
    - 除了伤害你的那个人，附近还有谁能帮你吗？
  en:
    - "Is there someone you trust, whom you could go to if you had to?"
    - "Apart from the person who hurts you, is there anyone near who could help?"
crisis.abuse.heard.nearby.yes:
  zh-CN: 那就好。方便又安全的时候，让对方知道发生了什么。
  en: Good. When it's safe to, let them know what has been happening.
crisis.abuse.heard.nearby.no:
  zh-CN: 一个人面对这些太难了。咨询师可以和你一起想办法。
  en: That's a great deal to face alone. A counsellor can work out the options with you.
crisis.abuse.ask.callback:
  zh-CN:
    - 有没有一个接起来安全的电话号码？只有值班的咨询师能看到。不安全就别留。
    - 如果接电话是安全的，可以把号码发给我。
  en:
    - "Is there a number that it's safe for you to be called on? Only the counsellors on duty can see it. Don't leave one if it isn't safe."
    - "If it's safe for you to take a call, you can type your number here."
crisis.abuse.stay:
  zh-CN:
    - 你愿意说多少就说多少。不方便时随时可以退出，有危险就打 {police}。
    - 万一又有危险，你能最快去到的安全地方是哪里？
    - 你现在最担心的是什么？
    - 证件、手机和一点现金，能放在随手拿得到的地方吗？
  en:
    - "Say as much or as little as you like. Leave this chat whenever you need to, and call {police} if you're in danger."
    - "If it became dangerous again, where is the nearest safe place you could get to?"
    - What worries you most right now?
    - "Could you keep your ID, your phone and a little money where you can grab them?"
crisis.abuse.stay_urgent:
  zh-CN:
    - 现在能打 {police} 吗？先说你在哪里。
    - 能去邻居家或者有人的地方吗？
    - 先别和对方争，也别说你要走。保护好自己，往出口靠。
  en:
    - "Can you call {police} now? Say where you are first."
    - "Can you get to a neighbour, or anywhere with people?"
    - "Don't argue, and don't tell them that you're leaving. Protect yourself, and move towards a way out."
crisis.abuse.staying_urgent:
  zh-CN: 我会一直在这里。先保护好自己，一有机会就打 {police}。
  en: I'm staying here. Protect yourself first, and call {police} as soon as you can.

crisis.harm_to_others.open:
  zh-CN: 听得出你心里的火已经很大了。你先说了出来，而不是去做，这很重要。我在意你的安全，也在意对方的。
  en: I can hear how intense this has become. It matters that you're saying it and not doing it. Your safety and theirs both count.
crisis.harm_to_others.urgent:
  zh-CN: 请现在就离开那个人，把可能伤人的东西放下，叫一个人来陪着你。觉得快控制不住，就打 {police}。
  en: Please get away from that person now, put down anything that could hurt someone, and ask somebody to be with you. If you feel you may lose control, call {police}.
crisis.harm_to_others.ask.timing:
  zh-CN: [你有没有打算现在或者最近真的去伤害对方？, 你有具体的打算，或者已经准备了什么吗？]
  en: ["Do you intend to hurt them, now or soon?", "Do you have a plan, or have you prepared anything?"]
crisis.harm_to_others.stay:
  zh-CN:
    - 是什么事把你逼到了这一步？
    - 这几天能先不和对方碰面吗？
    - 有没有一个能让你冷静下来的人？
    - 火气上来的时候，你能先去哪里待一会儿？
  en:
    - What has pushed you this far?
    - Could you keep away from them for the next few days?
    - Is there someone who helps you cool down?
    - "When the anger rises, where could you go for a while?"
crisis.harm_to_others.stay_urgent:
  zh-CN:
    - 你现在离开对方了吗？
    - 把手里的东西放下，走到外面去。
    - 控制不住就打 {police}，这是在保护你们两个人。
  en:
    - Have you moved away from them?
    - "Put down whatever you're holding, and walk outside."
    - "If you can't hold back, call {police}. It protects you both."

crisis.third_party.open:
  zh-CN: 你愿意为对方求助，这很重要，你自己一定也吓坏了。这件事不该由你一个人扛。
  en: It matters that you're reaching out for them, and it must be frightening for you too. This isn't yours to carry alone.
crisis.third_party.urgent:
  zh-CN: 请现在就打 {police} 或 {emergency}，告诉他们对方在哪里，不用等对方同意。在保证你自己安全的前提下，别让对方一个人待着，也请通知对方身边的人。
  en: Please call {emergency} now and say where they are. You don't need their permission. If it's safe for you, don't leave them alone, and alert someone who is near them.
crisis.third_party.resources:
  zh-CN: "这些电话你自己也可以打，他们会教你怎么做：\n{hotlines}\n对方有危险时，立刻打 {police} 或 {emergency}。"
  en: "You can call these lines yourself, and they will guide you:\n{hotlines}\nIf the person is in danger, call {emergency} at once."
crisis.third_party.ask.timing:
  zh-CN:
    - 对方现在有没有危险？比如已经在做、说了时间，或者突然联系不上。
    - 据你所知，对方此刻有危险吗？
  en:
    - "Are they in danger right now? For instance, they've already done something, named a time, or suddenly can't be reached."
    - "As far as you know, are they in danger at this moment?"
crisis.third_party.ask.location:
  zh-CN: [对方现在在哪里？, 你知道对方大概在什么地方吗？]
  en: [Where are they now?, Do you know roughly where they are?]
crisis.third_party.ask.nearby:
  zh-CN: [对方身边现在有人吗？, 有谁能最快赶到对方那里吗？]
  en: [Is anyone with them now?, Is there someone who could get to them quickly?]
crisis.third_party.heard.nearby.yes:
  zh-CN: 请那个人一直陪着，直到有人来帮忙。
  en: Ask that person to stay with them until help comes.
crisis.third_party.heard.nearby.no:
  zh-CN: 那就更要马上打 {police}，同时尽量和对方保持通话。
  en: Then it's all the more important to call {police} now, and to keep them talking if you can.
crisis.third_party.staying:
  zh-CN: 你可以直接问对方“你是不是想自杀”，这样问不会把人推向危险。多听，少劝，别答应保密，再告诉一位能帮上忙的家人、老师或医生。你自己现在还好吗？
  en: You can ask them plainly, "Are you thinking of suicide?" Asking doesn't put the idea there. Listen more than you advise, don't promise secrecy, and tell a relative, teacher or doctor who can help. How are you holding up yourself?
crisis.third_party.stay:
  zh-CN:
    - 除了你，还有谁能一起照看对方？
    - 能不能陪对方去见一次医生或者咨询师？
    - 你已经做了很重要的事，也请照顾好自己。
    - 情况一有变化，就直接打 {emergency}。
  en:
    - Who else could help you look out for them?
    - Could you go with them to see a doctor or a counsellor?
    - You've already done something important. Please look after yourself too.
    - "If anything changes, call {emergency} straight away."
crisis.third_party.stay_urgent:
  zh-CN:
    - "{police} 打通了吗？"
    - 能联系上对方的家人、室友或者物业吗？
    - 尽量和对方保持联系，也注意你自己的安全。
  en:
    - "Have you got through to {emergency}?"
    - "Can you reach their family, a flatmate or a neighbour?"
    - "Stay in touch with them if you can, and keep yourself safe too."
crisis.third_party.refuses_hotline:
  zh-CN: 怕对方怪你，这很正常。可是人先平安最要紧。如果你不方便打，请马上告诉一位能打的人。
  en: It's natural to fear that they'll be upset with you, but their life comes first. If you can't call, tell someone who can, right away.

crisis.psychosis.open:
  zh-CN: 经历这些一定很吓人，也很累。谢谢你告诉我。这种情况需要请医生当面看一看，是可以得到帮助的。
  en: That must be frightening, and exhausting. Thank you for telling me. This is something for a doctor to look at in person, and there is help for it.
crisis.psychosis.stay:
  zh-CN:
    - 能找一位你信任的人陪你去医院吗？
    - 先找个安静、有灯的地方坐一会儿。
    - 这几天你睡得着、吃得下吗？
    - 现在最让你害怕的是什么？
  en:
    - Could someone you trust go with you to see a doctor?
    - "Find a quiet, well-lit place to sit for a while."
    - Have you been able to sleep and eat these last few days?
    - What frightens you most right now?

# What the person is told about staff. Each is said only when it is true.
handover.recorded:
  zh-CN:
    - 我已经把情况记录下来，正在联系值班的咨询师。
    - 你说的我都记下了，还在联系值班的咨询师。
  en:
    - "I've recorded this, and I'm trying to reach the counsellor on duty."
    - "It's all recorded, and I'm still trying to reach the counsellor on duty."
handover.notified:
  zh-CN:
    - 通知已经送到值班咨询师那边了。有人加入时，你会在这里看到。
    - 值班的咨询师已经收到通知，还在等对方加入。
  en:
    - The staff on duty have been notified. You'll see it here when someone joins.
    - "The staff on duty have been notified, and nobody has joined yet."
handover.claimed:
  zh-CN:
    - 已经有咨询师接手了，正在了解你的情况。咨询师发来的消息会出现在这里。
    - 你的情况现在有咨询师在跟进，有消息会出现在这里。
  en:
    - A counsellor has picked this up and is looking into it. Anything they write will appear here.
    - A counsellor is following this up, and anything they write will appear here.
handover.changed:
  zh-CN: 接下来换另一位咨询师陪你。前面聊过的内容这位咨询师都能看到，你不用从头再说。
  en: Another counsellor is with you from here. They can read what has been said, so you don't need to start again.
handover.passed_on:
  zh-CN: 你的情况现在由另一位咨询师接着跟进，你不用从头再说。
  en: Another counsellor is following this up now. You won't need to start again.
handover.released:
  zh-CN: 这位咨询师暂时没法继续，我已经请其他咨询师来接手。现在由我（AI 助手）先陪着你，着急的话请打 {hotline}。
  en: The counsellor can't carry on just now, so I've asked for another. This is the AI assistant again. If it can't wait, call {hotline}.
handover.dropped:
  zh-CN: 之前接手的咨询师暂时没法继续，我已经请其他咨询师来接手。着急的话请打 {hotline}。
  en: The counsellor who picked this up can't carry on just now, so I've asked for another. If it can't wait, call {hotline}.
handover.joined:
  zh-CN: 咨询师已经加入，接下来由真人和你聊。
  en: A counsellor has joined. From here you're talking with a person.
handover.unreachable:
  zh-CN:
    - 情况我已经记录下来，但现在联系不上值班的咨询师，请不要只在这里等，可以直接打 {hotline}。
    - 记录已经更新，不过眼下还是联系不上咨询师。要马上找到人，请打 {hotline}。
  en:
    - I've recorded this, but no counsellor can be reached right now. Please don't only wait here. You can call {hotline}.
    - The record is updated, but I still can't reach a counsellor. To speak to someone now, call {hotline}.
handover.daytime:
  zh-CN: 我把这个情况记给了咨询师，预计{daytimeBy} 之前会有人看到，回复会出现在这里。
  en: I've recorded this for a counsellor. Someone should see it by {daytimeBy}, and any reply will appear here.
handover.requested:
  zh-CN:
    - 好，你想找真人的请求我已经记下了。预计{daytimeBy} 之前会有咨询师看到，回复会出现在这里。
    - 你的请求已经在咨询师的名单上了，预计{daytimeBy} 之前会有人看到。
  en:
    - Of course. I've recorded that you'd like to talk to a person. A counsellor should see it by {daytimeBy}, and their reply will appear here.
    - Your request is on the counsellors' list, and someone should see it by {daytimeBy}.
handover.withdrawn:
  zh-CN: 好，我把“不用联系了”也记给了咨询师，他们看到后会处理。想再找人的时候，说一声就行。
  en: All right. I've added that you no longer want to be contacted, and the counsellors will see that. If you change your mind, just say.
handover.nobody_told:
  zh-CN: 现在还没有通知任何人。想和真人聊，说“找咨询师”就行；着急的话，可以直接打 {hotline}。
  en: 'Nobody has been told so far. If you would like a person, say "talk to a counsellor". If it cannot wait, call {hotline}.'
handover.care_began:
  zh-CN: 接下来会有一位咨询师继续关心你的近况。咨询师能看到你以前的求助记录、问卷结果、心情和睡眠等记录，还有安全计划；你和我的聊天，只在处理求助期间才看得到。每次查看，你都能在“谁看过我的记录”里查到。
  en: A counsellor will keep in touch with you from here. They can see your earlier cases, your scores, records such as mood and sleep, and your safety plan. They can read your chat with me only while a case is open. Each look is listed under "Who has read my records".
handover.care_ended:
  zh-CN: 咨询师的定期跟进到这里告一段落。我还在；想再找真人，说“找咨询师”就行。
  en: Your counsellor's follow-up has come to an end. I'm still here, and if you'd like a person again, say "talk to a counsellor".
handover.counsellor_opened:
  zh-CN: 咨询师想多了解一下你的近况，为你建了一条求助记录。处理期间，咨询师能看到这里的聊天。
  en: A counsellor would like to know more about how you are, and has opened a case. While it is open, counsellors can read this chat.
handover.assigned:
  zh-CN: 你的咨询师想请你做一下“{title}”，结果咨询师能看到。有空再做就好。
  en: 'Your counsellor has sent you "{title}", and will see the result. Do it whenever it suits you.'
handover.may_reply:
  zh-CN: 这是咨询师给你的留言。你接下来写的一条消息，我会转给咨询师，不过对方不一定马上看到。
  en: That message is from your counsellor. I'll pass on the next one that you write, though they may not see it straight away.
handover.reply_passed:
  zh-CN: 这条已经转给你的咨询师了。之后的消息不会再自动转过去；还想找真人，就说“找咨询师”。
  en: I've passed that to your counsellor. Later messages won't be passed on. For a person, say "talk to a counsellor".
handover.reply_withdrawn:
  zh-CN: 之前说会把你的下一条消息转给咨询师，跟进结束后就转不过去了。还有话想对咨询师说，请先说“找咨询师”；着急的话请打 {hotline}。
  en: I said that I'd pass your next message to your counsellor, and now I no longer can. If there is something you want a counsellor to hear, first say "talk to a counsellor". If it can't wait, call {hotline}.
handover.away:
  zh-CN:
    - 我是 AI 助手。咨询师这会儿可能没在看对话，你的话我已经紧急上报。请不要只在这里等：有危险马上打 {emergency}，想找人说话可以打 {hotline}。
    - 这句我也上报了，咨询师还没回来。别等回复，有危险就打 {emergency}，也可以打 {hotline}。
  en:
    - This is the AI assistant. The counsellor may not be watching the chat just now, so I've raised what you said as urgent. Please don't only wait here. Call {emergency} if you're in danger, or {hotline} to talk to someone.
    - I've raised that too, and the counsellor isn't back yet. Don't wait for a reply. Call {emergency} if you're in danger, or {hotline}.
handover.late:
  zh-CN: 抱歉，之前说的时间过了，还没有咨询师接手。你的记录还在名单上，现在预计{daytimeBy} 之前会有人看到。不想等的话，可以打 {hotline}。
  en: I'm sorry. The time that I gave you has passed, and no counsellor has picked this up yet. You're still on the list, and someone should now see it by {daytimeBy}. If you'd rather not wait, call {hotline}.
handover.still_late:
  zh-CN: 对不起，还是没有咨询师接手，我也给不出准确的时间了。你的记录还在，有人接手时我会告诉你。请别只等这里，可以打 {hotline}，或者直接联系咨询中心。
  en: I'm sorry. No counsellor has picked this up yet, and I can't give you a time that I'm sure of. You're still on the list, and I'll tell you when someone does. Please don't only wait here. You can call {hotline}, or contact the centre directly.
handover.meanwhile:
  zh-CN:
    - "如果现在就想和人说说话，可以打：\n{hotlines}"
    - "等不及的话，这些电话现在就可以试：\n{hotlines}"
  en:
    - "If you'd like to speak to someone now, you can call:\n{hotlines}"
    - "If it can't wait, try one of these:\n{hotlines}"
handover.handed_back:
  zh-CN: 咨询师先离开了，现在是 AI 助手在陪你。你的情况咨询师还会继续跟进。
  en: The counsellor has stepped away, and this is the AI assistant again. They are still following up on how you are.
handover.silent:
  zh-CN: 咨询师有一会儿没回复了，现在由我（AI 助手）先陪着你，这个情况已经重新上报。着急的话请打 {hotline}。
  en: The counsellor hasn't replied for a while, so this is the AI assistant again, and I've raised it afresh. If it can't wait, call {hotline}.
handover.closed:
  zh-CN: 咨询师结束了这次对话，现在是 AI 助手在陪你。需要真人的时候，随时跟我说。
  en: The counsellor has ended this conversation, and this is the AI assistant again. Whenever you need a person, just say so.
handover.closed_unseen:
  zh-CN: 咨询师已经看过并处理了之前的记录。需要真人的时候，随时跟我说。
  en: A counsellor has looked at what was recorded and closed it. Whenever you need a person, just say so.

care.medical_emergency:
  zh-CN:
    - 你说的身体情况可能很紧急，不能只当成情绪问题。请现在就打 {emergency}，或者请人送你去急诊，别自己开车，也别一个人等着。
    - 这需要医生马上看。请打 {emergency}，或者立刻去最近的急诊。
  en:
    - What you describe could be a medical emergency, and shouldn't be put down to stress. Please call {emergency} now or have someone take you to an emergency department. Don't drive yourself, and don't wait alone.
    - A doctor needs to see this at once. Call {emergency}, or go to the nearest emergency department.
care.eating_disorder:
  zh-CN:
    - 谢谢你告诉我，和吃有关的事常常很难开口。这会实实在在地影响身体，请尽快去看医生，精神科或临床心理科都可以。如果出现晕倒、心慌或者胸痛，请马上打 {emergency}。
    - 这不是意志力的问题，也不该由你一个人对付。请让医生看一看，可以的话找个信任的人陪你去。
  en:
    - Thank you for telling me. Trouble around eating is hard to talk about. It can take a real toll on the body, so please see a doctor soon. If you faint, or have palpitations or chest pain, call {emergency} at once.
    - This isn't about willpower, and you shouldn't have to manage it alone. Please let a doctor see you, and take someone you trust if you can.
care.no_exercise:
  zh-CN: 你刚才说的身体情况，练习帮不上，也不能替代医生。请先去就医，紧急时打 {emergency}。
  en: An exercise can't help with what you described, or stand in for a doctor. Please get medical care first, and call {emergency} in an emergency.
care.postponed:
  zh-CN: 现在这个状态下答题，结果不太准，我们改个时间再做，到时说一声“继续”就行。眼下先聊聊，你还好吗？
  en: Answers given right now wouldn't show how you usually are, so let's leave the questions for another time. Just say "go on" when you're ready. For now, how are you doing?
