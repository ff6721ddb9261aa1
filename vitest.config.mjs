import { defineConfig } from "vitest/config";
import { commonConfig } from "./scripts/lib/bundle.mjs";

export default defineConfig({
  ...commonConfig(),
  test: {
    include: ["tests/**/*.test.mjs"],
    reporters: ["dot"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
