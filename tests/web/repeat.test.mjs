import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { violations } from "../support/axe.mjs";
import { addressOf, dist, follow, newPage, site } from "../support/browser.mjs";
import { host, STRICT_POLICY } from "../support/hosts.mjs";
import { forgiveFailedRequests, LATER_FILES } from "../support/network.mjs";
import { repeated } from "../support/repeat.mjs";
import { watchWorkers } from "../support/workers.mjs";

const strict = await host({ "content-security-policy": STRICT_POLICY });

const IRIS = "lesson=em&data=iris&k=3";
const STARTS = `${IRIS}&repeat=start`;
const BEST = /The best has log-likelihood −180\.185/;

/** A lab on a machine with this many cores. */
async function openRepeat(settings, { cores = 4, address = `${site}/`, held = false, ...options } = {}) {
  const lab = await newPage(options);
  const workers = await watchWorkers(lab.page, { cores, held });
  await lab.page.goto(address + (settings && `#${settings}`));
  await lab.settle();
  const findings = lab.page.locator(".findings");
  const finished = () => lab.page.locator(".repeat:not([data-running]) .findings").waitFor();
  const done = () => lab.page.locator(".repeat progress").evaluate(({ value }) => value);
  async function exported() {
    const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.button("Export as CSV").click()]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  }
  return { ...lab, workers, finished, done, exported, findings: () => findings.innerText() };
}

test.each([STARTS, "lesson=parzen-classifier&data=moons&repeat=seed"])(
  "one worker and several give the same table, and are freed: %s",
  async (settings) => {
    const tables = [];
    for (const [cores, count] of [
      [2, 1],
      [16, 4],
    ]) {
      const lab = await openRepeat(settings, { cores, held: true });
      // Each has been given a run before any may answer.
      await expect.poll(async () => (await lab.workers.now()).asked).toBe(count);
      await lab.workers.allow(Infinity);
      await lab.finished();
      expect(await lab.workers.now()).toMatchObject({ started: 1 + count, alive: 1 });
      tables.push(await lab.exported());
    }
    expect(tables[1]).toEqual(tables[0]);
  },
);

test("the button fetches Repeat and starts it, and closing it gives the button back", async () => {
  const lab = await openRepeat(IRIS);
  const fetched = () => lab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect((await fetched()).filter((name) => /repeat-panel/.test(name))).toEqual([]);
  await lab.button("Repeat").press("Enter");
  await lab.finished();
  expect(await lab.findings()).toMatch(BEST);
  expect(addressOf(lab).repeat).toBe("start");
  await expect.poll(() => lab.page.locator(".repeat:focus").count()).toBe(1);

  await lab.choose("Vary", "k, components");
  await lab.type("Runs", "3");
  await lab.finished();
  expect(await lab.rows("All the runs")).toHaveLength(3);
  expect(await lab.findings()).toMatch(/The least BIC is 574\.018, at k\s=\s2/);

  await lab.press("Close Repeat");
  expect(addressOf(lab)).toEqual({ lesson: "em", data: "iris", k: "3", v: "4" });
  await expect.poll(() => lab.page.locator(".repeat-offer button:focus").count()).toBe(1);
});

test("it fills in, can be cancelled, and goes on from there", async () => {
  const lab = await openRepeat(STARTS, { held: true });
  await lab.workers.allow(5);
  await expect.poll(lab.findings).toMatch(/^Runs done: 5 of 40\. Different optima/);
  await lab.press("Step");
  expect(await lab.status()).toMatch(/E-step/);

  await lab.press("Cancel");
  expect(await lab.findings()).toMatch(/^Cancelled\. Runs done: 5 of 40\./);
  expect((await lab.workers.now()).alive).toBe(1);
  await lab.workers.allow(Infinity);
  await lab.press("Step");
  expect([await lab.done(), (await lab.workers.now()).alive]).toEqual([5, 1]);

  const { requests } = await lab.workers.now();
  await lab.press("Continue");
  await lab.finished();
  expect((await lab.workers.now()).requests - requests).toBe(35);
  expect(await lab.findings()).toMatch(BEST);
});

test("a dot and a row open their runs, Back undoes that, and only a setting of the runs starts it again", async () => {
  const lab = await openRepeat(STARTS);
  await lab.finished();
  const { requests } = await lab.workers.now();

  await lab.page.getByRole("table", { name: "Optima" }).getByRole("button").first().press("Enter");
  await lab.settle();
  expect(await lab.status()).toMatch(/−180\.185/);
  const best = addressOf(lab);

  const plot = lab.page.locator("[data-plot=repeat]");
  const [x, y] = await plot.evaluate(({ chart: { surface }, plot: { marks } }) => {
    const dots = marks.find(({ kind }) => kind === "points");
    return [surface.x(dots.x[6]), surface.y(dots.y[6])];
  });
  await plot.locator("canvas").click({ position: { x, y } });
  await lab.settle();
  expect(addressOf(lab)).toMatchObject({ start: "7", step: "last", repeat: "start" });
  await lab.page.getByText("All the runs").first().click();
  const [, likelihood] = (await lab.rows("All the runs"))[6].split(" ");
  expect(await lab.status()).toContain(likelihood);

  await lab.page.goBack();
  await expect.poll(lab.status).toMatch(/−180\.185/);
  expect(addressOf(lab)).toEqual(best);
  await lab.press("Reset", "Switch to the dark theme");
  await follow(lab, `${STARTS}&axes=3,4&point=9&lang=ru`);
  await expect.poll(lab.findings).toMatch(/правдоподобия составляет −180,185/);
  expect((await lab.workers.now()).requests).toBe(requests);

  await lab.slide("k", 2);
  await expect.poll(lab.findings).toMatch(/−214,355; запусков, пришедших к нему: \d+ из 40/);
  await lab.finished();
  const before = await lab.findings();
  await expect.poll(() => addressOf(lab).k).toBe("2");
  await lab.page.reload();
  await lab.finished();
  expect(await lab.findings()).toBe(before);
});

test("the dot of a fresh sample changes the data, and not the runs", async () => {
  const lab = await openRepeat("lesson=gaussian&repeat=seed&runs=4");
  await lab.finished();
  const { requests } = await lab.workers.now();
  await lab.page.getByRole("table", { name: "All the runs" }).getByRole("button", { name: "3" }).click();
  await lab.settle();
  await lab.finished();
  expect(await lab.page.locator(".runs [aria-current] th").innerText()).toMatch(/^3/);
  expect([addressOf(lab).seed, (await lab.workers.now()).requests]).toEqual(["3", requests]);
});

test("the table exports with all its digits", async () => {
  const lab = await openRepeat(STARTS);
  await lab.finished();
  const [name, csv] = await lab.exported();
  const [header, ...rows] = csv.trim().replaceAll('"', "").split("\n");
  expect([name, header]).toEqual(["em-repeat-start.csv", "start,log-likelihood,BIC,iterations,optimum,outcome"]);
  const { findings } = await repeated("em", { data: "iris", k: "3", repeat: "start" });
  expect(rows.map((row) => row.split(",")).map((cells) => [cells[0], cells[1], cells[5]])).toEqual(
    findings.runs.map(({ value, values, fault }) => [
      `${value}`,
      fault ? "NA" : `${values["log-likelihood"]}`,
      fault ?? "finished",
    ]),
  );
});

test("it runs on the reader's own data, and again when that is edited", async () => {
  const lab = await openRepeat("lesson=kmeans&data=example&sample=0,0;1,0;5,0;7,0&repeat=k&runs=2");
  await lab.finished();
  await lab.press(/^Draw/);
  await expect.poll(() => addressOf(lab).data).toMatch(/^own-/);
  await lab.finished();
  const before = await lab.findings();
  expect(before).toMatch(/from 32\.75 at k\s=\s1 to 2\.5 at/);
  await lab.page.locator(".stage canvas").click({ position: { x: 150, y: 60 } });
  await expect.poll(lab.findings).toMatch(/^The squared error goes from (?!32\.75)/);
});

test("it says what it needs, names a setting that it cannot vary, and can be hidden", async () => {
  const lab = await openRepeat("lesson=parzen&repeat=seed");
  expect(await lab.page.getByRole("alert").innerText()).toMatch(/needs generated data/);
  await lab.press("Use the data “Overlapping”");
  await lab.finished();
  expect(await lab.page.locator(".repeat density-lab-plot").count()).toBe(2);

  await follow(lab, "lesson=parzen&repeat=constructor");
  expect(await lab.page.getByRole("alert").innerText()).toMatch(/repeat.*constructor.*h, seed, m, k/);
  for (const settings of [`${STARTS}&hide=repeat`, "lesson=em.jensen&repeat=start", `${STARTS}&tab=exercises`]) {
    await follow(lab, settings);
    expect([await lab.page.locator(".repeat, .repeat-offer").count(), (await lab.workers.now()).alive]).toEqual([0, 1]);
  }
});

describe("when a download fails, the lab goes on and Try again brings Repeat", () => {
  test.each([
    ["its code, by the button", LATER_FILES, (lab) => lab.button("Repeat").click()],
    ["its code, by a link", LATER_FILES, (lab) => follow(lab, STARTS)],
    // Once it has had a worker, it never moves to the page's thread.
    ["its workers", /\/worker-/, (lab) => follow(lab, STARTS), `${IRIS}&repeat=k`],
  ])("%s", async (_, files, ask, earlier) => {
    const lab = await openRepeat(earlier ?? IRIS);
    if (earlier) await lab.finished();
    await lab.page.route(files, (route) => route.abort());
    await ask(lab);
    expect(await lab.page.getByRole("alert").innerText()).toMatch(/could not be downloaded/);
    expect(await lab.status()).toMatch(/^Start/);
    await lab.page.unroute(files);
    await lab.button("Try again").click();
    // A browser that remembers the failure is reloaded, and the button must then be pressed again.
    await lab.page.locator(".lab:not([data-pending]):not(:has(.failure)) :is(.repeat, .repeat-offer)").waitFor();
    if (await lab.button("Repeat").isVisible()) await lab.button("Repeat").click();
    await lab.finished();
    expect(await lab.findings()).toMatch(BEST);
    forgiveFailedRequests(lab);
  });
});

test("if its first worker cannot be downloaded, it runs on the page's thread", async () => {
  const lab = await openRepeat(IRIS);
  await lab.page.route(/\/worker-/, (route) => route.abort());
  await follow(lab, STARTS);
  await lab.finished();
  expect(await lab.findings()).toMatch(BEST);
  forgiveFailedRequests(lab);
});

describe("it runs", () => {
  test.each([
    ["in the single file from disk", pathToFileURL(`${dist}/density-lab.html`).href],
    ["under the strict policy", strict.lab],
  ])("%s", async (_, address) => {
    const lab = await openRepeat(STARTS, { address });
    await lab.finished();
    expect(await lab.findings()).toMatch(BEST);
    expect(await lab.workers.now()).toMatchObject({ started: 4, alive: 1 });
  });

  test("on the page's thread, where the policy forbids its workers", async () => {
    const element = `<script src="${strict.lab}density-lab.js"></script><density-lab lesson="em" data="iris" k="3" repeat="start"></density-lab>`;
    const lab = await openRepeat("", { address: strict.put("/repeat.html", element) });
    await lab.finished();
    expect(await lab.findings()).toMatch(BEST);
    expect(await lab.workers.now()).toMatchObject({ started: 1, requests: 0 });
    expect(lab.faults.splice(0).filter((fault) => !/worker/i.test(fault))).toEqual([]);
  });
});

test.each([
  [1280, 720, STARTS],
  [1024, 768, `${STARTS}&projector=on`],
  [360, 740, "lesson=compare&data=moons&repeat=seed&runs=3&lang=ru&theme=dark"],
])("at %d × %d its plot is in view as it starts, and axe finds nothing", async (width, height, settings) => {
  const lab = await openRepeat(settings, { viewport: { width, height } });
  await lab.finished();
  const box = await lab.page.locator(".repeat canvas").first().boundingBox();
  expect([box.y >= 0, box.y + box.height <= height]).toEqual([true, true]);
  expect(await lab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  expect(await violations(lab.page)).toEqual([]);
});
