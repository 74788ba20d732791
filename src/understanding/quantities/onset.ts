/** Turns the time when something began, such as 上周 or "March", into how long it has lasted. */
import type { DateTime } from "luxon";
import type { Span } from "../reading/phrases.js";
import type { Duration } from "../understanding.js";
import {
  EN_MONTH,
  EN_WEEKDAY,
  localTime,
  type Moment,
  monthOf,
  weekdayOf,
  ZH_MONTH,
  ZH_WEEK,
  ZH_WEEKDAY,
} from "./calendar.js";

type Period = [first: DateTime, last: DateTime];
type Resolver = (today: DateTime, match: RegExpExecArray) => Period;

/** The month in which each time of year starts, and how many months it covers. */
const TIMES_OF_YEAR: [name: string, month: number, months: number][] = [
  ["春节|过完?年|年后|寒假|chinese new year|lunar new year", 1, 2],
  ["年初|元旦|new year'?s?|(?:start|beginning) of the year", 1, 1],
  ["春天|开春|spring", 3, 3],
  ["清明|easter", 4, 1],
  ["五一", 5, 1],
  ["夏天|入夏|summer", 6, 3],
  ["暑假", 7, 2],
  ["秋天|入秋|autumn|fall", 9, 3],
  ["中秋", 9, 1],
  ["国庆|halloween", 10, 1],
  ["thanksgiving", 11, 1],
  ["冬天|入冬|winter", 12, 3],
  ["年底|年末|圣诞|christmas|xmas", 12, 1],
];
const YEAR_NAMED = "(?<year>今年|去年|前年|\\blast )?的?";

function whole(day: DateTime, unit: "day" | "week" | "month" | "year"): Period {
  return [day.startOf(unit), day.endOf(unit)];
}

/** The latest time that a month came round, or the one in the year that was named. */
function monthsFrom(today: DateTime, month: number, months: number, year: string | undefined): Period {
  const thisYear = today.startOf("year").set({ month });
  const isOver = thisYear.plus({ months }) <= today;
  const yearsBack = { 今年: 0, 去年: 1, 前年: 2, "last ": isOver ? 0 : 1 }[year ?? ""];

  const first = thisYear.minus({ years: yearsBack ?? (thisYear > today ? 1 : 0) });
  return [first, first.plus({ months }).minus({ days: 1 })];
}

function lastWeekday(today: DateTime, weekday: number): Period {
  return whole(today.minus({ days: (today.weekday - weekday + 7) % 7 || 7 }), "day");
}

/** The more exact wording stands before the one that it contains. */
const ONSETS: [pattern: string, resolve: Resolver][] = [
  ["大前天", (today) => whole(today.minus({ days: 3 }), "day")],
  [
    "前天|前晚|the (?:day|night) before (?:yesterday|last)",
    (today) => whole(today.minus({ days: 2 }), "day"),
  ],
  ["昨[天晚夜儿日]|yesterday|last night", (today) => whole(today.minus({ days: 1 }), "day")],
  [
    `(上{1,2})个?${ZH_WEEK}(${ZH_WEEKDAY})(?![直样])`,
    (today, [, back = "", day = ""]) =>
      whole(today.startOf("week").plus({ days: weekdayOf(day) - 1 - 7 * back.length }), "day"),
  ],
  [
    "上个?周末|周末|(?:the|last) weekend",
    (today) => [lastWeekday(today, 7)[0].minus({ days: 1 }), lastWeekday(today, 7)[1]],
  ],
  [`上上个?${ZH_WEEK}|the week before last`, (today) => whole(today.minus({ weeks: 2 }), "week")],
  [`(?<!晚)上一?个?${ZH_WEEK}|(?<!the )last week`, (today) => whole(today.minus({ weeks: 1 }), "week")],
  [
    `(?<![每一两几个])${ZH_WEEK}(${ZH_WEEKDAY})(?![直样天])|\\b(${EN_WEEKDAY})\\b`,
    (today, [, zh, en]) => lastWeekday(today, weekdayOf(zh ?? en ?? "")),
  ],
  ["上上个?月", (today) => whole(today.minus({ months: 2 }), "month")],
  ["上个?月|(?<!the )last month", (today) => whole(today.minus({ months: 1 }), "month")],
  [`[这本]个?${ZH_WEEK}|this week`, (today) => whole(today, "week")],
  ["[这本]个?月|月初|this month|(?:start|beginning) of the month", (today) => whole(today, "month")],
  [
    `${YEAR_NAMED}(?:(?<![\\d十])(?<zh>${ZH_MONTH})月|\\b(?<en>${EN_MONTH})\\b)`,
    (today, { groups = {} }) => monthsFrom(today, monthOf(groups.zh ?? groups.en ?? ""), 1, groups.year),
  ],
  ...TIMES_OF_YEAR.map(([name, month, months]): [string, Resolver] => [
    `${YEAR_NAMED}(?<![a-z])(?:${name})(?![a-z])`,
    (today, { groups = {} }) => monthsFrom(today, month, months, groups.year),
  ]),
  ["(?<!\\d)((?:19|20)\\d\\d)(?!\\d)", (today, [, year]) => whole(today.set({ year: Number(year) }), "year")],
  ["前年", (today) => whole(today.minus({ years: 2 }), "year")],
  ["去年|(?<!the )last year", (today) => whole(today.minus({ years: 1 }), "year")],
  ["今年|this year", (today) => whole(today, "year")],
  [
    "今[天早晚日]|早上|上午|中午|下午|刚才|today|tonight|this (?:morning|afternoon|evening)",
    (today) => whole(today, "day"),
  ],
];
const ONSET_PATTERNS = ONSETS.map(([pattern, resolve]) => ({ pattern: new RegExp(pattern), resolve }));

export function findOnset(text: string, moment: Moment): (Span & { value: Duration }) | null {
  for (const { pattern, resolve } of ONSET_PATTERNS) {
    const match = pattern.exec(text);
    if (!match) continue;

    const today = localTime(moment).startOf("day");
    const daysSince = (day: DateTime): number => Math.round(today.diff(day.startOf("day"), "days").days);
    const [first, last] = resolve(today, match);
    if (first > today) return null;

    const value = { minDays: Math.max(0, daysSince(last)), maxDays: Math.max(1, daysSince(first)) };
    return { start: match.index, end: match.index + match[0].length, value };
  }
  return null;
}
