import type { Vocabulary } from "../../../lesson/vocabulary.ts";

export default {
  terms: {
    "relative-spread": {
      name: "Relative spread",
      meaning:
        "The standard deviation of the squared distances between points, divided by their mean. When it is small, all the points are about equally far apart.",
    },
    peaking: {
      name: "Peaking",
      meaning:
        "With a sample of a fixed size, a classifier improves as features are added, reaches its best, and then gets worse, because a weak feature brings more noise than information.",
    },
    "intrinsic-dimension": {
      name: "Intrinsic dimension",
      meaning:
        "The number of independent ways in which the objects really vary. It may be far less than the number of features.",
    },
  },
  symbols: {
    "\\rho": "The Euclidean distance between two points.",
    j: "The number of a second point.",
    t_f: "The term that feature $f$ adds to a squared distance: the square of the difference in that feature.",
    "\\mu": "The mean of one term $t_f$.",
    "\\sigma": "The standard deviation of one term $t_f$.",
    r: "The relative spread: the standard deviation of the squared distances divided by their mean.",
    h: "The window width: how far the window reaches each way along every feature.",
    q: "The probability that a point is within the window in one feature.",
    k: "The number of neighbours that vote, or that a window should hold.",
    "\\delta": String.raw`The true mean of class B less that of class A. Its coordinate $\delta_f$ is the gap in feature $f$.`,
    "\\Delta": "The distance between the true means of the classes.",
    "\\hat\\Delta": "How far apart the true means are along the line through the estimated ones.",
    w: "The estimated mean of class B less that of class A.",
    u: String.raw`The noise in that estimate: $w-\delta$.`,
    "\\nu": "The number of parameters that a classifier estimates.",
    "\\varepsilon": "The ridge, which is added to every variance.",
    c: "In the exercises: what one more feature costs a classifier.",
    g: "In the exercises: what that feature earns, less its cost.",
  },
} satisfies Vocabulary;
