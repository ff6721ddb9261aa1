export default {
  fisher: {
    title: "Fisher on a test set",
    ask: "Class 1 is $@first$ and class 2 is $@second$. The test points are $@testFirst$ of class 1 and $@testSecond$ of class 2. How many of them does Fisher’s discriminant get wrong?",
    hints: {
      training: "That is the count on the training points. Judge the test points.",
    },
  },
  nearest: {
    title: "A neighbour on a test set",
    ask: "Class 1 is $@first$ and class 2 is $@second$. The test points are $@testFirst$ of class 1 and $@testSecond$ of class 2. How many of them does the rule of one nearest neighbour get wrong?",
    hints: {
      training: "That is the count on the training points. Judge the test points.",
    },
  },
  plugIn: {
    title: "The plug-in’s posterior",
    ask: "Class 1 is $@first$ and class 2 is $@second$. What is $P(y=1\\mid x=@x)$ by the Gaussian plug-in classifier?",
    hints: {
      pooled: "That is Fisher’s answer. The plug-in gives each class its own variance.",
    },
  },
};
