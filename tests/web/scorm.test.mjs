import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { writeAttempt } from "#web/app/host/scorm-state.ts";
import { EXERCISE_IDS } from "#web/lessons/exercises.ts";
import { newPage, open } from "../support/browser.mjs";
import { host } from "../support/hosts.mjs";
import { pencil } from "../support/pencil.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const lms = await host();
lms.put("/scorm12.js", read("../../node_modules/scorm-again/dist/scorm12.js"));

/** Downloads the Gaussian lesson's package and puts it on the course system, by way of its manifest. */
async function upload() {
  const lab = await open("lesson=gaussian&tab=exercises");
  await lab.button("Share").click();
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.button(/SCORM/).click()]);
  const files = unzipSync(readFileSync(await file.path()));
  const start = await lab.page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("resource").getAttribute("href"),
    strFromU8(files["imsmanifest.xml"]),
  );
  return lms.put(`/package/${start}`, files[start]);
}

let uploaded;

/**
 * One sitting in the scorm-again run-time. Its server is as Moodle's: a commit sends only what has changed since the
 * last one, whether or not that arrived. `leave` gives what the run-time holds.
 */
async function sit(core = {}, state = "") {
  uploaded ??= await upload();
  const { page } = await newPage();
  await page.goto(
    lms.put(
      "/course.html",
      `<!doctype html><script src="/scorm12.js"></script><script>
        const runtime = new Scorm12API({ autocommit: false });
        runtime.loadFromJSON(${JSON.stringify({ cmi: { core: { student_id: "s1", ...core }, suspend_data: state } })});
        const [calls, server, values, sent] = [[], {}, {}, {}];
        let online = true;
        const names = ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"];
        window.API = Object.fromEntries(names.map((name) => [name, (...args) => {
          calls.push(name);
          if (name === "LMSSetValue") values[args[0]] = args[1];
          if (name !== "LMSCommit") return runtime[name](...args);
          for (const key in values) if (online && sent[key] !== values[key]) server[key] = values[key];
          Object.assign(sent, values);
          return String(online);
        }]));
      </script><iframe src="${uploaded}" width="1200" height="700"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await frame.locator(".exercise").first().waitFor();
  return {
    page,
    frame,
    variant: await frame.locator(".variant strong").innerText(),
    keeping: () => frame.locator(".keeping").innerText(),
    giveUp: (n, options) =>
      frame
        .getByRole("button", { name: /Give up/ })
        .nth(n)
        .click(options),
    async solveFirst() {
      const card = frame.locator(".exercise").first();
      const points = (await card.locator("annotation").first().textContent()).match(/\d+/g).map(Number);
      await card.getByRole("textbox").fill(String(pencil["gaussian.variance"]({ points })));
      await card.getByRole("button", { name: "Check" }).click();
    },
    async leave() {
      await page.locator("iframe").evaluate((iframe) => iframe.remove());
      expect(await page.evaluate("runtime.isTerminated()")).toBe(true);
      return page.evaluate("runtime.renderCMIToJSONObject().cmi");
    },
  };
}

const released = JSON.parse(read("../fixtures/scorm.json"));

test("a package reports the score, resumes its variant, and draws another for a new attempt", async () => {
  const first = await sit();
  expect(await first.keeping()).toContain("is recording");
  await first.solveFirst();
  const record = await first.leave();
  expect(record.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "33", max: "100" } });

  const second = await sit({}, record.suspend_data);
  expect(second.variant).toBe(first.variant);
  expect(await second.frame.getByRole("status").innerText()).toBe("Solved: 1 of 3");
  for (const n of [1, 2]) await second.giveUp(n);
  expect((await second.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "33" } });

  const others = [await sit(), await sit({ student_id: "" }), await sit({ student_id: "" })];
  expect(new Set([first, ...others].map(({ variant }) => variant)).size).toBe(4);
});

test("opening a package stores its variant and no score", async () => {
  const sitting = await sit();
  expect(JSON.parse(await sitting.page.evaluate('server["cmi.suspend_data"]')).variant).toBe(Number(sitting.variant));
  expect((await sitting.leave()).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });
});

describe("the student is told that nothing is recorded", () => {
  test.each([{ lesson_mode: "browse", credit: "no-credit" }, { credit: "no-credit" }])(
    "in a preview, %j, which writes nothing and hides the real attempt",
    async (core) => {
      const sitting = await sit(core, JSON.stringify(released[1]));
      expect(await sitting.keeping()).toContain("preview");
      expect(Number(sitting.variant)).toBeGreaterThan(999_999);
      await sitting.giveUp(1);
      await sitting.frame.getByText("Not recorded.").waitFor();
      await sitting.page.locator("iframe").evaluate((iframe) => iframe.remove());
      expect(new Set(await sitting.page.evaluate("calls"))).toEqual(new Set(["LMSInitialize", "LMSGetValue"]));
    },
  );

  test("in a review, where no open exercise gives its answer", async () => {
    const sitting = await sit({ lesson_mode: "review", credit: "no-credit" }, JSON.stringify(released[1]));
    expect([sitting.variant, await sitting.keeping()]).toEqual(["30", expect.stringContaining("finished attempt")]);
    await sitting.giveUp(1, { force: true });
    expect(await sitting.frame.locator(".formulas").count()).toBe(1);
  });

  test("with no course system", async () => {
    const { page } = await newPage();
    await page.goto(uploaded ?? (await upload()));
    expect(await page.getByRole("alert").innerText()).toContain("not being recorded");
  });

  test("after a failed commit, until trying again has brought all of it to the server", async () => {
    const sitting = await sit();
    await sitting.page.evaluate("online = false");
    await sitting.solveFirst();
    for (const n of [1, 2]) await sitting.giveUp(n);
    await sitting.frame.getByRole("button", { name: "Try again" }).click();
    expect(await sitting.frame.getByRole("alert").innerText()).toContain("not recorded");
    await sitting.page.evaluate("online = true");
    await sitting.frame.getByRole("button", { name: "Try again" }).click();
    expect(await sitting.keeping()).toContain("is recording");
    const server = await sitting.page.evaluate("server");
    expect(server).toMatchObject({ "cmi.core.score.raw": "33", "cmi.core.lesson_status": "completed" });
    expect(Object.keys(JSON.parse(server["cmi.suspend_data"]).results)).toHaveLength(3);
  });

  test("when the page comes back from the browser's cache, where it takes no more answers", async () => {
    const sitting = await sit();
    await sitting.frame.locator("body").evaluate(() => {
      for (const type of ["pagehide", "pageshow"]) dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    });
    expect(await sitting.frame.getByRole("alert").innerText()).toContain("Open it again");
    await sitting.giveUp(0, { force: true });
    expect(await sitting.frame.locator(".formulas").count()).toBe(0);
  });
});

test.each(released)("a state of version $version opens whole, with the variant that it had", async (state) => {
  const sitting = await sit({}, JSON.stringify(state));
  const answers = await sitting.frame
    .locator(".exercise input")
    .evaluateAll((boxes) => boxes.map(({ value }) => value.replace("−", "-")));
  expect(answers).toEqual(Object.values(state.results).map(({ given = "" }) => String(given)));
  // In version 1 it is FNV-1a of the id "s1", modulo 999,999, plus 1.
  const variant = state.variant ?? 573589;
  expect(sitting.variant).toBe(String(variant));
  expect(JSON.parse((await sitting.leave()).suspend_data)).toMatchObject({
    version: 2,
    variant,
    results: state.results,
  });
});

test("the longest state fits in 4,096 characters, with every result, and no state holds points", () => {
  const results = Object.fromEntries(
    EXERCISE_IDS.map((id) => [id, { state: "shown", tries: 3, given: -Number.MAX_VALUE }]),
  );
  const state = writeAttempt({ variant: 999_999, settings: { lesson: "em", means: "1.234567;".repeat(500) }, results });
  expect(state.length).toBeLessThanOrEqual(4096);
  expect(JSON.parse(state).results).toEqual(results);
  expect(writeAttempt({ variant: 1, settings: { lesson: "em", points: "abc" }, results: {} })).not.toContain("abc");
});
