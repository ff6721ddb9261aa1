import { expect, onTestFinished, test } from "vitest";
import { startDevServer } from "../../scripts/lib/dev-server.mjs";
import { browser, reader } from "../support/browser.mjs";

test("the server of `npm run dev` runs a lesson from the sources", async () => {
  // A cache of its own, so as not to disturb a server that is running.
  const server = await startDevServer(0, { cacheDir: "../build/dev-server-test", logLevel: "warn" });
  onTestFinished(() => server.close());
  const page = await browser.newPage();
  // The first visit waits for Vite to prepare the packages.
  page.setDefaultTimeout(100_000);
  await page.goto(`${server.resolvedUrls.local[0]}#lesson=kmeans&data=duda-hart&lang=en`);
  const lab = reader(page);
  await lab.settle();
  await lab.press("Finish");
  expect(await lab.status()).toContain("(−2.176, 1.684)");
});
