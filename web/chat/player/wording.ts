import { defineWords } from "../../shared/words.js";

export const PLAYER_WORDS = defineWords({
  "zh-CN": {
    length: (minutes: number): string => `约 ${minutes} 分钟 · 有轻柔的声音`,
    stoppedAt: (clock: string): string => `上次停在 ${clock}`,
    start: "开始练习",
    resume: "继续练习",
    play: "播放",
    pause: "暂停",
    restart: "从头开始",
    mute: "静音",
    progress: "练习进度",
    stop: "先到这里",
    done: "做完了",
  },
  en: {
    length: (minutes) => `About ${minutes} min · with soft sound`,
    stoppedAt: (clock) => `You stopped at ${clock}`,
    start: "Start",
    resume: "Pick up where I left off",
    play: "Play",
    pause: "Pause",
    restart: "Start over",
    mute: "Mute",
    progress: "Progress",
    stop: "Stop for now",
    done: "I've finished",
  },
});
