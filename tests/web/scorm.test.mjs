import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { suspendData } from "#web/embed/scorm.ts";
import { EXERCISE_IDS } from "#web/exercises/variants.ts";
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

/** One sitting in the scorm-again run-time. `leave` gives what it recorded. */
async function sit(address, student, state = "") {
  const { page } = await newPage();
  await page.goto(
    lms.put(
      "/course.html",
      `<!doctype html><script src="/scorm12.js"></script><script>
        window.API = new Scorm12API({ autocommit: false });
        API.loadFromJSON(${JSON.stringify({ cmi: { core: { student_id: student }, suspend_data: state } })});
      </script><iframe src="${address}" width="1200" height="700"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await frame.locator(".exercise").first().waitFor();
  return {
    frame,
    variant: await frame.locator(".variant strong").innerText(),
    async leave() {
      await page.locator("iframe").evaluate((iframe) => iframe.remove());
      expect(await page.evaluate(() => window.API.isTerminated())).toBe(true);
      return page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
    },
  };
}

test("a package gives each student a variant, reports the score, and resumes", async () => {
  const address = await upload();
  const first = await sit(address, "s1001");
  const card = first.frame.locator(".exercise").first();
  const points = (await card.locator("annotation").first().textContent()).match(/\d+/g).map(Number);
  await card.getByRole("textbox").fill(String(pencil["gaussian.variance"]({ points })));
  await card.getByRole("button", { name: "Check" }).click();
  const record = await first.leave();
  expect(record.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "33", max: "100" } });

  const second = await sit(address, "s1001", record.suspend_data);
  expect(second.variant).toBe(first.variant);
  expect(await second.frame.getByRole("status").innerText()).toBe("Solved: 1 of 3");
  for (const n of [1, 2])
    await second.frame
      .getByRole("button", { name: /Give up/ })
      .nth(n)
      .click();
  expect((await second.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "33" } });

  expect((await sit(address, "s1002")).variant).not.toBe(first.variant);
}, 90_000);

test.each(JSON.parse(read("../fixtures/scorm.json")))(
  "a state of version $version opens whole",
  async (state) => {
    const sitting = await sit(await upload(), "s1", JSON.stringify(state));
    const answers = await sitting.frame
      .locator(".exercise input")
      .evaluateAll((boxes) => boxes.map(({ value }) => value.replace("−", "-")));
    expect(answers).toEqual(Object.values(state.results).map(({ given = "" }) => String(given)));
    expect(JSON.parse((await sitting.leave()).suspend_data).results).toEqual(state.results);
  },
  60_000,
);

test("the longest state fits in 4,096 characters, with every result", () => {
  const results = Object.fromEntries(
    EXERCISE_IDS.map((id) => [id, { state: "shown", tries: 3, given: -Number.MAX_VALUE }]),
  );
  const state = suspendData({ lesson: "em", means: "1.234567;".repeat(500) }, results);
  expect(state.length).toBeLessThanOrEqual(4096);
  expect(JSON.parse(state).results).toEqual(results);
});
