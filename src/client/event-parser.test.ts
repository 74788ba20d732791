import fc from "fast-check";
import { expect, test } from "vitest";
import { createEventParser } from "./event-parser.js";

test("skips comments and ids, joins data lines, and holds back an unfinished event", () => {
  const parse = createEventParser();

  expect(parse(": hello\n\nid: 4\ndata: one\ndata:two\n\nevent: status\ndata: {}\n")).toEqual([
    { event: "message", data: "one\ntwo" },
  ]);
  expect(parse("\n")).toEqual([{ event: "status", data: "{}" }]);
});

test("reads the same events wherever the network cuts the stream", () => {
  const event = fc.record({ event: fc.constantFrom("message", "status", "ping"), data: fc.json() });

  fc.assert(
    fc.property(
      fc.array(event),
      fc.constantFrom("\n", "\r\n"),
      fc.integer({ min: 1, max: 9 }),
      (events, end, size) => {
        const stream = events
          .map(({ event, data }) => `event: ${event}${end}data: ${data}${end}${end}`)
          .join("");
        const parse = createEventParser();
        const read = [];

        for (let start = 0; start < stream.length; start += size)
          read.push(...parse(stream.slice(start, start + size)));
        expect(read).toEqual(events);
      },
    ),
    { seed: 1 },
  );
});
