// What the built plugin adds to a turn, with a full state file. Run `npm run build` first.
// Usage: node plugins/openclaw/bench.mjs

import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import plugin from "./dist/index.js";

const TURNS = 300;
const PEOPLE = 50;
const MESSAGES = [
  "最近总是睡不着，白天也没精神，一想到下周的汇报就心慌。",
  "I have been worried about the deadline all week and I cannot switch off.",
  "今天终于把论文交了，好开心！",
  "Could you turn these notes into a short email for my landlord?",
];

function fullBucket(label) {
  const history = Array.from({ length: 100 }, (_, index) => ({
    timestamp: new Date(Date.now() - index * 600_000).toISOString(),
    label,
    intensity: "medium",
    reason: "of how the message was worded",
    confidence: 0.8,
  }));
  return { latest: history[0], history };
}

function writeFullState(stateDir, agentId) {
  const users = Array.from({ length: PEOPLE }, (_, id) => [`telegram:default:${id}`, fullBucket("anxious")]);
  const state = {
    version: 1,
    users: Object.fromEntries(users),
    agents: { [agentId]: fullBucket("supportive") },
  };
  const path = join(stateDir, "agents", agentId, "agent", "emotion-state.json");

  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(state));
  return path;
}

function register(stateDir) {
  const host = { hooks: {} };
  plugin.register({
    config: { plugins: { entries: { careloop: { hooks: { allowConversationAccess: true } } } } },
    pluginConfig: { stateDir, classifier: "builtin" },
    logger: console,
    on: (name, handler) => Object.assign(host.hooks, { [name]: handler }),
    registerService: (service) => Object.assign(host, { service }),
    registerCommand() {},
    registerTool() {},
  });
  return host;
}

/** Every hook that the host waits for, between a message's arrival and its reply's departure. */
async function turn(hooks, index) {
  const text = `${MESSAGES[index % MESSAGES.length]} ${index}`;
  const chat = String(index % PEOPLE);
  const shared = {
    accountId: "default",
    senderId: chat,
    sessionKey: "agent:main:main",
    runId: `run-${index}`,
  };
  const message = { ...shared, channelId: "telegram", conversationId: chat };
  const agent = { ...shared, agentId: "main", channel: "telegram", chatId: chat, trigger: "user" };

  await hooks.before_dispatch({ content: text, isGroup: false }, message);
  await hooks.before_agent_reply({ cleanedBody: text }, agent);
  const built = await hooks.before_prompt_build({ prompt: text }, agent);
  await hooks.before_agent_finalize({ lastAssistantMessage: "Noted." }, agent);
  await hooks.reply_payload_sending({ payload: { text: "Noted." }, kind: "final" }, message);
  await hooks.message_sending({ content: "Noted." }, message);

  if (!built?.appendSystemContext.includes("Others:")) throw new Error("The block is not whole.");
}

/** The least that a hook pays if it reads and rewrites the file within the turn. */
function rewrite(path) {
  writeFileSync(`${path}.copy`, JSON.stringify(JSON.parse(readFileSync(path, "utf8"))));
}

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];
}

for (const name of Object.keys(process.env)) if (/^(EMOTION|CARELOOP)_/.test(name)) delete process.env[name];

const stateDir = mkdtempSync(join(tmpdir(), "careloop-bench-"));
const [path] = ["main", "second", "third", "fourth"].map((agentId) => writeFullState(stateDir, agentId));
const { hooks, service } = register(stateDir);

const first = await timed(() => turn(hooks, 0));
const [turns, work, rewrites] = [[], [], []];
for (let index = 1; index <= TURNS; index += 1) {
  await sleep(50);
  const before = processorTime();
  turns.push(await timed(() => turn(hooks, index)));
  work.push(processorTime() - before);
  if (index % 10 === 0) rewrites.push(await timed(() => rewrite(path)));
}
await service.stop();

const [median, plain] = [percentile(turns, 0.5), percentile(rewrites, 0.5)];
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
console.log(
  `State file: ${Math.round(statSync(path).size / 1000)} kB, beside three more agents' of that size`,
);
console.log(`Loading and the first turn: ${first.toFixed(0)} ms`);
console.log(
  `A turn: median ${median.toFixed(2)} ms, 95th percentile ${percentile(turns, 0.95).toFixed(2)} ms`,
);
console.log(
  `Reading and rewriting the file once: median ${plain.toFixed(2)} ms (${(plain / median).toFixed(1)} turns)`,
);
console.log(
  `A turn's processor time, which a busy machine distorts less: median ${percentile(work, 0.5).toFixed(2)} ms`,
);
rmSync(stateDir, { recursive: true });
