import { defineConfig } from "vitest/config";
import { commonConfig } from "./scripts/lib/bundle.mjs";

export default defineConfig({
  ...commonConfig(),
  test: {
    include: ["tests/**/*.test.mjs"],
    // So that the tests typeset with the same trimmed KaTeX as the page.
    server: { deps: { inline: ["katex"] } },
    // By default Vitest leaves a core free, which is half of a small machine.
    maxWorkers: "100%",
    reporters: ["dot"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
