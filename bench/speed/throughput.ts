import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { sendForJson } from "../support/http.js";
import { ASK_FOR_SCALE, enrol, type Said, say } from "../support/people.js";
import { ROOT, startCareloop, startServer, whileServing } from "../support/processes.js";
import { atLeast, counted, interleave, type Plan, type Row, timeEach } from "./measure.js";
import { startPeer } from "./peer.js";
import { TALK } from "./talk.js";

const ANSWERS = ["1", "2", "0", "1", "1", "0", "1", "2", "0"];
const TOTAL = 8;
const PEOPLE_A_ROUND = 4;

/** Prepares a round's people off the clock, then times what each of them says, one request at a time. */
async function timeRound<Item>(
  prepare: () => Promise<string>,
  items: Item[],
  take: (who: string, item: Item, isLast: boolean) => Promise<unknown>,
): Promise<number> {
  const turns: (() => Promise<unknown>)[] = [];
  for (let count = 0; count < PEOPLE_A_ROUND; count += 1) {
    const who = await prepare();
    turns.push(...items.map((item, index) => () => take(who, item, index === items.length - 1)));
  }
  return timeEach(turns, (turn) => turn());
}

function careloopScale(port: number): Promise<number> {
  async function begin(): Promise<string> {
    const token = await enrol(port);
    await say(port, token, { text: ASK_FOR_SCALE });
    return token;
  }

  return timeRound(begin, ANSWERS, async (token, choice, isLast) => {
    const { task } = await say(port, token, { choice });
    if (isLast && task?.status !== "completed") throw new Error("Careloop did not finish the scale.");
  });
}

function peerScale(port: number): Promise<number> {
  async function begin(): Promise<string> {
    const thread = randomUUID();
    await sendForJson(port, { path: "/", body: { thread } });
    return thread;
  }

  return timeRound(begin, ANSWERS, async (thread, choice, isLast) => {
    const { total } = await sendForJson<{ total?: number }>(port, { path: "/", body: { thread, choice } });
    if (isLast && total !== TOTAL) throw new Error("The peer did not finish the scale.");
  });
}

function talk(port: number, prepare: () => Promise<string>): Promise<number> {
  const messages = TALK.map((text): Said => ({ text }));
  return timeRound(prepare, messages, (token, said) => say(port, token, said));
}

async function compare(plan: Plan, ports: Record<"careloop" | "floor" | "peer", number>): Promise<Row[]> {
  const { floor, peer, scale, text } = await interleave(plan, {
    floor: () => talk(ports.floor, async () => "nobody"),
    scale: () => careloopScale(ports.careloop),
    peer: () => peerScale(ports.peer),
    text: () => talk(ports.careloop, () => enrol(ports.careloop)),
  });
  const against = (own: number, other: number): string =>
    `${counted(1000 / own)} against ${counted(1000 / other)} a second`;

  return [
    {
      measure: "scale answers, against LangGraph.js",
      figures: against(scale, peer),
      ...atLeast(1.5, peer / scale),
    },
    {
      measure: "scale answers, against the floor",
      figures: against(scale, floor),
      ...atLeast(0.35, floor / scale),
    },
    {
      measure: "free-text turns, against the floor",
      figures: against(text, floor),
      ...atLeast(0.25, floor / text),
    },
  ];
}

export function measureThroughput(plan: Plan): Promise<Row[]> {
  const { folder, nodeOptions } = plan;
  const floorArguments = ["--import", "tsx", join(ROOT, "bench/speed/floor.ts"), join(folder, "floor.db")];

  return whileServing(startPeer(join(folder, "peer.db")), (peer) =>
    whileServing(startServer(floorArguments), (floor) =>
      whileServing(startCareloop({ dataDir: join(folder, "careloop"), nodeOptions }), (careloop) =>
        compare(plan, { careloop: careloop.port, floor: floor.port, peer: peer.port }),
      ),
    ),
  );
}
