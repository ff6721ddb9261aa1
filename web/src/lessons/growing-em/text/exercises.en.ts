export default {
  count: {
    title: "The size of U",
    ask: "One Gaussian is fitted to the sample $@points$. With $R=@r$, how many points are in $U$?",
    hints: {
      others: "Those are the well explained points. $U$ holds the rest.",
    },
  },
  weight: {
    title: "After adding",
    ask: "One Gaussian is fitted to the sample $@points$. With $R=@r$ and $m_0=2$, a second component is added. What is the weight of the first just after that?",
    hints: {
      added: "That is the weight of the new component.",
    },
  },
  bic: {
    title: "The BIC",
    ask: "One Gaussian is fitted to the sample $@points$. What is its BIC?",
    hints: {
      parameters: "There are two free parameters. A lone weight is always 1, so it does not count.",
      penalty: "Add $\\ln m$ for each free parameter.",
    },
  },
};
