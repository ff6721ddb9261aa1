export default {
  mean: {
    title: "The next mean",
    ask: "The points are $@points$, and k-means starts from the means $@means$. Where is $\\mu_2$ after the first update?",
    hints: {
      divisor: "Divide by the number of points in this cluster, not in the whole sample.",
    },
  },
  error: {
    title: "The squared error",
    ask: "The points are $@points$, and k-means starts from the means $@means$. What is the squared error after the first assignment, before any mean moves?",
    hints: {
      updated: "That is the error after the means have moved.",
      average: "It is a sum, not an average.",
    },
  },
  end: {
    title: "To the end",
    ask: "The points are $@points$, and k-means starts from the means $@means$. Where is $\\mu_2$ when the run stops?",
    hints: {
      early: "That is after one update. Assign the points again, and go on until no point changes cluster.",
    },
  },
};
