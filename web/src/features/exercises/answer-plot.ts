import { at, indexOfNearest } from "../../base/lists.ts";
import { clamp, span } from "../../base/range.ts";
import { patch } from "../../base/settings/fields.ts";
import { tidy } from "../../base/settings/numbers.ts";
import type { Mark } from "../../plots/marks/index.ts";
import type { Plot } from "../../plots/plot.ts";
import type { Given } from "./marking.ts";
import { partName, type Task } from "./task.ts";

/** What a click or a drag on the plot gives. */
export interface Placed {
  part: number;
  place: number[];
}

interface Answering {
  /** The places so far, by part. */
  given: Given;
  isOpen(part: number): boolean;
  showsAnswer: boolean;
  words: { answer: string; rightPlace: string };
}

/** A task's plot with the student's places on it. A click sets the first that is missing, or else moves the nearest. */
export function answerPlot(
  plot: Plot,
  { parts }: Task,
  { given, isOpen, showsAnswer, words }: Answering,
): Plot<Placed> {
  const asked = parts.flatMap(({ kind, answer }, n) => (kind === "place" ? { n, answer, own: at(given, n) } : []));
  const open = asked.filter(({ n }) => isOpen(n));
  const nameOf = (n: number) => (parts.length > 1 ? partName(n) : words.answer);
  const put = (part: number, place: readonly number[]) =>
    patch<Placed>({
      part,
      place: at(parts, part).answer.map((_, axis) => {
        const { range } = axis === 0 ? plot.x : plot.y;
        return tidy(clamp(at(place, axis), range), span(range) / 200);
      }),
    });
  function pick(place: readonly number[]) {
    const distances = open.map(({ own }) => (own.length ? Math.hypot(...own.map((x, a) => x - at(place, a))) : -1));
    return put(at(open, indexOfNearest(distances, -1)).n, place);
  }
  const marker = ([x, y]: readonly number[], look: "dot" | "cross", text: string): Mark[] => {
    if (x === undefined) return [];
    const tone = look === "dot" ? "ink" : "alert";
    const rule: Mark[] = y === undefined ? [{ kind: "rule", axis: "x", at: x, tone }] : [];
    return [...rule, { kind: "marker", look, tone, x, y, text }];
  };
  return {
    ...(plot as Plot<Placed>),
    zoom: asked.length > 0 ? false : undefined,
    action: undefined,
    stroke: undefined,
    trace: undefined,
    pick: open.length > 0 ? pick : undefined,
    marks: [
      ...plot.marks,
      ...asked.flatMap(({ n, own }) => marker(own, "dot", parts.length > 1 ? partName(n) : "")),
      ...(showsAnswer ? asked.flatMap(({ answer }) => marker(answer, "cross", words.rightPlace)) : []),
    ],
    handles: open.flatMap(({ n, own: [x, y] }) =>
      x === undefined ? [] : { name: nameOf(n), tone: "ink", x, y, move: (...place) => put(n, place) },
    ),
  };
}
