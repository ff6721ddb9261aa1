export default {
  share: {
    title: "A responsibility",
    ask: "Two Gaussians with variance 1 have weights $@weights$ and means $@means$. What is the responsibility of the first for the point $@x$?",
    hints: {
      weights: "You seem to have left the weights out of the responsibilities.",
      term: "That is $w_1\\varphi$. Now divide by $p(x)$.",
    },
  },
  weight: {
    title: "The next weight",
    ask: "Two Gaussians with variance 1 have weights $@weights$ and means $@means$. The sample is $@points$. What is $w_1$ after one E-step and one M-step?",
    hints: {
      weights: "You seem to have left the weights out of the responsibilities.",
      divisor: "Divide the sum of the responsibilities by $m$.",
    },
  },
  mean: {
    title: "The next mean",
    ask: "Two Gaussians with variance 1 have weights $@weights$ and means $@means$. The sample is $@points$. What is $\\mu_1$ after one E-step and one M-step?",
    hints: {
      weights: "You seem to have left the weights out of the responsibilities.",
      divisor: "The divisor is $\\sum_i g_{i1}$, not $m$.",
    },
  },
};
