import { execFile } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const ROOT = join(import.meta.dirname, "../..");
const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
};
export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = process.env.CHROMIUM_PATH
    ? [process.env.CHROMIUM_PATH]
    : folders.flatMap((folder) => CHROMIUM_NAMES.map((name) => join(folder, name)));

  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error("These tests need Chromium. Put it on PATH, or name it in CHROMIUM_PATH.");
  return found;
}

function changedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Builds the pages if anything under web/ is newer than the last build. */
export async function buildPages(): Promise<void> {
  const builtAt = changedAt(join(ROOT, "dist/web/chat/index.html"));
  const stale = readdirSync(join(ROOT, "web"), { recursive: true, encoding: "utf8" })
    .filter((file) => !file.endsWith(".test.ts"))
    .some((file) => changedAt(join(ROOT, "web", file)) > builtAt);
  if (!stale) return;

  // The test runner's NODE_ENV would otherwise select React's development build.
  await promisify(execFile)(
    process.execPath,
    ["node_modules/vite/bin/vite.js", "build", "-c", "web/vite.config.ts"],
    { cwd: ROOT, env: { ...process.env, NODE_ENV: "production" } },
  );
}

export async function launchBrowser(args: string[] = []): Promise<Browser> {
  await buildPages();
  return chromium.launch({ executablePath: findChromium(), args });
}

/** Collects uncaught errors and breaches of the content security policy, for a test to expect none. */
export function watchForErrors(page: Page): string[] {
  const errors: string[] = [];

  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  return errors;
}

/** What axe finds on the page as it stands, in light and in dark. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  const faults: string[] = [];

  for (const colorScheme of ["dark", "light"] as const) {
    // Without motion nothing is caught half faded in.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();

    for (const { id, nodes } of violations) {
      faults.push(...nodes.map((node) => `${colorScheme}: ${id} at ${node.target}: ${node.failureSummary}`));
    }
  }

  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
  return faults;
}
