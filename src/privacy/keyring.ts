import { createHmac, randomBytes } from "node:crypto";
import { CareloopError } from "../common/errors.js";
import type { Database, Transaction } from "../store/database.js";
import { type Cipher, createCipher, decrypt, encrypt, KEY_BYTES } from "./cipher.js";
import { createMasterKeyFile, describeSource, type MasterKeySource, readMasterKey } from "./master-key.js";

/** The master key wraps these alone, so that rotating it is one small transaction and no id changes. */
const KEY_NAMES = ["ids", "people", "system", "risk", "audit"] as const;
type Keys = Record<(typeof KEY_NAMES)[number], Buffer>;

const REF_BYTES = 16;

export interface Keyring {
  /** A keyed one-way id. Each domain gives the same person an unrelated one. */
  ref(domain: string, id: string): string;
  /** For pointers and for the service's own secrets. */
  system: Cipher;
  /** For high-risk records alone. */
  risk: Cipher;
  signAudit(text: string): string;
  wrapPersonKey(key: Buffer, ref: string): Buffer;
  unwrapPersonKey(wrapped: Uint8Array, ref: string): Buffer;
}

async function createKeys(trx: Transaction, source: MasterKeySource): Promise<void> {
  const master = readMasterKey(source) ?? createMasterKeyFile(source.file);
  const rows = KEY_NAMES.map((name) => ({ name, wrapped: encrypt(master, randomBytes(KEY_BYTES), name) }));
  await trx.sql.insertInto("keyring").values(rows).execute();
}

async function unwrapKeys(trx: Transaction, source: MasterKeySource): Promise<Keys> {
  const master = readMasterKey(source);
  if (!master) {
    throw new CareloopError(
      "missing_master_key",
      `The database is encrypted, and its master key is missing. Put the key back at ${source.file}, or set CARELOOP_MASTER_KEY or CARELOOP_MASTER_KEY_FILE.`,
    );
  }

  const rows = await trx.sql.selectFrom("keyring").selectAll().execute();
  try {
    return Object.fromEntries(
      rows.map(({ name, wrapped }) => [name, decrypt(master, wrapped, name)]),
    ) as Keys;
  } catch {
    throw new CareloopError(
      "wrong_master_key",
      `The master key in ${describeSource(source)} is not the one that this database was encrypted with.`,
    );
  }
}

export async function openKeyring(database: Database, source: MasterKeySource): Promise<Keyring> {
  const keys = await database.transaction(async (trx) => {
    await trx.lock("keyring");
    if (!(await trx.sql.selectFrom("keyring").select("name").executeTakeFirst()))
      await createKeys(trx, source);
    return unwrapKeys(trx, source);
  });

  return {
    ref: (domain, id) =>
      createHmac("sha256", keys.ids).update(`${domain}\n${id}`).digest().toString("base64url", 0, REF_BYTES),
    system: createCipher(keys.system),
    risk: createCipher(keys.risk),
    signAudit: (text) => createHmac("sha256", keys.audit).update(text).digest("base64url"),
    wrapPersonKey: (key, ref) => encrypt(keys.people, key, ref),
    unwrapPersonKey: (wrapped, ref) => decrypt(keys.people, wrapped, ref),
  };
}
