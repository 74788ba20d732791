import { Converter } from "opencc-js/t2cn";
import type { TextPercept } from "../percept.js";

const toSimplified = Converter({ from: "t", to: "cn" });

export function perceiveText(text: string): TextPercept {
  const raw = text.toWellFormed().replaceAll("\0", "\uFFFD");
  const normalised = toSimplified(raw.normalize("NFKC")).toLowerCase().replace(/[‘’]/g, "'");
  const latin = /[a-z]{2}/.test(normalised) ? "en" : null;

  return {
    raw,
    normalised,
    clean: normalised.trim(),
    language: /\p{Script=Han}/u.test(normalised) ? "zh-CN" : latin,
    hesitation: { fillers: [], stutters: 0, pauses: [] },
  };
}
