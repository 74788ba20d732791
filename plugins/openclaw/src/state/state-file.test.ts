import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { entry, scratchFolder } from "../../test/fake-host.js";
import { readSettings } from "../settings.js";
import { parseState, serialiseState } from "./format.js";
import { tryLock } from "./lock.js";
import type { Change } from "./state.js";
import { StateFile } from "./state-file.js";

const WRITER = fileURLToPath(new URL("../../test/writer.ts", import.meta.url));
const RECORD = { kind: "record", side: "users", key: "a", entry: entry("sad") } as Change;

const save = (file: StateFile) => file.save(readSettings({ historySize: 1000 }, {}), expect.fail);
const countIn = (file: StateFile) => JSON.parse(readFileSync(file.path, "utf8")).users.a.history.length;

async function runWriter(...args: string[]) {
  const child = spawn(process.execPath, ["--import", "tsx", WRITER, ...args], { stdio: "inherit" });
  await once(child, "exit");
  return child;
}

test("three processes that write at once lose nothing", async () => {
  const folder = scratchFolder();
  await Promise.all([1, 2, 3].map(() => runWriter(folder, "a", "25")));

  expect(countIn(new StateFile(folder))).toBe(75);
});

test("a process that is killed, holding the lock and halfway through a write, loses nothing", async () => {
  const folder = scratchFolder();
  const pending = join(folder, "emotion-state.pending");
  const { pid, signalCode } = await runWriter(folder, "a", "3", "crash");
  expect(signalCode).toBe("SIGKILL");
  writeFileSync(join(pending, "lock"), `${pid} ${hostname()} x`);
  writeFileSync(join(pending, "half.draft"), '{"version":');
  writeFileSync(join(pending, "0-empty.json"), "");

  const file = new StateFile(folder);
  expect(file.read().users.get("a")?.history).toHaveLength(3);

  await save(file);
  expect(countIn(file)).toBe(3);
  expect(readdirSync(pending)).toEqual([]);
});

test("a crash after the write and before the tidying counts nothing twice", async () => {
  const [folder, copy] = [scratchFolder(), scratchFolder()];
  const pending = join(folder, "emotion-state.pending");
  const before = new StateFile(folder);
  before.add(RECORD);
  cpSync(pending, copy, { recursive: true });
  await save(before);
  cpSync(copy, pending, { recursive: true });

  const after = new StateFile(folder);
  expect(after.read().users.get("a")?.history).toHaveLength(1);
  await save(after);
  expect(countIn(after)).toBe(1);
});

test("a lock is respected until it is stale, and its old holder then knows", () => {
  const path = join(scratchFolder(), "lock");
  const first = tryLock(path);
  expect(tryLock(path)).toBeNull();

  utimesSync(path, 0, 0);
  const second = tryLock(path);
  first?.release();

  expect([first?.isHeld(), second?.isHeld()]).toEqual([false, true]);
});

test("a time with no zone is UTC on every machine", () => {
  const users = { a: { latest: entry("sad", 0, { timestamp: "2026-01-02 03:04:05" }) } };

  expect(parseState(JSON.stringify({ version: 1, users })).state.users.get("a")?.latest?.timestamp).toBe(
    "2026-01-02T03:04:05.000Z",
  );
});

test("whatever a file holds, what is read from it can be written and read again", () => {
  const odd = fc.jsonValue({ maxDepth: 2 });
  const entries = fc.array(
    fc.oneof(
      odd,
      fc.record({ timestamp: fc.oneof(odd, fc.constant("2026-01-01")), label: fc.string(), intensity: odd }),
    ),
  );
  const buckets = fc.oneof(odd, fc.dictionary(fc.string(), fc.oneof(odd, fc.record({ history: entries }))));

  fc.assert(
    fc.property(buckets, buckets, (users, agents) => {
      const { state } = parseState(JSON.stringify({ version: 1, users, agents }));
      expect(parseState(serialiseState(state, []))).toEqual({ state, applied: [], damaged: false });
    }),
    { seed: 6, numRuns: 200 },
  );
});
