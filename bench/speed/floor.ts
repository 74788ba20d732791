import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { DatabaseSync } from "@photostructure/sqlite";

/** The floor: the least that any durable server does for a turn, which is HTTP and one fsynced insert. */

const database = new DatabaseSync(process.argv[2] ?? "");
database.exec("pragma journal_mode = wal; pragma synchronous = full; create table turns (body text)");
const insert = database.prepare("insert into turns values (?)");

const server = createServer((request, response) => {
  let body = "";
  request.setEncoding("utf8").on("data", (chunk: string) => (body += chunk));
  request.on("end", () => {
    insert.run(body);
    response.setHeader("content-type", "application/json").end(JSON.stringify(JSON.parse(body)));
  });
});

// This also keeps the database from being collected, which its statement does not.
server.on("close", () => database.close());
server.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);
