import { SECOND } from "../../common/time.js";
import { isBlank, readNumber } from "./amounts.js";
import { readStamp } from "./dates.js";
import type { Level } from "./day.js";
import { linesOf, type WearableFile } from "./file.js";
import { ImportError } from "./problem.js";
import type { Tally } from "./tally.js";

/** Empatica E4: a start time, a rate in hertz, then one value a line. Only the file's name tells the signal. */

const SOURCE = "Empatica E4";
const OTHER_SIGNALS = /^(?:acc|bvp|ibi|temp|tags)(?![a-z])/i;

const cellOf = (line: string): string =>
  line
    .replace(/^[\s",;]+|"/g, "")
    .split(/[;\t]|,(?!\d)/, 1)[0]
    ?.trim() ?? "";

export function isEmpatica(start: string): boolean {
  const [first = "", second = ""] = start
    .split(/[\r\n]+/, 20)
    .map(cellOf)
    .filter(Boolean);
  return (
    /^(?:\d{10}(?:[.,]\d+)?|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)$/.test(first) &&
    /^\d{1,4}(?:[.,]\d+)?$/.test(second)
  );
}

function measureOf(path: string): Level {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (/(?:^|[^a-z])eda(?![a-z])/i.test(name)) return "skinConductance";
  if (/(?:^|[^a-z])hr(?![a-z])/i.test(name)) return "heartRate";
  throw new ImportError(OTHER_SIGNALS.test(name) ? "nothing_found" : "unnamed_signal");
}

export async function readEmpatica(file: WearableFile, tally: Tally): Promise<void> {
  const measure = measureOf(file.name);
  const device = tally.device(SOURCE);
  let start: number | undefined;
  let rate: number | undefined;
  let index = 0;

  for await (const lines of linesOf(file)) {
    for (const { number: line, text } of lines) {
      const cell = cellOf(text);
      const value = readNumber(cell);

      if (start === undefined) {
        // The start is in UTC, also where it is written as a date.
        start = readStamp(value === null ? `${cell}Z` : cell, tally.clock)?.at;
        if (start === undefined) throw new ImportError("unreadable_date", { line, value: cell });
      } else if (rate === undefined) {
        if (!value) throw new ImportError("unreadable_value", { line, value: cell });
        rate = value;
      } else {
        if (value !== null) tally.addLevel(device, measure, start + (index / rate) * SECOND, value);
        else if (!isBlank(cell)) tally.skip("unreadable_value", cell, line);
        index += 1;
      }
    }
  }
}
