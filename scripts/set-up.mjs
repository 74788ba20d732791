// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_STAMP, ROOT, sourceFingerprint } from "./fingerprint.mjs";

const OLDEST_NODE = "20.19";

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(read(join(ROOT, "package.json")));
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) =>
      JSON.parse(read(join(ROOT, "node_modules", name, "package.json")) || "{}").version === version,
  );
}

function run(doing, command) {
  console.error(`${doing}…`);
  try {
    execSync(command, { cwd: ROOT, stdio: ["ignore", 2, 2] });
  } catch {
    console.error(`${doing} failed. The cause is above.`);
    process.exit(1);
  }
}

if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
  console.error(`Careloop needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (!isInstalled())
  run(
    "Installing",
    "npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund",
  );
if (read(BUILD_STAMP) !== sourceFingerprint()) run("Building", `"${process.execPath}" scripts/build.mjs`);
