import { expect, test } from "vitest";
import { judge } from "./checks.js";

const OPENED = "2030-03-04T04:00:00.000Z";
const after = (seconds: number) => Date.parse(OPENED) + seconds * 1000;

function soundRun() {
  const story = {
    token: "token",
    turns: [{ id: "first", messageIds: ["said", "reply"] }],
    scaleAnswers: [1, 2],
    isCrisis: true,
    awaits: "reminder",
  };
  const held = {
    messages: [
      { id: "said", seq: 1, key: null, turn: "first" },
      { id: "reply", seq: 2, key: "reply" },
      { id: "later", seq: 3, key: "reminder" },
    ],
    scales: [{ answers: [1, 2], total: 3 }],
    cases: [{ openedAt: OPENED }],
  };
  const outages = [
    { from: after(20), until: after(40) },
    { from: after(-5), until: after(30) },
  ];
  return {
    held,
    people: [{ story, held }],
    pages: [{ code: "A", openedAt: OPENED, at: after(99) }],
    outages,
  };
}

const broken = (run) => judge(run).flatMap(({ promise, faults }) => (faults.length > 0 ? promise : []));

test("a sound run keeps every promise", () => {
  expect(broken(soundRun())).toEqual([]);
});

test("a run in which nothing happened keeps none", () => {
  expect(broken({ people: [], pages: [], outages: [] })).toHaveLength(4);
});

test.each([
  ["a lost message", "lost or doubled", ({ held }) => held.messages.shift()],
  [
    "a reply that was replaced",
    "lost or doubled",
    ({ held }) => Object.assign(held.messages[1], { id: "other" }),
  ],
  [
    "a doubled message",
    "lost or doubled",
    ({ held }) => held.messages.push({ id: "again", seq: 4, turn: "first" }),
  ],
  ["answers out of order", "scale", ({ held }) => held.scales[0].answers.reverse()],
  ["a wrong total", "scale", ({ held }) => Object.assign(held.scales[0], { total: 4 })],
  ["a result stored twice", "scale", ({ held }) => held.scales.push(held.scales[0])],
  ["a crisis with no case", "paged", ({ held }) => held.cases.pop()],
  ["a case with no page", "paged", ({ pages }) => pages.pop()],
  ["a page 61 seconds after recovery", "paged", ({ pages }) => Object.assign(pages[0], { at: after(101) })],
  ["a lost follow-up", "follow-up", ({ held }) => held.messages.pop()],
  [
    "a doubled follow-up",
    "follow-up",
    ({ held }) => held.messages.push({ id: "again", seq: 4, key: "reminder" }),
  ],
])("%s breaks one promise", (_, promise, damage) => {
  const run = soundRun();
  damage(run);
  expect(broken(run)).toEqual([expect.stringContaining(promise)]);
});
