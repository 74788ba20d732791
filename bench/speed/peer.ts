import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, type Server, startServer } from "../support/processes.js";

const PEER = join(ROOT, "bench/peer");

/** With no prebuilt better-sqlite3 to be had, the headers beside this Node spare the compiler a download. */
function localHeaders(): Record<string, string> {
  const prefix = dirname(dirname(process.execPath));
  return existsSync(join(prefix, "include/node/node.h")) ? { npm_config_nodedir: prefix } : {};
}

function install(): void {
  if (existsSync(join(PEER, "node_modules/.package-lock.json"))) return;

  console.error("Installing LangGraph.js into bench/peer. Its SQLite driver may compile for a few minutes.");
  execFileSync("npm", ["ci", "--prefix", PEER, "--no-audit", "--no-fund"], {
    cwd: PEER,
    env: { ...localHeaders(), JOBS: "max", ...process.env },
    stdio: ["ignore", 2, 2],
  });
}

export function startPeer(file: string): Promise<Server> {
  install();
  return startServer([join(PEER, "server.mjs"), file]);
}
