import { readFileSync } from "node:fs";

/** k overlapping round clusters, the same every time. */
export function clusters(m, d, k) {
  let state = 12345;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const centres = Array.from({ length: k }, () => Array.from({ length: d }, () => (3 * normal()) / Math.sqrt(d)));
  const labels = Array.from({ length: m }, () => Math.floor(k * uniform()));
  return { labels, points: labels.map((y) => centres[y].map((centre) => centre + normal())) };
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
