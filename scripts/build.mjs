import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_STAMP, ROOT, sourceFingerprint } from "./fingerprint.mjs";

// Only these files of the runtime ship, so that an install does not carry its other hundred megabytes.
const ONNX_RUNTIME_FILES = ["ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm"];

function run(script, ...args) {
  // Standard output stays clean for `npm pack --json`.
  execFileSync(process.execPath, [join(ROOT, script), ...args], { cwd: ROOT, stdio: ["ignore", 2, 2] });
}

const fingerprint = sourceFingerprint();
const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });

// `npm run typecheck` checks the types; leaving that out here keeps the first start short.
run("node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json", "--noCheck");
run("node_modules/vite/bin/vite.js", "build", "-c", "web/vite.config.ts", "--logLevel", "warn");
run("plugins/openclaw/build.mjs");

mkdirSync(join(dist, "onnx-runtime"));
for (const file of ONNX_RUNTIME_FILES) {
  copyFileSync(join(ROOT, "node_modules/onnxruntime-web/dist", file), join(dist, "onnx-runtime", file));
}

chmodSync(join(dist, "cli/main.js"), 0o755);
writeFileSync(BUILD_STAMP, fingerprint);
