import type { ScaleResult } from "../flows/records.js";
import type { Queryable, Transaction } from "../store/database.js";
import type { Person } from "./person.js";

/** Writing the same key again replaces the result, as when an answer is corrected. */
export async function putScaleResult(
  trx: Transaction,
  person: Person,
  key: string,
  result: ScaleResult,
): Promise<void> {
  const content = { at: result.at, sealed: person.seal(result, "scale") };

  await trx.sql
    .insertInto("scale_results")
    .values({ ref: person.ref("scale"), id: person.ref(`scale:${key}`), ...content })
    .onConflict((conflict) => conflict.columns(["ref", "id"]).doUpdateSet(content))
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
