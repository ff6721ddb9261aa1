import * as v from "valibot";
import type { Cached } from "./cache.ts";
import type { Core, Cpp } from "./core.ts";
import { Distances } from "./distances.ts";
import { InputError } from "./errors.ts";
import { listOf, refuseOption } from "./options.ts";
import { isList, type Points } from "./points.ts";
import { Sample } from "./sample.ts";

export type Label = string | number;

export interface ClassOptions<L extends Label> {
  /** The classes and their order. By default, the labels in order of first appearance. */
  classes?: readonly L[];
  /** λ, the loss for missing a class; 1 for any not named. */
  losses?: Partial<Record<L, number>>;
  /** P for every class. By default, their shares of the sample. */
  priors?: Partial<Record<L, number>>;
}

const isLabel = (value: unknown): value is Label => typeof value === "string" || Number.isFinite(value);

const isSmall = (label: unknown): label is number => typeof label === "number" && (label & 255) === label;

// Not a Valibot record, which would drop a class called "constructor".
const byClass = v.optional(
  v.custom<Record<string, number>>(
    (value) =>
      typeof value === "object" && value !== null && !isList(value) && Object.values(value).every(Number.isFinite),
    "must map labels to numbers",
  ),
);

export const classShape = {
  classes: v.optional(listOf(v.custom<Label>(isLabel, "must be labels"))),
  losses: byClass,
  priors: byClass,
};

/** Points, or the distances among objects, with their labels numbered, and the priors and losses in that order. */
export class Labelled<L extends Label> {
  readonly sample: Sample | Distances;
  readonly classes: L[] = [];
  readonly priorsAndLosses: Cpp.PriorsAndLosses;
  /** The index of each point's class. */
  readonly indices: Int32Array;
  readonly handle: Cached<Cpp.Labelled>;
  /** By the label as text, which is how an option names it. */
  readonly #indices = new Map<string, number>();

  constructor(core: Core, points: Points, labels: ArrayLike<L>, options: ClassOptions<L> & { metric?: string }) {
    const sample = options.metric === "precomputed" ? Distances.from(core, points) : Sample.from(core, points);
    this.sample = sample;
    for (const label of options.classes ?? []) this.#add(label);
    const numbered = this.number(labels, options.classes === undefined);
    this.indices = numbered;
    this.handle = core.cache.add(this.sample.values.byteLength + 8 * numbered.length, () =>
      sample instanceof Distances
        ? core.labelDistances(sample.handle(), numbered, this.classes.length)
        : core.labelSample(sample.handle(), numbered, this.classes.length),
    );
    this.handle();
    this.priorsAndLosses = {
      priors: this.#inOrder("priors", options.priors),
      losses: this.#inOrder("losses", options.losses, 1),
    };
  }

  /** The index of each label's class, or −1 for one that is not known. */
  number(labels: ArrayLike<L>, addNew = false): Int32Array {
    if (!isList(labels)) throw new InputError("bad-points", "Labels must be a list of strings or numbers.");
    const known = new Map<L, number>();
    const find = (label: L, i: number) => {
      if (!isLabel(label)) throw new InputError("bad-points", `The label of row ${i} is not a string or a number.`);
      if (addNew) this.#add(label);
      const index = this.#indices.get(String(label)) ?? -1;
      known.set(label, index);
      if (isSmall(label)) small[label] = index;
      return index;
    };
    // Most labels are small whole numbers, for which a list is several times faster than a map.
    const small = new Array<number | undefined>(256);
    const numbered = new Int32Array(labels.length);
    for (let i = 0; i < numbered.length; i++) {
      const label = labels[i] as L;
      numbered[i] = (isSmall(label) ? small[label] : known.get(label)) ?? find(label, i);
    }
    return numbered;
  }

  /** The C++ knows a class only by its index. This puts its label into the message. */
  named(error: unknown): unknown {
    if (!(error instanceof InputError) || error.code !== "class-too-small") return error;
    const label = String(this.classes[Number(error.subject)]);
    return new InputError(
      error.code,
      error.message.replace(/^Class \d+/, () => `Class "${label}"`),
      label,
    );
  }

  #add(label: L): void {
    if (!this.#indices.has(String(label))) this.#indices.set(String(label), this.classes.push(label) - 1);
  }

  #inOrder(option: string, given: object | undefined, fallback?: number): number[] | undefined {
    if (!given) return undefined;
    const values = new Map<string, number>(Object.entries(given));
    for (const name of values.keys())
      if (!this.#indices.has(name)) refuseOption(option, `name "${name}", which is not a class`);
    return this.classes.map(
      (label) => values.get(String(label)) ?? fallback ?? refuseOption(option, `leave out the class "${label}"`),
    );
  }
}
