import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readAttempt, writeAttempt } from "#web/app/host/scorm-state.ts";
import { variantOf } from "#web/features/exercises/variants.ts";
import { newPage, open } from "../support/browser.mjs";
import { launch, upload } from "../support/course-system.mjs";
import { download } from "../support/own-data.mjs";
import { pencil } from "../support/pencil.mjs";
import { bank } from "../support/problems.mjs";
import { lab as estimators } from "../support/scene.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The package of the Gaussian lesson's first three exercises. */
async function gaussianPackage() {
  const lab = await open("lesson=gaussian&tab=exercises&v=3");
  await lab.button("Share").click();
  return (await upload(lab.page, await download(lab, /SCORM/))).address;
}

let uploaded;

async function sit(core, state, lacks) {
  uploaded ??= await gaussianPackage();
  const { page, frame, leave } = await launch(uploaded, core, state, lacks);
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
    leave,
  };
}

const released = JSON.parse(read("../fixtures/scorm.json"));
const THREE = ["gaussian.variance", "gaussian.pooled", "gaussian.beta"];
const resultsIn = (state, ids = THREE) => readAttempt(state, "", ids).results;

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

test("a package reports each problem, and needs no course system to take that", async () => {
  const sitting = await sit();
  await sitting.solveFirst();
  await sitting.giveUp(2);
  const given = await sitting.frame.locator(".exercise input").first().inputValue();
  expect(Object.values((await sitting.leave()).interactions)).toMatchObject([
    { id: THREE[0], result: "correct", student_response: expect.stringContaining(given.slice(0, 4)) },
    { id: THREE[1], result: "neutral", student_response: "" },
    { id: THREE[2], result: "wrong" },
  ]);
  const plain = await sit({}, "", "cmi.interactions");
  await plain.solveFirst();
  expect([await plain.keeping(), (await plain.leave()).core.score.raw]).toEqual([
    expect.stringContaining("is recording"),
    "33",
  ]);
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
    await page.goto(uploaded ?? (await gaussianPackage()));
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
    expect(Object.keys(resultsIn(server["cmi.suspend_data"]))).toEqual(THREE);
    expect(server).toMatchObject({
      "cmi.interactions.0.result": "correct",
      "cmi.interactions.0.type": "fill-in",
      "cmi.interactions.2.id": "gaussian.beta",
    });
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
  // The state of version 3 has the same work as that of version 2.
  const results = Object.entries(state.version === 3 ? released[1].results : state.results);
  const sitting = await sit({}, JSON.stringify(state));
  const answers = await sitting.frame
    .locator(".exercise input")
    .evaluateAll((boxes) => boxes.map(({ value }) => value.replace("−", "-")));
  expect(answers).toEqual(results.map(([, { given = "" }]) => String(given)));
  // In version 1 it is FNV-1a of the id "s1", modulo 999,999, plus 1.
  const variant = state.variant ?? 573589;
  expect(sitting.variant).toBe(String(variant));
  const saved = (await sitting.leave()).suspend_data;
  expect(JSON.parse(saved)).toMatchObject({ version: 3, variant });
  const inParts = results.map(([id, { given, ...rest }]) => [id, { ...rest, ...(given && { given: [[given]] }) }]);
  expect(resultsIn(saved)).toMatchObject(Object.fromEntries(inParts));
});

test.each([
  [-Math.PI * 1e-300, -3.14159e-300],
  [-1 / 3, -0.333333],
])("the whole bank answered with %d fits in 4,096 characters, and no state holds points", (value, kept) => {
  const answered = (number) =>
    Object.fromEntries(
      [...bank].map(([id, exercise]) => {
        const given = variantOf(estimators, id, exercise, { variant: 1 }).parts.map(({ answer }) =>
          answer.map(() => number),
        );
        return [id, { state: "shown", tries: 12, misses: given.map(() => 3), credit: 0.333, given }];
      }),
    );
  const settings = { lesson: "em", means: "1.234567;".repeat(500) };
  const state = writeAttempt({ variant: 999_999, settings, results: answered(value) });
  expect(state.length).toBeLessThanOrEqual(4096);
  expect(resultsIn(state, [...bank.keys()])).toEqual(answered(kept));
  expect(writeAttempt({ variant: 1, settings: { lesson: "em", points: "abc" }, results: {} })).not.toContain("abc");
});
