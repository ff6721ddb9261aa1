import { installProbes } from "./in-page.mjs";
import { requireRight, table, verdict } from "./measure.mjs";
import { browser, close, origin } from "./site.mjs";

/** Each lesson at a step with a full picture. A drag must give 50 new results a second, unless a number follows. */
const VIEWS = [
  ["bayes-rule", "step=last"],
  ["parzen", "data=overlapping&step=last"],
  ["parzen", "data=overlapping&features=1&step=last"],
  ["parzen", "data=overlapping&window=variable&step=last"],
  ["parzen-classifier", "data=overlapping"],
  ["gaussian", "data=overlapping&step=4"],
  ["kmeans", "data=overlapping&step=4"],
  ["em", "data=overlapping&step=4"],
  ["em", "data=coins&step=4"],
  ["parzen-classifier", "data=strings"],
  ["growing-em", "data=overlapping&step=1"],
  ["bayesian-learning", "data=overlapping&step=last", 30],
  ["bayesian-learning", "data=overlapping&known=-1&prior=normal&step=last", 30],
  ["compare", "data=overlapping&a-method=parzen&a-h=0.5&b-method=neighbours&step=last"],
  ["dimensions", "step=19"],
  ["gaussian", "data=wine&step=2"],
  ["gaussian", "data=digits"],
  ["parzen-classifier", "data=digits"],
  ["kmeans", "data=digits&step=4"],
  ["kmeans", "data=photo&step=4"],
].filter(([lesson]) => lesson.includes(process.env.LESSON ?? ""));

const LESSONS = new Set(VIEWS.map(([lesson]) => lesson));

const settle = (page) => page.locator(".lab:not([data-pending]) canvas").first().waitFor({ timeout: 120_000 });
const rateOf = (gaps) => Math.round((1000 * gaps.length) / gaps.reduce((total, gap) => total + gap, 0)) || 0;
const shown = (page) => page.locator(".right").innerText();

async function open(settings) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(installProbes);
  await page.goto(`${origin}/#${settings}`);
  await page.locator(".stage canvas").first().waitFor({ timeout: 120_000 });
  await page.evaluate(() => probes.openAll());
  return page;
}

/** Drags everything that can be dragged, each from the view as it opens. */
async function dragAll(page, settings, between) {
  const results = [];
  for (let n = 0; n < (await page.evaluate(() => probes.draggables().length)); n++) {
    results.push(await page.evaluate((index) => probes.drag(index), n));
    await between?.(results.at(-1));
    await page.evaluate((hash) => {
      location.hash = hash;
    }, settings);
    await page.waitForTimeout(200);
  }
  return results;
}

let row = table("m = 2,000", "Dragged", "Frames a second, the slowest", "New results a second, the slowest", "");
for (const [lesson, view, leastResults = 50] of VIEWS) {
  const settings = `lesson=${lesson}&${view}&m=2000`;
  const page = await open(settings);
  await settle(page);
  const drags = await dragAll(page, settings, async ({ name }) => {
    await settle(page);
    await page.waitForTimeout(550); // The address is written at most twice a second.
    const fresh = await open(page.url().split("#")[1]);
    await settle(fresh);
    requireRight((await shown(fresh)) === (await shown(page)), `${lesson} is stale after dragging ${name}`);
    await fresh.close();
  });
  const slowest = (key) =>
    drags.map((drag) => ({ name: drag.name, rate: rateOf(drag[key]) })).sort((a, b) => a.rate - b.rate)[0];
  const [frames, results] = [slowest("frames"), slowest("results")];
  const met = frames.rate >= 50 && results.rate >= leastResults;
  row(
    [lesson, ...view.split("&").filter((setting) => setting !== "data=overlapping")].join(" "),
    drags.map(({ name }) => name).join(" "),
    `${frames.rate} (${frames.name})`,
    `${results.rate} (${results.name})`,
    verdict(met),
  );
  await page.close();
}

row = table("m = 100,000", "Longest task, ms", "Pause shows after, ms", "A new setting is taken up after, ms", "");
for (const [lesson, view] of VIEWS.filter(([name], n) => VIEWS.findIndex(([other]) => other === name) === n)) {
  const settings = `lesson=${lesson}&${view.replace(/&?step=\w+/, "")}&m=100000`;
  const page = await open(settings);
  await page.waitForTimeout(1000);
  await page.evaluate(() => probes.longestTask());
  await dragAll(page, settings);
  const paused = await page.evaluate(() => probes.playAndPause());
  const taken = await page.evaluate((hash) => probes.change(hash), `lesson=${lesson}&m=200`);
  const longest = await page.evaluate(() => probes.longestTask());
  row(
    lesson,
    longest || "under 50",
    Math.round(paused),
    Math.round(taken),
    verdict(longest === 0 && paused < 100 && taken < 500),
  );
  await page.close();
}

row = table("Large data", "Measured", "Target", "");
for (const [name, settings, probe, target] of [
  [
    "Frames a second in a pan over 1,000,000 points",
    "lesson=kmeans&data=overlapping&m=1000000&step=4&zoom=-2,2;-1.6,1.6",
    "pan",
    50,
  ],
  ["Steps a second through k-means on the photograph, k = 8", "lesson=kmeans&data=photo&k=8", "steps", 20],
]) {
  const page = await open(settings);
  await settle(page);
  const rate = Math.round(await page.evaluate((which) => probes[which](), probe));
  row(name, rate, target, verdict(rate >= target));
  await page.close();
}

row = table(
  "A chapter",
  "Text after, ms",
  "First figure after, ms",
  "Longest task until then, ms",
  "Frames a second in a scroll",
  "Longest task in it, ms",
  "",
);
for (const lesson of LESSONS) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(installProbes);
  await page.goto(`${origin}/#lesson=${lesson}&tab=read`, { waitUntil: "commit" });
  const shownAfter = async (selector) => {
    const isThere = (wanted) =>
      document.querySelector("density-lab")?.shadowRoot.querySelector(wanted) && performance.now();
    return Math.round(await (await page.waitForFunction(isThere, selector)).jsonValue());
  };
  const text = await shownAfter(".document > p");
  await page.locator("density-lab-figure").first().scrollIntoViewIfNeeded();
  const figure = await shownAfter("density-lab-figure:not([data-pending])");
  await page.waitForTimeout(300);
  const opening = await page.evaluate(() => probes.longestTask());
  const rate = rateOf(await page.evaluate(() => probes.scroll()));
  const longest = await page.evaluate(() => probes.longestTask());
  row(lesson, text, figure, opening || "under 50", rate, longest || "under 50", verdict(rate >= 50 && longest === 0));
  await page.close();
}

await close();
