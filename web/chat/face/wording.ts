import { defineWords } from "../../shared/words.js";

export const FACE_WORDS = defineWords({
  "zh-CN": {
    on: "摄像头已打开",
    local: "画面不会离开这台设备",
    off: "关掉",
    close: "知道了",
    starting: "正在准备……",
    looks: (label: string): string => `看起来${label}，仅供参考`,
    labels: {
      neutral: "比较平静",
      happy: "挺开心",
      sad: "有些难过",
      angry: "有些生气",
      fear: "有些紧张",
      surprise: "有些惊讶",
      disgust: "有些反感",
    },
    abstained: {
      poor_light: "光线不合适，先不看表情",
      no_face: "没看到脸，先不看表情",
      several_faces: "不止一个人，先不看表情",
      too_far: "离得有点远，先不看表情",
      turned: "没有正对镜头，先不看表情",
      unsure: "看不准，就不猜了",
    },
    faults: {
      insecure: "这个浏览器或网址用不了摄像头（需要 HTTPS）。打字聊不受影响。",
      denied: "浏览器没有允许使用摄像头，可以在网站设置里打开。打字聊不受影响。",
      no_camera: "没找到摄像头，也可能正被别的应用占用。打字聊不受影响。",
      failed: "表情识别没能启动，摄像头已经关掉。打字聊不受影响。",
    },
  },
  en: {
    on: "Camera is on",
    local: "The picture stays on this device",
    off: "Turn off",
    close: "OK",
    starting: "Getting ready…",
    looks: (label) => `You may look ${label}`,
    labels: {
      neutral: "calm",
      happy: "happy",
      sad: "sad",
      angry: "angry",
      fear: "tense",
      surprise: "surprised",
      disgust: "put off",
    },
    abstained: {
      poor_light: "Not reading: the light is poor",
      no_face: "Not reading: no face in view",
      several_faces: "Not reading: more than one face",
      too_far: "Not reading: too far away",
      turned: "Not reading: turned away",
      unsure: "Not sure, so not guessing",
    },
    faults: {
      insecure: "This browser or address can't use the camera (it needs HTTPS). You can still type.",
      denied:
        "The browser hasn't allowed the camera. You can change that in its site settings, or just type.",
      no_camera: "No camera was found, or another app is using it. You can still type.",
      failed: "Reading expressions couldn't start, so the camera is off. You can still type.",
    },
  },
});
