export default { name: "Growing EM", teaches: "Let the badly explained points ask for another component." };
