import type { Compute } from "../lesson/compute.ts";

export const all = import.meta.glob<Compute>("./*/figures/*/compute.ts", { eager: true, import: "compute" });
