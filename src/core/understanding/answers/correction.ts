/** Which earlier answer a person wants to change, and to what. */

import { matchesOf } from "../../common/matches.js";
import type { TextPercept } from "../../perception/percept.js";
import { perceiveText } from "../../perception/text/perceive-text.js";
import { total } from "../judgement.js";
import { EN_SINGLE, exactNumber, ZH_SINGLE } from "../quantities/numerals.js";
import type { Command } from "../reading.js";
import type { Asked, Scene } from "../scene.js";
import type { Means } from "../slots/complaint.js";
import { SYMPTOMS } from "../vocabulary.js";
import { wordsBeyond } from "./choice.js";
import { EN_ORDINALS } from "./position.js";
import { readApart } from "./read-answer.js";

const LONGEST_CORRECTION = 400;
const MOST_QUESTIONS_TRIED = 4;
const MOST_ITEMS_COMPARED = 10;

const ITEM = new RegExp(
  `第 ?(?<zh>${ZH_SINGLE}) ?(?:题|道题?|个问题|问|条)|(?:问题|题目|(?=\\d{1,2} ?题))(?<numbered>\\d{1,2})` +
    `|(?:\\b(?:question|item|q)|(?<!to |be |meant )(?:\\bnumber|#)) ?(?:number )?(?<en>${EN_SINGLE})` +
    `|\\b(?:(?<word>${EN_ORDINALS.join("|")})|(?<digit>\\d{1,2})(?:st|nd|rd|th)) (?:question|item|answer|one(?= (?:should|put|make|to|was)\\b)|one(?<=\\b(?:for|on) (?:the )?\\w{3,7} one))`,
);

/** 睡眠那道, "the appetite one", "the one about sleep". */
const BY_SUBJECT =
  /(?<zh>\p{Script=Han}{2,4})(?<!刚才|刚刚|前面|上面|之前)那一?(?:(?<zhItem>题|道题?|条|项|个问题)|个)|\bthe (?!last|previous|first|second|third|same|wrong|other)(?<en>[a-z]{4,15}) (?:(?<enItem>one|question|item|answer)|thing)\b|(?:\bthe (?:one|question|item) (?:about|on)|^(?:can (?:i|we) )?go back to) (?:[a-z]{1,12} ){0,2}(?<about>[a-z]{4,15})(?<!one|question|item|answer)(?=[,.?]|$)/u;
const STEM = 5;
/** How far a subject and a question must agree on the complaint that they name, from 0 to 1. */
const SAME_COMPLAINT = 0.5;

/** The words after the last of these give the new answer. */
const NEW_ANSWER =
  /(?:改|换|更正|修改)[成为做作到]|改选|(?:应该|其实|想|要|该)[是选填]|(?<!不)而是|,是|(?<= |上一题)(?:给我|帮我|还是)?[填选算写]成?(?![错的了])|应该(?=[几好完一没有])|\b(?:should(?:'ve been| be| have been| say)|meant(?: to (?:say|pick|choose|tap|put))?|(?:it is|it was) (?:actually|really)|actually(?: it (?:is|was))?|make (?:it|that)|(?<!\bi )put(?: down)?)\b|(?<=\b(?:change|correct|update|set|switch|fix)\b.{0,50})\bto\b(?! (?:change|correct|fix|go|(?:the )?(?:question|item|last question|previous)))/g;
const OF_THE_SLIP = /错|改|不对|重新|[重轻滑头快]了|\b(?:wrong|mistake|change|go back|correct|fix)\b/;
const THE_LAST = /上一|上[个题道]|刚[才刚]|\b(?:last|previous)\b/;
/** In words. Up to this, a clause is an apology or a hesitation. */
const PLAIN_CLAUSE = 2.5;

function trimmed(words: string): string {
  return words
    .replace(
      /,? ?(?:而?不是|\b(?:instead of|rather than)\b)(?<!^.{0,2}).*$|, not .*$|(?<=\w{3} \w+) not \d.*$| (?:for|on)(?: the)?(?: last one| previous one)? {0,3}$/,
      "",
    )
    .replace(/^[\s:,"“]+|^ ?(?:is|was|是)|(?:[\s.。!?"”]|吧|吗|才对|please|instead){1,8}$/g, "")
    .trim();
}

/** The item's number, and the words that may hold the new answer. */
function findCorrection(words: string): { item: number | null; rest: string | null } {
  const text = words.slice(0, LONGEST_CORRECTION).replace(/,? actually[.!]?$/, "");
  const match = ITEM.exec(text);
  const { zh, numbered, en, digit, word } = match?.groups ?? {};
  const item = word ? EN_ORDINALS.indexOf(word) + 1 : exactNumber(zh ?? numbered ?? en ?? digit ?? "");

  // The item's own number must not be taken for the answer.
  const others = match ? text.replace(match[0], " ") : text;
  const marker = matchesOf(others, NEW_ANSWER).at(-1);
  const subject = BY_SUBJECT.exec(others) ?? /上一[个题条道]/.exec(others);
  const clauses = others
    .slice(subject ? subject.index + subject[0].length : 0)
    .split(/,(?! not )|(?<=\p{Script=Han}) /u);

  // With no word to mark it, the new answer follows the subject or an opening apology.
  const unmarked = clauses.slice(subject ? 0 : 1).filter((clause) => !OF_THE_SLIP.test(clause));
  const rest = trimmed(marker ? others.slice(marker.index + marker[0].length) : (unmarked.at(-1) ?? ""));
  return { item, rest: rest === "" || OF_THE_SLIP.test(rest) ? null : rest };
}

const lastLine = (wording: string): string => wording.split("\n").at(-1)?.toLowerCase() ?? "";

/** The questions that share a word with the subject. */
function sharingWord<One extends Asked>(subject: string, questions: readonly One[]): One[] {
  const pieces = /^[a-z]/.test(subject) ? [subject.slice(0, STEM)] : [subject.slice(0, 2), subject.slice(-2)];
  return questions.filter(({ wording }) =>
    Object.values(wording).some((asked) => pieces.some((piece) => lastLine(asked).includes(piece))),
  );
}

/** 吃饭那题 is the item on appetite: the encoder finds the same complaint in both. */
async function sharingComplaint(
  { encoder }: Means,
  subject: string,
  scene: Scene,
): Promise<Scene["answered"]> {
  const sharesOf = async (words: string): Promise<number[]> => {
    const symptom = (await encoder.judge(perceiveText(words)))?.symptom;
    return SYMPTOMS.map((name) => (symptom?.[name] ?? 0) / (total(symptom, SYMPTOMS) || 1));
  };

  const own = await sharesOf(subject);
  const alike: Scene["answered"] = [];
  for (const asked of scene.answered.filter(({ role }) => role === "item").slice(-MOST_ITEMS_COMPARED)) {
    const theirs = await sharesOf(lastLine(asked.wording[/^[a-z]/.test(subject) ? "en" : "zh-CN"]));
    if (own.reduce((sum, share, at) => sum + share * (theirs[at] ?? 0), 0) >= SAME_COMPLAINT)
      alike.push(asked);
  }
  return alike;
}

/** Among a scale's items, a clause that tells neither the slip nor the new answer may be naming one. */
function otherClause({ grammar }: Means, text: string, rest: string | null): string | undefined {
  return text
    .split(/[,.。] ?|(?<=\p{Script=Han}) /u)
    .filter((clause) => !OF_THE_SLIP.test(clause))
    .find(
      (clause) =>
        !(rest && (clause.includes(rest) || rest.includes(clause))) &&
        wordsBeyond(clause, grammar) > PLAIN_CLAUSE,
    );
}

/** Undefined if the message names no subject. */
async function bySubject(
  means: Means,
  text: string,
  rest: string | null,
  scene: Scene,
): Promise<Scene["answered"] | undefined> {
  const { zh, en, about } = BY_SUBJECT.exec(text)?.groups ?? {};
  const isOpen = scene.answered.at(-1)?.role === "item" && scene.answered.length > 1 && !THE_LAST.test(text);
  const subject = zh ?? en ?? about ?? (isOpen ? otherClause(means, text, rest) : undefined);
  if (!subject) return undefined;

  const named = sharingWord(subject, scene.answered);
  return named.length > 0 ? named : sharingComplaint(means, subject, scene);
}

/** Whether the message names, by its number or its subject, a question that was answered before. */
export function namesEarlierItem({ grammar }: Means, text: TextPercept, scene: Scene): boolean {
  const { answered, question } = scene;
  const { zh, en, about, zhItem, enItem } = BY_SUBJECT.exec(text.clean)?.groups ?? {};
  if (question?.role === "item" && answered.length > 0) {
    // "The worst one" need not be a question at all, while 那题 always is.
    if ((enItem ?? about) && sharingWord(en ?? about ?? "", answered).length === 1) return true;
    if (zhItem && sharingWord(zh ?? "", [question]).length === 0) return true;
  }

  const { item } = findCorrection(grammar.reword(text.clean).text);
  return answered.some(({ number, id }) => number === item && id !== question?.id);
}

/** A new answer that is not sure stores nothing: its question is put again. */
export async function readCorrection(means: Means, text: TextPercept, scene: Scene): Promise<Command> {
  const { item, rest } = findCorrection(means.grammar.reword(text.clean).text);
  const named =
    item === null
      ? await bySubject(means, text.clean, rest, scene)
      : scene.answered.filter(({ number }) => number === item);
  const meant = named ? named[0] : scene.answered.at(-1);
  if (rest === null || (named && named.length !== 1))
    return { type: "correct", question: named && meant?.id };

  // With no number, "it's three weeks, not two" belongs to the latest question that takes such an answer.
  const others = !named ? scene.answered.filter(({ role, type }) => role !== "item" && type !== "text") : [];
  for (const asked of new Set([meant, ...others.toReversed().slice(0, MOST_QUESTIONS_TRIED)])) {
    const heard = asked && (await readApart(means, asked, perceiveText(rest), scene));
    if (heard?.type === "answer" && heard.value !== null)
      return { type: "correct", question: asked?.id, value: heard.value };
  }
  return { type: "correct", question: meant?.id };
}
