export default {
  title: "Bayesian learning",
  question: "What should we believe about the means after each unlabelled observation?",
  weight: { label: "probability of ω₁", help: "How common the first class is." },
  sigma: { label: "class deviation", help: "The standard deviation of both classes." },
  prior: {
    label: "Prior",
    help: "What we believe of a mean at first.",
    options: { uniform: "Uniform", normal: "Normal" },
  },
  isKnown: { label: "μ₁ is known", help: "Then only μ₂ is learned." },
  known: { label: "known mean", help: "Where the first class is." },
  centre: { label: "prior’s centre", help: "Our first guess at a mean." },
  spread: { label: "prior’s spread", help: "Half-width (uniform) or deviation (normal)." },
  probe: { label: "Probe", help: "The new point to classify." },
  heading: (n: string, m: string) => `Observation ${n} of ${m}`,
  start: (beliefs: string) => `Nothing is observed yet, so the posterior is the prior: ${beliefs}.`,
  observed: (x: string, beliefs: string) => `After x = ${x}, we believe ${beliefs}.`,
  symmetric:
    "The classes are equally probable, so swapping their means changes nothing. The posterior is symmetric, and with two modes its mean falls between them.",
  posterior: "The posterior density p(θ|X).",
  averaged: "Posterior peaks too narrow to draw: p(θ|X) is averaged nearby.",
  cross: "Red ×: maximum likelihood.",
  predictive: "P(ωⱼ) p(x|ωⱼ, X).",
  dashed: "Dashed: maximum likelihood.",
  probability: "The probability of the first class against x, by Bayesian learning and by maximum likelihood.",
  bayesian: "Bayesian",
  ml: "Max. likelihood",
  noEstimate: "none yet",
  deviation: "deviation of μ₂",
  table: "The estimates",
  article: [
    String.raw`The points come from two Gaussian classes, named $\omega_1$ and $\omega_2$, and have no labels. We know how common each class is and its standard deviation $\sigma$, but not the means $\theta=(\mu_1,\mu_2)$. [Bayesian learning](term:bayesian-learning) keeps a whole density over them. It begins as the [prior density](term:prior-density), and each step multiplies it by the [likelihood](term:likelihood) of one more point.`,
    "The first plot shows the resulting [posterior density](term:posterior-density), which the status line sums up as a mean ± a standard deviation. That summary misleads if the density has two peaks, or [modes](term:mode). The second plot shows each class’s [predictive density](term:predictive-density), which averages over all possible means, times the probability of the class. Drag the probe $x$ to classify a new point.",
    String.raw`The dashed curves and the red × belong to [maximum likelihood](term:maximum-likelihood), which uses the single best $\theta$. Compare the two methods after one point, and again at the end.`,
  ],
  experiments: {
    twoModes: {
      title: "A posterior with two modes",
      about: "When the classes are equally probable, no amount of data can say which is on the left.",
    },
    one: { title: "One unknown mean", about: "Press Play, and watch the posterior of μ₂ narrow as the points arrive." },
    stubborn: {
      title: "A stubborn prior",
      about: "The prior is sure of a wrong value, and 25 points are too few to correct it.",
    },
    many: {
      title: "A thousand observations",
      about: "The points outweigh the prior, and the Bayesian answer meets that of maximum likelihood.",
    },
    spreads: {
      title: "How much does the prior matter?",
      about:
        "A narrow prior holds μ₂ near its wrong centre, 4. All the wide ones give nearly the same answer, about 1.7.",
    },
  },
};
