import { readNumber } from "./amounts.js";
import { readStamp } from "./dates.js";
import type { Level } from "./day.js";
import { LONGEST_PART, textOf, type WearableFile } from "./file.js";
import type { SleepState } from "./nights.js";
import { ImportError } from "./problem.js";
import type { Tally } from "./tally.js";

/**
 * Apple Health's export.xml. The records are picked out of the text, since an XML parser refuses the
 * broken DTD and control characters that iOS 16 wrote.
 */

const SOURCE = "Apple Health";
const SLEEP = "HKCategoryTypeIdentifierSleepAnalysis";

const QUANTITIES = new Map<string, { measure: Level; factors: Record<string, number> }>([
  ["HKQuantityTypeIdentifierHeartRate", { measure: "heartRate", factors: { "count/min": 1, "count/s": 60 } }],
  [
    "HKQuantityTypeIdentifierElectrodermalActivity",
    { measure: "skinConductance", factors: { mcS: 1, µS: 1, uS: 1, mS: 1e3, S: 1e6 } },
  ],
]);

const RECORD = /<(?:\w+:)?Record\s[^<]*/g;
const WANTED = /Identifier(?:HeartRate|ElectrodermalActivity|SleepAnalysis)\s*["']/;
const ATTRIBUTE = /\s(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const END = /<\/(?:\w+:)?HealthData\s*>/;

/** Older exports give the state as its number. */
function sleepState(value: string): SleepState | null {
  if (/Asleep|^[1345]$/.test(value)) return "asleep";
  if (/InBed$|^0$/.test(value)) return "inBed";
  return /Awake$|^2$/.test(value) ? "awake" : null;
}

function readRecord(tag: string, tally: Tally): void {
  const attributes = new Map<string | undefined, string>();
  for (const [, name, double, single] of tag.matchAll(ATTRIBUTE))
    attributes.set(name, double ?? single ?? "");

  const text = (name: string): string => attributes.get(name)?.trim() ?? "";
  const quantity = QUANTITIES.get(text("type"));
  if (!quantity && text("type") !== SLEEP) return;

  const device = tally.device(SOURCE, text("sourceName"));
  const start = readStamp(text("startDate"), tally.clock)?.at;
  if (start === undefined) return void tally.skip("unreadable_date", text("startDate"));

  if (quantity) {
    const factor = quantity.factors[text("unit")];
    const value = readNumber(text("value"));
    if (typeof factor !== "number") tally.skip("unknown_unit", text("unit"));
    else if (value === null) tally.skip("unreadable_value", text("value"));
    else tally.addLevel(device, quantity.measure, start, value * factor);
    return;
  }

  const end = readStamp(text("endDate"), tally.clock)?.at;
  const state = sleepState(text("value"));
  if (end === undefined) tally.skip("unreadable_date", text("endDate"));
  else if (!state) tally.skip("unreadable_value", text("value"));
  else tally.addStretch(device, state, { start, end });
}

/** Splits text into what can be read now, without its comments, and what must wait for more. */
function splitReady(text: string): { ready: string; rest: string } {
  let ready = "";
  let from = 0;
  for (let open = text.indexOf("<!--"); open >= 0; open = text.indexOf("<!--", from)) {
    ready += text.slice(from, open);
    const close = text.indexOf("-->", open);
    if (close < 0) return { ready, rest: text.slice(open) };
    from = close + "-->".length;
  }

  const lastTag = Math.max(from, text.lastIndexOf("<"));
  return { ready: ready + text.slice(from, lastTag), rest: text.slice(lastTag) };
}

export async function readAppleHealth(file: WearableFile, tally: Tally): Promise<void> {
  let waiting = "";
  let ended = false;

  for await (const piece of textOf(file)) {
    const { ready, rest } = splitReady(waiting + piece);
    if (rest.length > LONGEST_PART) throw new ImportError("damaged");

    for (const [tag] of ready.matchAll(RECORD)) if (WANTED.test(tag)) readRecord(tag, tally);
    ended ||= END.test(ready);
    waiting = rest;
  }

  // An export that was cut short would pass for one with no sleep, which comes last.
  if (!ended && !END.test(waiting)) throw new ImportError("damaged");
}
