import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const root = import.meta.dirname;

const pages = readdirSync(root)
  .map((name) => [name, join(root, name, "index.html")] as const)
  .filter(([, file]) => existsSync(file));

const human = join(root, "../node_modules/@vladmandic/human");
const humanVersion = JSON.parse(readFileSync(join(human, "package.json"), "utf8")).version;
const faceModelsFolder = `assets/face-${humanVersion}`;

/** The deployment serves these three models itself. The one for identity, age and gender is not shipped. */
const faceModels: Plugin = {
  name: "face-models",
  generateBundle() {
    for (const model of ["blazeface", "facemesh", "emotion"]) {
      for (const file of [`${model}.json`, `${model}.bin`]) {
        const source = readFileSync(join(human, "models", file));
        this.emitFile({ type: "asset", fileName: `${faceModelsFolder}/${file}`, source });
      }
    }
  },
};

export default defineConfig({
  root,
  publicDir: join(root, "chat/public"),
  plugins: [react(), faceModels],
  define: { FACE_MODELS_PATH: JSON.stringify(`/${faceModelsFolder}/`) },
  worker: { format: "es" },
  build: {
    outDir: join(root, "../dist/web"),
    emptyOutDir: false,
    // Phones are kept for years, and the browsers inside apps lag further still.
    target: ["chrome100", "safari15.4", "firefox115"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: Object.fromEntries(pages) },
  },
});
