import type { Vocabulary } from "../../../lesson/vocabulary.ts";

export default {
  terms: {
    "true-error-rate": {
      name: "True error",
      meaning: "The probability that a classifier is wrong about a new object. A test error is an estimate of it.",
    },
    "bayes-error": {
      name: "Bayes error",
      meaning:
        "The true error of the Bayes rule with the true priors and densities, and equal losses. It comes from the overlap of the classes, and no classifier’s true error is lower.",
    },
    "standard-error": {
      name: "Standard error",
      meaning: String.raw`The standard deviation of a test error from one test set to another. With $n$ test points and the true error $E$, it is $\sqrt{E(1-E)/n}$.`,
    },
    "learning-curve": {
      name: "Learning curve",
      meaning: "A plot of the test error against the size of the training sample.",
    },
    "dimension-curse": {
      name: "Curse of dimensionality",
      meaning:
        "With many features, a sample of any practical size has almost no points near a given place, so windows and neighbours have little to go on.",
    },
    "naive-bayes": {
      name: "Naive Bayes classifier",
      meaning:
        "The Bayes rule under the assumption that the features are independent within each class. Here each feature of each class gets a Gaussian of its own.",
    },
  },
  symbols: {
    "E(a)": "The true error of the classifier $a$: the probability that it is wrong about a new object.",
    "E^{\\ast}": "The Bayes error: the least possible true error.",
    "\\hat E": "The test error: the share of mistakes in a test set.",
    n: "The number of points in the test set.",
    j: "The number of a test point, from 1 to $n$.",
    z_j: "1 if the classifier is wrong about test point $j$, and 0 if it is right.",
    t: "The threshold at which the answer changes.",
    k: "The number of neighbours that vote. For a mixture in the lab, the number of its components.",
    h: "The window width.",
    "a(x)": "A classifier: the class that it answers at $x$.",
    a_m: "The classifier that a method makes from $m$ points.",
    "a_\\infty": "The classifier that it would make from an unlimited sample.",
    "\\mu_{y}": "The mean of class $y$.",
    "\\mu_{yf}": "The mean of feature $f$ in class $y$.",
    "\\sigma_y": "The standard deviation of class $y$; its square is the variance.",
    "\\sigma_{yf}": "The standard deviation of feature $f$ in class $y$.",
    "s_y(x)": String.raw`The score of class $y$ at $x$: the product $\lambda_yP(y)\,p(x\mid y)$. In this chapter every loss is 1.`,
    "\\varphi(x,\\theta_y)": "The Gaussian density of class $y$ at $x$.",
    "\\theta_y": "The parameters of class $y$: its mean and variance.",
    "\\varepsilon": "The ridge, which is added to every variance.",
    w: "In the exercises: how far a triangular density reaches on each side of its peak.",
    c: "In the exercises: the number of classes. With an index, the peak of a triangular density.",
    "\\nu": "The number of parameters that a classifier estimates.",
  },
} satisfies Vocabulary;
