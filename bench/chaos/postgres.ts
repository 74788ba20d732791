import { execFile, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../support/processes.js";

export interface Postgres {
  url: string;
  control(action: "start" | "stop" | "crash"): Promise<unknown>;
}

/** Only the scratch server of .ci/postgres is ever used, since a run crashes it. */
export function scratchPostgres(): Postgres | null {
  const { CARELOOP_TEST_POSTGRES: url, CARELOOP_TEST_POSTGRES_CTL: program } = process.env;
  return url && program ? { url, control: (action) => promisify(execFile)(program, [action]) } : null;
}

export const hasDebianPostgres = (): boolean => existsSync("/usr/lib/postgresql");

/** Runs this same command again beside a scratch server, and gives its exit status. */
export function rerunBesidePostgres(): number {
  const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  return spawnSync("bash", [join(ROOT, ".ci/postgres"), ...command], { stdio: "inherit" }).status ?? 1;
}
