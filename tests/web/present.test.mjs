import { describe, expect, test } from "vitest";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { addressOf, follow, open } from "../support/browser.mjs";
import { downloaded, fromDisk, started, withNotes } from "../support/notes.mjs";

const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];

async function press({ page }, key, times = 1) {
  for (let n = 0; n < times; n++) await page.keyboard.press(key);
}

/** The slide's number, and how far its derivation or its figure has come. */
const whereIs = ({ page }) =>
  page.locator("density-lab-slides").evaluate((view) => {
    const inside =
      view.querySelector("density-lab-derivation")?.shown ??
      view.querySelector("density-lab-figure")?.model.timeline?.step;
    return [view.index + 1, ...(inside === undefined ? [] : [inside])];
  });

/** The parts of the slide that are off the screen, cut short or too small. */
const outOfView = ({ page }) =>
  page.locator("density-lab-slides").evaluate((view) => {
    const parts = [
      ...view.querySelectorAll(
        "h1, .slide:has(.figure), density-lab-plot, canvas, input[type=range], .readouts, .readouts > *, .options, .why, .slide-bar",
      ),
    ];
    return parts.flatMap((part) => {
      const { top, bottom, left, right, width, height } = part.getBoundingClientRect();
      const isOff = top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
      const isCut =
        part.matches(".slide, .readouts, density-lab-plot:has(.legend)") && part.scrollHeight > part.clientHeight + 2;
      const isTiny = part.matches("canvas") && Math.min(width, height) < 170;
      return isOff || isCut || isTiny ? `${part.localName}.${part.className} of slide ${view.index + 1}` : [];
    });
  });

test("a lecturer gives the sample lecture from a file with a remote, and a student's copy has no remarks", async () => {
  const site = await open("tab=notes&note=sample-lecture");
  const forStudents = await downloaded(site, "Download one HTML file");
  const lab = await fromDisk(
    await downloaded(site, "Download one HTML file", () => site.page.getByLabel(/Keep the speaker/).check()),
  );
  await lab.press("Present");
  await expect.poll(() => lab.page.evaluate("Boolean(document.fullscreenElement)")).toBe(true);
  const [speaker] = await Promise.all([lab.page.waitForEvent("popup"), lab.button(/second window/).click()]);

  // The presses come faster than the figure starts.
  await press(lab, "PageDown", 5);
  await expect.poll(() => whereIs(lab)).toEqual([2, 4]);
  await expect.poll(() => speaker.locator("body").innerText()).toMatch(/Four presses.*Next: Let a point/s);
  expect(await lab.page.locator(".lab").innerText()).not.toContain("Four presses");
  await press(lab, "PageDown", 4);
  await expect.poll(() => whereIs(lab)).toEqual([4, 3]);
  await press({ page: speaker }, "PageUp", 4);
  await expect.poll(() => whereIs(lab)).toEqual([2, 4]);
  await press(lab, "PageUp");
  await expect.poll(() => whereIs(lab)).toEqual([2, 3]);

  await press(lab, "PageDown", 10);
  await expect.poll(() => whereIs(lab)).toEqual([6, 0]);
  await lab.slider("k").focus();
  await press(lab, "PageDown");
  await expect.poll(() => whereIs(lab)).toEqual([6, 1]);
  expect(await lab.slider("k").inputValue()).toBe("2");
  await lab.press("Open in the lab");
  expect(await lab.status()).toContain("Iteration 1 · E-step");
  await lab.page.goBack();
  await expect.poll(() => whereIs(lab)).toEqual([6, 1]);
  await press(lab, "PageDown", 7);
  await lab.page.getByText("The answer: Together").waitFor();
  await press(lab, "PageDown", 5);
  await expect.poll(() => addressOf(lab).slide).toBe("8");
  await lab.page.reload();
  await expect.poll(() => whereIs(lab)).toEqual([8]);
  await press(lab, "Escape");
  await lab.button("Present").waitFor();

  const student = await fromDisk(forStudents);
  await student.press("Present");
  expect(await student.button(/second window/).count()).toBe(0);
  expect(await student.page.locator("#density-lab-lesson").textContent()).not.toMatch(/remarks|Four presses/);
});

test("leaving does not put the remarks on the projector", async () => {
  const lab = await withNotes("# T\n\n```remarks\nThe secret.\n```\n");
  await lab.press("Present", "Leave");
  expect(await lab.page.locator(".lab").innerText()).toMatch(/^(?!.*secret).*Write/s);
});

describe.each(SCREENS)("at $width × $height", (viewport) => {
  const lang = viewport.width === 1024 ? "ru" : "en";

  test.each([
    ...LESSON_IDS.map((id) => `lesson=${id}&step=2`),
    "lesson=em&step=1",
    "lesson=em&data=iris&k=3&repeat=start&runs=4",
  ])("a figure of %s is in view with its sliders and its arithmetic", async (settings) => {
    const lab = await open(settings, { viewport });
    await lab.press("Add to notes", "Notes");
    await follow(lab, `tab=notes&note=${addressOf(lab).note}&view=present&slide=2&lang=${lang}`);
    const figure = await started(lab, "figure");
    await expect.poll(() => outOfView(lab)).toEqual([]);
    expect(await figure.getByRole("slider").count()).toBeGreaterThan(0);
    expect(await figure.locator(".working .katex, .findings").count()).toBeGreaterThan(0);
  });

  test("so is every figure of a chapter that has been copied, before and after its prediction", async () => {
    const lab = await open("lesson=kmeans&tab=read", { viewport, reducedMotion: "reduce" });
    await lab.press("Copy into my notes");
    await follow(lab, `tab=notes&note=${addressOf(lab).note}&view=present`);
    const count = await lab.page.locator("density-lab-slides").evaluate(({ slides }) => slides.length);
    let figures = 0;
    while ((await whereIs(lab))[0] < count) {
      if (await lab.page.locator("figure").count()) {
        await started(lab, "figure");
        await expect.poll(() => outOfView(lab)).toEqual([]);
        figures++;
      }
      await press(lab, "PageDown");
      await lab.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    expect(figures).toBeGreaterThan(20);
  });
});
