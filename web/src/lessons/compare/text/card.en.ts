export default { name: "Compare", teaches: "Set any two classifiers against each other as the sample grows." };
