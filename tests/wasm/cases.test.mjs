import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as estimators from "../../dist/estimators.js";
import { dataSet, expectSoundRun, plain } from "../support/data.mjs";

// Each case is a call with its right answer. tests/fixtures/README.md gives the format and the answers' sources.

const lab = await estimators.load();
const folder = new URL("../fixtures/cases/", import.meta.url);

const resolvePoints = (source) =>
  Array.isArray(source) ? { points: source } : dataSet(source.file, source.columns, source.label);

function expectMatch(actual, wanted, path, testCase) {
  const { tolerance = 1e-9, absolute = 1e-12 } = testCase;
  if (wanted === "-Infinity") expect(actual, path).toBe(-Infinity);
  else if (typeof wanted === "number")
    expect(Math.abs((actual ?? Number.NaN) - wanted), path).toBeLessThanOrEqual(
      tolerance * Math.abs(wanted) + absolute,
    );
  else if (wanted === null || typeof wanted !== "object") expect(actual, path).toBe(wanted);
  else if ("atLeast" in wanted) expect(actual, path).toBeGreaterThanOrEqual(wanted.atLeast);
  else if ("atMost" in wanted) expect(actual, path).toBeLessThanOrEqual(wanted.atMost);
  else {
    if (Array.isArray(wanted)) expect(actual, path).toHaveLength(wanted.length);
    for (const [key, part] of Object.entries(wanted)) expectMatch(actual[key], part, `${path}.${key}`, testCase);
  }
}

function inOrderOfMeans(frame) {
  const order = frame.means.map((_, j) => j).sort((a, b) => frame.means[a][0] - frame.means[b][0]);
  const lists = ["weights", "means", "covariances", "counts"].filter((name) => name in frame);
  return { ...frame, ...Object.fromEntries(lists.map((name) => [name, order.map((j) => frame[name][j])])) };
}

async function call(testCase) {
  if (testCase.call === "readTable")
    return estimators.readTable(testCase.text ?? Buffer.from(testCase.hex, "hex"), testCase.options);
  const { points, labels = testCase.labels } = resolvePoints(testCase.points);
  const result = lab[testCase.call](points, ...(labels ? [labels] : []), testCase.options);
  result.finish?.();
  return result;
}

function answer(result, name, testCase) {
  if (name === "last") return testCase.anyOrder ? inOrderOfMeans(result.latest) : result.latest;
  if (name === "notes") return [...new Set(result.frames.flatMap(({ notes }) => notes.map(({ code }) => code)))].sort();
  if (name === "testErrors") {
    const { points, labels } = resolvePoints(testCase.test);
    return result.predict(points).filter((label, i) => label !== labels[i]).length;
  }
  if (typeof result[name] !== "function") return result[name];
  const perPoint = ["labels", "responsibilities", "unexplained"].includes(name);
  return perPoint ? result[name](testCase.frame) : result[name](testCase.queries, testCase.frame);
}

describe.each(readdirSync(folder))("%s", (file) => {
  test.each(JSON.parse(readFileSync(new URL(file, folder), "utf8")))("$name", async (testCase) => {
    const { error, messageHas = "" } = testCase.expect;
    if (error) {
      await expect(call(testCase)).rejects.toMatchObject({
        name: "InputError",
        code: error,
        message: expect.stringContaining(messageHas),
      });
      return;
    }
    const result = await call(testCase);
    if (result.frames) expectSoundRun(plain(result.frames), testCase.options);
    for (const [name, wanted] of Object.entries(testCase.expect))
      expectMatch(answer(result, name, testCase), wanted, name, testCase);
  });
});
