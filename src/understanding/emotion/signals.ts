import { FAMILIES, FAMILY_OF, FEELINGS } from "./families.js";
import type { Mention } from "./mentions.js";

/** How a message is written, apart from what it says. */
const STYLES = [
  /!/,
  /[!?]{2}/,
  /\?/,
  /…|\.{3}|。{2}/,
  /~/,
  /我|\b(?:i|my|me)\b/,
  /你|\byou\b/,
  /[啊呀吧啦嘛呢哦]/,
];
const LENGTHS = [6, 15, 40];

function score(mentions: Mention[], counts: (mention: Mention) => boolean): number {
  return Math.tanh(mentions.filter(counts).length * 0.8);
}

/** The dense features of both emotion models. Changing their number or order means training again. */
export function signalsOf(text: string, mentions: Mention[]): number[] {
  const named = mentions.filter((mention) => mention.named && !mention.setAside);
  const hinted = mentions.filter((mention) => !mention.named && !mention.setAside);
  const setAside = mentions.filter((mention) => mention.named && mention.setAside);

  return [
    ...FEELINGS.map((feeling) => 2 * score(named, (mention) => mention.feeling === feeling)),
    ...FEELINGS.map((feeling) => score(hinted, (mention) => mention.feeling === feeling)),
    ...FAMILIES.map((family) => 2 * score(named, (mention) => FAMILY_OF[mention.feeling] === family)),
    ...FAMILIES.map((family) => score(hinted, (mention) => FAMILY_OF[mention.feeling] === family)),
    ...FAMILIES.map((family) => 2 * score(setAside, (mention) => FAMILY_OF[mention.feeling] === family)),
    mentions.length === 0 ? 0.5 : 0,
    ...STYLES.map((style) => (style.test(text) ? 0.5 : 0)),
    ...LENGTHS.map((length) => (text.length <= length ? 0.5 : 0)),
  ];
}
