export default {
  title: "EM that grows",
  question: "How many components are there? Start with one, and add more where it fails.",
  r: { label: "density ratio", help: "A point R times below the top is unexplained." },
  m0: { label: "fewest points", help: "Fewer than this are just outliers." },
  guard: { label: "Undo a round that gains nothing", help: "Our addition to the book’s rule." },
  maxK: { label: "limit", help: "Growth stops here, whatever U is." },
  round: (n: string, phase: string) => `Round ${n} · ${phase}`,
  inspect: "Inspect",
  add: "Add",
  undo: "Undo",
  nextRound: "Skip to the next round",
  start: "One component is fitted to the whole sample. Press Step to see which points it explains badly.",
  inspected: (u: string, m0: string, _k: string) =>
    `The ringed points are badly explained. |U| = ${u} is at least m₀ = ${m0}, enough for a new component.`,
  explained: (u: string, m0: string, k: string) =>
    `Stopped with k = ${k}: |U| = ${u} is below m₀ = ${m0}, so the points of U count as outliers.`,
  atLimit: (u: string, m0: string, k: string) =>
    `Stopped at the limit of k = ${k}, not by the rule: |U| = ${u} is still at least m₀ = ${m0}. Raise R or m₀, or undo rounds that gain nothing.`,
  added: (j: string, u: string, weight: string) =>
    `Component ${j} is fitted to the ${u} points of U and gets weight ${weight}. Now EM adjusts them all.`,
  tooFew: (u: string) =>
    `The new component collapsed at once: the ${u} points of U cannot carry a covariance. Raise m₀.`,
  undone: (kept: string, tried: string, k: string) =>
    `Stopped with k = ${k}: the last round did not lower the BIC (${kept} before, ${tried} after), so it is undone.`,
  undoneCollapsed: (k: string) => `Stopped with k = ${k}: the last round collapsed, so it is undone.`,
  verdict: {
    level: (k: string, bic: string, own: string) =>
      `Among ordinary EM fits, BIC picks k = ${k} (${bic}). The grown mixture is as good (${own}).`,
    better: (k: string, bic: string, own: string) =>
      `Among ordinary EM fits, BIC picks k = ${k} (${bic}). The grown mixture does better (${own}).`,
    worse: (k: string, bic: string, own: string) =>
      `The grown mixture is the worse fit (BIC ${own}). Among ordinary EM fits, BIC picks k = ${k} (${bic}).`,
    noFit: (k: string, bic: string) =>
      `A collapsed mixture is no fit at all. Among ordinary EM fits, BIC picks k = ${k} (${bic}).`,
  },
  ringed: "Ringed: the points of U.",
  notRinged: "Points are coloured by responsibility.",
  sorted: { axis: "points, sorted", caption: (u: string, m0: string) => `|U| = ${u}, m₀ = ${m0}` },
  bic: {
    grown: "grown",
    ordinary: "ordinary EM",
    summary: "BIC against k, for the grown mixtures and for ordinary EM fits. Lower is better.",
  },
  article: [
    "EM has to be told $k$. Mironov’s remedy (§2.9) is to let the data ask for more. Fit one component, and collect in $U$ the points whose density is more than $R$ times below the highest. If there are at least $m_0$ of them, give them a component of their own, run EM, and look again. If there are fewer, call them outliers and stop.",
    "As printed, the rule seldom finds the right $k$. Every Gaussian has a thin rim: in the plane, a share $1/R$ of its own points falls in $U$ however well it fits. So a small $R$ never stops. A large $R$ stops too soon, because one broad Gaussian can cover two clusters quite evenly.",
    String.raw`We therefore add a guard that is not in the text. The *BIC* is $-2$ times the log-likelihood, plus $\ln m$ for each of the $\nu$ free parameters. A round that does not lower it is undone, and the run ends. The guard cannot cure stopping too soon, so the small plot also shows what BIC makes of ordinary EM fits with each $k$.`,
  ],
  experiments: {
    galaxies: { title: "The galaxies", about: "Two small groups on the flanks earn a component each." },
    endless: {
      title: "A rule that never stops",
      about: "Without the guard, U stays large however many components there are.",
    },
    soon: {
      title: "Stopping too soon",
      about: "With R = 20, hardly a point looks unexplained, and one Gaussian is left on two clusters.",
    },
    even: {
      title: "An empty U",
      about: "On a line, one Gaussian covers both clusters so evenly that no point complains.",
    },
  },
};
