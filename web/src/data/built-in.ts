import type { Lab } from "#api/lab.ts";
import { toRows } from "#api/points.ts";
import type { BuiltInId } from "./catalogue.ts";
import { numberLabels, type Source } from "./dataset.ts";
import dudaHart from "./sets/duda-hart.csv?raw";
import faithful from "./sets/faithful.csv?raw";
import galaxies from "./sets/galaxies.csv?raw";
import iris from "./sets/iris.csv?raw";
import ripleyTest from "./sets/ripley-test.csv?raw";
import ripleyTrain from "./sets/ripley-train.csv?raw";

/** Reads one of our own clean files: a header, `features` columns of numbers, and perhaps a label. */
function read(csv: string, features: number): Source {
  const [header = [], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return {
    names: header.slice(0, features),
    points: toRows(rows.map((row) => row.slice(0, features).map(Number))),
    ...(header.length > features && numberLabels(rows.map((row) => row[features] as string))),
  };
}

export function builtIn(lab: Lab, id: BuiltInId, draw: { m: number; seed: number }): Source {
  switch (id) {
    case "faithful":
      return read(faithful, 2);
    case "duda-hart":
      return read(dudaHart, 1);
    case "galaxies":
      return read(galaxies, 1);
    case "iris":
      return read(iris, 4);
    case "ripley":
      // Both files list class 0 first, so their labels are numbered alike.
      return { ...read(ripleyTrain, 2), test: read(ripleyTest, 2) as Required<Source> };
    case "coins":
      return { names: ["x"], ...lab.figures.tossCoins(draw.m, draw.seed), classes: ["A", "B"] };
    default: {
      const truth = lab.population(id);
      return {
        names: ["x₁", "x₂"],
        ...truth.draw(draw),
        classes: ["A", "B", "C"].slice(0, truth.parameters.priors.length),
        truth,
      };
    }
  }
}
