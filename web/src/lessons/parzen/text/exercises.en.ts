export default {
  box: {
    title: "A box window",
    ask: "The sample is $@points$. Find $\\hat p(@x)$ with the box kernel and $h=@h$.",
    hints: {
      edge: "A point exactly on the edge is outside: the box needs $|z|<1$.",
      half: "The box has height 1/2, because the window is $2h$ wide.",
      width: "The sum must be divided by $h$ as well as by $m$.",
    },
  },
  kernel: {
    title: "The Epanechnikov kernel",
    ask: "The sample is $@points$. Find $\\hat p(@x)$ with $K(z)=\\frac34(1-z^2)$ for $|z|<1$, and $h=@h$.",
    hints: {
      width: "The sum must be divided by $h$ as well as by $m$.",
    },
  },
  variable: {
    title: "A variable window",
    ask: "The sample is $@points$. Find $\\hat p(@x)$ with the box kernel and a variable window with $k=@k$.",
    hints: {
      neighbour: "$h(x)$ is the distance to the $(k+1)$-th nearest point, not the $k$-th.",
      half: "The box has height 1/2, because the window is $2h$ wide.",
    },
  },
};
