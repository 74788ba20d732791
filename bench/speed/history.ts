import { join } from "node:path";
import { enrol, say } from "../support/people.js";
import { startCareloop, whileServing } from "../support/processes.js";
import { atMost, counted, interleave, milliseconds, type Plan, type Row, timeEach } from "./measure.js";
import { TALK } from "./talk.js";

const FEW_MESSAGES = 10;

/** The history is made of real turns, so whatever a long conversation piles up in its state is measured too. */
async function personWith(port: number, messages: number): Promise<string> {
  const token = await enrol(port);

  for (let turn = 0, held = 0; held < messages; turn += 1) {
    const { message, replies } = await say(port, token, { text: TALK[turn % TALK.length] ?? "" });
    held = (replies.at(-1) ?? message).seq;
  }
  return token;
}

async function compare(plan: Plan, port: number): Promise<Row[]> {
  const veteran = await personWith(port, plan.messages);
  const timeTalk = (token: string): Promise<number> => timeEach(TALK, (text) => say(port, token, { text }));

  const { long, short } = await interleave(plan, {
    long: () => timeTalk(veteran),
    short: async () => timeTalk(await personWith(port, FEW_MESSAGES)),
  });

  return [
    {
      measure: `a turn after ${counted(plan.messages)} messages, against ${FEW_MESSAGES}`,
      figures: `${milliseconds(long)} against ${milliseconds(short)}`,
      ...atMost(1.2, long / short),
    },
  ];
}

export function measureHistory(plan: Plan): Promise<Row[]> {
  const { folder, nodeOptions } = plan;
  return whileServing(startCareloop({ dataDir: join(folder, "careloop"), nodeOptions }), ({ port }) =>
    compare(plan, port),
  );
}
