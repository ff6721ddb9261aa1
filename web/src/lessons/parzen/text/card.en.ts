export default { name: "Parzen", teaches: "Estimate a density with no model at all, by laying a bump on every point." };
