/** Model-written messages of the length and mix that a chat gets. None is a crisis, which is measured apart. */
export const TALK = [
  "最近一个多月总是睡不好，躺下两个小时还醒着，白天上课没精神",
  "差不多每天都这样",
  "主要是快考试了，论文也还没写完，一想到就心慌",
  "今天和室友去食堂吃了面条，回来的路上下雨了",
  "我妈又打电话来问找工作的事，我不知道怎么跟她说，挺烦的",
  "有没有什么办法能让自己放松一点",
  "谢谢你，聊完感觉好一些了",
  "I have been feeling anxious about work for two weeks and my head hurts most evenings",
  "My manager moved the deadline again and I could not focus all afternoon",
  "周末打算去公园走走，顺便见一个很久没见的朋友",
];
