import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { type Clock, MINUTE, SECOND } from "../../common/time.js";
import type { Database, Tables } from "../database.js";
import type { JobHandler, JobPayload, Jobs } from "./jobs.js";

const LEASE = 30 * SECOND;
const POLL_INTERVAL = 500;
const LANE_WIDTH = 8;
const LONGEST_RETRY_DELAY = 10 * MINUTE;

type JobRow = Tables["jobs"];

function retryDelay(job: JobRow): number {
  return Math.min(SECOND * 2 ** (job.attempts - 1), job.urgent ? LEASE : LONGEST_RETRY_DELAY);
}

/** Jobs in a table. Taking one moves its time ahead, so the job of a killed worker comes due again. */
export function createLeasedJobs(options: { database: Database; clock: Clock; log: Logger }): Jobs {
  const { database, clock, log } = options;
  const handlers = new Map<string, JobHandler>();
  const lanes = [new Set<Promise<void>>(), new Set<Promise<void>>()] as const;
  let poller: NodeJS.Timeout | undefined;
  let filling: Promise<unknown> = Promise.resolve();

  async function lease(urgent: number, limit: number): Promise<JobRow[]> {
    const now = clock();
    const due = database.sql
      .selectFrom("jobs")
      .select("id")
      .where("urgent", "=", urgent)
      .where("run_at", "<=", now)
      .orderBy("run_at")
      .limit(limit);

    // Looking first keeps an idle poll from taking the write lock.
    if (!(await due.executeTakeFirst())) return [];

    return database.sql
      .updateTable("jobs")
      .set((row) => ({ run_at: now + LEASE, attempts: row("attempts", "+", 1) }))
      .where("id", "in", due)
      .where("run_at", "<=", now)
      .returningAll()
      .execute();
  }

  async function run(job: JobRow): Promise<void> {
    try {
      const handler = handlers.get(job.kind);
      if (!handler) throw new Error(`No handler is registered for the job "${job.kind}".`);
      await handler(JSON.parse(job.payload) as JobPayload);
      await database.sql.deleteFrom("jobs").where("id", "=", job.id).execute();
    } catch (error) {
      log.warn({ err: error, kind: job.kind, attempts: job.attempts }, "a job failed and will be retried");
      await database.sql
        .updateTable("jobs")
        .set({ run_at: clock() + retryDelay(job) })
        .where("id", "=", job.id)
        .execute();
    }
  }

  function report(error: unknown): void {
    log.error({ err: error }, "the job queue cannot reach the database");
  }

  async function fillLanes(): Promise<void> {
    for (const urgent of [1, 0] as const) {
      const lane = lanes[urgent];
      if (lane.size >= LANE_WIDTH) continue;

      for (const job of await lease(urgent, LANE_WIDTH - lane.size)) {
        const running: Promise<void> = run(job)
          .catch(report)
          .finally(() => {
            lane.delete(running);
            nudge();
          });
        lane.add(running);
      }
    }
  }

  function fill(): Promise<unknown> {
    filling = filling.then(fillLanes).catch(report);
    return filling;
  }

  function nudge(): void {
    if (poller) void fill();
  }

  const inFlight = (): Promise<void>[] => [...lanes[0], ...lanes[1]];

  return {
    async enqueue(trx, job) {
      await trx.sql
        .insertInto("jobs")
        .values({
          id: randomUUID(),
          kind: job.kind,
          payload: JSON.stringify(job.payload),
          urgent: job.urgent ? 1 : 0,
          run_at: clock() + (job.delayMs ?? 0),
          attempts: 0,
        })
        .execute();
      trx.afterCommit(nudge);
    },

    handle: (kind, handler) => void handlers.set(kind, handler),

    async start() {
      poller = setInterval(nudge, POLL_INTERVAL);
      nudge();
    },

    async drain() {
      for (await fill(); inFlight().length > 0; await fill()) await Promise.all(inFlight());
    },

    async stop() {
      clearInterval(poller);
      poller = undefined;
      await filling;
      await Promise.all(inFlight());
    },
  };
}
