import * as v from "valibot";

export const MOST_VARIANTS = 999_999;

export const drawVariant = () => 1 + Math.floor(Math.random() * MOST_VARIANTS);

export const resultSchema = v.object({
  /** `shown` means that it has ended with some part not right. */
  state: v.picklist(["open", "right", "shown"]),
  tries: v.number(),
  /** The wrong answers to each part. */
  misses: v.optional(v.array(v.number())),
  /** The latest answer, with a list for each part. Before there were parts, it was one number. */
  given: v.optional(
    v.union([
      v.array(v.array(v.number())),
      v.pipe(
        v.number(),
        v.transform((value) => [[value]]),
      ),
    ]),
  ),
  /** The share of the parts that it has right. */
  credit: v.optional(v.number()),
  /** Set if the student has not been told how it is marked. */
  unchecked: v.optional(v.literal(true)),
});

/** How a student stands with one exercise of one variant. */
export type Result = v.InferOutput<typeof resultSchema>;

export const creditFor = (result?: Result) => result?.credit ?? Number(result?.state === "right");

/** Whether every part has an answer, or can no longer get one. */
export const isDone = ({ state, unchecked, given = [] }: Result) =>
  state !== "open" || (unchecked === true && given.every((part) => part.length > 0));

export const writtenGiven = ({ given = [] }: Result) => given.map((part) => part.join(",")).join(";");

/** What stands in a problem's boxes, and the numbers that it comes to. */
export interface Draft {
  entries: readonly (readonly string[])[];
  given: number[][];
  /** Whether all that is typed could be taken. */
  isSound: boolean;
}

/** Results by variant, and then by exercise. */
export type Results = Record<number, Record<string, Result>>;

/** What becomes of an answer. From `recorded` on, these are of a course system. */
export type Keeping = "page" | "browser" | "recorded" | "preview" | "review" | "no-system" | "failed" | "ended";

/** Keeps results beyond the page. */
export interface Keeper {
  save(): void;
  /** For an answer that is still being typed, where each save is slow. */
  saveSoon?(): void;
  erase?(): void;
}

/** A student's results, and whether they are being kept. */
export class Homework {
  results: Results = {};
  keeping: Keeping = "page";
  keeper?: Keeper;
  /** Set where a course system, and not the address, decides it. */
  variant?: number;
  /** Answers that are typed but not yet checked. They wait while the student looks at the lab. */
  readonly drafts = new Map<string, Draft>();

  constructor(private readonly changed: () => void) {}

  /** Whether an answer given now would be shown and then forgotten, in an attempt that counts. */
  get locked(): boolean {
    return this.keeping === "ended" || this.keeping === "review";
  }

  get hasResults(): boolean {
    return Object.values(this.results).some((byExercise) => Object.keys(byExercise).length > 0);
  }

  get atRisk(): boolean {
    return this.keeping === "failed" && this.hasResults;
  }

  get canErase(): boolean {
    return this.keeper?.erase !== undefined && this.hasResults;
  }

  /** How many of a lesson's exercises have been solved, in any variant. */
  solvedIn(lesson: string): number {
    const all = Object.values(this.results).flatMap((byExercise) => Object.entries(byExercise));
    return new Set(all.flatMap(([id, { state }]) => (state === "right" && id.startsWith(`${lesson}.`) ? id : []))).size;
  }

  record(variant: number, exercise: string, result: Result): void {
    this.set({ results: { ...this.results, [variant]: { ...this.results[variant], [exercise]: result } } });
    if (result.unchecked && this.keeper?.saveSoon) this.keeper.saveSoon();
    else this.keeper?.save();
  }

  set(change: Partial<Pick<Homework, "results" | "keeping" | "keeper" | "variant">>): void {
    Object.assign(this, change);
    this.changed();
  }
}
