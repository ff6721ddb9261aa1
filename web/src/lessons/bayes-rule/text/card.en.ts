export default {
  name: "Bayes rule",
  teaches: "Turn class densities, priors and losses into the decision with the least risk.",
};
