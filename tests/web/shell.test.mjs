import { expect, test } from "vitest";
import { open } from "../support/browser.mjs";
import { dudaHart } from "../support/data.mjs";

test("the address holds the settings and the step, and opens the same frame", async () => {
  const lab = await open("lesson=em");
  await lab.press("Iris");
  await lab.slide("k", 3);
  await lab.press("Step", "Step", "Step", "Step");
  await expect.poll(() => lab.page.url()).toContain("step=4");
  const copy = await open(lab.page.url().split("#")[1]);
  expect(await copy.status()).toBe(await lab.status());
  expect(await copy.rows("The components")).toEqual(await lab.rows("The components"));
});

test("the page is pending while the next lesson's code is on its way", async () => {
  const lab = await open("lesson=kmeans");
  const held = [];
  await lab.page.route("**/*.js", (route) => held.push(route));
  await lab.button("EM").click();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  expect(await lab.page.locator(".lab[data-pending]").count()).toBe(1);
  await lab.page.route("**/*.js", (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
  await lab.settle();
  expect(lab.page.url()).toContain("lesson=em");
});

test("the browser's Back returns to the lesson as it was left", async () => {
  const lab = await open("lesson=kmeans&data=galaxies");
  await lab.press("Step", "Step", "EM");
  expect(await lab.button("Galaxies").getAttribute("aria-pressed")).toBe("true");
  await lab.page.goBack();
  await expect.poll(lab.status).toContain("Iteration 1 · Update");
});

test("the arrows step, and Space plays to the end", async () => {
  const { page, status, button } = await open("lesson=kmeans&data=duda-hart");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect.poll(status).toContain("Iteration 1 · Update");
  await page.keyboard.press("Space");
  await button("Pause").waitFor();
  await button("Play").waitFor();
  await expect.poll(status).toContain("Converged");
});

test("the timeline scrubs", async () => {
  const lab = await open("lesson=kmeans&data=duda-hart&step=last");
  await lab.page.getByRole("slider", { name: "Timeline" }).fill("3");
  await expect.poll(lab.status).toContain("Iteration 2 · Assign");
});

test("a click on a point shows its arithmetic", async () => {
  // The mean starts on the 15th point, so its handle says where that point is drawn.
  const lab = await open(`lesson=kmeans&data=duda-hart&means=${dudaHart[14]}`);
  const { x, y, width, height } = await lab.button(/^Starting mean/).boundingBox();
  await lab.page.evaluate(() => {
    location.hash = "lesson=kmeans&data=duda-hart&means=5";
  });
  await expect.poll(() => lab.rows("The clusters")).toEqual(["1 25 5"]);
  await lab.page.mouse.click(x + width / 2, y + height / 2);
  await expect.poll(lab.working).toContain(`x_{15} = ${dudaHart[14]}`);
});

test("a bad setting is named, and bad input says what to do", async () => {
  const lab = await open("lesson=kmeans&data=duda-hart&k=30&seed=x");
  expect(await lab.page.getByRole("alert").innerText()).toContain("seed = “x”");
  expect(await lab.status()).toMatch(/only 25.*Lower k/);
  await lab.slide("k", 2);
  expect(await lab.rows("The clusters")).toHaveLength(2);
});

test("a number box refuses what is not a number, and keeps the value in use", async () => {
  const lab = await open("lesson=em");
  const box = lab.page.getByRole("textbox", { name: /^δ/ });
  await lab.type("δ, tolerance, as a number", "-3");
  expect(await box.evaluate((input) => input.validationMessage)).toContain("a number from");
  await box.blur();
  expect(await box.inputValue()).toBe("0.001");
});

test("long work shows a clock, which goes when the work ends", async () => {
  const lab = await open("lesson=bayesian-learning&data=overlapping");
  await lab.page.evaluate(() => {
    location.hash = "lesson=bayesian-learning&data=overlapping&m=1000000";
  });
  const badge = lab.page.locator(".stage .pending");
  await expect.poll(() => badge.textContent(), { timeout: 30_000 }).toMatch(/^Computing….* \(0:\d\d\)$/);
  await lab.page.evaluate(() => {
    location.hash = "lesson=bayesian-learning&data=overlapping";
  });
  await expect.poll(() => badge.textContent(), { timeout: 30_000 }).toBe("Computing…");
});

test("a newer setting cancels long work, which runs in a worker", async () => {
  const lab = await open("lesson=em&data=moons");
  expect(lab.page.workers()).toHaveLength(1);
  await lab.page.evaluate(() => {
    location.hash = "lesson=em&data=overlapping&m=300000&k=12&delta=1e-15&step=last";
  });
  await expect.poll(lab.status).toContain("Iteration");
  expect(await lab.page.getByText("Computing…").isVisible()).toBe(true);
  await lab.slide("k", 1);
  expect(await lab.status()).toContain("Iteration 2 · E-step Converged");
});
