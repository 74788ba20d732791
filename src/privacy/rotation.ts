import { randomBytes } from "node:crypto";
import { realpathSync } from "node:fs";
import { CareloopError, messageOf } from "../common/errors.js";
import type { Transaction } from "../store/database.js";
import { KEY_BYTES } from "./cipher.js";
import type { PrivacyContext } from "./context.js";
import { dropOtherWraps, fingerprintOf, masterKeyFingerprints, unwrapKeys, wrapKeys } from "./keyring.js";
import { keyFileText, type MasterKeySource } from "./master-key.js";
import { replacePrivateFile } from "./private-file.js";

/**
 * A rotation has three steps: add a key, put it in the old one's place, retire the old one. After each, the key
 * that is in place opens the database, so a crash strands nobody. Running servers never read the key again.
 */

export const newMasterKey = (): Buffer => randomBytes(KEY_BYTES);

function withKeyring<Result>(
  { database }: PrivacyContext,
  source: MasterKeySource,
  work: (trx: Transaction, opened: Awaited<ReturnType<typeof unwrapKeys>>) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async (trx) => {
    await trx.lock("keyring");
    return work(trx, await unwrapKeys(trx, source));
  });
}

export function addMasterKey(context: PrivacyContext, source: MasterKeySource, next: Buffer): Promise<void> {
  return withKeyring(context, source, async (trx, { master, keys }) => {
    if (next.equals(master))
      throw new CareloopError("same_master_key", "The new master key is the one in use.");

    await wrapKeys(trx, keys, next);
    const note = `${fingerprintOf(master)} to ${fingerprintOf(next)}`;
    await context.audit.record(trx, { actor: "cli", action: "key.rotate", detail: { note } });
  });
}

/** Returns the file in which the old key is kept, since older backups still need it. */
export function replaceKeyFile(
  context: PrivacyContext,
  source: MasterKeySource,
  next: Buffer,
): Promise<string> {
  return withKeyring(context, source, async (trx, { master }) => {
    if (!(await masterKeyFingerprints(trx)).includes(fingerprintOf(next)))
      throw new CareloopError(
        "rotation_overtaken",
        "Another rotation ran meanwhile, so this one changed nothing.",
      );

    const file = realpathSync(source.file);
    const retired = `${file}.retired-${fingerprintOf(master)}`;
    try {
      replacePrivateFile(retired, keyFileText(master));
      replacePrivateFile(file, keyFileText(next));
    } catch (error) {
      throw new CareloopError(
        "cannot_write_key",
        `Cannot replace ${file}: ${messageOf(error)}. The key in it still works. To put a new key in place yourself, pass it as CARELOOP_NEW_MASTER_KEY.`,
      );
    }
    return retired;
  });
}

/** Leaves the key that is in place as the only one. Returns the fingerprints of those that went. */
export async function retireOtherKeys(context: PrivacyContext, source: MasterKeySource): Promise<string[]> {
  const retired = await withKeyring(context, source, async (trx, { master }) => {
    const others = (await masterKeyFingerprints(trx)).filter((each) => each !== fingerprintOf(master));
    if (others.length === 0) return others;

    await dropOtherWraps(trx, master);
    await context.audit.record(trx, {
      actor: "cli",
      action: "key.retire",
      detail: { note: others.join(", ") },
    });
    return others;
  });

  await context.database.scrub();
  return retired;
}
