import type { EmotionResources } from "../understanding/emotion/classifier.js";

export function loadEmotionResources(): EmotionResources {
  return {
    words: [
      ["hopeless", ["绝望", "hopeless"]],
      ["anxious", ["焦虑", "紧张", "担心", "害怕", "anxious", "worried"]],
      ["sad", ["难过", "不开心", "低落", "sad"]],
      ["angry", ["生气", "气死", "angry"]],
      ["frustrated", ["烦", "frustrat"]],
      ["tired", ["累", "tired", "exhausted"]],
      ["lonely", ["孤独", "lonely"]],
      ["happy", ["开心", "高兴", "happy"]],
    ],
  };
}
