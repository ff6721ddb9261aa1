import { defineConfig } from "vitest/config";
import { commonConfig } from "./scripts/lib/bundle.mjs";

export default defineConfig({
  ...commonConfig(),
  test: {
    include: ["tests/**/*.test.mjs"],
    // By default Vitest leaves a core free, which is half of a small machine.
    maxWorkers: "100%",
    reporters: ["dot"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
