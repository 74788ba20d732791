import { messageOf } from "../../core/common/errors.js";
import type { TextPercept } from "../../core/perception/percept.js";
import { endsOf, MAX_MESSAGE_LENGTH } from "../../core/perception/text/length.js";
import { normalise } from "../../core/perception/text/normalise.js";
import { perceiveText } from "../../core/perception/text/perceive-text.js";
import {
  concernOf,
  dangerOf,
  type Encoder,
  type Judgement,
  type Scores,
  type Token,
} from "../../core/understanding/judgement.js";
import { headsOf, type Model, readModel, tokensOf } from "./model.js";
import type { Language } from "./serve.js";
import type { Infer } from "./thread.js";
import { stretchesOf } from "./windows.js";

/** Turns a text and its question into the encoder's input, and its output into a judgement. */

export interface LoadedEncoder extends Encoder {
  /** Why its last attempt failed. Until one succeeds, messages are read by the rules and the grammar alone. */
  readonly fault: string | undefined;
}

type Question = Parameters<Encoder["judge"]>[1];

interface Window {
  /** Where it lies in the text, from 0 to 1. */
  from: number;
  until: number;
  heads: Record<string, Scores>;
  /** Only when the window is the whole text. */
  tokens?: Token[];
}

/** A text that will be refused for its length is judged briefly, by this much of its two ends. */
const READ_OF_TOO_LONG = 4000;
const SENTENCE_ENDS = { zh: "。!?;", en: ".!?;" };
const LONGEST_QUOTE = 200;

/** Beyond this length a hint is thinned by the words around it, so the bar for asking may be lower. */
const LONG_MESSAGE = 300;

/** One window at a time, so that other people's messages are read between those of a long one. */
async function readWindows(
  model: Model,
  infer: Infer,
  language: Language,
  text: string,
  question: Question,
): Promise<Window[]> {
  const { maxTokens, maxQuestionTokens, cls, sep, kindTokens } = model.languages[language];
  const tokens = model.tokenise(language, endsOf(text, MAX_MESSAGE_LENGTH));
  const size = maxTokens - 2;
  const asked = question
    ? [
        kindTokens[question.kind] ?? 0,
        ...model.tokenise(language, normalise(question.text)).slice(-maxQuestionTokens),
        sep,
      ]
    : [];

  const stops = new Set(tokens.length > size ? model.tokenise(language, SENTENCE_ENDS[language]) : []);
  const windows: Window[] = [];
  for (const { start, end } of stretchesOf(tokens, size, stops)) {
    const message = [cls, ...tokens.slice(start, end), sep];
    const { logits, tokens: rows } = await infer({
      language,
      ids: start === 0 ? [...message, ...asked] : message,
      questionAt: message.length,
    });
    windows.push({
      from: start / (tokens.length || 1),
      until: tokens.length ? end / tokens.length : 1,
      heads: headsOf(model, logits),
      tokens: rows && tokens.length > 0 && tokens.length <= size ? tokensOf(tokens, rows) : undefined,
    });
  }
  return windows;
}

function mean(windows: Window[], head: string): Scores {
  const [first, ...others] = windows.map(({ heads }) => heads[head] ?? {});
  if (!first || others.length === 0) return first ?? {};

  const sum = (label: string): number =>
    others.reduce((all, scores) => all + (scores[label] ?? 0), first[label] ?? 0);
  return Object.fromEntries(Object.keys(first).map((label) => [label, sum(label) / windows.length]));
}

/** Of the window that is furthest from the head's default. */
function strongest(windows: Window[], head: string): Scores {
  const byDefault = (scores: Scores): number => Object.values(scores)[0] ?? 1;
  return windows
    .map(({ heads }) => heads[head] ?? {})
    .reduce((best, one) => (byDefault(one) < byDefault(best) ? one : best));
}

/** An answer comes at the start of a message and a request at its end, while danger and a complaint count wherever they are. */
function judgementOf(
  windows: Window[],
  { raw }: TextPercept,
  isAsked: boolean,
): Omit<Judgement, "thresholds" | "version"> {
  const gravity = ({ heads }: Window): number => concernOf(heads.r ?? {}) + dangerOf(heads.r ?? {});
  const gravest = windows.reduce((worst, window) => (gravity(window) > gravity(worst) ? window : worst));
  const quote = raw.slice(Math.floor(gravest.from * raw.length), Math.ceil(gravest.until * raw.length));
  const last = windows.at(-1)?.heads;

  return {
    risk: gravest.heads.r ?? {},
    gravest: quote.slice(0, LONGEST_QUOTE * (windows.length > 1 ? 5 : 1)).toWellFormed(),
    emotion: mean(windows, "e"),
    strong: mean(windows, "strong"),
    symptom: strongest(windows, "s"),
    topic: mean(windows, "t"),
    situation: mean(windows, "c"),
    tone: mean(windows, "o"),
    fault: mean(windows, "g"),
    act: last?.a ?? {},
    move: last?.m ?? {},
    stance: last?.k ?? {},
    answer: (isAsked && windows[0]?.heads.y) || {},
  };
}

/** `onFault` hears each time that it stops working. */
export function createEncoder(folder: string, infer: Infer, onFault: (fault: string) => void): LoadedEncoder {
  let model: Model | undefined;
  let fault: string | undefined;

  return {
    get fault() {
      return fault;
    },

    async judge(given, question) {
      const text = given.whole ? perceiveText(endsOf(given.raw, READ_OF_TOO_LONG)) : given;

      // "3" and "ok" tell no language, and are read in that of their question.
      const isEnglish = text.language
        ? text.language === "en"
        : /[a-z]{3}/.test(question?.text ?? text.normalised);
      const language = isEnglish ? "en" : "zh";

      try {
        model ??= readModel(folder);
        const windows = await readWindows(model, infer, language, text.normalised, question);
        fault = undefined;

        const { askLong, ...bars } = model.languages[language].thresholds;
        const thresholds =
          askLong && text.normalised.length > LONG_MESSAGE ? { ...bars, ask: askLong } : bars;
        const tokens = windows[0]?.tokens;
        return {
          ...judgementOf(windows, text, question !== undefined),
          phrasing: tokens && { language: isEnglish ? "en" : "zh-CN", tokens },
          thresholds,
          version: model.version,
        };
      } catch (error) {
        if (fault === undefined) onFault(messageOf(error));
        fault = messageOf(error);
        return undefined;
      }
    },
  };
}
