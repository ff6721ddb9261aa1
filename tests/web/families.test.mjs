import { expect, test } from "vitest";
import { addressOf, open } from "../support/browser.mjs";
import { faithful } from "../support/data.mjs";
import { pickFile, pointCount } from "../support/own-data.mjs";

test("a collapse on a mistyped wait is mended in each of three ways, and the point can be put back", async () => {
  const lab = await open("lesson=em");
  await pickFile(lab, ["eruption,wait", ...faithful.with(148, [5.1, 790])].join("\n"));
  await lab.press("Use these points", "New start", "Finish");
  expect(await lab.status()).toContain("onto x₁₄₉, ringed in red");

  await lab.press("Leave it out");
  await expect.poll(() => addressOf(lab).without).toBe("5.1,790");
  await lab.page.reload();
  await lab.settle();
  expect([await pointCount(lab), await lab.status()]).toEqual([271, expect.stringContaining("Converged")]);
  await lab.press("Put back", "New start", "Finish", /^Add a ridge/);
  expect([await pointCount(lab), await lab.status()]).toEqual([272, expect.stringContaining("Converged")]);

  await lab.page.locator(".parameters summary").click();
  await lab.slider("ε").press("Home");
  await lab.settle();
  await expect.poll(() => addressOf(lab).ridge).toBe("0");
  await lab.press("Start elsewhere");
  expect(await lab.status()).toContain("Converged");
  await lab.page.goBack();
  await expect.poll(lab.status).toContain("collapsed");
});

test("a family of counts on other data says why not, and offers the way back", async () => {
  const lab = await open("lesson=em&data=galaxies&standardise=on");
  await lab.choose("Family", "Poisson");
  expect(await lab.status()).toContain("This family is for counts");
  await lab.press("Use the Gaussian family");
  expect(await lab.status()).toContain("Start");
});

test("a string is classified as it is typed, and stays text", async () => {
  const lab = await open("lesson=parzen-classifier&data=strings&step=5");
  const box = lab.page.getByRole("textbox", { name: "Your string" });
  await box.fill("");
  await box.pressSequentially("catgactt");
  await lab.settle();
  expect(await lab.status()).toContain("The vote says class B");
  expect((await lab.rows("The nearest strings"))[0]).toBe("CATGACTT B 0 0.3989");
  await lab.type("Your string", "<b>$x$");
  expect(await lab.page.locator(".step").innerText()).toContain("match nothing in the sample");
  await expect.poll(() => addressOf(lab).string).toBe("<b>$x$");
});
