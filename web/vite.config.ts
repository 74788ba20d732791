import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const root = import.meta.dirname;

const pages = readdirSync(root)
  .map((name) => [name, join(root, name, "index.html")] as const)
  .filter(([, file]) => existsSync(file));

export default defineConfig({
  root,
  publicDir: join(root, "chat/public"),
  plugins: [react()],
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
