import { describe, expect, test } from "vitest";
import { open } from "../support/browser.mjs";
import { dudaHart, normal } from "../support/data.mjs";

describe("k-means", () => {
  test("steps forward and back to Figure 6.4's answer", async () => {
    const lab = await open("lesson=kmeans&data=duda-hart");
    await lab.press("Step");
    expect(await lab.status()).toMatch(/Iteration 1 · Assign.*67\.936/);
    await lab.press("Step");
    expect((await lab.rows("The clusters"))[1]).toBe("2 19 1.385");
    await lab.press("Finish");
    expect(await lab.status()).toContain("(−2.176, 1.684)");
    await lab.press("Back");
    expect(await lab.status()).toContain("Iteration 3 · Assign");
    await lab.press("Reset");
    expect(await lab.rows("The clusters")).toEqual(["1 6 −4", "2 19 0.5"]);
  });

  test("a click below the diagonal of Figure 6.4 ends at the mirror image", async () => {
    const lab = await open("lesson=kmeans&data=duda-hart");
    const plot = lab.page.locator("[data-plot=landscape] canvas");
    const { width, height } = await plot.boundingBox();
    await plot.click({ position: { x: 0.8 * width, y: 0.6 * height } });
    await expect.poll(lab.status).toContain("(1.684, −2.176)");
  });

  test("the k slider keeps the step, and Old Faithful splits as it should in minutes", async () => {
    const lab = await open("lesson=kmeans&data=faithful&standardise=off&k=3&step=last");
    expect(await lab.rows("The clusters")).toHaveLength(3);
    await lab.slide("k", 2);
    expect(await lab.status()).toMatch(/Converged.*8901\.77/);
    await lab.press("Continue with EM");
    expect((await lab.rows("The clusters")).join()).toMatch(/172 \(4\.298, 80\.285\) \(4\.290, 79\.968\) 0\.6441/);
  });

  test("a mean can be dragged, moved by keyboard and typed", async () => {
    const lab = await open("lesson=kmeans&data=duda-hart");
    const firstMean = async () => Number((await lab.rows("The clusters"))[0].split(" ")[2].replace("−", "-"));
    const handle = lab.button(/^Starting mean μ₁/);
    await handle.dragTo(lab.button(/^Starting mean μ₂/));
    await expect.poll(firstMean).toBeCloseTo(0.5, 1);
    await handle.press("Shift+ArrowLeft");
    await expect.poll(firstMean).toBeCloseTo(-0.5, 1);
    await lab.page.locator(".parameters summary").click();
    await lab.type("Starting means, μ₁", "-1/3");
    expect(await firstMean()).toBe(-0.3333);
  });
});

describe("EM", () => {
  test("shows a point's responsibilities, and climbs to the peak of Figure 6.3", async () => {
    const lab = await open(
      "lesson=em&data=duda-hart&means=-1;1&weights=1/3,2/3&covariances=1;1&fixed=weights,covariances&delta=1e-6",
    );
    await lab.press("Step");
    await lab.type("Point", "2");
    const terms = [normal(dudaHart[1], -1, 1) / 3, (2 * normal(dudaHart[1], 1, 1)) / 3];
    expect(await lab.working()).toContain(`= ${(terms[0] / (terms[0] + terms[1])).toPrecision(4)}`);
    await lab.press("Step");
    expect(await lab.rows("The components")).toEqual(["1 0.3333 −1.854 1", "2 0.6667 1.683 1"]);
    await lab.press("Finish");
    // The book prints (−2.130, 1.668); the peak of these 25 points is within 0.001 of that.
    expect(await lab.status()).toMatch(/\(−2\.1(29|30), 1\.668\)/);
    expect((await lab.rows("The peaks of the likelihood"))[1]).toContain("(2.085, −1.257)");
  });

  test("δ decides where the run on Old Faithful stops", async () => {
    const lab = await open("lesson=em&data=faithful&means=2.4,80;4.6,62&delta=0.1&step=last");
    expect(await lab.status()).toMatch(/below δ = 0\.1\. The log-likelihood is −128\d/);
    await lab.slide("δ", -6);
    expect(await lab.status()).toContain("below δ = 10⁻⁶. The log-likelihood is −1130.26");
  });
});

describe("growing EM", () => {
  test("inspects, adds and ends with two components on Old Faithful", async () => {
    const lab = await open("lesson=growing-em&data=faithful");
    await lab.press("Step");
    expect(await lab.status()).toContain("|U| = 92");
    await lab.press("Step");
    expect(await lab.working()).toContain("\\frac{92}{272} = 0.3382");
    await lab.press("Skip to the next round");
    expect(await lab.status()).toContain("Round 2 · Inspect");
    await lab.press("Finish");
    expect(await lab.status()).toContain("Stopped with k = 2");
  });

  test("R and m₀ decide whether it grows", async () => {
    const lab = await open("lesson=growing-em&data=faithful&step=1");
    await lab.slide("m₀", 93);
    expect(await lab.status()).toContain("Stopped with k = 1: |U| = 92 is below m₀ = 93");
    await lab.slide("R", 1.3);
    expect(await lab.status()).toContain("|U| = 3 is below");
  });

  test("runs on Duda and Hart's points", async () => {
    const lab = await open("lesson=growing-em&data=duda-hart");
    const mean = dudaHart.reduce((a, b) => a + b) / 25;
    expect((await lab.rows("The components"))[0]).toContain(`1 1 ${mean.toPrecision(4)}`);
  });
});
