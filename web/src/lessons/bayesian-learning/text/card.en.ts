export default {
  name: "Bayesian learning",
  teaches: "Treat the unknown means as random, and watch belief narrow with each observation.",
};
