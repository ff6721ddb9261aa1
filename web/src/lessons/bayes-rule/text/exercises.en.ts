export default {
  posterior: {
    title: "A posterior from counts",
    ask: "Class 1 has $@n1$ observations, and $@a$ of them have $x=1$. Class 2 has $@n2$, and $@b$ of them have $x=1$. Estimate $P(y=1\\mid x=1)$.",
    hints: {
      prior: "You seem to have left out the priors, or taken them as equal.",
      reversed: "That is $p(x\\mid y)$. The question is the other way round.",
    },
  },
  decision: {
    title: "A class under losses",
    ask: "Three classes have priors $@priors$ and losses $@losses$. At some $x$, their $p(x\\mid y)$ are $@densities$. Which class, 1, 2 or 3, does the Bayes rule name?",
    hints: {
      losses: "That is the likeliest class. The losses change the answer.",
      prior: "You seem to have left out the priors, or taken them as equal.",
    },
  },
  risk: {
    title: "The least risk",
    ask: "For $x=1,2,3$, the counts of class 1 are $@first$, and those of class 2 are $@second$. The losses are $\\lambda_1=1$ and $\\lambda_2=@loss$. Taking these frequencies as true, what is the risk of the Bayes rule?",
    hints: {
      losses: "That is the error rate with equal losses. Each miss must be multiplied by its $\\lambda$.",
    },
  },
};
