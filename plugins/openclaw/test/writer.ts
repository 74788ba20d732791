/** A process of its own that records entries: `writer.ts FOLDER KEY COUNT`, then `crash` to die before saving. */

import { readSettings } from "../src/settings.js";
import { StateFile } from "../src/state/state-file.js";

const [folder = "", key = "", count, ending] = process.argv.slice(2);
const file = new StateFile(folder);
const settings = readSettings({ historySize: 1000 }, {});

for (let n = 0; n < Number(count); n += 1) {
  const entry = {
    timestamp: new Date().toISOString(),
    label: "sad",
    intensity: "low",
    reason: "",
    confidence: 1,
  } as const;
  file.add({ kind: "record", side: "users", key, entry });
  if (ending !== "crash") await file.save(settings, console.error);
}

if (ending === "crash") process.kill(process.pid, "SIGKILL");
