import { randomUUID } from "node:crypto";
import type { ScaleResult } from "../flows/records.js";
import type { Queryable, Transaction } from "../store/database.js";
import type { Person } from "./person.js";

export async function addScaleResult(trx: Transaction, person: Person, result: ScaleResult): Promise<void> {
  await trx.sql
    .insertInto("scale_results")
    .values({
      ref: person.ref("scale"),
      id: randomUUID(),
      at: result.at,
      sealed: person.seal(result, "scale"),
    })
    .execute();
}

/** Oldest first. With a limit, the newest ones. */
export async function listScaleResults(
  db: Queryable,
  person: Person,
  limit?: number,
): Promise<ScaleResult[]> {
  const query = db.sql
    .selectFrom("scale_results")
    .select("sealed")
    .where("ref", "=", person.ref("scale"))
    .orderBy("at", "desc");
  const rows = await (limit === undefined ? query : query.limit(limit)).execute();
  return rows.reverse().map(({ sealed }) => person.open<ScaleResult>(sealed, "scale"));
}
