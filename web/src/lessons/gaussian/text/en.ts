export default {
  title: "Gaussian classifiers",
  question: "If each class is a Gaussian, where does the border between them run?",
  method: {
    label: "Rule",
    help: "A covariance each, only its diagonal, or one for all.",
    options: { gaussian: "Plug-in", naive: "Naive Bayes", fisher: "Fisher" },
  },
  short: { gaussian: "Plug-in", naive: "Naive Bayes", fisher: "Fisher" },
  ratio: { label: "outlier ratio", help: "An outlier is r times below its class’s top." },
  stages: {
    means: "Means",
    covariances: "Covariances",
    boundary: "Boundary",
    outliers: "Outliers",
    refit: "Fit again",
  },
  means: "Each class’s mean is the average of its own points. Press Step for their spread.",
  covariances: {
    gaussian:
      "Each class gets its own covariance. In the plane, the ellipses are one and two deviations from the mean.",
    naive: "Each class gets a variance for each feature, and no covariance between them. So the ellipses cannot tilt.",
    fisher: "The classes share one covariance, pooled from every point’s distance to its own mean.",
  },
  borders: {
    gaussian: "The Bayes rule compares the fitted densities. With unequal covariances, the border is curved.",
    naive: "The features are taken to be independent within a class, so its density is the product of theirs.",
    fisher: "With one covariance the squares of x cancel, and the border is straight.",
  },
  useNaive: "Use naive Bayes",
  marked: (count: string, ratio: string) =>
    `Outliers: ${count}. In its own class, each is more than ${ratio} times less dense than the densest point.`,
  emptied: (ratio: string) =>
    `With r = ${ratio}, so many points are outliers that a class would have too few left to fit.`,
  mostAreOutliers:
    "The more features there are, the more the densities within a class differ, and the larger r must be.",
  raiseRatio: (ratio: string) => `Raise r to ${ratio}`,
  noOutliers: "No point is that far below the densest of its class. Lower r to find some.",
  refitted: (count: string) =>
    `With the outliers (${count}) left out, the means, covariances and priors are fitted again.`,
  dashed: (what: string) => `Dashed border: ${what}.`,
  before: "With outliers",
  after: "Without",
  table: "The classes",
  article: [
    String.raw`Windows assume nothing, and pay for it in data. If each class looks like one blob, we can assume it is Gaussian and estimate only its mean $\mu_y$ and covariance $\Sigma_y$. Putting those estimates into the Bayes rule gives the *plug-in* classifier (Mironov, §2.9). Its borders are ellipses, parabolas or hyperbolas.`,
    String.raw`A covariance has many numbers, and a small class cannot pin them down. *Fisher’s discriminant* assumes that the classes share one. Then $x^{\top}\Sigma^{-1}x$ is the same for every class and drops out, which leaves a linear rule. Losses and priors enter only through $\beta_y$, so they slide the border without turning it.`,
    String.raw`*Naive Bayes* saves numbers in another way. It keeps a variance for each feature and class, and assumes that there is no covariance between features. A third way is a *ridge*: add a small $\varepsilon$ to every variance, and even a class of two points has a covariance that can be inverted.`,
    "Means and covariances are averages, and a few far points can drag them a long way. The remedy is to fit, drop the points of low density, and fit again. The text leaves *low* open; we measure it against the densest point of the class.",
  ],
  experiments: {
    dragged: {
      title: "Outliers drag a Gaussian",
      about: "A handful of far points turn the border. Step back and forth to see it return.",
    },
    uneven: {
      title: "Unequal spreads",
      about: "The plug-in closes a ring around the tight class. A straight line cannot.",
    },
    iris: { title: "Fisher’s own flowers", about: "Three species, three linear scores." },
    costly: { title: "A costly miss", about: "Move a loss: β changes, α does not." },
    naive: {
      title: "Too naive",
      about:
        "These features move together. Naive Bayes cannot tilt its ellipses, and so its border cuts across both classes.",
    },
    moons: {
      title: "Not Gaussian at all",
      about: "When the assumption is wrong, more data does not help. Raise m and see.",
    },
  },
};
