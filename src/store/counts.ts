import { DAY } from "../common/time.js";
import type { Queryable, Transaction } from "./database.js";

const startOfDay = (at: number): number => Math.floor(at / DAY) * DAY;

/** Reports read these totals, by UTC day, and so decrypt nothing. */
export async function addCount(trx: Transaction, name: string, at: number, amount = 1): Promise<void> {
  await trx.sql
    .insertInto("counts")
    .values({ name, day: startOfDay(at), total: amount })
    .onConflict((conflict) =>
      conflict.columns(["day", "name"]).doUpdateSet((row) => ({ total: row("counts.total", "+", amount) })),
    )
    .execute();
}

export async function readCounts(db: Queryable, from: number, to: number): Promise<Map<string, number>> {
  const rows = await db.sql
    .selectFrom("counts")
    .select((row) => ["name", row.fn.sum<number | string>("total").as("total")])
    .where("day", ">=", startOfDay(from))
    .where("day", "<=", to)
    .groupBy("name")
    .execute();
  return new Map(rows.map(({ name, total }) => [name, Number(total)]));
}
