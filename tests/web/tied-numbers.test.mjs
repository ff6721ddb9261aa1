import { expect, test } from "vitest";
import { addressOf, open } from "../support/browser.mjs";

async function withMore(settings) {
  const lab = await open(settings);
  await lab.page.locator(".parameters summary").click();
  return lab;
}

const objection = ({ page }) => page.locator(".parameters").getByRole("alert");
const weights = async (lab) => (await lab.rows("The components")).map((row) => Number(row.split(" ")[1]));

test("weights are used once they add up to 1, and until then the picture stays", async () => {
  const lab = await withMore("lesson=em");
  await lab.type("Starting weights, w₁", "0.3");
  expect(await objection(lab).innerText()).toContain("add up to 0.8");
  const { y, height } = await objection(lab).boundingBox();
  expect([y >= 0, y + height <= 720]).toEqual([true, true]);
  expect([await weights(lab), addressOf(lab).weights]).toEqual([[0.5, 0.5], undefined]);
  await lab.type("Starting weights, w₂", "0.7");
  expect([await weights(lab), await objection(lab).count()]).toEqual([[0.3, 0.7], 0]);

  await lab.type("Starting weights, w₂", "1/4");
  await lab.press("Adjust the others");
  expect(await weights(lab)).toEqual([0.75, 0.25]);
  await lab.type("Starting weights, w₁", "0.9");
  await lab.press("Put them back");
  expect(await lab.page.getByRole("textbox", { name: "Starting weights, w₁" }).inputValue()).toBe("0.75");
});

test("three priors are one group, and are taken as they are shown", async () => {
  const lab = await withMore("lesson=bayes-rule&data=iris&features=3&step=last");
  const working = await lab.working();
  await lab.type("Priors, P₁", "0.5");
  expect([await lab.working(), await objection(lab).count()]).toEqual([working, 1]);
  await lab.type("Priors, P₂", "0.1667");
  await expect.poll(() => addressOf(lab).priors).toBe("0.5,0.1667,0.3333");
  expect(await lab.working()).toContain("0.1667");
  expect(await lab.page.getByRole("group", { name: "Priors", exact: true }).count()).toBe(1);
  await lab.press("Take the priors from the sample");
  expect(await lab.working()).toBe(working);
});

test("a shared covariance is one matrix, and one that is not positive definite is not used", async () => {
  const lab = await withMore("lesson=em");
  await lab.choose("Family", "Shared covariance");
  await lab.type("Starting covariances, Σ, 1", "0.5");
  await expect.poll(() => addressOf(lab).covariances).toBe("0.5,0,0,40;0.5,0,0,40");
  await lab.settle();
  const rows = await lab.rows("The components");
  // 5² > 0.5 × 40, but 5² < 0.5 × 60.
  await lab.type("Starting covariances, Σ, 2", "5");
  expect(await objection(lab).innerText()).toContain("positive definite");
  await lab.settle();
  expect(await lab.rows("The components")).toEqual(rows);
  await lab.type("Starting covariances, Σ, 4", "60");
  await expect.poll(() => addressOf(lab).covariances).toBe("0.5,5,5,60;0.5,5,5,60");
});

test.each([
  ["diagonal", "Starting variances, σ²₂, 2", "1,0,0,1;1,0,0,3"],
  ["spherical", "Starting variances, σ²₂", "1,0,0,1;3,0,0,3"],
])("a %s covariance has boxes only for its free numbers", async (family, box, covariances) => {
  const lab = await withMore(`lesson=em&family=${family}&covariances=1,0,0,1;1,0,0,1`);
  await lab.type(box, "3");
  await expect.poll(() => addressOf(lab).covariances).toBe(covariances);
});

test("half-typed weights do not follow the reader to other data", async () => {
  const lab = await withMore("lesson=em");
  await lab.type("Starting weights, w₁", "0.3");
  await lab.press("Iris");
  expect(await objection(lab).count()).toBe(0);
  expect(await lab.page.getByRole("textbox", { name: "Starting weights, w₁" }).inputValue()).toBe("0.5");
});

test("a step taken while a matrix is being checked does not let it through", async () => {
  const lab = await withMore("lesson=em");
  await lab.page.getByRole("textbox", { name: "Starting covariances, Σ₁, 2" }).evaluate((box) => {
    box.value = "50";
    box.dispatchEvent(new Event("change"));
    box.getRootNode().querySelector(".buttons button:last-child").click();
  });
  expect(await objection(lab).innerText()).toContain("positive definite");
  await lab.settle();
  expect(await lab.status()).toContain("Converged");
});
