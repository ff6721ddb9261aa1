export default {
  variance: {
    title: "A class’s variance",
    ask: "A class has the points $@points$. What variance does the plug-in classifier give it?",
    hints: {
      divisor: "The divisor is $|S_y|-1$, not $|S_y|$.",
      root: "That is the standard deviation.",
    },
  },
  pooled: {
    title: "The pooled variance",
    ask: "Class 1 is $@first$ and class 2 is $@second$. What variance does Fisher’s discriminant use?",
    hints: {
      divisor: "The divisor is $|S|-|Y|$, not $|S|$.",
      oneMean: "Two means were estimated, so take 2 from $|S|$, not 1.",
    },
  },
  beta: {
    title: "Fisher’s β",
    ask: "Class 1 is $@first$ and class 2 is $@second$. The loss $\\lambda_1$ is $@loss$. Find $\\beta_1$ in Fisher’s discriminant.",
    hints: {
      prior: "You seem to have left out the priors, or taken them as equal.",
      losses: "The loss belongs inside the logarithm too.",
    },
  },
};
