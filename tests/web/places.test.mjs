import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { afterAll, describe, expect, test } from "vitest";
import { savedPage } from "#web/features/share/saved-page.ts";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { sizes } from "../../bench/sizes.mjs";
import { findFirefox } from "../../scripts/lib/browser.mjs";
import { drawFigures } from "../support/book.mjs";
import { browser, dist, newPage, reader, site } from "../support/browser.mjs";
import { withWrongVectorProducts } from "../support/faulty-module.mjs";
import { host, STRICT_POLICY } from "../support/hosts.mjs";

const plain = await host();
const strict = await host({ "content-security-policy": STRICT_POLICY });

const FIGURE = "#lesson=kmeans&data=duda-hart";
const ANSWER = "(−2.176, 1.684)";
const onDisk = pathToFileURL(`${dist}/density-lab.html`).href;

const places = [
  ["from disk", onDisk + FIGURE],
  ["from a subfolder", plain.lab + FIGURE],
  [
    "in a sandboxed frame",
    plain.put(
      "/sandbox.html",
      `<iframe sandbox="allow-scripts" width="1200" height="700" src="${plain.lab}density-lab.html${FIGURE}"></iframe>`,
    ),
  ],
];

test("the first page, each lab, each chapter and the single file are within their sizes", async () => {
  for (const { name, size, limit, inParts } of await sizes(browser, site, LESSON_IDS))
    if (!inParts) expect(size, name).toBeLessThanOrEqual(limit);
});

/** Steps to the book's answer, then reads a pasted table, which takes the second worker. */
async function expectWorking(root) {
  const lab = reader(root);
  await lab.settle();
  await lab.press("Finish");
  expect(await lab.status()).toContain(ANSWER);
  await lab.button("Your data…").click();
  await root.getByRole("textbox", { name: "Or paste a table" }).fill("x\n0\n2\n10\n12");
  await lab.press("Use these points", "Finish");
  expect(await lab.status()).toContain("The squared error is 4.");
}

describe("Chromium", () => {
  test.each(places)("runs %s", async (_, address) => {
    const { page } = await newPage({ offline: address.startsWith("file:") });
    await page.goto(address);
    await expectWorking(address.includes("sandbox") ? page.frameLocator("iframe") : page);
  });

  test("runs the site under the strict policy, with every lesson's formulas and fonts", async () => {
    const lab = await newPage();
    await lab.page.goto(strict.lab + FIGURE);
    await expectWorking(lab.page);
    for (const name of (await lab.page.locator("nav button").allInnerTexts()).slice(0, -1)) {
      await lab.press(name);
      await lab.page.locator("nav [aria-current=page]", { hasText: name }).waitFor();
      await lab.page.locator(".rule .katex").first().waitFor();
    }
    expect(
      await lab.page.evaluate(() => Promise.all([...document.fonts].map(async (font) => (await font.load()).status))),
    ).toEqual(Array(20).fill("loaded"));
  });

  test("runs an element under the strict policy, with no worker", async () => {
    const { page, faults } = await newPage();
    await page.goto(
      strict.put(
        "/strict.html",
        `<script src="${strict.lab}density-lab.js"></script><density-lab lesson="kmeans" data="duda-hart"></density-lab>`,
      ),
    );
    await expectWorking(page);
    // The browser itself reports each worker that it refuses.
    expect(faults.splice(0)).toEqual(Array(2).fill(expect.stringMatching(/worker from 'blob:/)));
  });

  const CHAPTER = "#lesson=em&tab=read";
  const element = `<!doctype html><script src="${strict.lab}density-lab.js"></script><density-lab lesson="em" tab="read" hide="nav"></density-lab>`;
  const frame = `<iframe sandbox="allow-scripts" width="1200" height="700" src="${plain.lab}density-lab.html${CHAPTER}"></iframe>`;

  test.each([
    ["from disk", onDisk + CHAPTER],
    ["in a sandboxed frame", plain.put("/sandboxed-chapter.html", frame)],
    ["under the strict policy", strict.lab + CHAPTER],
    ["as an element under the strict policy", strict.put("/strict-chapter.html", element)],
  ])("reads a chapter %s", async (place, address) => {
    const { page, faults } = await newPage({ offline: address.startsWith("file:"), reducedMotion: "reduce" });
    await page.goto(address);
    const root = place.includes("sandbox") ? page.frameLocator("iframe") : page;
    await root.getByRole("link", { name: "What can go wrong" }).click();
    await root.getByRole("button", { name: "Shrink to nothing" }).click();
    await expect.poll(() => root.locator("#fig-collapse table").innerText()).toContain("3.949");
    await drawFigures(root);
    expect(await root.locator("figure:has(canvas)").count()).toBe(await root.locator("figure").count());
    await root.locator("density-lab-problem").scrollIntoViewIfNeeded();
    await root.getByRole("button", { name: "Check" }).waitFor();
    expect(await root.getByRole("alert").count()).toBe(0);
    expect(page.url()).toContain(place.includes("element") || place.includes("sandbox") ? address : "tab=read");
    if (place.includes("element")) expect(faults.splice(0)).toEqual([expect.stringMatching(/worker from 'blob:/)]);
  });

  test("says which versions work if there is no WebAssembly SIMD", async () => {
    const { page } = await newPage();
    await page.addInitScript(() => {
      WebAssembly.validate = () => false;
    });
    await page.goto(onDisk);
    expect(await page.getByRole("alert").innerText()).toMatch(/Chrome or Edge \d+, Firefox \d+, Safari/);
  });

  test("shows no numbers if a known result comes out wrong", async () => {
    const { page } = await newPage();
    await page.route("**/*.bin", async (route) => {
      const wasm = gunzipSync(await (await route.fetch()).body());
      await route.fulfill({ body: gzipSync(withWrongVectorProducts(wasm)) });
    });
    await page.goto(plain.lab + FIGURE);
    expect(await page.getByRole("alert").innerText()).toContain("got a known result wrong");
    expect(await page.locator("canvas, table").count()).toBe(0);
  });

  test("tells the host its height, as it grows and as it shrinks", async () => {
    const { page } = await newPage();
    const listen = `<script>addEventListener("message", ({ data }) => { if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height; });</script>`;
    await page.goto(
      plain.put("/canvas.html", `${listen}<iframe width="1200" height="100" src="${plain.lab}${FIGURE}"></iframe>`),
    );
    const lab = page.frameLocator("iframe").locator("density-lab");
    const slack = async () =>
      Number(await page.locator("iframe").getAttribute("height")) -
      (await lab.evaluate((element) => element.offsetHeight));
    await reader(lab).settle();
    await expect.poll(slack).toBe(0);
    const tall = await lab.evaluate((element) => element.offsetHeight);
    await lab.evaluate(() => location.replace(`${location.hash}&hide=text`));
    await expect.poll(async () => Number(await page.locator("iframe").getAttribute("height"))).toBeLessThan(tall - 200);
  });
});

describe("Firefox", async () => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 720 },
  });
  afterAll(() => firefox.close());

  test.each(places)("runs %s", async (_, address) => {
    const page = await firefox.newPage();
    await page.goto(address);
    const inLab = (script) =>
      page.frames().at(-1).evaluate(`(${script})(document.querySelector("density-lab")?.shadowRoot)`);
    const status = () => inLab((root) => root?.querySelector("[role=status]")?.textContent ?? "");
    await expect.poll(status).toContain("Press Step");
    await inLab((root) =>
      [...root.querySelectorAll("button")].find((button) => button.textContent.trim() === "Finish").click(),
    );
    await expect.poll(status).toContain(ANSWER);
    await page.close();
  });

  test("reads a chapter from disk, at the section that the link names", async () => {
    const page = await firefox.newPage();
    await page.goto(`${onDisk}#lesson=em&tab=read&section=fig-deaths`);
    const status = () =>
      page.evaluate(
        () => document.querySelector("density-lab")?.shadowRoot.querySelector("#fig-deaths")?.textContent ?? "",
      );
    await expect.poll(status).toContain("(1.256, 2.663)");
    await page.close();
  });

  test("presents the sample lecture from disk", async () => {
    const page = await firefox.newPage();
    await page.goto(`${onDisk}#tab=notes&note=sample-lecture&view=present&slide=5&lang=en`);
    const slide = () =>
      page.evaluate(() => document.querySelector("density-lab")?.shadowRoot.querySelector(".slide")?.textContent ?? "");
    await expect.poll(slide).toContain("Start");
    for (const _ of [1, 2]) await page.keyboard.press("PageDown");
    await expect.poll(slide).toContain("Iteration 1 · M-step");
    await page.close();
  });
});

const guide = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const snippets = Object.fromEntries(
  [...guide.matchAll(/^### (.*)\n[^#]*?```html\n([^`]*)```/gm)].map(([, name, html]) => [
    name,
    html.replaceAll("https://example.edu/lab/", plain.lab),
  ]),
);

test.each(["Plain page", "With your data", "Moodle", "Canvas", "Quarto"])(
  "the guide's snippet for %s steps",
  async (name) => {
    const { page } = await newPage();
    plain.put("/density-lab.js", readFileSync(`${dist}/density-lab.js`));
    await page.goto(plain.put("/snippet.html", `<!doctype html>${snippets[name]}`));
    const root = snippets[name].includes("<iframe") ? page.frameLocator("iframe") : page;
    const lab = reader(root);
    await lab.settle();
    const before = await lab.status();
    await lab.press("Step");
    expect(await lab.status()).not.toBe(before);
    expect(await root.getByRole("alert").count()).toBe(0);
  },
);

test.each([
  ["a frame", () => snippets["reveal.js"], (page) => page.frameLocator("iframe")],
  [
    "an element",
    () =>
      `<section><script src="${plain.lab}density-lab.js"></script><density-lab lesson="em" hide="nav,tools,title,data,text,results"></density-lab></section>`,
    (page) => page,
  ],
])("%s in a reveal.js deck keeps the arrows, passes on PageDown, and pauses when left", async (_, slide, rootOf) => {
  for (const file of ["reveal.js", "reveal.css"])
    plain.put(`/${file}`, readFileSync(new URL(`../../node_modules/reveal.js/dist/${file}`, import.meta.url)));
  const { page } = await newPage();
  const deck = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="reveal.css"><div class="reveal"><div class="slides">${slide()}<section>Next</section></div></div>
    <script src="reveal.js"></script><script>Reveal.initialize({ transition: "fade" })</script>`;
  await page.goto(plain.put("/deck.html", deck));
  const lab = reader(rootOf(page));
  const shown = () => page.evaluate(() => Reveal.getIndices().h);
  await lab.settle();
  await lab.press("Step");
  await page.keyboard.press("ArrowRight");
  await expect.poll(lab.status).toContain("Iteration 1 · M-step");
  expect(await shown()).toBe(0);

  await lab.button("Play").click();
  await page.keyboard.press("PageDown");
  await expect.poll(shown).toBe(1);
  await expect
    .poll(() => rootOf(page).locator(".transport .primary").textContent(), { timeout: 3000 })
    .toContain("Play");
  await page.keyboard.press("PageUp");
  await expect.poll(shown).toBe(0);
});

const savedPages = JSON.parse(readFileSync(new URL("../fixtures/saved-pages.json", import.meta.url), "utf8"));

test.each(savedPages)(
  "what a saved page of version $lesson.version holds shows the frame that it did",
  async (saved) => {
    const lab = await newPage();
    await lab.page.goto(
      plain.put("/saved.html", savedPage(readFileSync(`${dist}/density-lab.js`, "utf8"), saved.lesson)),
    );
    await lab.settle();
    await expect.poll(lab.status).toContain(saved.shows);
  },
);
