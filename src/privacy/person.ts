import type { Locale } from "../common/locale.js";
import type { Cipher } from "./cipher.js";

export const CONSENT_PURPOSES = ["service", "voice", "server_speech", "face", "wearables", "model"] as const;
export type ConsentPurpose = (typeof CONSENT_PURPOSES)[number];

const ADULT_AGE = 18;

export interface Consent {
  /** The version of the wording that was agreed to. */
  version: number;
  at: number;
}

export interface EmergencyContact {
  name: string;
  phone: string;
  relation?: string;
  /** The contact may be the danger. */
  doNotContact: boolean;
}

export interface Identity {
  locale: Locale;
  timeZone: string;
  createdAt: number;
  consents: Partial<Record<ConsentPurpose, Consent>>;
  /** One for each signed-in device. */
  tokens: { hash: string; usedOn: number }[];
  age?: number;
  guardianAgreedAt?: number;
  occupation?: string;
  callbackNumber?: string;
  emergencyContact?: EmergencyContact;
}

/** A person whose key has been opened. */
export interface Person extends Cipher {
  id: string;
  identity: Identity;
  /** Their one-way id in one domain of the store. */
  ref(domain: string): string;
}

export function hasConsent(person: Person, purpose: ConsentPurpose): boolean {
  return person.identity.consents[purpose] !== undefined;
}

export function isMinor({ age }: Identity): boolean {
  return age !== undefined && age < ADULT_AGE;
}
