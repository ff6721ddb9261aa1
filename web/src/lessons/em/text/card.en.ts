export default { name: "EM", teaches: "Fit a mixture when nobody says which point came from which component." };
