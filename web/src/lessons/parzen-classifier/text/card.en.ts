export default {
  name: "Parzen classifier",
  teaches: "Classify with windows, and let leave-one-out choose their width.",
};
