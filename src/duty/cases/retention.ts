import type { DutyContext } from "../context.js";

/** Returns how many cases went. An open case is never removed, however old. */
export function removeClosedBefore(context: DutyContext, cutoff: number): Promise<number> {
  return context.database.transaction(async (trx) => {
    const old = trx.sql.selectFrom("cases").select("id").where("closed_at", "<", cutoff);
    await trx.sql.deleteFrom("case_events").where("case_id", "in", old).execute();
    await trx.sql.deleteFrom("deliveries").where("case_id", "in", old).execute();

    const removed = await trx.sql.deleteFrom("cases").where("closed_at", "<", cutoff).executeTakeFirst();
    return Number(removed.numDeletedRows);
  });
}
