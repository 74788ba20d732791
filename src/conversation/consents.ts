import { createHash } from "node:crypto";
import { CareloopError } from "../common/errors.js";
import { LOCALES, type Locale } from "../common/locale.js";
import type { Config } from "../config/config.js";
import { initialState } from "../flows/state.js";
import { contextOf } from "../flows/step.js";
import { words } from "../flows/wording/speak.js";
import {
  CONSENT_PURPOSES,
  type Consent,
  type ConsentPurpose,
  hasConsent,
  type Person,
} from "../privacy/person.js";
import { type RecordKind, removeRecords } from "../privacy/records.js";
import type { Transaction } from "../store/database.js";
import { applyEvent } from "./commit.js";
import type { ConversationContext } from "./context.js";
import { newcomerFacts } from "./facts.js";

/** What is held only because of one consent, and goes when it is withdrawn. */
const RECORDS_OF: Partial<Record<ConsentPurpose, RecordKind>> = {
  voice: "voice_baseline",
  wearables: "body",
};

export interface ConsentWording {
  purpose: ConsentPurpose;
  version: number;
  title: string;
  text: string;
}

function isOffered(config: Config, purpose: ConsentPurpose): boolean {
  if (purpose === "service" || purpose === "server_speech") return true;
  return !config.formsOnly && (purpose === "model" ? config.llm !== undefined : config.signals[purpose]);
}

function wordingOf({ script }: ConversationContext, key: string, locale: Locale): string {
  return words(contextOf(script, newcomerFacts(0, locale, "UTC"), initialState()), key);
}

/** The version follows from the wording, so an edit of it, or of a retention period, cannot go unnumbered. */
function versionOf(context: ConversationContext, purpose: ConsentPurpose): number {
  const texts = LOCALES.map((locale) => wordingOf(context, `consent.${purpose}`, locale));
  return createHash("sha256").update(texts.join("\n")).digest().readUIntBE(0, 3);
}

export function offeredConsents(context: ConversationContext, locale: Locale): ConsentWording[] {
  return CONSENT_PURPOSES.filter((purpose) => isOffered(context.config, purpose)).map((purpose) => ({
    purpose,
    version: versionOf(context, purpose),
    title: wordingOf(context, `consent.${purpose}.title`, locale),
    text: wordingOf(context, `consent.${purpose}`, locale),
  }));
}

export function consentTo(context: ConversationContext, purpose: ConsentPurpose): Consent {
  if (!isOffered(context.config, purpose))
    throw new CareloopError("not_offered", `This service has not switched on "${purpose}".`);
  return { version: versionOf(context, purpose), at: context.clock() };
}

export async function setConsent(
  context: ConversationContext,
  trx: Transaction,
  before: Person,
  change: { purpose: ConsentPurpose; given: boolean },
): Promise<Person> {
  const { purpose, given } = change;
  const consent = given ? consentTo(context, purpose) : undefined;
  const person = await context.people.update(trx, before.id, ({ consents }) => {
    if (consent) consents[purpose] = consent;
    else delete consents[purpose];
  });

  const held = RECORDS_OF[purpose];
  if (!given && held) await removeRecords(trx, person, held);
  if (!given && purpose === "service" && hasConsent(before, purpose))
    await applyEvent(context, trx, person, { type: "consent_withdrawn" });

  await context.audit.record(trx, {
    actor: "person",
    action: "consent.change",
    personId: person.id,
    detail: { note: `${given ? "gave" : "withdrew"} ${purpose}` },
  });
  return person;
}
