import type { Vocabulary } from "../../../lesson/vocabulary.ts";

export default {
  terms: {
    object: {
      name: "Object",
      meaning: "One of the things to be classified, such as a patient, a letter or a round of a game.",
    },
    feature: {
      name: "Feature",
      meaning: "A number that is measured on an object. The list of an object’s $d$ features is a point $x$.",
    },
    class: {
      name: "Class",
      meaning:
        "One of the kinds that an object can belong to, written $y$. The class recorded for an object is its label.",
    },
    sample: {
      name: "Sample",
      meaning:
        "The $m$ objects that we have observed and learn from. In a labelled, or training, sample the class of each is known.",
    },
    classifier: {
      name: "Classifier",
      meaning: "A rule $a(x)$ that takes the features of an object and answers with a class.",
    },
    prior: {
      name: "Prior",
      meaning: "The probability $P(y)$ that an object is of class $y$, before its features are seen.",
    },
    "class-density": {
      name: "Class density",
      meaning: String.raw`How the features are distributed within one class, $p(x\mid y)$. It is the probability of $x$ if the values are discrete, and a density if they are continuous.`,
    },
    estimate: {
      name: "Estimate",
      meaning: String.raw`A value worked out from a sample to stand in for an unknown true one. A hat marks it, as in $\hat p$.`,
    },
    posterior: {
      name: "Posterior",
      meaning: String.raw`The probability $P(y\mid x)$ that an object is of class $y$, once its features $x$ have been seen.`,
    },
    "bayes-theorem": {
      name: "Bayes’ theorem",
      meaning: String.raw`The formula for the posterior, $P(y\mid x)=P(y)\,p(x\mid y)/p(x)$. It gives probabilities, and makes no decision.`,
    },
    loss: {
      name: "Loss",
      meaning: String.raw`The price $\lambda_y$ of missing class $y$, that is, of giving any other answer for an object of that class.`,
    },
    risk: {
      name: "Risk",
      meaning: "The average loss of a classifier per object. If every loss is 1, it is the probability of an error.",
    },
    "class-score": {
      name: "Score of a class",
      meaning: String.raw`The product $\lambda_yP(y)\,p(x\mid y)$. It is what class $y$ adds to the risk at $x$ if the classifier does not name it there.`,
    },
    "bayes-rule": {
      name: "Bayes rule",
      meaning: String.raw`The classifier that names the class with the highest score $\lambda_yP(y)\,p(x\mid y)$. With the true probabilities, no classifier has a lower risk.`,
    },
    argmax: {
      name: "arg max",
      meaning: "The choice at which an expression is largest. By contrast, max is that largest value itself.",
    },
    undecided: {
      name: "Undecided",
      meaning:
        "The outcome where every class has the score zero, so that the rule has no grounds to name any. It counts as an error.",
    },
    density: {
      name: "Density",
      meaning:
        "Probability per unit of a continuous feature. The area under it over an interval is the probability of that interval, and its whole area is 1. Its height may exceed 1.",
    },
  },
  symbols: {
    "n_y(x)": "How many objects of class $y$ in the sample have the value $x$.",
    R: "The risk: the average loss of a classifier.",
    "s_y(x)": String.raw`The score of class $y$ at $x$: the product $\lambda_yP(y)\,p(x\mid y)$.`,
    "\\Delta": "The step between neighbouring readings of the scales.",
    u: "The left end of an interval.",
    v: "The right end of an interval.",
    t: "A threshold: the classifier answers A below it and B above it.",
    w: "In the exercises: how far a triangular density reaches on each side of its peak.",
    c_y: "In the exercises: the peak of the triangular density of class $y$.",
    b: "In the exercises: the base of the corner that a threshold cuts off a triangle.",
  },
} satisfies Vocabulary;
