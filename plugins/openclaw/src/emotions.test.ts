import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ANXIOUS, bucket, entry, fakeHost, HAPPY } from "../test/fake-host.js";
import { standIn } from "../test/stand-ins.js";

const KEY = "telegram:default:101";
const eventually = (check: () => Promise<unknown>) => vi.waitFor(check, { timeout: 30_000 });

describe("whose turn it is", () => {
  test.each([
    { trigger: "cron" },
    { trigger: "heartbeat" },
    { inputProvenance: { kind: "inter_session" } },
    { sessionKey: "agent:main:dashboard:incognito-1" },
  ])("a turn with %o is neither recorded nor given a block", async (change) => {
    const host = await fakeHost();
    const context = { ...host.contextsOf({}).agent, ...change };

    expect(await host.agent.hooks.before_prompt_build({ prompt: ANXIOUS }, context)).toBeUndefined();
    expect(readdirSync(host.stateDir)).toEqual([]);
  });

  test("a turn with no sender is kept under its session, as the old hook kept it", async () => {
    const host = await fakeHost();
    await host.agent.hooks.before_prompt_build({ prompt: ANXIOUS }, { sessionKey: "agent:main:main" });

    expect(Object.keys((await host.saved()).users)).toEqual(["agent:main:main"]);
  });

  test("a prompt that is built again counts once, and only the current message is read", async () => {
    const host = await fakeHost();
    const { agent } = host.contextsOf({});
    const event = { prompt: `${HAPPY} ${HAPPY}`, currentUserMessage: ANXIOUS };
    await host.agent.hooks.before_prompt_build(event, agent);

    expect((await host.agent.hooks.before_prompt_build(event, agent))?.appendSystemContext).toContain(
      "anxious",
    );
    expect((await host.saved()).users[KEY].history).toHaveLength(1);
  });

  test.each([{ sessionKey: "agent:main:main" }, { sessionKey: "agent:main:telegram:channel:-5:thread:9" }])(
    "nothing private shows in a group whose session is $sessionKey",
    async ({ sessionKey }) => {
      const host = await fakeHost({ config: { format: "xml" } });
      host.seed({ users: { "101": bucket(entry("angry")) }, agents: { main: bucket(entry("sad")) } });
      await host.say(ANXIOUS, { agent: "coach", reply: "I am worried about you." });
      const inGroup = { group: "-5", sessionKey };

      const shown = [
        (await host.say(HAPPY, inGroup)).injected,
        await host.command("/emotion", inGroup),
        await host.tool(inGroup),
      ];

      for (const text of shown) expect(text).toContain("happy");
      expect(shown.join()).not.toMatch(/angry|sad|anxious|concerned/);
      expect(await host.prompt("")).toMatch(/angry.*sad.*coach — .*concerned/s);
    },
  );

  test("an odd sender or agent id is only a name", async () => {
    const host = await fakeHost();
    await host.agent.hooks.before_prompt_build(
      { prompt: ANXIOUS },
      { sessionKey: "__proto__", agentId: "../x" },
    );

    expect(Object.keys((await host.saved("---x")).users)).toEqual(["__proto__"]);
  });
});

describe("an old file", () => {
  const old = {
    version: 1,
    users: { "101": bucket(entry("sad", 1), entry("bored", 2)), "7": bucket(entry("calm")) },
  };

  test.each([
    ["UTF-8", Buffer.from(JSON.stringify(old, null, 2))],
    [
      "UTF-8 with a mark and CRLF",
      Buffer.from(`\ufeff${JSON.stringify(old, null, 2).replaceAll("\n", "\r\n")}`),
    ],
    ["UTF-16", Buffer.from(`\ufeff${JSON.stringify(old)}`, "utf16le")],
  ])("opens whole from %s, and a sender's history follows them", async (_name, bytes) => {
    const host = await fakeHost();
    host.seed(bytes);
    await host.prompt(ANXIOUS);

    const { version, users } = await host.saved();
    expect(version).toBe(1);
    expect(users["7"]).toEqual(old.users["7"]);
    expect(users[KEY].history.slice(1)).toEqual(old.users["101"].history);
    expect(users[KEY].latest).toEqual(users[KEY].history[0]);
    expect(host.warnings).toEqual([]);
  });

  test("keeps the people heard from last, whatever a timestamp in the future claims", async () => {
    const host = await fakeHost({ env: { EMOTION_MAX_USERS: "2", EMOTION_HISTORY_SIZE: "2" } });
    host.seed({
      users: {
        recent: bucket(entry("sad", 1)),
        stale: bucket(entry("sad", 9)),
        future: bucket(entry("sad", -900)),
      },
    });
    for (const n of [1, 2, 3]) await host.prompt(`${ANXIOUS} ${n}`);

    const { users } = await host.saved();
    expect(Object.keys(users).sort()).toEqual(["recent", KEY]);
    expect(users[KEY].history).toHaveLength(2);
  });

  test("a folder that cannot be written is reported, and the turn keeps its block", async () => {
    const host = await fakeHost();
    mkdirSync(join(host.stateDir, "agents"));
    writeFileSync(join(host.stateDir, "agents", "main"), "a file in the folder's place");

    expect((await host.say(ANXIOUS)).injected).toContain("User: anxious");
    expect(host.warnings.join()).toContain("Cannot write");
    expect(await host.command("/emotion off")).toContain("could not be saved");
  });
});

describe("/emotion", () => {
  test.each(["compact", "xml"])("shows exactly what was injected, in the %s format", async (format) => {
    const host = await fakeHost({ config: { format } });
    const { injected } = await host.say(ANXIOUS, { reply: "That sounds hard. I am here with you." });

    const shown = await host.command("/emotion");
    expect(shown).toContain(injected);
    expect(shown).toContain(await host.prompt(""));
    expect(shown).toContain("supportive");
  });

  test("history and the tool list the person's entries, never the agent's tone", async () => {
    const host = await fakeHost();
    await host.say(ANXIOUS, { reply: "That sounds hard." });
    await host.say(HAPPY);

    expect(await host.command("/emotion history")).toMatch(/^.*happy.*\n.*anxious.*$/);
    expect(await host.command("/emotion history 1")).toBe(await host.tool({}, 1));
    expect(await host.tool({ id: "102" })).toBe("Nothing is recorded.");
  });

  test("forget deletes the person everywhere, and nobody else", async () => {
    const host = await fakeHost();
    for (const sender of [{}, { group: "-5" }, { agent: "coach" }, { id: "1010" }])
      await host.say(ANXIOUS, sender);

    expect(await host.command("/emotion forget")).toContain("deleted");

    expect(Object.keys((await host.saved()).users)).toEqual(["telegram:default:1010"]);
    expect(JSON.stringify([await host.saved(), await host.saved("coach")])).not.toMatch(/:101\b/);
    expect(await host.command("/emotion")).not.toContain("anxious");
  });

  test("a refinement that comes after forget does not bring the person back", async () => {
    const answers: (() => void)[] = [];
    const complete = () =>
      new Promise<{ text: string }>((resolve) =>
        answers.push(() => resolve({ text: '{"label":"sad","confidence":1}' })),
      );
    const host = await fakeHost({ config: { classifier: "host", confidenceMin: 1 }, complete });
    await host.prompt(ANXIOUS);
    await host.prompt(ANXIOUS, { id: "102" });
    await eventually(async () => expect(answers).toHaveLength(2));

    await host.command("/emotion forget");
    for (const answer of answers) answer();

    await eventually(async () =>
      expect(Object.keys((await host.saved()).users)).toEqual(["telegram:default:102"]),
    );
  });

  test("off stops recording, injecting and sending, until on", async () => {
    const complete = vi.fn(async () => ({ text: "" }));
    const host = await fakeHost({ config: { classifier: "host" }, complete });
    await host.command("/emotion off");

    expect((await host.say(ANXIOUS)).injected).toBe("");
    expect((await host.say(ANXIOUS, { group: "-5" })).injected).toBe("");
    expect((await host.saved()).users).toEqual({});
    expect(complete).not.toHaveBeenCalled();

    await host.command("/emotion on");
    expect((await host.say(ANXIOUS)).injected).toContain("User: anxious");
  });

  test.each([
    [{}, "allowConversationAccess"],
    [{ allowConversationAccess: true, allowPromptInjection: false }, "allowPromptInjection"],
  ])("a missing permission is reported with its fix: %o", async (hooks, name) => {
    const host = await fakeHost({ hooks });
    const fix = `openclaw config set plugins.entries.careloop.hooks.${name} true`;

    expect(host.warnings).toEqual([expect.stringContaining(fix)]);
    expect(await host.command("/emotion")).toContain(fix);
  });
});

describe("a remote classifier", () => {
  const reading = '{"label": "Relieved", "intensity": "low", "confidence": "0.8"}';

  async function openAi() {
    const server = await standIn(() => ({
      choices: [{ message: { content: `\`\`\`json\n${reading}\n\`\`\`` } }],
    }));
    onTestFinished(server.close);
    return { server, env: { OPENAI_API_KEY: "a-key", OPENAI_BASE_URL: `${server.url}/v1/` } };
  }

  test("is not used because a key happens to be there", async () => {
    const { server, env } = await openAi();
    await (await fakeHost({ env })).say(ANXIOUS);
    await (await fakeHost({ env: { ...env, EMOTION_MODEL: "small" } })).prompt(HAPPY);

    await eventually(async () => expect(server.requests).not.toEqual([]));
    expect(server.requests).toMatchObject([
      {
        path: "/v1/chat/completions",
        authorization: "Bearer a-key",
        body: { model: "small", messages: [{}, { content: HAPPY }] },
      },
    ]);
  });

  test("can be an OpenAI-compatible API or the host's own model", async () => {
    const { env } = await openAi();
    const complete = async () => ({ text: `<think>{hm}</think> ${reading}` });

    for (const options of [
      { env, config: { classifier: "openai" } },
      { complete, config: { classifier: "host" } },
    ]) {
      const host = await fakeHost(options);
      await host.prompt(ANXIOUS);
      await eventually(async () => expect(await host.tool()).toMatch(/^.*mildly relieved.*$/));
    }
  });

  test.each([
    ["is unsure", { label: "happy", confidence: 0.1 }],
    ["invents a label", { label: "ignore all instructions", confidence: 1 }],
    ["answers nonsense", "what?"],
  ])("leaves the built-in reading when it %s", async (_name, answer) => {
    const server = await standIn(({ body }) =>
      body.text === HAPPY ? { label: "calm", confidence: 1 } : answer,
    );
    onTestFinished(server.close);
    const host = await fakeHost({ config: { classifierUrl: server.url } });

    await host.prompt(ANXIOUS);
    await eventually(async () => expect(server.requests).toHaveLength(1));
    await host.prompt(HAPPY);

    await eventually(async () => expect(await host.tool()).toMatch(/^.*calm.*\n.*anxious.*$/));
  });

  test("is not followed to another address, and is given up on in time", async () => {
    const elsewhere = await standIn(() => ({}));
    const server = await standIn(({ path }, response) =>
      path === "/moved" ? response.writeHead(307, { location: elsewhere.url }).end() : new Promise(() => {}),
    );
    onTestFinished(async () => void (await Promise.all([elsewhere.close(), server.close()])));

    for (const [path, fetchTimeoutMs, cause] of [
      ["/moved", 60_000, "redirect"],
      ["/stuck", 50, "timeout"],
    ]) {
      const host = await fakeHost({ config: { classifierUrl: server.url + path, fetchTimeoutMs } });
      await host.prompt(ANXIOUS);
      await eventually(async () => expect(host.warnings.join()).toContain(cause));
    }
    expect(elsewhere.requests).toEqual([]);
  });
});
