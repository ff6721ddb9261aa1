import type { Compute } from "../lesson/compute.ts";
import { file, folderOf, lessonOf } from "./folders.ts";

const ofLessons = import.meta.glob<Compute>("./*/compute.ts", { import: "compute" });
const loaded: Record<string, Compute> = {};
let outcomes: ((lesson: string) => Compute) | undefined;

/** A lab needs only its own lesson's, so each comes when it is first asked for. */
export async function loadComputations(lesson: string, isRepeat = false): Promise<void> {
  if (isRepeat) ({ outcomes } = await import("./repeats.ts"));
  else if (lessonOf(lesson) !== lesson) Object.assign(loaded, (await import("./illustration-computations.ts")).all);
  else loaded[`./${folderOf(lesson)}/compute.ts`] ??= await file(ofLessons, lesson, "compute.ts")();
}

/** The half of each lesson that runs in the worker. */
export const computations = (lesson: string, isRepeat = false) =>
  isRepeat ? (outcomes?.(lesson) as Compute) : file(loaded, lesson, "compute.ts");
