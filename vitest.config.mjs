import { defineConfig } from "vitest/config";
import { common } from "./scripts/lib/bundle.mjs";

export default defineConfig({
  ...common,
  test: {
    include: ["tests/**/*.test.mjs"],
    reporters: ["dot"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
