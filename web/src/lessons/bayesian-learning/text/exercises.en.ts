export default {
  mean: {
    title: "The posterior mean",
    ask: "There is one class, with deviation $@sigma$. Its mean has a normal prior with mean $@centre$ and deviation $@spread$. We observe $@points$. What is the posterior mean?",
    hints: {
      prior: "That is the sample’s average. The prior pulls it too.",
    },
  },
  deviation: {
    title: "The posterior deviation",
    ask: "There is one class, with deviation $@sigma$. Its mean has a normal prior with mean $@centre$ and deviation $@spread$. We observe $@points$. What is the posterior standard deviation of the mean?",
    hints: {
      variance: "That is the variance. Take its root.",
      prior: "The prior adds its own precision, $1/s^2$.",
    },
  },
  predict: {
    title: "A class probability",
    ask: "Two equally likely classes have deviation 1. $\\mu_1=0$ is known, and our belief about $\\mu_2$ is normal with mean $@centre$ and deviation $@spread$. Find $P(\\omega_1\\mid x=@x)$.",
    hints: {
      sure: "You took $\\mu_2$ as known. Doubt about it adds $s^2$ to the variance of the class.",
    },
  },
};
