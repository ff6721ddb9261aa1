import { expect, test } from "vitest";
import gaussian from "#web/lessons/gaussian/text/en.ts";
import { newPage, reader } from "../support/browser.mjs";
import { host } from "../support/hosts.mjs";

const course = await host();
const elsewhere = await host({ "access-control-allow-origin": "*" });

async function pageWith(body, options) {
  const { page } = await newPage(options);
  await page.goto(
    course.put("/page.html", `<!doctype html><script src="${course.lab}density-lab.js"></script>${body}`),
  );
  return { page, lab: (id) => reader(page.locator(`#${id}`)) };
}

const HOSTILE = `<style>
  * { color: lime !important; font: 40px/3 cursive !important; letter-spacing: 9px !important; text-align: right !important; box-sizing: content-box !important; }
  html { font-size: 62px !important; direction: rtl; --ink: red; } button, canvas, input, svg { display: none !important; }
</style>`;

test("three elements under hostile styles are independent, and leave the host alone", async () => {
  const one = (id, settings) =>
    `<density-lab id="${id}" ${settings} hide="nav,tools,title,text,results"></density-lab>`;
  const body = `${HOSTILE}<h1>Host</h1>${one("a", 'lesson="kmeans" data="duda-hart"')}${one("b", 'lesson="kmeans" data="duda-hart"')}${one("c", 'lesson="em"')}`;
  const { page, lab } = await pageWith(body, { viewport: { width: 1280, height: 2600 } });
  await Promise.all(["a", "b", "c"].map((id) => lab(id).settle()));
  await page.evaluate(() => {
    globalThis.keys = [];
    addEventListener("keydown", ({ key, defaultPrevented }) => keys.push([key, defaultPrevented]));
  });

  await lab("a").press("Finish");
  await page.keyboard.press("n");
  await page.getByRole("heading", { name: "Host" }).click();
  await page.keyboard.press("ArrowLeft");
  expect(await lab("a").status()).toContain("(−2.176, 1.684)");
  expect(await lab("b").status()).toContain("Start");
  expect(
    await page.evaluate(async () => [keys, location.hash, document.styleSheets.length, await indexedDB.databases()]),
  ).toEqual([
    [
      ["n", false],
      ["ArrowLeft", false],
    ],
    "",
    1,
    [],
  ]);

  const style = await page
    .locator("#c [role=status] p")
    .evaluate((text) =>
      ["color", "fontSize", "letterSpacing", "direction"].map((name) => getComputedStyle(text)[name]),
    );
  expect(style).toEqual(["rgb(29, 35, 41)", "14px", "normal", "ltr"]);
  expect(await page.locator("#c nav, #c article, #c table").count()).toBe(0);
});

test("attributes are live, methods step, and each step fires an event", async () => {
  const script = `<script>steps = []; addEventListener("step", ({ detail }) => steps.push(detail)); a.step(); a.step();</script>`;
  const { page, lab } = await pageWith(
    `<density-lab id="a" lesson="kmeans" data="duda-hart" hide="k"></density-lab>${script}`,
  );
  await expect.poll(lab("a").status).toContain("Iteration 1 · Update");
  expect(await lab("a").slider("k").count()).toBe(0);
  await page.evaluate(() => a.finish());
  await expect
    .poll(() => page.evaluate(() => steps.at(-1)))
    .toEqual({ lesson: "kmeans", step: 6, last: true, status: expect.stringContaining("−2.176") });
  await page.evaluate(() => a.setAttribute("k", "3"));
  await expect.poll(() => lab("a").rows("The clusters")).toHaveLength(3);
  await page.evaluate(() => a.reset());
  await expect.poll(lab("a").status).toContain("Start");
  await page.evaluate(() => a.setAttribute("lesson", "em"));
  await expect.poll(() => lab("a").rows("The components")).toHaveLength(3);
});

test("an element starts when first seen, ends its worker when removed, and works again when put back", async () => {
  const { page, lab } = await pageWith(
    '<div style="height: 3000px"></div><density-lab id="a" lesson="em"></density-lab>',
  );
  await page.locator("#a .lab").waitFor();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  expect(page.workers()).toHaveLength(0);
  await page.locator("#a").scrollIntoViewIfNeeded();
  await lab("a").settle();
  await lab("a").press("Step");
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => {
    globalThis.kept = document.body.removeChild(a);
  });
  await expect.poll(() => page.workers()).toHaveLength(0);
  await page.evaluate(() => document.body.replaceChildren(kept));
  await lab("a").press("Step");
  await expect.poll(lab("a").status).toContain("Iteration 1 · M-step");
});

test("data comes from inside the element, live, or from the host's own site and no other", async () => {
  course.put("/own.csv", "id;x\n1;0,5\n2;1,5\n");
  const one = (id, more, inside = "") =>
    `<density-lab id="${id}" lesson="kmeans" k="1" step="last" hide="text" ${more}>${inside}</density-lab>`;
  const body =
    one("a", "", "\n  x\n  1\n  5\n") +
    one("b", 'src="own.csv"') +
    one("c", `src="${elsewhere.put("/other.csv", "x\n1\n2")}"`);
  const { page, lab } = await pageWith(body, { viewport: { width: 1280, height: 2600 } });
  await expect.poll(() => lab("a").rows("The clusters")).toEqual(["1 2 3"]);
  await expect.poll(() => lab("b").rows("The clusters")).toEqual(["1 2 1"]);
  await expect.poll(lab("c").status).toContain("must be on the same site");
  expect(elsewhere.asked).toEqual([]);
  await page.evaluate(() => {
    a.textContent = "x\n1\n2\noops\n";
  });
  await expect.poll(lab("a").status).toContain("Line 4 has “oops”");
});

test("a page's data comes back after a question, an experiment and a change of lesson", async () => {
  const { page, lab } = await pageWith(
    '<density-lab id="a" lesson="gaussian" label="c" step="2" hide="nav,data">x,c\n1,s\n1.4,s\n2.9,l\n3.5,l</density-lab>',
  );
  const { rows, press } = lab("a");
  await expect.poll(() => rows("The classes")).toHaveLength(2);
  const [experiment] = Object.values(gaussian.experiments);
  const own = await rows("The classes");
  const ask = () => page.evaluate(() => a.setAttribute("stage", a.getAttribute("stage") === "1" ? "2" : "1"));
  for (const [away, back] of [
    [["Next question"], "Lab"],
    [["Next question", "Exercises"], "Lab"],
    [[new RegExp(`^${experiment.title}`)], "Back to your data"],
  ]) {
    if (back === "Lab") await ask();
    await press(...away);
    expect(await rows("The classes")).not.toEqual(own);
    await press(back);
    expect(await rows("The classes")).toEqual(own);
  }
  await press(new RegExp(`^${experiment.title}`));
  await page.evaluate(() => a.removeAttribute("stage"));
  await page.evaluate(() => a.setAttribute("lesson", "kmeans"));
  await expect.poll(() => rows("The clusters")).toEqual(expect.arrayContaining([expect.stringMatching(/ 2 1\.2$/)]));
});

const COUNT_MODULES = `<script>modules = 0; const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...args) => (modules++, instantiate(...args));</script>`;

test("the exercises of several elements share one module on the page's thread", async () => {
  const sheet = '<density-lab lesson="em" tab="exercises" style="width: 400px"></density-lab>';
  const { page } = await pageWith(`${COUNT_MODULES}<div style="display: flex">${sheet.repeat(3)}</div>`);
  await expect.poll(() => page.locator(".exercise").count()).toBe(21);
  expect(await page.evaluate(() => modules)).toBe(1);
});

test("twenty elements share one worker and one module, and endless work in one does not hold up the rest", async () => {
  const one = (id, settings, inside = "") =>
    `<density-lab id="${id}" ${settings} hide="nav,tools,title,data,parameters,text,results,formulas,transport" style="width: 300px">${inside}</density-lab>`;
  const endless = one("busy", 'lesson="em" data="overlapping" m="300000" k="12" delta="1e-15" step="last"');
  // The points 0 and 2n have the squared error 2n² about their mean.
  const sizes = Array.from({ length: 19 }, (_, n) => n + 1);
  const small = sizes.map((n) => one(`n${n}`, 'lesson="kmeans" k="1" step="last"', `x\n0\n${2 * n}`));
  const { page, lab } = await pageWith(
    `${COUNT_MODULES}<div style="display: flex; flex-wrap: wrap">${endless}${small.join("")}</div>`,
    {
      viewport: { width: 1600, height: 1800 },
    },
  );
  for (const n of sizes) await expect.poll(lab(`n${n}`).status).toContain(`The squared error is ${2 * n * n}.`);
  expect(await page.locator("#busy .lab[data-pending]").count()).toBe(1);
  expect([page.workers().length, await page.evaluate(() => modules)]).toEqual([1, 0]);

  await page.evaluate(() => {
    busy.remove();
    n1.reset();
  });
  await expect.poll(lab("n1").status).toContain("Start");
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers()).toHaveLength(0);
});
