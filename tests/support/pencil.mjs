// Every exercise worked as a student would work it, from the texts' formulas and with none of the core.
// A lesson's file has `pencil`, by exercise: a function of the numbers, or one for each part, which also gets the answers
// to the earlier parts by name. `slips` has some well-known ones, by exercise and by the hint that each should get.

const files = Object.entries(import.meta.glob(["./pencil/*.mjs", "!./pencil/formulas.mjs"], { eager: true }));

const gathered = (what) =>
  Object.fromEntries(
    files.flatMap(([path, file]) =>
      Object.entries(file[what]).map(([name, value]) => [
        `${path.slice("./pencil/".length, -".mjs".length)}.${name}`,
        value,
      ]),
    ),
  );

export const pencil = gathered("pencil");
export const slips = gathered("slips");

/** The numbers of each part. `spoil(answer, part)` may change one, and the later parts then follow from that. */
export function worked(id, numbers, spoil = (answer) => answer) {
  const parts = typeof pencil[id] === "function" ? { answer: pencil[id] } : pencil[id];
  const earlier = {};
  for (const [name, solve] of Object.entries(parts)) earlier[name] = spoil([solve(numbers, earlier)].flat(), name);
  return Object.values(earlier);
}
