import type { Wake } from "../flows/scheduler.js";
import { type ConversationState, initialState } from "../flows/state.js";
import type { Keyring } from "../privacy/keyring.js";
import { personGone } from "../privacy/people.js";
import type { Person } from "../privacy/person.js";
import type { Queryable, Transaction } from "../store/database.js";

export interface Stored {
  state: ConversationState;
  version: number;
  lastSeq: number;
}

export const conversationOf = (person: Person): string => person.ref("conversation");

export async function createState(trx: Transaction, keyring: Keyring, person: Person): Promise<void> {
  await trx.sql
    .insertInto("conversations")
    .values({
      ref: conversationOf(person),
      version: 0,
      last_seq: 0,
      pointer: keyring.system.seal(person.id, "conversation"),
      sealed: person.seal(initialState(), "state"),
      wake_at: null,
      wake_urgent: 0,
    })
    .execute();
}

export async function loadState(db: Queryable, person: Person): Promise<Stored> {
  const row = await db.sql
    .selectFrom("conversations")
    .select(["version", "last_seq", "sealed"])
    .where("ref", "=", conversationOf(person))
    .executeTakeFirst();
  if (!row) throw personGone();

  // A field that a later release adds starts from its default.
  const state = { ...initialState(), ...person.open<ConversationState>(row.sealed, "state") };
  return { state, version: row.version, lastSeq: row.last_seq };
}

/** False if the state is no longer the one that was read. */
export async function saveState(
  trx: Transaction,
  person: Person,
  next: Stored,
  wake: Wake | null,
): Promise<boolean> {
  const { numUpdatedRows } = await trx.sql
    .updateTable("conversations")
    .set({
      version: next.version,
      last_seq: next.lastSeq,
      sealed: person.seal(next.state, "state"),
      wake_at: wake && Math.ceil(wake.at),
      wake_urgent: wake?.urgent ? 1 : 0,
    })
    .where("ref", "=", conversationOf(person))
    .where("version", "=", next.version - 1)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
