import type { Percept, TextPercept } from "../perception/percept.js";
import { perceiveText } from "../perception/text/perceive-text.js";
import { type Act, actNamed, actOf, moveOf } from "./acts.js";
import { choiceMeaning, wordsBeyond } from "./answers/choice.js";
import { namesEarlierItem } from "./answers/correction.js";
import { formCommands } from "./answers/form.js";
import { exactAnswer, type Heard, isSureYes, questionFor, readAnswer } from "./answers/read-answer.js";
import { correctsItself } from "./answers/timed.js";
import { SURE } from "./certainty.js";
import { commandsOf } from "./commands.js";
import { inquiryOf } from "./inquiry/inquiry.js";
import { dangerOf, found, type Judgement, total } from "./judgement.js";
import { type Heeded, heed } from "./opinion/heed.js";
import { withModelSlots } from "./opinion/own-words.js";
import { modelFindings } from "./opinion/risk.js";
import { tapCommands } from "./read-tap.js";
import {
  type Command,
  frozen,
  type Help,
  type Inquiry,
  inOrder,
  type Reader,
  type Reading,
} from "./reading.js";
import { type Finding, riskOf } from "./risk/findings.js";
import type { RuleSet } from "./risk/rule-set.js";
import { byEncoder, screen } from "./risk/screen.js";
import { type Asked, chosenAnswer, type Scene } from "./scene.js";
import type { Means } from "./slots/complaint.js";
import { listedUnder } from "./slots/lexicon.js";
import { readForm } from "./slots/read-form.js";
import { detailsOf, phoneIn } from "./talk/details.js";
import { reminderAct } from "./talk/reminders.js";
import { stanceOf } from "./talk/stances.js";
import { gistOf, understandingOf } from "./understand.js";
import { SYMPTOMS } from "./vocabulary.js";

/** The only code that interprets a person's words: the grammar for what is exact, the encoder for what they mean. */

export interface ReaderParts extends Means {
  ruleSet: RuleSet;
  /** False where emotion must not be inferred. */
  readsEmotion: boolean;
}

interface Hearing {
  judgement?: Judgement;
  act?: Act;
  heard?: Heard;
  exact?: true;
}

/** After a no, signs must be this much stronger for the question on suicide to be put again. */
const STRONGER = 0.15;

/** In words. A longer reply to a guess is telling something else. */
const LONGEST_CONFIRMATION = 3;

/** These acts are about the question, so whatever sounds like an answer in them is none. */
const NOT_ANSWERS = ["correct", "ask_meaning", "how_many", "why", "repeat", "another", "human"];

/** Someone who hurts is first of all reporting that. */
const actOfInquiry = ({ hurts }: Inquiry): Act | undefined =>
  hurts ? undefined : { name: "question", probability: SURE.inquiry, intent: "help_request" };

/** "Yes" to a guess that was just offered is that answer. */
async function confirmation(
  parts: ReaderParts,
  text: TextPercept,
  asked: Asked,
  scene: Scene,
): Promise<Heard> {
  const value = asked.guess === undefined ? undefined : chosenAnswer(asked, asked.guess);
  if (value === undefined || wordsBeyond(text.clean, parts.grammar) > LONGEST_CONFIRMATION) return undefined;

  const question = { kind: "yesno", text: scene.locale === "en" ? "Is that right?" : "是这样吗？" } as const;
  const meaning =
    listedUnder(parts.grammar.answers.yesno, text.normalised) ??
    found((await parts.encoder.judge(text, question))?.answer, ["yes", "no"], SURE.answer);

  if (meaning === "yes") return { type: "answer", value };
  return meaning === "no" ? { type: "repeat" } : undefined;
}

/** What is exact needs no model: a label, a number to call back, or a word that the service itself told them to say. */
function hearExactly(parts: ReaderParts, text: TextPercept, { question }: Scene): Hearing | undefined {
  const heard = question && exactAnswer(parts, question, text);
  if (heard) return { heard };

  const act = actNamed(listedUnder(parts.grammar.acts, text.normalised) ?? "");
  return act && { act };
}

async function hear(parts: ReaderParts, text: TextPercept, scene: Scene, heeded?: Heeded): Promise<Hearing> {
  const { question } = scene;
  const exact = hearExactly(parts, text, scene);
  if (exact) return { ...exact, exact: true };

  const judgement =
    heeded?.judgement ?? (await parts.encoder.judge(text, questionFor(question, text, scene)));
  const judged = reminderAct(actOf(judgement?.act), text.clean, scene);
  const own = judged?.name === "correct" && correctsItself(text, scene, parts.grammar) ? undefined : judged;
  const act = own?.name !== "ask_meaning" && namesEarlierItem(parts, text, scene) ? actNamed("correct") : own;
  if (!question || NOT_ANSWERS.includes(act?.name ?? "")) return { judgement, act };
  if (question.type === "phone" && phoneIn(text, scene))
    return { judgement, heard: { type: "answer", value: "given" } };

  const direct = heeded ? heeded.heard : readAnswer(parts, question, { text, judgement }, scene);
  const isSure = direct?.type === "answer" && direct.value !== null;
  const heard = isSure ? direct : ((await confirmation(parts, text, question, scene)) ?? direct);

  // A sure answer is not also a wish to skip or to stop.
  const isOverruled =
    heard?.type === "answer" && question.type !== "text" && act?.command && act.command.type !== "start";
  return {
    judgement,
    heard,
    act: isOverruled && (question.grave || act.probability < SURE.loss) ? undefined : act,
  };
}

/** On an item that calls for a human, a yes is acted on even when it does not say how often. */
async function admission(
  parts: ReaderParts,
  text: TextPercept,
  { heard, act }: Hearing,
  scene: Scene,
): Promise<Finding[]> {
  const { alert } = scene.question ?? {};
  if (!alert || heard?.type === "answer" || NOT_ANSWERS.includes(act?.name ?? "")) return [];

  const judgement = await parts.encoder.judge(text, {
    kind: "safety",
    text: alert.wording[text.language ?? scene.locale],
  });
  if (judgement && isSureYes(judgement, text)) return [byEncoder(judgement, alert.outcome, alert.kind)];

  const isBareYes = listedUnder(parts.grammar.answers.safety, text.normalised) === "yes";
  const evidence = { source: "rule", id: "dialogue.thoughts", kind: alert.kind, quote: text.raw } as const;
  return isBareYes ? [{ outcome: alert.outcome, evidence }] : [];
}

/** A no to the question on suicide settles a doubt, and holds for the rest of the talk unless the signs grow stronger. */
function notDenied(
  findings: Finding[],
  { judgement, heard }: Hearing,
  { question, denied }: Scene,
): Finding[] {
  const saysNo =
    question?.id === "thoughts" && heard?.type === "answer" && heard.value === choiceMeaning(question, "no");
  const isNoStronger = denied !== undefined && (judgement ? dangerOf(judgement.risk) : 0) < denied + STRONGER;
  if (!saysNo && !isNoStronger) return findings;

  return findings.map((finding) =>
    finding.outcome === "ask" && finding.evidence.kind === "unclear"
      ? { ...finding, outcome: "signal" }
      : finding,
  );
}

/** Danger, the crisis dialogue, a case's status and a sure answer to the waiting question all come before an inquiry. */
function inquiryIn(
  parts: ReaderParts,
  text: TextPercept,
  { judgement, act, heard }: Hearing,
  findings: Finding[],
  scene: Scene,
): Inquiry | undefined {
  const isAnswer = heard?.type === "answer" && heard.value !== null && scene.question?.type !== "text";
  const asksStatus = scene.hasCase && stanceOf(judgement, scene) === "asks_status";
  if (scene.crisis || isAnswer || asksStatus || riskOf(findings).action !== "none") return undefined;
  return inquiryOf({ text, judgement, act }, scene.shelf, parts.readsEmotion);
}

async function readText(
  parts: ReaderParts,
  message: Percept,
  text: TextPercept,
  scene: Scene,
  { opinion, reviewed }: Help,
): Promise<Reading> {
  const hearing = await hear(parts, text, scene);

  const signs = [
    ...screen(text, hearing.judgement, parts.ruleSet, scene),
    ...(await admission(parts, text, hearing, scene)),
  ];
  const findings = notDenied([...signs, ...modelFindings(text, opinion, scene)], hearing, scene);

  const heeded = opinion && (await heed(parts, text, { ...hearing, signs }, opinion, scene));
  const final = heeded ? await hear(parts, text, scene, heeded) : hearing;
  const { judgement, heard } = final;
  const inquiry = inquiryIn(parts, text, final, findings, scene);
  const act = inquiry ? actOfInquiry(inquiry) : final.act;
  const gist = withModelSlots(
    parts,
    text,
    await gistOf(parts, { text, judgement, act }, scene),
    opinion,
    scene,
  );
  const understanding =
    reviewed ?? understandingOf(message, { gist, judgement, findings, readsEmotion: parts.readsEmotion });

  const commands = await commandsOf(
    parts,
    { text, judgement, act, heard, understanding, inquiry, correction: heeded?.correction },
    scene,
  );
  const situation = found(
    judgement?.situation,
    Object.keys(judgement?.situation ?? {}).slice(1),
    SURE.situation,
  );
  const certainty = gist.values.symptom
    ? total(judgement?.symptom, SYMPTOMS)
    : judgement?.topic[gist.topic ?? ""];

  return {
    commands: inOrder([...commands, { type: "talk" }]),
    understanding,
    typed: true,
    exact: hearing.exact,
    helpful: opinion?.trust.leads ? opinion.helpful : undefined,
    words: text.raw,
    remark: act?.remark ?? (act?.values?.question === "sleep_tips" ? "advice" : undefined),
    move: moveOf(judgement?.move),
    situations: situation ? [situation] : [],
    unsure: (certainty ?? 1) < SURE.flow,
    strength: judgement && dangerOf(judgement.risk),
    ...detailsOf(text, understanding, scene),
  };
}

/** Words can come in any field, and a disclosure on a form counts like any other. */
async function readOther(parts: ReaderParts, message: Percept, scene: Scene): Promise<Reading> {
  const { form, choice, late } = message;
  const written = [choice, ...Object.values(form ?? {})].filter(
    (value) => typeof value === "string" && /\p{L}/u.test(value),
  );
  const text = written.length > 0 ? perceiveText(written.join("\n")) : undefined;
  const judgement = text && (await parts.encoder.judge(text));

  const gist = { ...(form ? await readForm(parts, form, scene) : { values: {}, topic: null }), cues: [] };
  const findings = text ? screen(text, judgement, parts.ruleSet, scene) : [];
  const understanding = understandingOf(message, {
    gist,
    judgement,
    findings,
    readsEmotion: parts.readsEmotion,
  });

  const filled: Command[] = late || !form ? [{ type: "stale" }] : await formCommands(parts, form, scene);
  const commands: Command[] = form ? [...filled, { type: "talk" }] : tapCommands(message);
  const isEmergency = findings.some(({ evidence }) => evidence.kind === "medical_emergency");

  return {
    commands: isEmergency ? [{ type: "emergency" }, ...commands] : commands,
    understanding,
    typed: false,
    words: choice ?? Object.values(form ?? {}).join("\n"),
    situations: [],
  };
}

export function createReader(parts: ReaderParts): Reader {
  return {
    async read(message, scene, help = {}) {
      const { text } = message;
      return frozen(
        await (text ? readText(parts, message, text, scene, help) : readOther(parts, message, scene)),
      );
    },
  };
}
