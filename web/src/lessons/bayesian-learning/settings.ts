import type { BayesianLearningOptions, MeanBelief } from "#api/bayesian-learning.ts";
import { type ShownData, span } from "../../base/data/view.ts";
import { anyNumber, choice, number, ofData, or } from "../../base/settings/fields.ts";
import { tidy } from "../../base/settings/numbers.ts";
import type { Settings } from "../../lesson/lesson.ts";

const positive = number(1e-150, 1e150);

export const fields = {
  /** P(ω₁). There are two classes. */
  weight: ofData(or(number(0.001, 0.999), 0.5)),
  sigma: ofData(positive),
  /** μ₁, if it is known. */
  known: ofData(anyNumber),
  prior: or(choice(["uniform", "normal"]), "uniform"),
  centre: ofData(anyNumber),
  /** Half the width of a uniform prior, or the deviation of a normal one. */
  spread: ofData(positive),
  probe: ofData(anyNumber),
};

/** The settings, with defaults that suit the plotted range. */
export function filledIn(settings: Settings<typeof fields>, { xRange }: ShownData) {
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
