/** Text that several lessons share. */
export const methods = {
  start: "Start",
  iteration: (n: string, phase: string) => `Iteration ${n} · ${phase}`,
  stepAxis: "step",
  history: (what: string, first: string, last: string) => `Over the run, the ${what} goes from ${first} to ${last}.`,
  ranOut: (n: string) => `Stopped at the limit, after ${n} iterations, before it had converged.`,
  newStart: "New start",
  startingMeans: { label: "Starting means", help: "Or drag the rings in the plot." },
  startingMean: (name: string) => `Starting mean ${name}`,
  symmetry: "μ₁ = μ₂",
  path: "this run",
  otherPaths: "other starts",
  kernel: {
    label: "Kernel",
    help: "The shape of each bump.",
    names: {
      gaussian: "Gaussian",
      box: "Box",
      triangular: "Triangular",
      epanechnikov: "Epanechnikov",
      quartic: "Quartic",
    },
  },
  metric: {
    label: "Metric",
    help: "How distance is measured: a disc, a diamond or a square.",
    names: { euclidean: "Euclidean", manhattan: "Manhattan", chebyshev: "Chebyshev" },
  },
  window: {
    label: "Window",
    help: "How its width is set.",
    names: { fixed: "One width h", "per-feature": "A width per feature", variable: "Reaches k neighbours" },
    h: { label: "window width", help: "Narrow follows every point; wide blurs them." },
    hOf: (feature: string) => `width for ${feature}`,
    k: { label: "neighbours", help: "The window grows until k points are inside." },
  },
  mixture: {
    delta: { label: "tolerance", help: "EM stops when no responsibility changes by δ." },
    family: {
      label: "Family",
      help: "The form each component may take.",
      names: {
        gaussian: "Gaussian",
        diagonal: "Diagonal Gaussian",
        spherical: "Spherical Gaussian",
        shared: "Shared covariance",
        laplace: "Laplace",
      },
    },
    expect: "E-step",
    maximize: "M-step",
    firstExpect: "Each point is shared among the components, in proportion to how well each explains it.",
    expected: (change: string, delta: string) =>
      `The points are shared out again. The largest change in a responsibility is ${change}, not yet below δ = ${delta}.`,
    converged: (change: string, delta: string, likelihood: string) =>
      `Converged: the largest change in a responsibility, ${change}, is below δ = ${delta}. The log-likelihood is ${likelihood}.`,
    maximized: (before: string, after: string) =>
      `Each component is fitted to its share of the points. The log-likelihood goes from ${before} to ${after}.`,
    shrank: (j: string) =>
      `Component ${j} collapsed: it shrank onto too few points, where the likelihood grows without limit and means nothing.`,
    starved: (j: string) => `Component ${j} collapsed: no point gives it any responsibility.`,
    flat: "The sample is flat in some direction, such as a constant feature, so the variance there is held at a tiny floor.",
    mixture: "mixture",
    likelihood: "log-likelihood",
    change: "change in g",
    table: "The components",
    scores: (likelihood: string, bic: string) => `Log-likelihood ${likelihood}, BIC ${bic}.`,
    marginal: "The table shows the two plotted features.",
  },
};
