import { type Dialect, Kysely, sql } from "kysely";
import type { Database, Engine, Sql, Tables } from "./database.js";
import { migrate } from "./migrate.js";

export type DatabaseLocation = { file: string } | { url: string };

async function dialectFor(location: DatabaseLocation): Promise<[Engine, Dialect]> {
  if ("url" in location) return ["postgres", (await import("./postgres.js")).postgresDialect(location.url)];
  return ["sqlite", await (await import("./sqlite.js")).sqliteDialect(location.file)];
}

async function lock(engine: Engine, trx: Sql, name: string): Promise<void> {
  // BEGIN IMMEDIATE already lets one SQLite writer in at a time.
  if (engine === "postgres")
    await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(trx);
}

/** Opens the database and brings it up to date. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const [engine, dialect] = await dialectFor(location);
  const kysely = new Kysely<Tables>({ dialect });

  const database: Database = {
    engine,
    sql: kysely,
    close: () => kysely.destroy(),

    async transaction(work) {
      const callbacks: (() => void)[] = [];
      const result = await kysely.transaction().execute((trx) =>
        work({
          sql: trx,
          lock: (name) => lock(engine, trx, name),
          afterCommit: (callback) => callbacks.push(callback),
        }),
      );

      for (const callback of callbacks) callback();
      return result;
    },
  };

  try {
    await migrate(database);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
