import { DIGIT_SIDE, MANY_FEATURES } from "../../base/data/catalogue.ts";
import { coordinateName } from "../../base/data/names.ts";
import { at } from "../../base/lists.ts";
import type { Cell } from "../../ui/table.ts";
import type { AnyView } from "./data-plot.ts";

/** A mean is a `place`, a scale is a `length`, and a coefficient of x is a `slope`. */
type Sort = "place" | "length" | "slope";

/** Each writes a whole column of a table, so that its heat maps share one scale. */
interface MatrixCells {
  vectors(name: string, all: number[][], sort?: Sort): Cell[];
  matrices(name: string, all: number[][][]): Cell[];
  /** How to read them. */
  note?: string;
}

function inNumbers({ data, format }: AnyView): MatrixCells {
  const cell = (rows: number[][]) => {
    const entries = rows.map((row) => row.map(format.number));
    return data.features.length === 1 ? entries.join() : entries;
  };
  return {
    vectors: (_, all) => all.map((values) => cell(values.map((value) => [value]))),
    matrices: (_, all) => all.map(cell),
  };
}

/** Features in different units can share a scale of colours only in standard deviations. Pixels have one unit already. */
function asHeatMaps({ data, common, format }: AnyView): MatrixCells {
  const { mean, deviation } = data.summary;
  const d = data.features.length;
  const unit = (f: number) => (data.digits ? 1 : deviation[f] || 1);
  const nameOf = (f: number) => coordinateName(common, data, f);

  function maps(
    name: string,
    all: number[][],
    columns: number,
    shade: (value: number, n: number) => number,
    where: (n: number) => string,
  ) {
    const shades = all.map((entries) => entries.map(shade));
    let fullest = 1e-300;
    for (const values of shades) for (const value of values) fullest = Math.max(fullest, Math.abs(value));
    return shades.map(
      (values, j): Cell => ({
        picture: { kind: "heat", columns, rows: values.length / columns, values, fullest },
        label: common.pictures.heatMap(name),
        entry: (row, column) =>
          `${name} (${where(row * columns + column)}) = ${format.number(at(all[j], row * columns + column))}`,
      }),
    );
  }
  const shades: Record<Sort, (value: number, f: number) => number> = {
    place: (value, f) => (value - at(mean, f)) / unit(f),
    length: (value, f) => value / unit(f),
    slope: (value, f) => value * unit(f),
  };
  return {
    vectors: (name, all, sort = "place") => maps(name, all, data.digits ? DIGIT_SIDE : 1, shades[sort], nameOf),
    matrices: (name, all) =>
      maps(
        name,
        // `flat` would take most of a frame on the digits' covariances.
        all.map((rows) => ([] as number[]).concat(...rows)),
        d,
        (value, n) => value / unit(Math.floor(n / d)) / unit(n % d),
        (n) => [Math.floor(n / d), n % d].map(nameOf).join("; "),
      ),
    note: common.pictures.heatMaps[data.digits ? "digits" : "features"],
  };
}

export const matrixCells = (view: AnyView) =>
  view.data.features.length > MANY_FEATURES ? asHeatMaps(view) : inNumbers(view);
