import type { Compute } from "../lesson/compute.ts";
import { file, lessonOf } from "./folders.ts";

const all = import.meta.glob<Compute>("./*/compute.ts", { eager: true, import: "compute" });
let outcomes: ((lesson: string) => Compute) | undefined;

/** A lab needs neither those of Repeat nor those of the illustrations, so they come when first asked for. */
export async function loadComputations(lesson: string, isRepeat = false): Promise<void> {
  if (isRepeat) ({ outcomes } = await import("./repeats.ts"));
  else if (lessonOf(lesson) !== lesson) Object.assign(all, (await import("./illustration-computations.ts")).all);
}

/** The half of each lesson that runs in the worker. */
export const computations = (lesson: string, isRepeat = false) =>
  isRepeat ? (outcomes?.(lesson) as Compute) : file(all, lesson, "compute.ts");
