import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BUILD_STAMP = join(ROOT, "dist", ".built-from");

const SOURCES = ["src", "web", "content", "models", "plugins/openclaw/src", "scripts", "package-lock.json"];

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => (name === "node_modules" ? [] : filesIn(join(path, name))));
}

export function fingerprintOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesIn(join(ROOT, path)))) {
    if (!file.endsWith(".test.ts")) hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

export function sourceFingerprint() {
  return fingerprintOf(SOURCES);
}
