import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord, parseJson } from "../json.js";
import { codeOf } from "./lock.js";
import type { Change } from "./state.js";

/** The names in a folder, or none if there is no such folder. */
export function namesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
}

/** Changes that are on the disk and not yet in the state file: a small file each, so that adding needs no lock. */
export class PendingChanges {
  private known = new Map<string, Change | null>();
  private lastOrder = 0;

  constructor(readonly folder: string) {}

  add(change: Change): void {
    // Names sort in the order of adding, even within a millisecond or when the clock goes back.
    this.lastOrder = Math.max(this.lastOrder + 1, Date.now() * 1000);
    const name = `${String(this.lastOrder).padStart(17, "0")}-${randomBytes(4).toString("hex")}.json`;
    const path = join(this.folder, name);

    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.tmp`, JSON.stringify(change), { mode: 0o600 });
    renameSync(`${path}.tmp`, path);
    this.known.set(name, change);
  }

  /** By name, oldest first. Null stands for a file that a power cut left empty. */
  list(): Map<string, Change | null> {
    const names = namesIn(this.folder).filter((name) => name.endsWith(".json"));
    this.known = new Map(names.sort().map((name) => [name, this.known.get(name) ?? this.read(name)]));
    return new Map(this.known);
  }

  remove(names: string[]): void {
    for (const name of names) rmSync(join(this.folder, name), { force: true });
  }

  private read(name: string): Change | null {
    try {
      const change = parseJson(readFileSync(join(this.folder, name), "utf8"));
      return isRecord(change) ? (change as Change) : null;
    } catch (error) {
      if (codeOf(error) === "ENOENT") return null;
      throw error;
    }
  }
}
