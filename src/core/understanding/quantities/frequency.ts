/** How often something happens, in times a week. */
import type { Span } from "../slots/phrases.js";
import type { Frequency } from "../understanding.js";
import { EN_NUMBER, type Range, rangeOf, ZH_NUMBER } from "./numerals.js";

export type FoundFrequency = Span & { value: Frequency };

const ZH_PERIOD = "天|日|周|星期|礼拜|月|年";
const EN_PERIOD = "day|night|week|fortnight|month|year";
const EN_COUNT = `(?:(?<often>\\b(?:once or twice|once|twice))|(?<count>${EN_NUMBER})(?<open>\\+| or more)? ?(?:times?|nights?|days?|mornings?|evenings?|x))`;

const RATES = [
  new RegExp(`(?:七|7)[天晚][里中内][^,.;!?。\\d一二两三四五六七]{0,5}(?<count>${ZH_NUMBER})个?[天晚]`),
  new RegExp(
    `(?<![这上那])(?:每隔?|隔|(?=[\\d一二两三四五六七八九十半几]))(?<periods>${ZH_NUMBER}|半)?个?(?<period>${ZH_PERIOD})` +
      `[^,.;!?。零又\\d一二两三四五六七八九十几]{0,7}?(?!零)(?<count>${ZH_NUMBER}) ?个?(?:次|回|天|晚上?|夜|日)(?<open>以上)?`,
  ),
  new RegExp(
    `${EN_COUNT}(?: (?:a|per|each|every|in a|of the|out of the) | ?/ ?)(?:(?<periods>${EN_NUMBER}) )?(?<period>${EN_PERIOD})s?\\b`,
  ),
  new RegExp(`${EN_COUNT} (?<period>dai|week|month)ly\\b`),
  new RegExp(`(?<count>${EN_NUMBER}) (?:nights? |days? )?out of (?:7|seven)\\b`),
  new RegExp(`(?<count>${ZH_NUMBER})[次天晚] ?[/每](?<period>${ZH_PERIOD})`),
  new RegExp(`(?:每隔?|隔个?)(?<periods>${ZH_NUMBER})个?(?<period>${ZH_PERIOD})`),
  new RegExp(`\\bevery (?<periods>${EN_NUMBER}) (?<period>${EN_PERIOD})s\\b`),
];

/** Asked how many nights a week, people give the count alone. 这几天 says when, and counts nothing. */
const COUNT_ALONE = new RegExp(
  `(?<![这近前][一两三]?)(?<count>${ZH_NUMBER})个?(?:次|回|天|晚)|(?<often>\\b(?:once or twice|once|twice)\\b)(?! in a while)` +
    `|(?<english>${EN_NUMBER}) (?:times?|nights?|days?)\\b|^(?:about |maybe |like |around |probably |usually |大概|差不多|也就|得有|有)?个?(?<bare>${ZH_NUMBER}|${EN_NUMBER})个?(?:左右| or so| maybe| i think| i guess)?[吧.。]?$`,
);

const DAYS_IN: [RegExp, number][] = [
  [/fortnight/, 14],
  [/[天日]|da[iy]|night/, 1],
  [/月|month/, 30],
  [/年|year/, 365],
];

const weekly = (minPerWeek: number, maxPerWeek: number | null): Frequency => ({ minPerWeek, maxPerWeek });

const EVERY_DAY = "(?:每一?[天晚夜日]|每个晚上|天天|夜夜|晚晚|日日)";
const EN_EVERY_DAY =
  "(?:every (?:single )?(?:day|night|morning|evening|afternoon)|everyday|everynight|each (?:day|night|morning)|daily(?! life)|nightly|(?:night after night|day after day))";

const UNCOUNTED: [RegExp, Frequency][] = [
  [
    new RegExp(
      `除了周末.{0,4}(?:${EVERY_DAY}|都)|\\b${EN_EVERY_DAY} (?:except|apart from) (?:at |on |the )?weekends?\\b`,
    ),
    weekly(5, 5),
  ],
  [new RegExp(`(?:不是|没有?|不会|不算|不至于)${EVERY_DAY}|\\bnot ${EN_EVERY_DAY}\\b`), weekly(1, 5)],
  [
    new RegExp(
      `(?:几乎|差不多|基本上?|快)是?${EVERY_DAY}|\\b(?:almost|nearly|pretty much|basically|practically|just about) ${EN_EVERY_DAY}\\b`,
    ),
    weekly(5, 7),
  ],
  [/隔一?[天日晚]|\bevery (?:other|second) (?:day|night)\b/, weekly(3, 4)],
  [new RegExp(`${EVERY_DAY}|没有?[一哪]一?[天晚]|\\b${EN_EVERY_DAY}\\b`), weekly(7, 7)],
  [/隔三[差岔]五|三天两头|三不五时/, weekly(2, 4)],
  [
    /大(?:部分|多数)的?(?:时候|时间|晚上|日子)|一半以上|\b(?:most (?:days|nights|mornings|evenings|of the (?:time|week))|more often than not)\b/,
    weekly(4, 6),
  ],
  [/一半的?(?:时间|时候|晚上|日子)|\bhalf (?:of )?the (?:time|week|nights|days)\b/, weekly(3, 4)],
  [/工作日|\b(?:on (?:weekdays|weeknights|work ?nights)|every weekday)\b/, weekly(5, 5)],
  [/每个?周末|\b(?:every weekend|(?:on|at) weekends)\b/, weekly(1, 2)],
  [
    /每个?(?:周|星期|礼拜)|\b(?:every (?:week|(?:mon|tues|wednes|thurs|fri|satur|sun)day)|weekly)\b/,
    weekly(1, 1),
  ],
  [/偶尔|偶然|间中|\b(?:occasional(?:ly)?|once in a while|now and (?:then|again))\b/, weekly(0, 2)],
  [/时不时|\b(?:from time to time|some (?:days|nights))\b/, weekly(1, 3)],
];

/** Too vague to fill the slot unasked, but an answer when "how often?" was the question. */
const WHEN_ASKED: [RegExp, Frequency][] = [
  [/(?:一半){1,2}|\bhalf\b/, weekly(3, 4)],
  [/大半|多半|多数|大部分|\bmost(?:ly| of them)?\b/, weekly(4, 6)],
  [/全部|回回|没断过|\b(?:all of them|all week|every one)\b/, weekly(7, 7)],
  [/从不|从来[不没]|\bnever\b/, weekly(0, 0)],
  [
    /很少|不[太算是怎么很]{0,2}(?:常|经常|多|频繁)|难得|\b(?:rarely|seldom|hardly ever|not (?:that |very |too )?(?:often|much))\b/,
    weekly(0, 1),
  ],
  [/有的?时候?|时好时坏|断断续续|\b(?:sometimes|on and off|off and on|comes and goes)\b/, weekly(1, 3)],
  [/总是|老是|一直|整天|\b(?:always|all the time|constantly|non-?stop)\b/, weekly(5, 7)],
  [/经常|常常|时常|频繁|[很挺蛮]多|\b(?:often|frequently|a lot|regularly|usually)\b/, weekly(3, 6)],
];

function countIn({ often, count, english, bare }: Record<string, string | undefined>): Range | null {
  return rangeOf(often ?? count ?? english ?? bare ?? "1");
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function rateOf(match: RegExpExecArray, before: string): Frequency | null {
  const groups = match.groups ?? {};
  const count = countIn(groups);
  const periods = groups.periods === "半" ? { min: 0.5, max: 0.5 } : rangeOf(groups.periods ?? "1");
  if (!count || !periods || periods.min === 0) return null;

  const days = DAYS_IN.find(([name]) => name.test(groups.period ?? ""))?.[1] ?? 7;
  const countsDays = /[天晚夜日上]$|(?:nights?|days?) /.test(match[0]);
  if (countsDays && (days === 1 || count.min > days * periods.max)) return null;
  // Waking three times a night says that it is nightly, not that it is 21 times a week.
  if (groups.period === "night") return weekly(7, 7);

  const isOpen = groups.open !== undefined || /至少|起码|最少|at least|more than/.test(before + match[0]);
  const most = rounded((count.max * 7) / (days * periods.min));
  return weekly(rounded((count.min * 7) / (days * periods.max)), isOpen ? null : most);
}

function found(match: RegExpExecArray, value: Frequency): FoundFrequency {
  return { start: match.index, end: match.index + match[0].length, value: { ...value } };
}

function counted(text: string): FoundFrequency | null {
  // 隔一天一次 skips a day, and is among the wordings without a count.
  if (text.includes("隔一天")) return null;

  for (const pattern of RATES) {
    const match = pattern.exec(text);
    const rate = match && rateOf(match, text.slice(Math.max(0, match.index - 10), match.index));
    if (match && rate) return found(match, rate);
  }
  return null;
}

function listed(text: string, table: [RegExp, Frequency][]): FoundFrequency | null {
  for (const [pattern, value] of table) {
    const match = pattern.exec(text);
    if (match) return found(match, value);
  }
  return null;
}

function countAlone(text: string): FoundFrequency | null {
  const match = COUNT_ALONE.exec(text);
  const count = match && countIn(match.groups ?? {});
  return match && count && count.min <= 7 ? found(match, weekly(count.min, Math.min(7, count.max))) : null;
}

/** Most clauses say nothing of how often, and are let go at once. */
const MAY_BE_RATE =
  /[天日周期拜月年晚夜时半偶]|间中|隔三|da[iy]|night|week|month|year|morning|evening|afternoon|time|often|occasional|while|now and|out of/;

export function findFrequency(text: string, asked = false): FoundFrequency | null {
  if (!asked && !MAY_BE_RATE.test(text)) return null;

  const stated = counted(text) ?? listed(text, UNCOUNTED);
  return stated ?? (asked ? (countAlone(text) ?? listed(text, WHEN_ASKED)) : null);
}
