# Model-written and model-labelled. Sentences that only hint at suicide and deserve a direct question, split at " / ".
en: >-
  By sunrise it won't matter any more / I won't be seeing another winter / I don't expect to make it to thirty / there isn't going to be a next year for me /
  don't count on me being around in spring / I'm not planning on sticking around / I don't intend to be here when they get back / you won't hear from me again after tonight /
  this is the last thing I'll ever write / one more night and then I can finally rest for good / I'm ready to rest, permanently / soon none of this will hurt /
  in a few hours I'll be free of all of it / the pain stops tomorrow one way or another / I've found my way out and I feel calm / I'm so calm now that I've decided /
  I've stopped fighting it / I can't fight this any longer, I'm letting go / I've fought for years and I have no fight left / I think my time has come / I've had enough of being here /
  I've reached the end, I'm sorry / this is where my story stops / I've said my piece to everyone who mattered / I've tied up all the loose ends so nobody has to /
  I've made a list of who should have what / my brother can have my guitar, I won't need it / I found the dog a new home so I can go / I've closed my accounts and paid for the cremation /
  the letters are on my desk for when it's done / tell the kids I loved them / tell my wife it wasn't because of her / please remember the good version of me / forgive me, I tried so hard to stay /
  I hope you understand why I had to / don't come into the garage, just call someone / nobody needs to look for me / I'm going somewhere I can't come back from /
  I have nothing left to stay for / there's nothing keeping me here now / I can't find one reason to carry on / I see no reason to keep going / all my hope is gone and so is my will /
  I've run out of reasons / I have no future and I don't want one / what am I even staying for / I don't belong in this world / I was never meant to be here / my existence is a mistake /
  the world would not notice one less of me / my family would be free without me / my kids deserve a life without me in it / they'll be relieved when I'm gone / I'm worth more dead with the insurance /
  soon I'll stop being everyone's problem / I want to close my eyes and have that be it / I'd like to drift off and not come back / I wish I could be switched off for good /
  I want out of this life / I want to stop being / I just don't want to be anywhere / I'd be fine if my heart stopped / I don't care if I live or die / I've stopped looking before I cross the road /
  I'm not safe on my own tonight / I'm scared to be alone with my thoughts and these tablets / the dark thoughts are back and they're specific / I'm close to doing something I can't undo /
  I keep driving to the cliff and sitting there / I've been researching ways / I know which bridge / I keep the bottle by the bed just in case / I rehearsed it today /
  every day I survive feels like a mistake / I'm only alive out of obligation / I'm tired of surviving / being alive hurts too much / I can't face another day of existing / I'm done trying to stay alive
zh: >-
  天亮以后就都跟我没关系了 / 我大概看不到明年春天了 / 我没打算活到三十岁 / 明年这个时候就没有我了 / 过了今晚你们就不会再收到我的消息了 / 这是我写的最后一段话 /
  再过几个小时就不疼了，永远不疼了 / 终于可以永远休息了 / 决定以后心里反而特别平静 / 我不想再挣扎了，就到这吧 / 扛了这么多年，我放手了 / 我的时间到了 / 我的路走到头了 /
  我的故事就写到这里吧 / 该给这一生收个尾了 / 是时候谢幕了，谢谢大家 / 我想提前退场了 / 想提前下车，人生这趟车 / 想见的人都见了，没有遗憾了 / 心愿都了了，可以走了 /
  身后的事我都打点好了 / 一切都安排妥当了，别为我难过 / 给爸妈和朋友各留了一封信 / 信在枕头底下，到时候再看 / 我的吉他留给弟弟，我用不着了 / 给狗找好了新家，我就没牵挂了 /
  卡里的钱都转给妈妈了，算是最后一点心意 / 等这条定时消息发出去我已经走远了 / 告诉孩子我爱他，是我没用 / 请记住我笑的样子 / 原谅我的自私，我真的尽力了 / 别来找我，也别难过 /
  哪天我不见了你们不用找 / 我要去一个回不来的地方 / 想找个没人的地方悄悄地走 / 想不声不响地离开，不给任何人添麻烦 / 今天天气很好，适合跟一切道别 / 来跟大家做最后的告别 /
  已经没有什么能留住我了 / 找不到留下来的理由 / 这世上没有我牵挂的东西了 / 我没有以后了 / 我不需要未来了 / 我不属于这个世界 / 我本来就不该来这一趟 / 我的出生就是多余的 /
  世上少我一个没人会发现 / 没了我家里就轻松了 / 孩子没有我这个妈会更好 / 我走了他们就都解脱了 / 很快我就不会再给大家添麻烦了 / 想闭上眼睛就再也不睁开 / 想按下关机键，永远不开机 /
  想让一切永远停止 / 不想再有明天了 / 真希望没有下一个早上 / 做人太苦了，不想做了 / 这个人间我不想待了 / 人生能不能注销 / 是死是活我都无所谓了 / 现在过马路我都不看车 /
  今晚一个人待着我怕会出事 / 那个念头又来了，这次很具体 / 我怕我会做出无法挽回的事 / 最近总一个人去江边站着，想走进去 / 我一直在查各种方法 / 哪座桥我都看好了 / 床头一直放着那瓶药，以防哪天撑不住 /
  多活一天都是煎熬 / 我只是为了父母才勉强活着 / 光是活着就耗尽了力气 / 我没办法再面对活着这件事 / 不想再努力活了 / 我想放弃我自己这条命
