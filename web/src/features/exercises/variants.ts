import { InputError } from "#api/errors.ts";
import type { Lab } from "#api/lab.ts";
import { hash } from "../../base/hash.ts";
import { at } from "../../base/lists.ts";
import type { NumberFormat } from "../../base/text/number-format.ts";
import { type Answer, Dice, type Exercise, type Numbers, type Solution, type Writer } from "../../lesson/exercise.ts";
import { type Given, isExact, type Key, matches, PLACE_TOLERANCE, TOLERANCE } from "./marking.ts";

const UNIFORMS_PER_TRY = 64;

/** Which numbers a student gets. An assignment's seed gives each variant others. */
export interface Draw {
  variant: number;
  seed?: number;
}

export interface Variant {
  numbers: Numbers;
  plot?: ReturnType<NonNullable<Exercise["plot"]>>;
  parts: (Key & Pick<Solution, "working"> & { name: string })[];
}

/** The seed of one try at drawing a problem's numbers. Printed variants depend on it, so it never changes. */
export const seedOf = (id: string, { variant, seed }: Draw, attempt: number) =>
  hash(`${id} ${seed === undefined ? "" : `${seed}/`}${variant} ${attempt}`);

const listed = (answer: Answer = []) => [answer].flat();

// Nothing is carried forward from one number written in every box, or to a 0 that any wild answer would lead to.
const isLevel = (numbers: readonly number[]) => numbers.length > 1 && new Set(numbers).size === 1;
const isTiny = (numbers: readonly number[]) => numbers.every((value) => Math.abs(value) <= 2 * TOLERANCE.absolute);

function solved(lab: Lab, exercise: Exercise, numbers: Numbers): Variant {
  const names = Object.keys(exercise.parts);
  const plot = exercise.plot?.(numbers, lab);
  const truth: number[][] = [];
  const parts = Object.entries(exercise.parts).map(([name, { solve, ...form }]) => {
    const from = (given: Given) =>
      solve(numbers, lab, (part) => {
        const n = names.indexOf(part);
        return given[n]?.length ? [...at(given, n)] : at(truth, n);
      });
    function following(given: Given) {
      try {
        const carried = listed(from(given).answer);
        const isGuess = given.slice(0, names.indexOf(name)).some((own, n) => isLevel(own) && !isLevel(at(truth, n)));
        return isGuess || (isTiny(carried) && !isTiny(listed(answer)) && !isExact(form)) ? undefined : carried;
      } catch (error) {
        if (error instanceof InputError) return undefined;
        throw error;
      }
    }
    const { answer, slips, working } = from([]);
    truth.push(listed(answer));
    const axes = form.kind === "place" && plot ? [plot.x.range, plot.y.range] : undefined;
    return {
      ...form,
      name,
      answer: listed(answer),
      slips: Object.fromEntries(Object.entries(slips).map(([slip, value]) => [slip, listed(value)])),
      within: axes?.map(([low, high]) => PLACE_TOLERANCE * (high - low)),
      following,
      working,
    };
  });
  return { numbers, plot, parts };
}

/** One student's version of an exercise. Numbers with which a well-known slip would be marked right are drawn again. */
export function variantOf(lab: Lab, id: string, exercise: Exercise, draw: Draw): Variant {
  const hidesSlip = (key: Key) => Object.values(key.slips).some((slip) => matches(lab, key, slip, key.answer));
  for (let attempt = 0; ; attempt++) {
    const numbers = exercise.pose(new Dice(lab.figures.uniforms(seedOf(id, draw, attempt), UNIFORMS_PER_TRY)), lab);
    const variant = numbers && solved(lab, exercise, numbers);
    if (variant && !variant.parts.some(hidesSlip)) return variant;
  }
}

/** A long list may break between its items. */
const commaOf = (format: NumberFormat) => `${format.between}\\ \\allowbreak `;

export function writer(format: NumberFormat): Writer {
  const list = (value: Answer, between = commaOf(format)) => listed(value).map(format.tex).join(`${between} `);
  return Object.assign(list, {
    factor: format.texFactor,
    point: (values: readonly number[]) => `(${list(values, format.between)})`,
    matrix: (rows: readonly (readonly number[])[]) =>
      `\\begin{pmatrix}${rows.map((row) => list(row, "&")).join("\\\\")}\\end{pmatrix}`,
  });
}

/** An exercise's words, with the variant's numbers in them. */
export function withNumbers(text: string, numbers: Numbers, format: NumberFormat): string {
  const n = writer(format);
  return text.replace(/@(\w+)(?::(point|matrix))?/g, (_, name, shape) => {
    const value = numbers[name] ?? [];
    const rows = [value].flat().filter((row) => Array.isArray(row));
    if (shape === "matrix") return n.matrix(rows);
    if (rows.length > 0) return rows.map(n.point).join(commaOf(format));
    return shape === "point" ? n.point(value as number[]) : n(value as Answer);
  });
}
