import type { BayesianLearningOptions, MeanBelief } from "#api/bayesian-learning.ts";
import type { ShownData } from "../../base/data/view.ts";
import { span } from "../../base/range.ts";
import type { Settings } from "../../base/settings/common.ts";
import { anyNumber, choice, inUnits, number, ofData, or, type Written } from "../../base/settings/fields.ts";
import { tidy } from "../../base/settings/numbers.ts";
import type { Rules } from "../../base/settings/rules.ts";

const positive = number(1e-150, 1e150);

export const fields = {
  /** P(ω₁). There are two classes. */
  weight: ofData(or(number(0.001, 0.999), 0.5)),
  sigma: inUnits(positive),
  /** μ₁, if it is known. */
  known: inUnits(anyNumber),
  prior: or(choice(["uniform", "normal"]), "uniform"),
  centre: inUnits(anyNumber),
  /** Half the width of a uniform prior, or the deviation of a normal one. */
  spread: inUnits(positive),
  probe: inUnits(anyNumber),
};

export type OwnSettings = Settings<typeof fields>;

/** The settings, with defaults that suit the plotted range. */
export function filledIn(settings: OwnSettings, { xRange }: ShownData) {
  const width = span(xRange);
  const middle = tidy(xRange[0] + width / 2, width / 20);
  return {
    ...settings,
    sigma: settings.sigma ?? tidy(width / 10, width / 100),
    centre: settings.centre ?? middle,
    spread: settings.spread ?? tidy(width / (settings.prior === "uniform" ? 2 : 4), width / 100),
    probe: settings.probe ?? middle,
  };
}

export function modelOf({
  weight,
  sigma,
  known,
  prior,
  centre,
  spread,
}: ReturnType<typeof filledIn>): BayesianLearningOptions {
  const belief: MeanBelief =
    prior === "uniform" ? { uniform: [centre - spread, centre + spread] } : { normal: [centre, spread] };
  return { weights: [weight, 1 - weight], deviations: [sigma, sigma], means: [known ?? belief, belief] };
}

/** Duda and Hart's own example. */
export const BOOK: Written<OwnSettings> = { data: "duda-hart", weight: "1/3", sigma: "1", centre: "0" };

export default {
  fields,
  defaultData: "duda-hart",
  oneFeature: true,
  openings: { "duda-hart": { ...BOOK, spread: "5" } },
} satisfies Rules<OwnSettings>;
