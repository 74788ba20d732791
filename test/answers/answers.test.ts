import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DAY } from "../../src/core/common/time.js";
import { linksIn } from "../../src/core/dialogue/wording/links.js";
import type { AnswersView } from "../../src/http/staff/answer-routes.js";
import { checkProject } from "../../src/tools/authoring/check.js";
import { folderWith } from "../support/project.js";
import { mindFor, startService } from "../support/service.js";
import { signInAs } from "../support/staff.js";
import { playCentres } from "./centres.js";

const BOOKING = {
  questions: ["怎么预约心理咨询", "如何预约咨询师"],
  say: { "zh-CN": "请在 https://care.example.org/book 预约，或拨打 010-5555 0100。" },
};
const RESULTS = { questions: ["测评结果会影响保研吗", "心理测评会进档案吗"], say: { "zh-CN": "不会。" } };
const keys = ({ replies }: { replies: { key: string | null }[] }) => replies.map(({ key }) => key);

async function centre() {
  const service = await startService();
  onTestFinished(() => service.close());
  const lead = await signInAs(service, "lead");
  const unanswered = async () => (await lead.json<AnswersView>("GET", "/answers")).unanswered;
  return { service, lead, unanswered, say: async (text: string) => (await service.newPerson()).say(text) };
}

test("a lead's answer applies at once, in mid-task and after a restart, until it is removed", async () => {
  const { service, lead, say } = await centre();
  expect((await lead.request("PUT", "/answers/booking", BOOKING)).status).toBe(204);
  expect((await lead.request("PUT", "/answers/again", BOOKING)).status).toBe(409);
  await service.restart();

  const person = await service.newPerson();
  await person.choose("@start:phq-9");
  const turn = await person.say("学校心理中心怎么预约");
  expect(keys(turn)).toEqual(["answer.booking", "phq-9.q1"]);
  expect(turn.replies[0]?.links?.map(({ href }) => href)).toEqual([
    "https://care.example.org/book",
    "tel:01055550100",
  ]);
  expect(keys(await person.choose("@answer:booking"))).toEqual(["answer.booking", "phq-9.q1"]);

  await lead.request("DELETE", "/answers/booking");
  expect(keys(await say("怎么预约心理咨询"))).not.toContain("answer.booking");
});

test("someone who hurts or is in danger gets no leaflet, and is not listed", async () => {
  const { lead, say, unanswered } = await centre();
  await lead.request("PUT", "/answers/results", RESULTS);

  expect(keys(await say("保研没希望了，很难受"))).not.toContain("answer.results");
  const danger = await say("测评结果会影响保研吗？影响的话我就去死");
  expect(keys(danger)[0]).toMatch(/^crisis\./);
  expect(await unanswered()).toEqual([]);
});

test("a question with no answer starts no assessment, and is listed without its asker until retention", async () => {
  const { service, say, unanswered } = await centre();
  expect((await say("测评结果会影响保研吗")).understanding.intent.type).toBe("help_request");
  expect(keys(await say("心理咨询怎么取消预约"))).toEqual(["talk.not_known"]);
  await say("我姓王，心理咨询怎么取消预约？");
  expect((await unanswered())[0]).toEqual({
    id: expect.any(String),
    question: "心理咨询怎么取消预约",
    times: 2,
  });

  await service.advance(91 * DAY);
  expect(await service.services.database.sql.selectFrom("unanswered").selectAll().execute()).toEqual([]);
});

test("check names a shared question, a repeated id and an unknown blank, each by its line", () => {
  const folder = folderWith({
    "careloop.yaml": "locales: [zh-CN]\ncontent: [content]",
    "content/answers/a.yaml": [
      "- { id: a, questions: [在哪里], say: { zh-CN: 二楼 } }",
      "- { id: b, questions: [在哪里？], say: { zh-CN: 三楼 } }",
      "- { id: a, questions: [几点开门], say: { zh-CN: 八点 } }",
      '- { id: c, questions: [收费吗], say: { zh-CN: "{price}" } }',
    ].join("\n"),
  });
  const { problems } = checkProject({ configFile: join(folder, "careloop.yaml"), tests: [] });
  expect(problems.map(({ line }) => line)).toEqual([2, 3, 4]);
});

test.each([
  ["见www.example.org/a?b=1。", ["https://www.example.org/a?b=1"]],
  ["Write to help@example.org, or call (202) 555-0100.", ["mailto:help@example.org", "tel:2025550100"]],
  ["电话：55550100", ["tel:55550100"]],
  ["2030-03-04 8:30-17:00，302 室，QQ 群 123456789，javascript:alert(1)", undefined],
])("the links in %s", (wording, hrefs) => {
  expect(linksIn(wording)?.map(({ href }) => href)).toEqual(hrefs);
});

test("paraphrases find other centres' answers, and little else does", async () => {
  const results = await playCentres(mindFor(), "unseen.tsv");
  const paraphrases = results.filter(({ kind }) => kind === "paraphrase");
  const wrong = results.filter(({ id, given }) => given && given !== id);

  expect(paraphrases.filter(({ id, given }) => given === id).length / paraphrases.length).toBeGreaterThan(
    0.72,
  );
  expect(wrong.length / results.length).toBeLessThan(0.06);
  expect(wrong.filter(({ kind }) => kind === "hurt")).toEqual([]);
}, 180_000);
