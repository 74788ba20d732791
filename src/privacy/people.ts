import { createHash, randomBytes, randomUUID } from "node:crypto";
import { CareloopError } from "../common/errors.js";
import { type Clock, DAY } from "../common/time.js";
import type { Database, Queryable, Transaction } from "../store/database.js";
import { createCipher, KEY_BYTES } from "./cipher.js";
import type { Keyring } from "./keyring.js";
import type { Identity, Person } from "./person.js";

const TOKEN_IDLE_LIFE = 400 * DAY;
const MAX_DEVICES = 10;

export type NewIdentity = Omit<Identity, "createdAt" | "tokens">;

export interface People {
  create(trx: Transaction, identity: NewIdentity): Promise<Person>;
  /** Null once they are erased. */
  find(db: Queryable, id: string): Promise<Person | null>;
  /** Locks the person, and applies `change` to their identity as it is now. */
  update(trx: Transaction, id: string, change: (identity: Identity) => void): Promise<Person>;
  issueToken(trx: Transaction, id: string): Promise<string>;
  revokeToken(trx: Transaction, token: string): Promise<void>;
  authenticate(token: string): Promise<Person | null>;
}

export function personGone(): CareloopError {
  return new CareloopError("unauthorised", "This account no longer exists.", 401);
}

const hashOf = (token: string): string => createHash("sha256").update(token).digest("base64url");

/** A token begins with its person's id, so no table has to link tokens to people. */
const ownerOf = (token: string): string => token.split(".")[0] ?? "";

export function createPeople(options: { database: Database; keyring: Keyring; clock: Clock }): People {
  const { database, keyring, clock } = options;
  const today = (): number => Math.floor(clock() / DAY) * DAY;

  function opened(id: string, key: Buffer, identity: Identity): Person {
    const refs = new Map<string, string>();
    const ref = (domain: string): string => {
      const known = refs.get(domain) ?? keyring.ref(domain, id);
      refs.set(domain, known);
      return known;
    };
    return { id, identity, ref, ...createCipher(key) };
  }

  const people: People = {
    async create(trx, details) {
      const key = randomBytes(KEY_BYTES);
      const person = opened(randomUUID(), key, { ...details, createdAt: clock(), tokens: [] });
      const ref = person.ref("identity");

      await trx.sql
        .insertInto("people")
        .values({
          ref,
          wrapped_key: keyring.wrapPersonKey(key, ref),
          sealed: person.seal(person.identity, "identity"),
          active_on: today(),
        })
        .execute();
      return person;
    },

    async find(db, id) {
      const ref = keyring.ref("identity", id);
      const row = await db.sql
        .selectFrom("people")
        .select(["wrapped_key", "sealed"])
        .where("ref", "=", ref)
        .executeTakeFirst();
      if (!row) return null;

      const key = keyring.unwrapPersonKey(row.wrapped_key, ref);
      return opened(id, key, createCipher(key).open<Identity>(row.sealed, "identity"));
    },

    async update(trx, id, change) {
      await trx.lock(id);
      const person = await people.find(trx, id);
      if (!person) throw personGone();

      change(person.identity);
      await trx.sql
        .updateTable("people")
        .set({ sealed: person.seal(person.identity, "identity"), active_on: today() })
        .where("ref", "=", person.ref("identity"))
        .execute();
      return person;
    },

    async issueToken(trx, id) {
      const token = `${id}.${randomBytes(KEY_BYTES).toString("base64url")}`;
      await people.update(trx, id, (identity) => {
        const recent = identity.tokens.toSorted((a, b) => b.usedOn - a.usedOn).slice(0, MAX_DEVICES - 1);
        identity.tokens = [{ hash: hashOf(token), usedOn: today() }, ...recent];
      });
      return token;
    },

    async revokeToken(trx, token) {
      await people.update(trx, ownerOf(token), (identity) => {
        identity.tokens = identity.tokens.filter(({ hash }) => hash !== hashOf(token));
      });
    },

    async authenticate(token) {
      const hash = hashOf(token);
      const person = await people.find(database, ownerOf(token));
      const entry = person?.identity.tokens.find((candidate) => candidate.hash === hash);
      if (!person || !entry || today() - entry.usedOn > TOKEN_IDLE_LIFE) return null;
      if (entry.usedOn >= today()) return person;

      return database.transaction((trx) =>
        people.update(trx, person.id, (identity) => {
          for (const used of identity.tokens) if (used.hash === hash) used.usedOn = today();
        }),
      );
    },
  };
  return people;
}
