import { readFileSync } from "node:fs";

/** k overlapping round clusters, the same every time, as `{ values, dimensions }` and a typed array of labels. */
export function manyClusters(m, d, k) {
  let state = 12345;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const centres = Array.from({ length: k }, () => Array.from({ length: d }, () => (3 * normal()) / Math.sqrt(d)));
  const labels = Int32Array.from({ length: m }, () => Math.floor(k * uniform()));
  const values = new Float64Array(m * d).map((_, n) => centres[labels[Math.floor(n / d)]][n % d] + normal());
  return { labels, points: { values, dimensions: d } };
}

/** The same as plain arrays. */
export function clusters(m, d, k) {
  const { labels, points } = manyClusters(m, d, k);
  return {
    labels: [...labels],
    points: Array.from(labels, (_, i) => [...points.values.subarray(i * d, (i + 1) * d)]),
  };
}

export const flat = (points) => ({ values: Float64Array.from(points.flat()), dimensions: points[0].length });

export function emStart(means) {
  const identity = means[0].map((_, r, row) => row.map((_, c) => Number(r === c)));
  return { means, weights: means.map(() => 1 / means.length), covariances: means.map(() => identity) };
}

export const count = (value) => value.toLocaleString("en");

const table = readFileSync(new URL("../web/src/base/data/sets/digits.csv", import.meta.url), "utf8");
const rows = table
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number));

export const digits = { points: rows.map((row) => row.slice(0, 64)), labels: rows.map((row) => row[64]) };
