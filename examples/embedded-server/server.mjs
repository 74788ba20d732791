// Careloop inside a server of your own, with an executor, a paging channel and a classifier.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { createCareloop } from "careloop";

const visits = new Map();

/** @type {import("careloop").Executor} */
const requestVisit = {
  events: ["closed"],
  run({ answers, later }) {
    if (answers.day === "weekend") return "closed";
    later({ day: answers.day });
  },
  async perform({ id, data }) {
    visits.set(id, data);
  },
};

/** @type {import("careloop").ChannelKind} */
const terminal = () => ({
  async send(page) {
    console.log(`PAGE ${page.level} ${page.link}`);
    return { ok: true };
  },
});

/** @type {import("careloop").Classifier} */
const localSlang = {
  id: "local-slang",
  version: "1",
  classify: ({ text }) =>
    text.includes("the long walk") ? { risk: { level: "unclear", kind: "unclear" } } : undefined,
};

const careloop = await createCareloop({
  dataDir: process.env.DATA_DIR,
  config: {
    content: [fileURLToPath(new URL("content", import.meta.url))],
    duty: { channels: [{ kind: "terminal", url: "http://localhost/" }] },
  },
  executors: { request_visit: requestVisit },
  channels: { terminal },
  classifiers: [localSlang],
});

const server = createServer((request, response) => {
  if (request.url === "/visits") response.end(JSON.stringify({ requested: visits.size }));
  else careloop.handle(request, response);
});
await once(server.listen(Number(process.env.PORT ?? 8787), "127.0.0.1"), "listening");

const address = `http://127.0.0.1:${server.address().port}`;
console.log([`Listening on ${address}`, ...(await careloop.start({ address }))].join("\n\n"));

process.once("SIGTERM", async () => {
  server.close();
  await careloop.close();
  server.closeAllConnections();
});
