import { sql } from "kysely";
import type { Database } from "../store/database.js";

/** SQLite blocks the whole process while it waits, so a reader such as a backup is not waited for. */
const BRIEF_WAIT = 50;

/**
 * `secure_delete` zeroes a deleted row, but SQLite's log keeps older copies of its page until a checkpoint
 * empties the log. If another process is in the way, the next retention sweep does it.
 */
export async function scrubDeletedRows(database: Database): Promise<void> {
  if (database.engine !== "sqlite") return;

  await database.sql.connection().execute(async (connection) => {
    const { rows } = await sql<{ timeout: number }>`pragma busy_timeout`.execute(connection);
    const waitFor = (timeout: number): Promise<unknown> =>
      sql.raw(`pragma busy_timeout = ${timeout}`).execute(connection);

    await waitFor(BRIEF_WAIT);
    try {
      await sql`pragma wal_checkpoint(truncate)`.execute(connection);
    } finally {
      await waitFor(rows[0]?.timeout ?? BRIEF_WAIT);
    }
  });
}
