export default { name: "k-means", teaches: "Find clusters by assigning points and moving means, in turn." };
