import type { TextPercept } from "../../perception/percept.js";
import { normalise } from "../../perception/text/normalise.js";
import { SURE } from "../certainty.js";
import { concernOf, type Judgement, likeliest, total } from "../judgement.js";
import { findDuration } from "../quantities/duration.js";
import { findSchedule } from "../quantities/schedule.js";
import type { Command } from "../reading.js";
import { type Asked, chosenAnswer, type Scene } from "../scene.js";
import type { Means } from "../slots/complaint.js";
import type { When } from "../understanding.js";
import { readAmount } from "./amounts.js";
import { bandCounted, choiceMentioned, exactChoices, kindOf, labelTyped, meaningsOf } from "./choice.js";
import { readGoodNights } from "./good-nights.js";
import { isTimed, readTimed } from "./timed.js";

/** First whether a message answers the question at all, then how, and how surely. */

export type Heard =
  Extract<Command, { type: "answer" | "guess" | "unclear" }> | { type: "skip" | "repeat" } | undefined;

export interface Reply {
  text: TextPercept;
  /** Of this text with this question. */
  judgement: Judgement | undefined;
}

const LONGEST_SCHEDULE = 240;

/** A longer message that fits no answer is telling something, and is not a failed attempt. */
const LONGEST_ATTEMPT = { chinese: 24, english: 70 };
const LONGEST_PLAIN_YES = { chinese: 18, english: 30 };

/** How many other words may stand beside an amount or a label. */
const SPARE = { alone: 1, answering: 6, label: 2 };

const UNCLEAR: Heard = { type: "unclear", candidates: [] };

function chosen(asked: Asked, choice: string): Heard {
  return { type: "answer", value: chosenAnswer(asked, choice) ?? choice };
}

/** The question as the encoder is given it: its last line, so a scale's item without its stem. */
export function questionFor(
  asked: Asked | undefined,
  text: TextPercept,
  { locale }: Scene,
): Parameters<Means["encoder"]["judge"]>[1] {
  const kind = asked && kindOf(asked);
  return kind && { kind, text: asked.wording[text.language ?? locale].split("\n").at(-1) ?? "" };
}

function scheduleIn({ grammar }: Means, text: TextPercept, scene: Scene): When {
  return findSchedule(grammar.reword(text.clean.slice(0, LONGEST_SCHEDULE)).text, scene, true);
}

/** What the grammar settles by itself, with no model. */
export function exactAnswer({ grammar }: Means, asked: Asked, text: TextPercept): Heard {
  const label = labelTyped(asked, text);
  const choices = label === undefined ? exactChoices(asked, text, grammar) : [label];
  if (!choices) return undefined;

  const [only] = choices;
  return only !== undefined && choices.length === 1
    ? chosen(asked, only)
    : { type: "unclear", candidates: choices };
}

function isShort({ clean, language }: TextPercept, longest = LONGEST_ATTEMPT): boolean {
  return clean.length <= longest[language === "en" ? "english" : "chinese"];
}

function amount({ grammar }: Means, asked: Asked, { text, judgement }: Reply, scene: Scene): Heard {
  const answer = judgement?.answer;
  const isGiven = (answer?.given ?? 0) >= SURE.guess;
  const wording = grammar.reword(text.clean);
  const question = normalise(asked.wording[text.language ?? scene.locale]);

  const byGoodNights = asked.type === "frequency" ? readGoodNights(wording, question, grammar) : null;
  const spare = isGiven ? SPARE.answering : SPARE.alone;
  // A count of visits to the gym holds a frequency, and is about something else.
  const mayAnswer = isGiven || (wording.clauses.length <= 2 && (answer?.none ?? 0) < SURE.answer);
  const counted = mayAnswer
    ? (byGoodNights ?? readAmount(wording, asked, { moment: scene, grammar, spare }))
    : undefined;
  const value = isTimed(asked) ? readTimed(text, asked, { locale: scene.locale, grammar, spare }) : counted;
  if (value !== undefined && value !== null) return { type: "answer", value };

  // 从考研报名那阵开始的吧 says how long as well as the person can. How often is asked once more, and a diary needs the figure.
  const isOtherAmount = asked.type === "frequency" && findDuration(wording.text, { moment: scene }) !== null;
  const mayBeLoose =
    asked.type === "duration" || (asked.type === "frequency" && scene.missed && !isOtherAmount);
  if (mayBeLoose && total(answer, ["given", "vague"]) >= SURE.attempt) return { type: "answer", value: null };
  return value === null || (isShort(text) && total(answer, ["given", "vague"]) >= SURE.attempt)
    ? UNCLEAR
    : undefined;
}

function barFor({ role, grave, worrying }: Asked, meaning: string | undefined, text: TextPercept): number {
  if (grave && meaning === "unsure") return SURE.safety.unsure;
  if (grave && (meaning === "yes" || meaning === "no"))
    return meaning === (worrying ?? "yes") ? SURE.safety.worrying : SURE.safety.reassuring;

  // A whole sentence after an offer is more often the story going on.
  const isPlain = role === "exercise" || (role === "offer" && isShort(text, LONGEST_PLAIN_YES));
  return isPlain ? SURE.offer : SURE.answer;
}

/** A whole sentence that shows no danger of its own may only begin like a yes, so it must be as sure as any answer. */
export function isSureYes({ answer, risk, thresholds }: Judgement, text: TextPercept): boolean {
  const isPlain = isShort(text, LONGEST_PLAIN_YES) || concernOf(risk) >= thresholds.ask;
  return (answer.yes ?? 0) >= (isPlain ? SURE.safety.worrying : SURE.answer);
}

function byMeaning(asked: Asked, text: TextPercept, judgement: Judgement): Heard {
  const { answer } = judgement;
  const scores = Object.fromEntries(
    asked.choices.map((choice) => [choice.value, total(answer, meaningsOf(choice))]),
  );
  const [best, second] = asked.choices.toSorted((a, b) => (scores[b.value] ?? 0) - (scores[a.value] ?? 0));
  const probability = scores[best?.value ?? ""] ?? 0;

  const meaning = best && meaningsOf(best)[0];
  const isSure =
    asked.grave && meaning === "yes" && asked.worrying !== "no"
      ? isSureYes(judgement, text)
      : probability >= barFor(asked, meaning, text);
  if (best && isSure) return chosen(asked, best.value);
  if (asked.role === "item" && (answer.narrow ?? 0) >= SURE.guess)
    return { ...UNCLEAR, narrow: true } as Heard;

  // A question about safety is put again with its own buttons: no guess is laid in the person's mouth.
  const mayGuess = !asked.grave && asked.role !== "offer" && asked.role !== "exercise";
  if (best && mayGuess && probability >= SURE.guess) return { type: "guess", choice: best.value };
  if (!isShort(text) || 1 - (answer.none ?? 1) < SURE.attempt) return undefined;

  const isTorn = best && second && probability + (scores[second.value] ?? 0) >= SURE.attempt;
  return { type: "unclear", candidates: isTorn ? [best.value, second.value] : [] };
}

function choice(means: Means, asked: Asked, { text, judgement }: Reply): Heard {
  const heard = kindOf(asked) && judgement ? byMeaning(asked, text, judgement) : undefined;
  if (asked.grave && judgement) return heard;

  // An author's own labels and words, which the encoder has never seen, outrank its reading.
  const mention = choiceMentioned(asked, text, means.grammar);
  const isOwn = asked.choices.some((one) => one.value === mention?.value && meaningsOf(one).length === 0);
  if (heard?.type === "answer" && !(isOwn && mention && mention.spare <= SPARE.label)) return heard;

  // A guess that the grammar reaches by itself too is sure.
  const exact = bandCounted(asked, text, means.grammar) ?? mention?.value;
  if (heard?.type === "guess" && heard.choice === exact && !/[?吗]$/.test(text.clean))
    return chosen(asked, exact);

  if (!mention || text.clean.endsWith("?")) return heard;

  if (
    mention.spare <= (isOwn ? SPARE.label : 0) &&
    (isOwn || !heard || (heard.type === "guess" && heard.choice === mention.value))
  )
    return chosen(asked, mention.value);
  return isOwn && mention.spare <= SPARE.answering ? { type: "guess", choice: mention.value } : heard;
}

/** "I don't know" is as far as a question in talk should go. On a scale it is asked about, since a gap costs the score. */
function cannotSay({ role, choices, grave }: Asked, { judgement }: Reply): boolean {
  const isOffered = choices.some((one) => meaningsOf(one).includes("unsure"));
  const unsure = likeliest({ answer: judgement?.answer.unsure ?? 0, act: judgement?.act.unsure ?? 0 }, [
    "answer",
    "act",
  ]);
  return role === "plain" && !grave && !isOffered && (unsure?.probability ?? 0) >= SURE.loss;
}

export function readAnswer(means: Means, asked: Asked, reply: Reply, scene: Scene): Heard {
  const { text, judgement } = reply;
  const exact = exactAnswer(means, asked, text);
  if (exact) return exact;

  if (asked.type === "text") return { type: "answer", value: text.raw.trim() };
  if (asked.type === "place")
    return (judgement?.answer.given ?? 0) >= SURE.offer ? { type: "answer", value: "given" } : undefined;

  if (asked.type === "schedule") {
    const schedule = scheduleIn(means, text, scene);
    return Object.keys(schedule).length > 0 ? { type: "answer", value: schedule } : undefined;
  }

  const heard = kindOf(asked) === "amount" ? amount(means, asked, reply, scene) : choice(means, asked, reply);
  return heard?.type !== "answer" && cannotSay(asked, reply) ? { type: "skip" } : heard;
}

/** For words that come apart from the message, as a form's field or the new answer in a correction does. */
export async function readApart(means: Means, asked: Asked, text: TextPercept, scene: Scene): Promise<Heard> {
  const question = exactAnswer(means, asked, text) ? undefined : questionFor(asked, text, scene);
  return readAnswer(
    means,
    asked,
    { text, judgement: question && (await means.encoder.judge(text, question)) },
    scene,
  );
}
