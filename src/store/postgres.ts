import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

export function postgresDialect(url: string): Dialect {
  // Our bigints are times and counts, which fit a number; `pg` would return strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });

  // A connection that breaks fails its query and is replaced; unheard, its event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  return new PostgresDialect({ pool });
}
