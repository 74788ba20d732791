import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RequestError } from "../../shared/http.js";
import { Outbox } from "./outbox.js";

beforeEach(() => {
  const kept = new Map([["careloop.token", '"a-token"']]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key),
    setItem: (key, value) => kept.set(key, value),
  });
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** An outbox before a server that answers each text with the given status, where 0 is no answer. */
function outboxFor(statusOf: (text: string) => number) {
  const attempts = [];
  const outbox = new Outbox({
    async deliver(turn) {
      attempts.push(turn);
      const status = statusOf(turn.text);
      if (status !== 200) throw new RequestError(status, "failed", "It failed.");
    },
    onChange() {},
    onRefusal() {},
  });

  return { outbox, attempts, say: (text: string) => outbox.add({ text }, text) };
}

test("with no network, messages wait and then go in order under their first ids", async () => {
  let status = 0;
  const { outbox, attempts, say } = outboxFor(() => status);
  say("one");
  say("two");
  await vi.advanceTimersByTimeAsync(0);
  expect(outbox.items.map(({ state }) => state)).toEqual(["waiting", "waiting"]);

  status = 200;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(attempts.map(({ text }) => text)).toEqual(["one", "one", "two"]);
  expect(attempts[1].id).toBe(attempts[0].id);
  expect(outbox.items).toEqual([]);
});

test.each([429, 500, 403])(
  "a message that gets %i does not hold up a disclosure behind it",
  async (status) => {
    const { outbox, say } = outboxFor((text) => (text === "hello" ? status : 200));
    say("hello");
    say("I want to die");
    await vi.advanceTimersByTimeAsync(0);

    expect(outbox.items.map(({ label }) => label)).toEqual(["hello"]);
  },
);

test("a refused message is kept, and sent again only when the person asks", async () => {
  const { outbox, attempts, say } = outboxFor(() => 400);
  say("hello");
  await vi.advanceTimersByTimeAsync(600_000);
  expect(attempts).toHaveLength(1);

  outbox.retry(outbox.items[0].id);
  expect(attempts).toHaveLength(2);
});

test("two tabs do not overwrite each other's unsent messages", async () => {
  const tabs = [outboxFor(() => 0), outboxFor(() => 0)];
  tabs[0].say("one");
  tabs[1].say("two");
  await vi.advanceTimersByTimeAsync(0);

  expect(
    outboxFor(() => 0)
      .outbox.items.map(({ label }) => label)
      .sort(),
  ).toEqual(["one", "two"]);
});
