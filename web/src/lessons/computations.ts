import type { Compute } from "../lesson/compute.ts";

const all = import.meta.glob<Compute>("./*/compute.ts", { eager: true, import: "compute" });

/** The half of each lesson that runs in the worker. */
export const computations = (lesson: string) => all[`./${lesson}/compute.ts`] as Compute;
