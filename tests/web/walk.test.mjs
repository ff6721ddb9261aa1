import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { newPage, open, site } from "../support/browser.mjs";
import { forgiveFailedRequests, LATER_FILES } from "../support/network.mjs";

// An impatient reader on a bad network. Whatever they do, the page ends up as a fresh one at the same address would.
// WALK_SEEDS=4,5,6 takes other walks.

const SEEDS = (process.env.WALK_SEEDS ?? "1,2").split(",").map(Number);
const BURSTS = 16;

const CLICKS = [
  "nav button, .brand, .first-page button, .next",
  "nav button",
  ".modes button",
  ".question button",
  ".experiments button",
  ".thumbnails button",
  ".buttons button:not(.primary)",
  ".step .actions button, .parameters .button button, .parameters .toggle input",
  ".tools > button:nth-last-child(-n + 2), .languages button",
  ".tools > button:nth-child(-n + 2)",
  ".failure button",
];
const SLIDERS = ".parameters > .slider [type=range], .timeline input";
const LINKS = [
  "lesson=parzen&step=last",
  "lesson=em&data=duda-hart&k=3&step=900",
  "lesson=kmeans&stage=4",
  "lesson=gaussian&stage=2&guess=1&lang=ru",
  "lesson=bayesian-learning&sigma=0.8&v=1",
  "lesson=compare&tab=exercises&variant=7",
  "lesson=kmeans&k=30&data=duda-hart&seed=x",
  "lesson=em&tab=read&section=bound",
  "lesson=em.jensen",
  "lesson=nothing",
];

const action = fc.oneof(
  { weight: 12, arbitrary: fc.tuple(fc.constant("click"), fc.constantFrom(...CLICKS), fc.nat(99)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant("slide"), fc.constant(SLIDERS), fc.nat(99), fc.nat(99)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant("link"), fc.constantFrom(...LINKS)) },
  { weight: 5, arbitrary: fc.constantFrom(["back"], ["back"], ["forward"], ["reload"]) },
);
const burst = fc.record({
  network: fc.constantFrom("quick", "slow", "slow", "failing"),
  actions: fc.array(fc.tuple(action, fc.constantFrom(0, 0, 30, 200)), { minLength: 2, maxLength: 6 }),
});

/** Runs in the page. It waits for nothing, and what is not there is not pressed. */
function act([kind, first, second, third]) {
  const root = document.querySelector("density-lab")?.shadowRoot;
  const any = (selector, n) =>
    [...(root?.querySelectorAll(selector) ?? [])].at(n % root?.querySelectorAll(selector).length);
  if (kind === "link") location.hash = first;
  if (kind === "back" && navigation.canGoBack) history.back();
  if (kind === "forward") history.forward();
  if (kind === "click") root?.querySelector("dialog")?.close();
  if (kind === "click") any(first, second)?.click();
  const slider = kind === "slide" && any(first, second);
  if (!slider) return;
  // The far end of some sliders starts seconds of work.
  slider.value = Number(slider.min) + (slider.max - slider.min) * (0.2 + third / 400);
  slider.dispatchEvent(new Event("input"));
}

/** Runs in the page: all that it says, and the state of each control. */
function look() {
  const lab = document.querySelector("density-lab").shadowRoot.querySelector(".lab");
  // What starts only when it is seen, and what this reader has read.
  const varying = "density-lab-figure, density-lab-problem, density-lab-hint, .way-in, .progress, .first-page > .help";
  const each = (selector, read) =>
    [...lab.querySelectorAll(selector)].filter((part) => !part.closest(varying)).map(read);
  const copy = document.implementation.createHTMLDocument().importNode(lab, true);
  for (const part of copy.querySelectorAll(varying)) part.remove();
  return {
    title: document.title,
    look: `${lab.className} ${lab.lang}`,
    text: copy.textContent
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
    chosen: each("[aria-pressed=true], [aria-current=page]", (button) => button.textContent),
    controls: each("input:not(details *), select", (input) => `${input.ariaLabel} ${input.value} ${input.checked}`),
    plots: each("canvas, .handle", (part) => part.ariaLabel),
  };
}

/** Mends the network's damage as a reader would, and waits until the page is still. */
async function atRest({ page }) {
  const isStill = () => {
    const root = document.querySelector("density-lab")?.shadowRoot;
    // A page that has no language yet has no heading, only its failure.
    if (!root?.querySelector(".lab:not([data-pending]) :is(h1, .failure)")) return false;
    if (root.querySelector(".repeat[data-running]")) return false;
    const next = root.querySelector(":is(.lab, .repeat) > .failure .primary, dialog button");
    next?.click();
    // Long lists of boxes come a row at a time.
    const before = globalThis.lastText;
    globalThis.lastText = root.textContent;
    return !next && before === root.textContent;
  };
  await page.waitForFunction(isStill, undefined, { polling: 100, timeout: 60_000 });
}

test("each kind of click has something to press", async () => {
  const lab = await open("lesson=kmeans&stage=1");
  await lab.page.context().setOffline(true);
  await lab.press("Export");
  for (const selector of [...CLICKS, SLIDERS])
    expect(await lab.page.locator(selector).count(), selector).toBeGreaterThan(0);
  forgiveFailedRequests(lab);
});

test.each(SEEDS)(
  "after each burst of walk %d, the page is as a fresh one at its address",
  async (seed) => {
    const [lab, fresh] = [await newPage(), await newPage()];
    const { page } = lab;
    let network;
    await page.route(LATER_FILES, async (route) => {
      if (network === "slow") await new Promise((resolve) => setTimeout(resolve, 150));
      await (network === "failing" ? route.abort() : route.continue());
    });
    await page.goto(site);

    const story = [];
    for (const { network: state, actions } of fc.sample(burst, { seed, numRuns: BURSTS, unbiased: true })) {
      network = state;
      for (const [step, pause] of actions) {
        story.push(`${network}: ${step.join(" ")}`);
        await (step[0] === "reload" ? page.reload() : page.evaluate(act, step)).catch((error) => {
          // A Try again may be reloading the page just then.
          expect(error.message).toMatch(/navigat|ERR_ABORTED/);
        });
        await page.waitForTimeout(pause);
      }
      network = "quick";
      // The address may be half a second behind, so a difference counts only if it lasts.
      await vi.waitFor(
        async () => {
          await atRest(lab);
          await fresh.page.goto("about:blank");
          await fresh.page.goto(page.url());
          await atRest(fresh);
          expect(await page.evaluate(look), `${story.join("\n")}\n${page.url()}`).toEqual(
            await fresh.page.evaluate(look),
          );
        },
        { timeout: 30_000, interval: 200 },
      );
    }
    forgiveFailedRequests(lab);
  },
  300_000,
);
