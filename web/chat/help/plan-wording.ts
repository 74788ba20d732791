import { defineWords } from "../../shared/words.js";

export const PLAN_WORDS = defineWords({
  "zh-CN": {
    title: "我的安全计划",
    writing: "写给难熬时刻的自己。不用一次写完，想到一条就写一条。没有网络时也能打开。",
    reading: "难受的时候，从上往下一步一步来。这一步不管用，就试下一步。",
    save: "保存",
    edit: "修改",
    saved: "已保存。",
    keptHere: "已存在这台设备上，连上服务后会自动同步。",
    lines: "随时可以打的电话",
    sections: {
      warningSigns: { title: "哪些迹象说明我开始不对劲", example: "比如：整夜睡不着，不想回任何人的消息" },
      onMyOwn: { title: "我一个人时可以做些什么", example: "比如：洗把脸，听熟悉的歌，慢慢呼吸" },
      distractions: { title: "哪些人和地方能让我分分心", example: "比如：找室友说说话，去楼下的便利店" },
      peopleToAsk: { title: "我可以向谁求助", example: "写下对方的称呼和电话" },
      professionals: { title: "我可以联系的专业人员和热线", example: "比如：我的咨询师或医生，附近的急诊" },
      saferSurroundings: { title: "怎样让身边更安全", example: "比如：把可能伤到自己的东西交给别人保管" },
    },
  },
  en: {
    title: "My safety plan",
    writing:
      "A note to yourself for the hardest moments. One line is a good start. It opens even when you're offline.",
    reading: "When things get hard, start at the top. If one step doesn't help, try the next.",
    save: "Save",
    edit: "Edit",
    saved: "Saved.",
    keptHere: "Saved on this device. It will sync when the service can be reached.",
    lines: "Numbers you can call",
    sections: {
      warningSigns: {
        title: "Signs that things are getting bad",
        example: "Lying awake all night, ignoring messages…",
      },
      onMyOwn: {
        title: "What I can do by myself",
        example: "Wash my face, play a familiar song, breathe slowly…",
      },
      distractions: {
        title: "People and places that take my mind off it",
        example: "My flatmate, the corner café…",
      },
      peopleToAsk: { title: "Who I can ask for help", example: "Their names and phone numbers" },
      professionals: { title: "Professionals and lines I can contact", example: "My counsellor, my doctor…" },
      saferSurroundings: {
        title: "How I can make my surroundings safer",
        example: "Give anything I could hurt myself with to someone I trust…",
      },
    },
  },
});
