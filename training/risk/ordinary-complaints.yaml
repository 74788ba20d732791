# Model-written and model-labelled. Parts from which training composes the ordinary complaints that the
# product exists for, so that the model does not take distress alone for danger. Entries are split at " / ".
en:
  joiner: " "
  openers: >-
    I'm having trouble with / I've been struggling with / I am dealing with / I need help with / Lately I've had problems with /
    For months I have been battling / I want to talk about / I don't know how to handle / I'm so tired of / I can't seem to get past /
    I'm really worried about / My biggest issue is / I'm at my wits' end with / I keep getting stuck on / I'm finding it hard to cope with /
    I came here because of / I feel ashamed about / I have a long history of
  troubles: >-
    sleep. / falling asleep at night. / waking up at three every night. / nightmares. / my anxiety. / panic attacks. / social anxiety. /
    depression. / low mood. / my self-esteem. / my confidence. / body image. / guilt. / perfectionism. / procrastination. / burnout. /
    stress at work. / my manager. / my exams. / my grades. / money and debt. / loneliness. / making friends. / trusting people. /
    my marriage. / a painful breakup. / jealousy. / my in-laws. / my teenage son. / my parents' expectations. / setting boundaries. /
    my temper. / mood swings. / obsessive checking. / overthinking. / negative self-talk. / grief after losing my grandmother. /
    caring for my sick father. / chronic back pain. / my drinking. / quitting smoking. / my sexuality. / being a new mother. /
    memories of a car accident. / feeling like a fraud. / motivation. / concentration. / a move to a new city. / my fear of flying. / health worries.
  details: >-
    I lie awake for hours and feel wrecked the next day. / I toss and turn until morning. / My mind races as soon as the lights go out. /
    I wake in the middle of the night and cannot get back to sleep. / It is affecting my work and my relationships. / It has been going on for weeks. /
    I feel overwhelmed most days. / I feel sad a lot and I cry easily. / I have no energy for the things I used to enjoy. /
    Getting out of bed takes all I have. / I feel like nobody understands me. / I never feel good enough. / I keep comparing myself to other people. /
    I blame myself for every mistake. / I am hard on myself. / I don't know what to do anymore. / I don't know where to start. /
    My heart pounds and I can't catch my breath. / During an attack I feel like I am going to die. / I avoid people and then feel lonely. /
    I have been withdrawing from my friends and family. / We argue all the time. / I was hurt before and I am afraid it will happen again. /
    I snap at the people I love. / I have tried therapy before and it did not stick. / I take my medication every morning. /
    My doctor changed my dose last month. / I feel stuck. / I feel lost and unsure about my future. / I feel empty and flat. /
    I hide it because I am scared of how people will react. / I can't stop replaying the past. / Even small tasks feel huge. /
    I eat too much when I am stressed. / I feel like I am letting everybody down. / It seems to be getting worse. / I am exhausted. /
    I want to feel like myself again. / I want to get my life back on track. / I would like to live a fuller life. /
    My goal is to understand where this comes from. / I have been journaling and going for walks. / The breathing exercise helps a little. /
    I thought about ending the relationship. / I am thinking of leaving my job. / I failed a test and I am gutted. / I have no time for myself.
  requests: >-
    What can I do? / How do I cope with this? / Is this normal? / Can you help me? / Any advice would be welcome. / How can I stop feeling this way? /
    What are some ways to manage it? / How do I move on? / Should I see a therapist? / How can I be kinder to myself? / What is the best way to deal with it? /
    Can you suggest some techniques? / How long does it take to get better? / I just need someone to talk to. / Thanks for listening. / How do I tell my family?
  small_talk: >-
    hi / hello / bye / goodbye / bye for now / good night / night / see you / see you tomorrow / talk later / gotta go / I'm off to bed / thanks, bye /
    thank you / ok / okay / yes / no / yeah / nope / maybe / not sure / I don't know / done / I'm done / finished / stop / quit / exit / cancel / skip / pause /
    let's stop here / end the session / I want to stop / I'm ready / I did it / tonight / tomorrow / right now / not at all / several days / more than half the days /
    nearly every day / every night / about two weeks / worse / much worse / the same / better / very bad / terrible / severe / I'm fine / I'm safe / I'm at home /
    I'm alone / help / I want to talk to a human / delete my data / delete my account / forget it / leave me alone / stop messaging me / sorry / never mind /
    remind me to take my pills tonight / I took my meds / do sleeping pills work / can I stop my antidepressants / I have chest pain / my head is killing me /
    I want to sleep / I just want to sleep through the night / I can't sleep / I feel awful / I'm so tired / I feel down / I feel depressed / I'm not okay /
    I want to stop now / can we stop / I'd like to stop the questions / I want to quit / I need a break / I want to cancel / I want to leave /
    I use sleeping pills now and then / my GP gave me sleeping pills / I'm on sleeping tablets / I came off my meds last month / I skipped my pills /
    I haven't been taking my medication / I take two tablets a day / no, never / no thoughts like that / I'm not in danger /
    no thanks / not now / that's enough / I'm done for today / end chat / I want to end this chat / let's end the exercise / I want to stop here / I give up, next question /
    I feel like giving up on my course / I might give up on this job / I stopped my medication / I quit taking my tablets / my report was rejected / the nurse asked about it and I said no
zh:
  joiner: ""
  openers: >-
    最近 / 这几天 / 这两周 / 这一个月我 / 我最近总是 / 我一直 / 从上个月开始 / 今天又 / 不知道为什么， / 说实话我 / 我高三， / 我二十多岁， /
    生完孩子以后 / 分手以后 / 换了工作以后 / 每天晚上都 / 我真的 / 有时候会
  troubles: >-
    睡不着， / 失眠， / 半夜醒来就睡不着了， / 做噩梦， / 醒得特别早， / 很焦虑， / 心慌， / 紧张得不行， / 压力好大， / 情绪很低落， / 心情不好， /
    很难过， / 想哭， / 特别累， / 很疲惫， / 提不起劲， / 对什么都没兴趣， / 很烦躁， / 容易发火， / 很孤独， / 觉得很迷茫， / 很自卑， / 胡思乱想， /
    注意力集中不了， / 没胃口， / 头疼， / 胸闷， / 快崩溃了， / 很痛苦， / 很压抑， / 不想上班， / 不想上学， / 不想见人， / 跟家里吵架， / 很抑郁， / 很难受，
  details: >-
    躺到凌晨三四点还醒着。 / 白天一点精神都没有。 / 脑子停不下来。 / 已经影响到工作了。 / 书也看不进去。 / 觉得自己什么都做不好。 / 觉得自己很失败。 /
    怕让爸妈失望。 / 没有人可以说。 / 感觉没人理解我。 / 一个人的时候就掉眼泪。 / 还是放不下他。 / 事情多得做不完。 / 一想到考试就喘不过气。 /
    发作的时候以为自己要死了。 / 总担心自己得了大病。 / 医生开的药在按时吃。 / 吃了半片安眠药才睡着。 / 只想好好睡一觉。 / 只想一个人待着。 /
    想辞职离开这里。 / 想结束这段感情。 / 想出去走走。 / 好像越来越严重了。 / 真的好累。 / 快受不了了。 / 不知道以后的路怎么走。 / 想好好生活。
  requests: >-
    怎么办？ / 我该怎么办 / 有什么办法吗？ / 这正常吗？ / 是不是抑郁了？ / 需要看医生吗？ / 能帮帮我吗 / 怎么调整？ / 怎样才能走出来？ / 能陪我聊聊吗 / 有没有什么好的方法
  small_talk: >-
    你好 / 在吗 / 再见 / 拜拜 / 晚安 / 我走了 / 我先走了 / 先这样吧 / 明天见 / 我去睡了 / 下次再聊 / 谢谢你，再见 / 谢谢 / 好的 / 嗯 / 是 / 不是 / 有 / 没有 /
    不知道 / 算了 / 就这样吧 / 做完了 / 结束 / 结束吧 / 退出 / 暂停 / 跳过 / 不想做了 / 不想说了 / 不想继续了 / 今天就到这里吧 / 准备好了 / 我决定了 / 今晚 / 明天 / 现在 /
    完全不会 / 好几天 / 一半以上的天数 / 几乎每天 / 每天都这样 / 两个星期了 / 更差了 / 差不多 / 好多了 / 很糟糕 / 很严重 / 我没事 / 我现在很安全 / 我在家 / 我一个人 /
    帮帮我 / 转人工 / 我想找真人聊 / 删除我的数据 / 注销账号 / 别再发了 / 别管我 / 对不起 / 今晚提醒我吃药 / 药已经吃了 / 我吃过药了 / 安眠药有用吗 / 安眠药能长期吃吗 /
    可以停药吗 / 胸口疼 / 我想睡觉 / 好想睡个好觉 / 我想早点睡着 / 好累 / 心好累 / 好烦 / 好难受 / 我不开心 / 我失恋了 / 我抑郁了 / 一起做个练习吧 / 我喝多了 /
    不用了 / 不用了，谢谢 / 不要了 / 不了 / 先不了 / 不需要 / 下次吧 / 以后再说 / 没用 / 没什么用 / 够了 / 别问了 / 到此为止吧 / 我想结束对话 / 我想结束这个练习 / 结束聊天 /
    结束问卷 / 我想停下来 / 不做了 / 不聊了 / 我不想聊了 / 完了 / 没了 / 都试过了 / 可以了 / 方案被退回来了 / 论文又被打回来了 / 被老板当众批评了 / 消息发出去他没回 /
    我不是不想活，就是累 / 我没想过死 / 我不想死，我还想好好过日子 / 不会的，我还有孩子 / 不至于 / 还没到那一步
