import { defineConfig } from "vitest/config";

const exclude = ["**/node_modules/**", "**/dist/**", ".cache/**"];

// Limits are generous because a slow machine is no fault; speed is shown by the benchmarks.
const patience = { testTimeout: 120_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["**/*.test.ts"],
          exclude: [...exclude, "**/*.browser.test.ts", "**/*.full.test.ts"],
          // Files share a worker, so the content and the weights are loaded once and not for each of them.
          isolate: false,
          maxWorkers: "100%",
          unstubEnvs: true,
          restoreMocks: true,
          ...patience,
        },
      },
      {
        test: {
          name: "browser",
          include: ["**/*.browser.test.ts"],
          exclude,
          fileParallelism: false,
          ...patience,
        },
      },
      {
        test: { name: "full", include: ["**/*.full.test.ts"], exclude, fileParallelism: false, ...patience },
      },
    ],
  },
});
