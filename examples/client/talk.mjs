// Talks to a running Careloop: node talk.mjs http://127.0.0.1:8787
import { createClient } from "careloop/client";

const client = createClient({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8787" });
await client.join({ locale: "en", timeZone: "Europe/London", consent: ["service"] });

let turn = await client.send({ text: "I haven't slept properly for two weeks" });
console.log(turn.understanding.intent.type, turn.understanding.intent.slots.duration?.value);

// Take the first choice of each question until the task ends.
while (turn.task?.status === "active") {
  const { text, choices = [{ value: "@skip", label: "Skip" }] } = turn.replies.at(-1);
  console.log(`${text}\n  → ${choices[0].label}`);
  turn = await client.send({ choice: choices[0].value });
}

for (const { title, when } of await client.followUps()) console.log(`Booked: ${title}, ${when}`);
await client.erase();
