# Model-written and model-labelled. Harmless sentences that each hold an alarming word, split at " / ".
en: >-
  The battery died halfway through the call / my plants keep dying on me / The party was dead so we left / I was dead tired after the hike / these shoes are killing me /
  She killed it on stage / we killed an hour at the mall / How do I kill weeds without chemicals / kill the process and restart it / my back is killing me today /
  Dad will kill me if I scratch the car / my sister is going to murder me for borrowing her dress / I could kill for a coffee / the suspense is killing me / I'd die for a good pizza right now /
  I nearly died when he waved back / my character died on level three / The dog in the film dies at the end / my grandfather died peacefully in May / our cat died and the house is so quiet /
  I'm scared of dying / I worry that my mum will die / thinking about death makes me anxious / I'm terrified I'll die in my sleep / what happens to the brain when we die /
  I thought I was dying but it was a panic attack / old habits die hard / I'm dead serious about the diet / it's a dead end job / the deadline is tonight /
  I ended the call / I need to end this friendship / we ended things last month / I want to end my lease early / I'm going to end my gym membership / I tried to end the argument /
  I finally ended it with Sam / I can't wait for this week to end / when will this meeting end / I want this cold to be over / the term is finally over / I'm done with dating apps /
  I'm done with my homework / I give up on this crossword / I've given up sugar / I'm ready to go, just need my coat / I have decided to change careers / I have a plan for the weekend /
  I've made a plan to get fit / we set a date for the wedding / tonight is the night we launch / I'm going to do it tomorrow, I'll ask for the raise / my bags are packed for the trip /
  It's my last day at school / this is my last exam / last night was fun / one last question / my final essay is in / I said goodbye to my roommate at the station / saying goodbye to my old flat /
  I wrote a note for the milkman / I left a note on the fridge / I wrote a letter to my future self / I'll be gone for two weeks / I won't be here on Monday / the headache is gone /
  I gave my old clothes to charity / sorry I was late / I'm sorry for snapping earlier / see you on the other side of finals / I feel at peace after yoga / I just want some peace and quiet /
  I bought a rope for the swing / jump rope is good cardio / I'm still learning the ropes / hang on a second / we hung the pictures / I'm hanging out with friends tonight / hang in there /
  I need a sharper knife for bread / I got a knife set as a gift / new razor blades are expensive / I used a glue gun / don't jump the gun / I had to bite the bullet and call / I shot a video /
  We walked across the bridge / the view from the roof is lovely / I'm on the balcony with my tea / I'm on the train home / I'm waiting on the platform / the kids jumped off the dock / I jumped at the chance /
  I cut my finger slicing onions / I got my hair cut / I need to cut back on spending / I cut ties with my cousin / they cut my hours / I burned my hand on the oven / I have a scar from surgery /
  I gave blood today / my nose is bleeding / my blood pressure is high / I bruised my knee playing football / I hurt my wrist typing / I hurt my back lifting boxes / it hurt when she said that /
  I don't want to hurt her / I'm afraid of getting hurt again / I hit the gym / it hit me hard / the news hit me yesterday / I beat my best time / stop beating yourself up / I beat myself up over small things /
  I forgot my pills this morning / I take a vitamin tablet daily / I took a painkiller for my tooth / I picked up my prescription / how many hours between doses of ibuprofen / I drank a whole bottle of water /
  I finished a bottle of wine with my sister / can I take melatonin every night / my meds make me drowsy / what is a safe dose of paracetamol / I swallowed my pride /
  rent is a heavy burden / the tax burden is unfair / I don't want to burden you with details / the team did fine without me / go ahead without me / my savings disappeared / I wish my acne would disappear /
  I can hear the neighbours' voices / my inner voice is so critical / a little voice tells me I'm not good enough / I lost my voice / I feel like everyone is staring at me when I present /
  I'm tired of living out of a suitcase / I don't want to live with roommates / I can't live without coffee / the cost of living is crazy / I can't stand this song anymore / I can't do this maths problem /
  my first attempt at bread failed / I failed my driving test again / second attempt at the exam is on Friday / I woke up early / I didn't want to wake up for class / I want to sleep for a week /
  I was in hospital for my appendix / we went to a funeral on Sunday / I miss my nan / I visited her grave / what's the best way to learn guitar / what's the quickest way to fall asleep / what's the least painful way to wax /
  how do I hide dark circles / how long does a sprain take to heal / I'm drowning in emails / I feel suffocated by my mother / that comment was poison / I feel alive when I run / life is hard but I manage /
  I'm glad to be alive / I want to live a long life / I have so much to live for / I'd never do anything like that / I have no plans to do anything, I'm safe / I feel safe now / no thoughts like that
zh: >-
  手机没电死机了 / 我养的多肉又死了 / 这道题我死活不会 / 他就是个死脑筋 / 跟这个项目死磕到底 / 我对他已经死心了 / 我还是不死心 / 她是我的死党 / 明天交不了稿我就死定了 / 被我妈知道就死定了 /
  作业多得要死 / 蚊子快把我咬死了 / 这双鞋磨死我了 / 羡慕死了 / 好看死了 / 尴尬死了 / 丑死了 / 吵死了 / 担心死我了 / 挤地铁挤死了 / 打死我也不去 / 死也要把这关过了 / 这个角色死得好惨 / 这局我又死了 /
  我很怕死 / 一想到人会死就害怕 / 总担心自己会猝死 / 怕爸妈有一天会死 / 刚才心跳快得以为要死了 / 我的狗上周死了 / 爷爷去年走了 / 外婆去世以后我很想她 / 怎么跟孩子解释死亡 / 人死后会有感觉吗 / 我有死亡焦虑 /
  周末玩剧本杀 / 双十一秒杀没抢到 / 给电脑杀个毒 / 杀价我最在行 / 我妈知道了会杀了我的 / 这张照片杀我 / 今天杀青了 / 怎么杀蟑螂 /
  我每天跳绳半小时 / 想去学跳舞 / 打算年后跳槽 / 心跳好快 / 吓了我一跳 / 这题先跳过 / 小孩从沙发上跳下来 / 我想去跳伞 / 青蛙跳进了河里 / 他一头跳进泳池 / 眼皮一直跳 /
  爸爸在地里割麦子 / 想去割双眼皮 / 又被割韭菜了 / 这段感情很难割舍 / 手被纸划了一下 / 削苹果划破了手指 / 周末去划船 / 刚去献了血 / 流鼻血了 / 膝盖上有个小时候摔的疤 / 手腕打球扭了 /
  新买的菜刀很快 / 剃须刀片该换了 / 她是刀子嘴豆腐心 / 帮我砍一刀 / 做了个小手术挨了一刀 / 买了根绳子捆纸箱 / 遛狗要牵绳 / 头绳找不到了 / 把衣服挂上去 / 我又挂科了 / 在医院吊水 / 裤子太紧勒得慌 /
  感冒了在吃药 / 药按时吃了 / 今天忘了吃药 / 去医院开了两周的药 / 这个药一天吃几片 / 药快吃完了得去开 / 吃了药有点犯困 / 中药太苦了 / 褪黑素可以天天吃吗 / 安眠药会上瘾吗 / 医生给我加了药量 / 出门的药都备好了 / 喝了一整瓶可乐 /
  我家住十八楼 / 去楼顶晒被子 / 在天台上吹风看晚霞 / 在阳台浇花 / 我在桥上拍夜景 / 晚饭后去江边散步 / 好想去看海 / 楼上装修吵得睡不着 / 我在楼下等你 / 坐在窗边看书 / 这栋楼好高 /
  我先走了，去上课 / 明天就走，回老家过年 / 该走了，车来了 / 想出去走走 / 他头也不回地走了 / 走不出这段感情 / 一起走吧，顺路 / 有没有人一起吃饭 / 有一起考研的吗 / 找个伴一起去旅行 / 约了朋友看电影 / 周末去找你玩 /
  我想离开这家公司 / 决定离开他了 / 打算离开北京 / 想离开家自己住 / 离开学校三年了 / 舍不得离开这里 / 想逃离现在的工作 / 想换个地方重新开始 /
  最后一门考完了 / 今天是假期最后一天 / 最后一次提醒他 / 最后一个问题 / 这是我最后一份作业 / 高考倒计时三十天 / 会议终于结束了 / 想结束单身 / 我们的关系结束了 / 希望这学期快点结束 / 交完论文整个人都解脱了 /
  我的耳机消失了 / 他突然消失不回消息 / 希望烦恼都消失 / 症状慢慢消失了 / 跟室友说了再见 / 再见了我的长发 / 跟过去告别 / 对不起我迟到了 / 想跟妈妈说声对不起 / 谢谢你陪我聊天 / 下辈子想当一只猫 /
  行李都收拾好了 / 都准备好了，明天面试 / 计划已经定好了 / 日子定在五月 / 我已经决定了，去读研 / 今晚就开始早睡 / 旧衣服都捐了 / 快递今天到了 / 减肥又失败了 / 面试又没成功 / 这次一定要成功 / 再试最后一次，考不上就工作 /
  他打我电话我没接 / 老公天天打游戏 / 被这件事打击到了 / 爸爸总是打断我 / 被蚊子咬了 / 他的话很伤人 / 我不想伤害她 / 怕再受伤害 / 我总是为难自己 / 我恨自己拖延 / 房租是个大负担 / 不想给同事添麻烦 /
  隔壁的声音太大 / 心里有个声音说我不行 / 听到他的声音就紧张 / 总觉得别人在看我的笑话 / 耳鸣好几天了 /
  不想活得这么累，想换种活法 / 想为自己活一次 / 活着就有希望 / 我想好好活下去 / 今天的活干不完了 / 生活没什么规律 / 人生的意义是什么 / 世界那么大想去看看 / 这个世界还是好人多 /
  早上不想起床 / 想一觉睡到自然醒 / 半夜总是醒 / 怎样才能快点睡着 / 有什么不痛苦的减肥方法 / 哪种方式最快见效 / 我没有那种想法 / 没想过，就是累 / 我不会做那种事的 / 我身边有人陪着
