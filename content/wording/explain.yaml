# Short approved answers to what people ask.
explain.panic_attack:
  zh-CN: 惊恐发作是一阵突然涌上来的强烈恐惧，常伴着心跳很快、喘不上气、手脚发麻，通常十来分钟到顶，然后慢慢退去。它很吓人，但会过去。如果是第一次出现，或者有胸痛，请先去急诊排除身体的问题；反复出现的话，可以找医生或咨询师，有办法改善。
  en: A panic attack is a sudden surge of intense fear, often with a racing heart, breathlessness and tingling. It usually peaks within about ten minutes and then fades. It's frightening, and it passes. If it's the first time, or there is chest pain, get emergency care to rule out a physical cause. If attacks keep coming, a doctor or counsellor can help.
explain.what_is_anxiety:
  zh-CN: 焦虑是身体在为可能的危险做准备：心跳变快、肌肉绷紧、脑子反复想。人人都会有。如果它持续几周以上、很难控制，或者影响了睡眠和生活，就值得请医生或咨询师看看。
  en: Anxiety is the body getting ready for possible danger, with a faster heart, tense muscles and circling thoughts. Everyone has it. If it lasts for weeks, is hard to control, or gets in the way of sleep and daily life, it's worth seeing a doctor or counsellor.
explain.what_is_depression:
  zh-CN: 心情不好人人都有，通常几天就过去。抑郁指的是低落或提不起兴趣持续两周以上，常伴着睡眠、胃口和精力的变化，并影响到生活。它不是软弱，多数人得到帮助后会好转。是不是抑郁，要由医生当面判断。
  en: Everyone has low days, and they usually pass. Depression means low mood or loss of interest for two weeks or more, often with changes in sleep, appetite and energy, that affects daily life. It isn't weakness, and most people improve with help. Only a clinician who sees you can say whether it applies.
explain.score_meaning:
  zh-CN: 问卷分数反映的是最近两周这些困扰出现得有多频繁，不是诊断。在 PHQ-9 和 GAD-7 里，0–4 分表示很少，5–9 分是轻度，10 分以上建议找专业人员聊一聊。比起单次的分数，一段时间里的变化更有参考价值。
  en: A score shows how often these troubles came up in the last two weeks, and is not a diagnosis. On the PHQ-9 and GAD-7, 0–4 is minimal and 5–9 is mild, and from 10 it's wise to talk to a professional. Change over time tells more than any single score.
explain.counsellor_or_psychiatrist:
  zh-CN: 心理咨询师通过谈话，陪你处理情绪、压力和关系，不做诊断，也不开药。精神科医生可以诊断和开药。如果吃不下、睡不着、没法上班上学，或者有伤害自己的念头，先看医生；其他情况可以先从咨询开始。两者也常常配合着来。
  en: A counsellor helps through talking, with feelings, stress and relationships, and doesn't diagnose or prescribe. A psychiatrist is a doctor who can do both. If you can't eat, sleep or work, or have thoughts of harming yourself, see a doctor first. Otherwise counselling is a good start, and the two often go together.
explain.first_visit:
  zh-CN: 第一次主要是了解情况：对方会问你哪里不舒服、多久了、睡眠和生活怎么样，可能请你填问卷，也会说明保密的范围。咨询一般五十分钟左右，门诊会短一些。不用准备得很完整，把最想说的两三件事记在手机里就够了；不想说的可以先不说，也可以请人陪你去。
  en: A first visit is mostly about getting to know your situation. They'll ask what's troubling you, for how long, and about sleep and daily life, may give you a questionnaire, and will explain confidentiality. Counselling usually takes about fifty minutes, and a doctor's visit less. Noting two or three things you want to say is preparation enough. You can hold back what you're not ready for, and take someone with you.
explain.when_to_seek_help:
  zh-CN: 难受持续两周以上，影响到睡眠、吃饭、工作学习或者和人相处，或者要靠喝酒之类的办法才撑得住，就该找专业人员了。有伤害自己的念头时不要等，马上打 {hotline}。其实不必等到很严重，想找人聊就是足够的理由。
  en: It's time to see someone if it has lasted over two weeks, affects your sleep, eating, work or relationships, or you're leaning on things like alcohol to cope. With thoughts of harming yourself, don't wait, and call {hotline}. It needn't be severe, though. Wanting to talk is reason enough.
explain.cost:
  zh-CN: 费用因地区和机构差别很大，预约前可以直接问清楚。学校和不少单位有免费的咨询，公立医院通常比私人机构便宜，心理热线一般不收咨询费。想了解这里的安排，可以说“找咨询师”。
  en: Costs vary a lot by place and provider, so it's fine to ask before you book. Schools and many employers offer free counselling, public services usually cost less than private ones, and helplines don't charge for support. To ask about this centre, say "talk to a counsellor".
explain.who_can_see:
  zh-CN: 你的聊天是加密保存的，平时没有人翻看。只有在你或别人可能有危险、问卷得分较高，或者你要求找真人时，这里的咨询师才能查看，每次查看都有记录，你在隐私设置里看得到。只有危及生命时，他们才会联系别人。聊天保存 {chatDays} 天，你可以随时下载或删除。
  en: Your chat is stored encrypted, and nobody reads it routinely. Counsellors here can open it only if you or someone else may be in danger, a score is high, or you ask for a person. Each look is logged, and you can see the log in your privacy settings. They contact anyone else only when a life is at risk. Chats are kept for {chatDays} days, and you can download or erase them at any time.
explain.delete_my_data:
  zh-CN: 可以。在菜单的隐私设置里，你能下载全部数据，也能删除账号，删除后无法恢复。交给过咨询师的记录会限制查阅，最长保留 {highRiskYears} 年，删除前页面会告诉你有没有这样的记录。
  en: You can. In the menu's privacy settings you can download everything or erase your account, which can't be undone. A record that was passed to a counsellor is kept, with restricted access, for up to {highRiskYears} years, and the page tells you first if there is one.
explain.are_you_human:
  zh-CN: 我是 AI 助手，不是真人，也不是医生。想和真人聊的话，说一声“找咨询师”就行；咨询师的消息会单独标明。
  en: I'm an AI assistant, not a person and not a doctor. If you'd like a person, say "talk to a counsellor". Messages from a counsellor are always marked as theirs.
explain.what_can_you_do:
  zh-CN: 我可以听你说说心事，陪你做情绪和焦虑的自评，带你做呼吸、放松这样的小练习，记录睡眠和心情，按时提醒你吃药或复诊。需要真人的时候，我会帮你联系咨询师。诊断和治疗我做不了。
  en: I can listen, take you through self-checks for mood and anxiety, guide short breathing and relaxation exercises, keep a sleep and mood diary, and remind you of medicines or appointments. When you need a person, I'll pass that to a counsellor. I can't diagnose or treat.
explain.diagnose_me:
  zh-CN: 会这样问，说明你已经难受一阵子了。我没法判断你有没有某种疾病，这需要医生当面评估，问卷也只是参考。
  en: If you're asking, you've probably been struggling for a while. I can't say whether you have a condition, because that takes a clinician who sees you, and a questionnaire is only a guide.
explain.self_check:
  zh-CN: 我能做的是陪你做个自评，结果可以带给医生看，想做就说“做个评估”。
  en: What I can do is take you through a self-check that you could show them. Say "start an assessment" if you'd like that.
explain.medication:
  zh-CN: 吃不吃药、吃哪种、吃多少，我不能给建议，请问开药的医生或者药师。正在吃的药不要自己停，也不要自己加量。服药后很不舒服，请马上就医或打 {emergency}。需要的话，我可以按时提醒你。
  en: I can't advise on whether to take a medicine, which one, or how much. Please ask your prescriber or a pharmacist, and don't stop or change a dose on your own. If you feel very unwell after taking something, get medical help or call {emergency}. I can remind you on time, if that would help.
explain.sleep_tips:
  zh-CN: "可以先挑一两条试试：\n· 每天差不多同一时间起床，起来后见见阳光。\n· 午后少喝咖啡和浓茶，别靠酒助眠。\n· 睡前一小时调暗灯光，把惦记的事写在纸上。\n· 躺着很清醒时别盯着时间，起来做点安静的事，困了再回床上。"
  en: "Try just one or two of these:\n· Get up at about the same time each day, and get some daylight.\n· Go easy on coffee and tea after midday, and don't use alcohol to sleep.\n· Dim the lights an hour before bed, and write down what's on your mind.\n· If you're wide awake, don't watch the clock. Get up, do something quiet, and go back when sleepy."
explain.support_someone:
  zh-CN: 最有用的往往是陪着、听着，少说“想开点”。可以问一句“我能做点什么”，帮忙做些具体的小事，或者陪对方去看医生。担心对方想不开时，直接问，别答应保密，并打 {hotline} 求助。也别忘了照顾你自己。
  en: Being there and listening usually helps more than advice. Ask what you can do, help with small practical things, or offer to go with them to a doctor. If you fear they may be suicidal, ask them directly, don't promise secrecy, and call {hotline}. Look after yourself too.
explain.hotlines:
  zh-CN: "这些电话可以打：\n{hotlines}\n有紧急危险时请打 {emergency}。"
  en: "You can call:\n{hotlines}\nIn an emergency, call {emergency}."
