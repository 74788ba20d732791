import { randomBytes } from "node:crypto";
import { existsSync, linkSync, rmSync, writeFileSync } from "node:fs";
import { CareloopError } from "../common/errors.js";
import { readTextFile } from "../resources/text-file.js";
import { KEY_BYTES } from "./cipher.js";

export interface MasterKeySource {
  /** The key itself, from the environment. It wins over the file. */
  value?: string;
  file: string;
}

export function describeSource(source: MasterKeySource): string {
  return source.value ? "CARELOOP_MASTER_KEY" : source.file;
}

function parseKey(text: string, source: MasterKeySource): Buffer {
  const written = text.trim();
  const key = Buffer.from(written, /^[0-9a-f]{64}$/i.test(written) ? "hex" : "base64");
  if (key.length === KEY_BYTES) return key;

  throw new CareloopError(
    "bad_master_key",
    `${describeSource(source)} must hold ${KEY_BYTES} bytes in base64 or hex.`,
  );
}

export function readMasterKey(source: MasterKeySource): Buffer | null {
  if (source.value) return parseKey(source.value, source);
  return existsSync(source.file) ? parseKey(readTextFile(source.file), source) : null;
}

/** The file appears whole or not at all, and never replaces another. */
export function createMasterKeyFile(file: string): Buffer {
  const key = randomBytes(KEY_BYTES);
  const draft = `${file}.${process.pid}.new`;

  writeFileSync(draft, `${key.toString("base64")}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } finally {
    rmSync(draft);
  }
  return key;
}
