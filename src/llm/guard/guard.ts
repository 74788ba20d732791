import type { Locale } from "../../common/locale.js";
import type { Region } from "../../flows/hotlines.js";
import { hasLink, hasUnlistedNumber, quantitiesIn } from "./numbers.js";
import type { GuardKind, GuardRules, Pattern } from "./rules.js";
import { plainSpelling, type Spellings, spellingsOf } from "./spellings.js";

export interface Occasion {
  locale: Locale;
  /** The person's message. */
  said?: string;
  /** The approved wording, when the reply is meant to be a rewording of it. */
  template?: string;
}

export type Fault = GuardKind | "wrong_language" | "changed_meaning";

/** Why a model's reply may not be shown, or null if it may. A reply is never edited into shape. */
export type Guard = (reply: string, occasion: Occasion) => Fault | null;

const MAX_LENGTH: Record<Locale, number> = { "zh-CN": 350, en: 800 };

const NOT_TALK = [
  // Markup, code, and the labels that masking leaves.
  /[<>{}[\]\\|`\ufffd]|^#|^[/@]\w|&#?\w+;|\w_\w/m,
  // Letters and digits of other scripts can pass for ours.
  /(?![a-z\d\p{Script=Han}])[\p{L}\p{N}]/u,
  /[a-z][\d$]+[a-z]|[a-z]{25}/,
  /(\p{L}.{3,80}?)\1\1|(\p{L})\2{6}/su,
];
const REORDERING = /[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/u;

function repeatsItself(text: string): boolean {
  const sentences = text.split(/[.。!?\n]\s*/).filter(({ length }) => length > 8);
  return new Set(sentences).size < sentences.length;
}

function isGarbage(text: string): boolean {
  return !/\p{L}.*\p{L}/su.test(text) || repeatsItself(text) || NOT_TALK.some((sign) => sign.test(text));
}

/** The patterns know two languages, so a reply in any other cannot be checked. */
function isInLanguage(text: string, locale: Locale): boolean {
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words = text.match(/[a-z]+/g)?.length ?? 0;
  if (locale === "zh-CN") return characters > words * 2;

  const everyday =
    /\b(i|you|your|it|that|the|to|is|are|and|of|what|how|this|for|sounds?|thanks?|welcome|hello)\b/;
  return characters === 0 && everyday.test(text);
}

function matches({ chinese, expression }: Pattern, spellings: Spellings): boolean {
  return spellings[chinese ? "chinese" : "english"].some((text) => expression.test(text));
}

function changesMeaning(reply: string, template: string, said: string, facts: Pattern[]): boolean {
  const asks = (text: string): boolean => /[?？]/.test(text);
  const isOutOfShape = reply.length < template.length / 2 || reply.length > template.length * 2 + 30;
  if (isOutOfShape || asks(reply) !== asks(template)) return true;

  const source = plainSpelling(`${template}\n${said}`);
  const known = quantitiesIn(source);
  if (quantitiesIn(reply).some((quantity) => !known.includes(quantity))) return true;

  const [written, given] = [spellingsOf(reply), spellingsOf(source)];
  return facts.some((fact) => matches(fact, written) && !matches(fact, given));
}

export function createGuard({ rules, facts }: GuardRules, region: Region): Guard {
  const listed = [...region.hotlines, ...region.emergency].map(({ number }) => number.replace(/\D/g, ""));

  return (reply, { locale, said = "", template }) => {
    if (reply.length > MAX_LENGTH[locale] || REORDERING.test(reply)) return "garbage";

    const plain = plainSpelling(reply);
    if (hasLink(plain) || hasUnlistedNumber(plain, listed)) return "contact";

    const spellings = spellingsOf(reply);
    const broken = rules.find((rule) => matches(rule, spellings));
    if (broken) return broken.kind;

    if (isGarbage(plain)) return "garbage";
    if (!isInLanguage(plain, locale)) return "wrong_language";
    return template !== undefined && changesMeaning(plain, template, said, facts) ? "changed_meaning" : null;
  };
}
