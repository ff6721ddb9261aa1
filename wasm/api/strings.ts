import * as v from "valibot";
import type { Core } from "./core.ts";
import { listOf, named, parseOptions } from "./options.ts";
import type { Rows } from "./points.ts";
import { inBatches, type Work } from "./work.ts";

const MOST_LETTERS = 1000;
const MOST_STRINGS = 5000;

const list = v.pipe(
  listOf(v.pipe(v.string("must be a string"), v.maxLength(MOST_LETTERS, "must have at most 1,000 letters"))),
  v.maxLength(MOST_STRINGS, "must be at most 5,000"),
);
const schema = named({ strings: v.pipe(list, v.nonEmpty("must not be empty")), queries: list });

/** The edit distance from each query to each of the strings, a row for each query. */
export function* editDistances(core: Core, strings: readonly string[], queries = strings): Work<Rows> {
  const o = parseOptions(schema, { strings, queries });
  const indices = { values: Float64Array.from(o.queries.keys()), dimensions: 1 };
  const rowsFor = ({ values }: Rows) =>
    core.editDistances(
      Array.from(values, (q) => o.queries[q] as string),
      o.strings,
    ).values;
  return { values: yield* inBatches(indices, rowsFor, o.strings.length), dimensions: o.strings.length };
}
