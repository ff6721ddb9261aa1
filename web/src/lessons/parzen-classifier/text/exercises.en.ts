export default {
  vote: {
    title: "A weighted vote",
    ask: "Class 1 is $@first$ and class 2 is $@second$. With $K(z)=1-|z|$ for $|z|<1$ and $h=@h$, estimate $P(y=1\\mid x=@x)$.",
    hints: {
      prior: "You seem to have left out the priors, or taken them as equal.",
    },
  },
  neighbours: {
    title: "Nearest neighbours",
    ask: "Class 1 is $@first$ and class 2 is $@second$. Estimate $P(y=1\\mid x=@x)$ from the $@k$ nearest neighbours.",
    hints: {
      prior: "You seem to have left out the priors, or taken them as equal.",
    },
  },
  errors: {
    title: "Leave one out",
    ask: "Class 1 is $@first$ and class 2 is $@second$. How many leave-one-out errors does the rule of one nearest neighbour make?",
    hints: {
      itself: "A point that is left out cannot be its own neighbour.",
    },
  },
};
