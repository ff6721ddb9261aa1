import { expect, test } from "vitest";
import { InputError, load } from "../../dist/estimators.js";

const lab = await load();
const { weightedMean, weightedCovariance } = lab.mixtureFigures;
const points = [
  [0, 1],
  [2, 5],
  [6, 3],
];

test("a weighted mean, and a covariance about any place, divide by the sum of the weights", () => {
  expect(weightedMean(points, [0.5, 0.25, 0.25])).toEqual([2, 2.5]);
  expect(weightedCovariance(points, [1, 1, 0], [0, 1]).flat()).toEqual([2, 4, 4, 8].map((x) => expect.closeTo(x, 12)));
});

test("with EM's own responsibilities they are its M-step", () => {
  const run = lab.em([0, 1, 3, 5, 6], { start: { means: [[1], [4]], covariances: [[[4]], [[4]]] }, maxIterations: 1 });
  const { means, covariances } = run.finish();
  const g = run.responsibilities(1).map(([first]) => first);
  expect(weightedMean([0, 1, 3, 5, 6], g)[0]).toBeCloseTo(means[0][0], 12);
  expect(weightedCovariance([0, 1, 3, 5, 6], g, means[0])[0][0]).toBeCloseTo(covariances[0][0][0], 12);
});

test("what could not be responsibilities, or a mean, is refused", () => {
  for (const g of [[], [1, 1], [0, 0, 0], [-1, 1, 1], [2, 1, 1], [Number.NaN, 1, 1]]) {
    expect(() => weightedMean(points, g)).toThrow(InputError);
    expect(() => weightedCovariance(points, g, [0, 0])).toThrow(InputError);
  }
  for (const mean of [[], [0], [0, 1e300]])
    expect(() => weightedCovariance(points, [1, 1, 1], mean)).toThrow(InputError);
});
