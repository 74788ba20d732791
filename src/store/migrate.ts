import { CareloopError } from "../common/errors.js";
import type { Database } from "./database.js";
import { type Migration, primary } from "./migration.js";
import { core } from "./migrations/001-core.js";
import { duty } from "./migrations/002-duty.js";
import { integrations } from "./migrations/003-integrations.js";
import { privacy } from "./migrations/004-privacy.js";

const MIGRATIONS: Migration[] = [core, duty, integrations, privacy];

/** One transaction holds them all, since Kysely's migrator can leave SQLite half migrated. */
export async function migrate(database: Database, migrations: Migration[] = MIGRATIONS): Promise<void> {
  await database.transaction(async (trx) => {
    await trx.lock("migrations");
    await trx.sql.schema
      .createTable("migrations")
      .ifNotExists()
      .addColumn("number", "integer", primary)
      .execute();

    const applied = (await trx.sql.selectFrom("migrations").select("number").execute()).length;
    if (applied > migrations.length) {
      throw new CareloopError(
        "newer_database",
        `The database has format ${applied}, and this Careloop knows formats up to ${migrations.length}. Upgrade Careloop.`,
      );
    }

    for (const [index, migration] of migrations.entries()) {
      if (index < applied) continue;
      await migration(trx.sql.schema, database.engine === "sqlite" ? "blob" : "bytea");
      await trx.sql
        .insertInto("migrations")
        .values({ number: index + 1 })
        .execute();
    }
  });
}
