export default {
  title: "Which classifier?",
  question: "Is a simple model or a flexible one better, and how much data does it take to tell?",
  sides: { a: "Left", b: "Right" },
  methods: {
    fisher: "Fisher",
    gaussian: "Gaussian plug-in",
    naive: "Naive Bayes",
    mixture: "Mixtures",
    parzen: "Parzen",
    neighbours: "k neighbours",
    frequency: "Frequencies",
  },
  components: { help: "Components in each class’s mixture.", options: { bic: "by BIC", grown: "grown" } },
  tuned: "Chosen by leave-one-out until you move it.",
  tune: "Choose h by leave-one-out",
  heading: (n: string) => `Trained on ${n} points`,
  status: (left: string, right: string) => `Error on points that neither has seen. Left: ${left}. Right: ${right}.`,
  pale: "Pale points are not in the training sample.",
  tooSmall: "no fit",
  cannotFit: (name: string) =>
    `${name}. The sample is too small for this model. Step on, lower k, or add a ridge under More.`,
  bayesError: "Bayes error",
  sizeAxis: "training points",
  errorAxis: "test error, %",
  curveSummary: "The test error of each side against the size of the training sample.",
  uses: "Uses",
  testSet: (count: string) => `The test set has ${count} points.`,
  heldOut: (count: string) => `This data has no test set, so ${count} of its points are held out as one.`,
  article: [
    String.raw`Every classifier in this course is the same Bayes rule. They differ only in how they estimate $p(x\mid y)$: one Gaussian, a mixture fitted by EM, or windows. If the estimates were exact, the error would be the *Bayes error*, which comes from the overlap of the classes and cannot be beaten.`,
    "A classifier errs above that for two reasons. Its model may be unable to take the true shape, and no amount of data cures that. Or the sample may be too small to pin the model down, and the more flexible the model, the worse this is. So simple models tend to win on small samples, and flexible ones on large.",
    "Errors are counted on points that were kept out of training. A test set is a sample too, so a difference of less than a percent or so may be chance, and a curve may even dip under the Bayes error.",
  ],
  experiments: {
    right: {
      title: "When the simple model is right",
      about: "Twelve points bring Fisher’s error under 1%. Neighbours need about fifty.",
    },
    wrong: { title: "When it is wrong", about: "The Gaussians level off far above what windows reach." },
    mixture: {
      title: "A mixture for each class",
      about: "Each of Ripley’s classes is really two blobs, and BIC finds that out.",
    },
    naive: {
      title: "Fewer numbers to estimate",
      about: "Six flowers of a species are too few for a full covariance, but enough for naive Bayes’s four variances.",
    },
    counting: {
      title: "Why not just count?",
      about: "No test point equals a training point, so frequencies decide nothing.",
    },
  },
};
