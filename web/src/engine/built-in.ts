import { InputError } from "#api/errors.ts";
import type { Lab } from "#api/lab.ts";
import type { Work } from "#api/work.ts";
import type { BuiltInId } from "../base/data/catalogue.ts";
import { readClean } from "../base/data/clean-csv.ts";
import { type Dataset, type Labelled, numberLabels, type Source } from "../base/data/dataset.ts";
import deaths from "../base/data/sets/deaths.csv?raw";
import dudaHart from "../base/data/sets/duda-hart.csv?raw";
import faithful from "../base/data/sets/faithful.csv?raw";
import galaxies from "../base/data/sets/galaxies.csv?raw";
import iris from "../base/data/sets/iris.csv?raw";
import ripleyTrain from "../base/data/sets/ripley-train.csv?raw";
import type { DataRequest } from "../base/data/view.ts";
import { superscript } from "../base/text/number-format.ts";
import { clouds } from "./clouds.ts";

export function spelledOut({ sample, labels }: DataRequest["example"] = { sample: [] }): Source {
  const [first] = sample;
  if (!first) throw new InputError("bad-option", "An example needs its points.", "sample");
  if (labels && labels.length !== sample.length)
    throw new InputError("bad-option", "labels must have a class for each point.", "labels");
  return {
    names: first.length === 1 ? ["x"] : first.map((_, f) => `x${superscript(f)}`),
    points: { dimensions: first.length, values: Float64Array.from(sample.flat()) },
    ...(labels && numberLabels(labels)),
  };
}

/** `late` is what the page has loaded for it. */
export function* builtIn(lab: Lab, id: BuiltInId, draw: { m: number; seed: number }, late?: Dataset): Work<Source> {
  switch (id) {
    case "faithful":
      return readClean(faithful, 2);
    case "duda-hart":
      return readClean(dudaHart, 1);
    case "galaxies":
      return readClean(galaxies, 1);
    case "iris":
      return readClean(iris, 4);
    case "ripley":
      // Both files list class 0 first, so their labels are numbered alike.
      return { ...readClean(ripleyTrain, 2), test: late as Labelled | undefined };
    case "wine":
    case "digits":
    case "photo":
      return late as Dataset;
    case "clouds":
      return clouds(lab, draw);
    case "coins":
      return { names: ["x"], ...(yield* lab.sliced.tossCoins(draw.m, draw.seed)), classes: ["A", "B"] };
    case "deaths":
      return readClean(deaths, 1);
    case "strings": {
      const { strings, labels, ancestors } = lab.figures.mutatedStrings(draw.m, draw.seed);
      return { names: ancestors, points: lab.editDistances(ancestors, strings), strings, labels, classes: ["A", "B"] };
    }
    default: {
      const truth = lab.population(id);
      return {
        names: ["x₁", "x₂"],
        ...(yield* truth.drawing(draw)),
        classes: ["A", "B", "C"].slice(0, truth.parameters.priors.length),
        truth,
      };
    }
  }
}
