import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Logger } from "pino";
import { CareloopError, messageOf } from "../common/errors.js";
import type { Clock } from "../common/time.js";
import type { Config } from "../config/config.js";
import type { Environment } from "../config/load-config.js";
import { type Audit, createAudit } from "../privacy/audit.js";
import { type Keyring, openKeyring } from "../privacy/keyring.js";
import type { MasterKeySource } from "../privacy/master-key.js";
import { createPeople, type People } from "../privacy/people.js";
import type { Database } from "../store/database.js";
import type { Jobs } from "../store/jobs/jobs.js";
import { createLeasedJobs } from "../store/jobs/leased-jobs.js";
import { createLocalLive, type Live } from "../store/live.js";
import { type DatabaseLocation, openDatabase } from "../store/open-database.js";
import { createLog } from "./log.js";

export const DEFAULT_DATA_DIR = "careloop-data";

export interface FoundationOptions {
  config: Config;
  dataDir?: string;
  clock?: Clock;
  environment?: Environment;
  log?: Logger;
}

/** What every part of the service stands on. */
export interface Foundation {
  config: Config;
  dataDir: string;
  clock: Clock;
  log: Logger;
  database: Database;
  keyring: Keyring;
  people: People;
  audit: Audit;
  jobs: Jobs;
  live: Live;
  close(): Promise<void>;
}

export function databaseLocation(dataDir: string, environment: Environment): DatabaseLocation {
  const url = environment.CARELOOP_DATABASE_URL;
  return url ? { url } : { file: join(dataDir, "careloop.sqlite") };
}

export function masterKeySource(dataDir: string, environment: Environment): MasterKeySource {
  return {
    value: environment.CARELOOP_MASTER_KEY,
    file: environment.CARELOOP_MASTER_KEY_FILE || join(dataDir, "master.key"),
  };
}

async function openStore(dataDir: string, environment: Environment): Promise<Database> {
  const location = databaseLocation(dataDir, environment);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return await openDatabase(location);
  } catch (error) {
    if (error instanceof CareloopError) throw error;
    const place = "file" in location ? location.file : "the database in CARELOOP_DATABASE_URL";
    throw new CareloopError("no_database", `Cannot open ${place}: ${messageOf(error)}`);
  }
}

export async function openFoundation(options: FoundationOptions): Promise<Foundation> {
  const { config, clock = () => Date.now(), environment = process.env } = options;
  const dataDir = resolve(options.dataDir ?? DEFAULT_DATA_DIR);
  const log = options.log ?? createLog(environment.CARELOOP_LOG_LEVEL ?? "info");

  const database = await openStore(dataDir, environment);
  const keyring = await openKeyring(database, masterKeySource(dataDir, environment)).catch(
    async (error: unknown) => {
      await database.close();
      throw error;
    },
  );

  const jobs = createLeasedJobs({ database, clock, log });
  const live = createLocalLive();

  return {
    config,
    dataDir,
    clock,
    log,
    database,
    keyring,
    people: createPeople({ database, keyring, clock }),
    audit: createAudit({ keyring, clock }),
    jobs,
    live,
    async close() {
      await jobs.stop();
      await live.close();
      await database.close();
    },
  };
}
