export default {
  name: "Gaussian",
  teaches: "Fit a Gaussian to each class: the plug-in rule, Fisher’s line, and outliers.",
};
