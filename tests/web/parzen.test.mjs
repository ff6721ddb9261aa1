import { expect, test } from "vitest";
import { open } from "../support/browser.mjs";
import { dudaHart, faithful, normal, sum } from "../support/data.mjs";

const estimate = (points, h) => (sum(points.map((x) => normal(0.5, x, h * h))) / 25).toPrecision(4);

test("each step lays one more kernel, and h reshapes the sum", async () => {
  const lab = await open("lesson=parzen&data=duda-hart&h=0.5&probe=0.5&step=0");
  await lab.press("Step", "Step", "Step", "Back");
  expect(await lab.status()).toContain(`the sum so far is ${estimate(dudaHart.slice(0, 2), 0.5)}`);
  await lab.press("Finish");
  expect(await lab.status()).toContain(`the estimate is ${estimate(dudaHart, 0.5)}`);
  await lab.slide("h", -1);
  expect(await lab.status()).toContain(`the estimate is ${estimate(dudaHart, 0.1)}`);
  await lab.type("h, window width, as a number", "1/3");
  expect(await lab.working()).toContain(`= ${estimate(dudaHart, 1 / 3)}`);
});

test("a variable window holds k points", async () => {
  const lab = await open("lesson=parzen&data=duda-hart&kernel=box&probe=0.5&step=last");
  await lab.choose("Window", "k neighbours");
  await lab.slide("k", 5);
  const h = dudaHart.map((x) => Math.abs(x - 0.5)).sort((a, b) => a - b)[5];
  expect(await lab.rows("Probe")).toEqual([`0.5 ${h.toFixed(3)} 5 ${(5 / (25 * 2 * h)).toPrecision(4)}`]);
});

test("a box in the plane counts the points of Old Faithful", async () => {
  const lab = await open("lesson=parzen&data=faithful&standardise=off&kernel=box&h=2.5&probe=2.013,54.07&step=last");
  const count = faithful.filter(([x, y]) => Math.hypot(x - 2.013, y - 54.07) < 2.5).length;
  expect((await lab.rows("Probe"))[0]).toContain(`2.5 ${count} ${(count / (272 * Math.PI * 2.5 ** 2)).toPrecision(4)}`);
});
