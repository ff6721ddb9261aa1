import type { Vocabulary } from "../../../lesson/vocabulary.ts";

export default {
  terms: {
    "kernel-vote": {
      name: "Kernel vote",
      meaning: String.raw`The Bayes rule with Parzen estimates. Each point $x_i$ gives its class the vote $K(\rho(x,x_i)/h)$, and the class with the largest total, times its loss, wins.`,
    },
    "decision-boundary": {
      name: "Decision boundary",
      meaning: "The places where a classifier’s answer changes from one class to another.",
    },
    "training-error": {
      name: "Training error",
      meaning: "The share of wrong answers on the very sample from which the classifier was built.",
    },
    "test-set": {
      name: "Test set",
      meaning: "Labelled points from the same source as the sample, kept out of building and tuning the classifier.",
    },
    "test-error": {
      name: "Test error",
      meaning: "The share of wrong answers on a test set. It estimates the chance of an error on a new object.",
    },
    overfitting: {
      name: "Overfitting",
      meaning:
        "Following the accidents of one sample, so that the result is good on that sample and worse on new data.",
    },
    "nearest-neighbour": {
      name: "Nearest-neighbour rule",
      meaning:
        "Answer with the commonest class among the $k$ points of the sample that are nearest to $x$. With $k=1$, it is the class of the nearest point.",
    },
    "metric-space": {
      name: "Metric space",
      meaning:
        "A set of objects with a distance that is zero only from an object to itself, is the same in both directions, and is never shortened by a detour.",
    },
    "edit-distance": {
      name: "Edit distance",
      meaning: "The fewest insertions, deletions and replacements of one letter that turn one string into another.",
    },
    "confusion-matrix": {
      name: "Confusion matrix",
      meaning:
        "A table that counts a classifier’s answers, with a row for each true class and a column for each answer. Right answers lie on its diagonal.",
    },
  },
  symbols: {
    K: "The kernel: the size of a vote, as a function of the distance measured in window widths.",
    z: "A distance divided by the window width.",
    h: "The window width. $h(x)$ is a width that depends on the place $x$.",
    "\\rho": String.raw`The distance between two objects. $\rho_i$ is the distance from $x$ to $x_i$, and $\rho_*$ is the least of these.`,
    "V(h)": "The volume of the window: the divisor that makes one kernel integrate to 1.",
    W_y: "The total of the votes for class $y$.",
    y: "A class.",
    y_i: "The true class of point $i$.",
    "a(x)": "A classifier: the class that it answers at $x$.",
    "a_{-i}": "The classifier built without point $i$. On an estimate, the index $-i$ means the same.",
    k: "The number of neighbours.",
    k_y: "How many of the $k$ nearest neighbours belong to class $y$.",
    u: "An object of a metric space, such as a string.",
    v: "A second object of a metric space.",
    w: "A third object of a metric space.",
    r: "A number of letters from the beginning of the string $u$.",
    s: "A number of letters from the beginning of the string $v$.",
    "D_{r,s}": "The edit distance between the first $r$ letters of $u$ and the first $s$ letters of $v$.",
    c: "The cost of pairing letter $r$ of $u$ with letter $s$ of $v$: 0 if they are the same, and 1 if not.",
    t: "The number of a held-out digit, from 1 to 500.",
    N: "In the exercises: the number of training errors.",
  },
} satisfies Vocabulary;
