export default {
  title: "EM: fitting a mixture",
  question: "Which k components made these points, when no point says where it came from?",
  k: { label: "components", help: "How many densities to mix." },
  fixed: {
    label: "Hold fixed",
    help: "These keep their starting values.",
    options: { weights: "weights", means: "means", covariances: "spreads" },
  },
  weights: { label: "Starting weights", help: "They must sum to 1. You can type 1/3." },
  weightsLeftOver:
    "More starting weights were set than there are components, so the first ones are scaled to sum to 1.",
  spreads: {
    covariances: "Starting covariances",
    variances: "Starting variances",
    scales: "Starting scales",
    positive: "Each must be above 0, and not far out of scale with the data.",
    definite:
      "A covariance matrix must be positive definite: variances above 0 on its diagonal, and the other entries small beside them.",
    unused:
      "The starting spreads that were set do not have this family’s form, so the sample’s own are used. They return with a family that they suit.",
  },
  start: "This is only a guess at the mixture. Press Step to improve it, or drag a mean first.",
  startElsewhere: "Start elsewhere",
  noOtherStart: (count: string) => `The next ${count} random starts collapse too. Try a smaller k.`,
  sharesAre: (shares: string) => `The chances of success are ${shares}.`,
  ratesAre: (rates: string) => `The rates are ${rates}.`,
  meansAre: (means: string) => `The means are ${means}.`,
  landscape: "The log-likelihood for each pair of means. Click to start a path.",
  bound: {
    label: "Show the lower bound",
    help: "What the M-step really maximises.",
    curve: "lower bound",
    axis: "along the line from the old parameters to the new",
    before: "old",
    after: "new",
    none: "Each E-step builds a bound, except the last.",
    summary: "The lower bound touches the log-likelihood at the old parameters, and is highest at the new.",
  },
  peaks: "The peaks of the likelihood",
  peak: "Peak",
  article: [
    String.raw`A mixture $p(x)=\sum_j w_j\,\varphi(x,\theta_j)$ tells a story: choose component $j$ with probability $w_j$, then draw $x$ from it. If each point came with its $j$, we would fit each component to its own points and be done. The $j$ is hidden, and the log-likelihood $\sum_i\ln p(x_i)$ has no formula for its maximum.`,
    String.raw`EM fills in what is hidden. The *E-step* uses the Bayes rule to find $g_{ij}$, the probability that point $i$ came from component $j$; we call it the responsibility, and it colours the points. The *M-step* then fits each component to all the points, each counted with weight $g_{ij}$. The log-likelihood can never fall, and the run stops when no $g_{ij}$ changes by as much as $\delta$ (Mironov, §2.9).`,
    "Never falling is not the same as reaching the top. EM climbs whichever peak it starts under, may stall on a plateau, and can run away to a useless infinity by shrinking a component onto one point. The texts do not say what to do then; here the run ends and calls it a *collapse*. A *ridge* prevents it, by adding a small number to every variance.",
    String.raw`Nothing here needs $\varphi$ to be a Gaussian. Any *family* will do if it can be fitted to weighted points. For counts, the Poisson and the binomial give each whole number a probability, and their M-step is again a weighted mean.`,
  ],
  experiments: {
    figure: {
      title: "Figure 6.3",
      about:
        "Only the two means are free, so the whole likelihood can be drawn. The book rounds the peak’s μ₁ to −2.130.",
    },
    lowerPeak: { title: "The lower peak", about: "Swap the starting means, and EM climbs a different hill." },
    symmetric: {
      title: "A symmetric start",
      about: "Two equal components get equal shares of every point, and never part.",
    },
    loose: { title: "δ too loose", about: "The run stops on a plateau. Lower δ, and see what it missed." },
    collapse: { title: "A collapse", about: "A narrow component catches a single point." },
    deaths: {
      title: "Counts, slowly",
      about: "Two Poisson components overlap so much that EM needs about two thousand iterations.",
    },
    coins: { title: "Which coin?", about: "Nobody says which coin was tossed, yet EM finds both biases. Press Play." },
    stretched: { title: "Stretched clusters", about: "The data that defeats k-means. Press Play." },
  },
};
