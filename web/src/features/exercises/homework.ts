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

export const writtenGiven = ({ given = [] }: Result) => given.map((part) => part.join(",")).join(";");

export const draftSchema = v.object({
  entries: v.array(v.array(v.string())),
  given: v.array(v.array(v.number())),
  /** Whether all that is typed could be taken. */
  isSound: v.boolean(),
});

/** What stands in a problem's boxes, and the numbers that it comes to. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** Results by variant, and then by exercise. */
export type Results = Record<number, Record<string, Result>>;

/** What becomes of an answer. From `recorded` on, these are of a course system. */
export type Keeping = "page" | "browser" | "recorded" | "preview" | "review" | "no-system" | "failed" | "ended";

/** Keeps results beyond the page. */
export interface Keeper {
  save(): void;
  /** For an answer that is still being typed, where each save is slow. */
  saveSoon?(): void;
  saveDraft?(key: string): void;
  erase?(): void;
}

/** A student's results, and whether they are being kept. */
export class Homework {
  results: Results = {};
  keeping: Keeping = "page";
  keeper?: Keeper;
  /** Set where a course system, and not the address, decides it. */
  variant?: number;
  /** Answers that are typed but not yet checked, by variant and problem. */
  drafts = new Map<string, Draft>();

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

  setDraft(key: string, draft: Draft | undefined): void {
    if (draft) this.drafts.set(key, draft);
    else this.drafts.delete(key);
    this.keeper?.saveDraft?.(key);
    this.changed();
  }

  /** Ends these problems as they stand. */
  close(variant: number, ids: readonly string[]): void {
    const before = this.results[variant] ?? {};
    const closed = ids.map((id): [string, Result] => [id, { tries: 0, ...before[id], state: "shown" }]);
    this.set({ results: { ...this.results, [variant]: { ...before, ...Object.fromEntries(closed) } } });
    this.keeper?.save();
  }

  set(change: Partial<Pick<Homework, "results" | "drafts" | "keeping" | "keeper" | "variant">>): void {
    Object.assign(this, change);
    this.changed();
  }
}
