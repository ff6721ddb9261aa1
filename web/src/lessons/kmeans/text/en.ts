export default {
  title: "k-means",
  question: "Where should k means stand so that every point has one close by?",
  k: { label: "clusters", help: "How many means to place." },
  withEm: { label: "Continue with EM", help: "At the last step, start EM from these means and show both answers." },
  openEm: "Step through that EM",
  assign: "Assign",
  update: "Update",
  start: "The means stand where they were put, and no point has a cluster yet. Press Step, or drag a mean first.",
  assigned: (error: string) => `Each point joins its nearest mean. The squared error is ${error}.`,
  updated: (before: string, after: string) =>
    `Each mean moves to the average of its points. The squared error goes from ${before} to ${after}.`,
  converged: (error: string) => `Converged: no mean moved. The squared error is ${error}.`,
  meansAre: (means: string) => `The means are ${means}.`,
  refilled: (cluster: string, point: string) =>
    `Cluster ${cluster} was empty, so it took point ${point}, the farthest from its mean. The text is silent on this; the rule is ours.`,
  emCollapsed: "EM collapsed from these means, so its numbers are not a fit. Try a smaller k.",
  emLegend: "Crosses and dashes: EM.",
  landscape: "The squared error for each pair of means. Click to start a path.",
  error: "squared error",
  errorIs: (error: string) => `Squared error ${error}.`,
  table: "The clusters",
  cluster: "Cluster",
  byKmeans: "μ by k-means",
  byEm: "μ by EM",
  article: [
    "If we knew the clusters, their means would be easy: average each one. If we knew the means, the clusters would be easy: give each point to the nearest. We know neither, so k-means guesses the means and then takes turns at the two easy problems. Duda and Hart call it *Basic ISODATA* (§6.4.4).",
    String.raw`Both turns work on one quantity, the squared error $\sum_i \Vert x_i-\mu_{y_i}\Vert^2$. Assigning picks the smallest term for each point, and the average is the place with the least squared distance to a set of points. So the error never rises, and since there are only finitely many ways to split the sample, the run must stop. It stops at a *local* minimum: another start may do better.`,
    "k-means is EM with the subtlety taken out. Distance is Euclidean, clusters have no weights, and a point belongs wholly to one of them. That works when clusters are round, alike in size and well apart, and its means then make a good start for EM. It also means that units matter: switch off *Standardise* on Old Faithful, and the wait alone decides.",
  ],
  experiments: {
    figure: {
      title: "Figure 6.4",
      about: "Two means on Duda and Hart’s 25 points. Every path ends at one answer or its mirror image.",
    },
    trapped: {
      title: "A bad local optimum",
      about: "Two means share one cluster while the third covers two, and no step can free them.",
    },
    stretched: { title: "Stretched clusters", about: "Even from the true means, k-means cuts across both." },
    uneven: {
      title: "A big cluster and a small one",
      about: "k-means splits the big one. EM, from the same means, does not.",
    },
    empty: { title: "An empty cluster", about: "One mean starts so far out that no point joins it." },
  },
};
