import { randomUUID } from "node:crypto";
import pg from "pg";

async function administer(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** SQLite, or a new database on the PostgreSQL server that CARELOOP_TEST_POSTGRES names. */
export async function testDatabase(): Promise<{
  environment: Record<string, string>;
  drop(): Promise<void>;
}> {
  const server = process.env.CARELOOP_TEST_POSTGRES;
  if (!server) return { environment: {}, drop: async () => {} };

  const url = new URL(server);
  const name = `careloop_${randomUUID().replaceAll("-", "")}`;
  url.pathname = name;

  await administer(server, `create database ${name}`);
  return {
    environment: { CARELOOP_DATABASE_URL: url.href },
    drop: () => administer(server, `drop database ${name} with (force)`),
  };
}
