export default {
  title: "Bayesian learning",
  question: "What should we believe about the means after each unlabelled observation?",
  weight: { label: "probability of ω₁", help: "Known in advance." },
  sigma: { label: "class deviation", help: "Known, and the same for both." },
  prior: {
    label: "Prior",
    help: "What we believe of a mean at first.",
    options: { uniform: "Uniform", normal: "Normal" },
  },
  isKnown: { label: "μ₁ is known", help: "Then only μ₂ is learned." },
  known: { label: "known mean", help: "Where the first class is." },
  centre: { label: "prior’s centre", help: "Our first guess at a mean." },
  spread: { label: "prior’s spread", help: "Its half-width, or its deviation." },
  probe: { label: "Probe", help: "The new point to classify." },
  heading: (n: string, m: string) => `Observation ${n} of ${m}`,
  start: (beliefs: string) => `Nothing is observed yet, so the posterior is the prior: ${beliefs}.`,
  observed: (x: string, beliefs: string) => `After x = ${x}, we believe ${beliefs}.`,
  symmetric:
    "The classes are equally likely, so swapping their means changes nothing. The posterior is symmetric, and with two modes its mean falls between them.",
  posterior: "The posterior p(θ|X).",
  cross: "Red ×: maximum likelihood.",
  predictive: "P(ωⱼ) p(x|ωⱼ, X). Dashed: maximum likelihood.",
  probability: "The probability of the first class against x, by Bayesian learning and by maximum likelihood.",
  bayesian: "Bayesian",
  ml: "Max. likelihood",
  deviation: "deviation of μ₂",
  table: "The estimates",
  article: [
    String.raw`Maximum likelihood treats the means $\theta$ as fixed but unknown, and reports the single best guess. Bayesian learning treats them as *random*, and keeps a whole density over them. It begins as the prior $p(\theta)$. Each observation multiplies it by the likelihood of that observation, and what results is the prior for the next (Duda and Hart, §6.5.1).`,
    "Without labels, the likelihood is a mixture: either class may have made $x_n$. So the first observation draws a cross in the plane, saying that *one* of the means is near it. Later ones rub out most of the cross. No formula keeps up with this, so we integrate on a grid that follows the posterior as it narrows.",
    String.raw`To classify a new $x$, we average each class’s density over every $\theta$ we still find possible. With few observations, that is much broader and more cautious than the maximum-likelihood density. With many, the posterior shrinks to a point and the two agree, unless the data cannot tell two answers apart.`,
  ],
  experiments: {
    twoModes: {
      title: "A posterior with two modes",
      about: "With equal weights, no amount of data can say which class is on the left.",
    },
    one: { title: "One unknown mean", about: "Press Play, and watch a bell narrow." },
    stubborn: {
      title: "A stubborn prior",
      about: "Sure of the wrong value, we are still far from the data after 25 points.",
    },
    many: {
      title: "A thousand observations",
      about: "The prior is forgotten, and the Bayesian answer meets maximum likelihood.",
    },
  },
};
