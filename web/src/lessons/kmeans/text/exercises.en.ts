const ASSIGN = String.raw`Assign each point to the nearer mean: on a line, the boundary between the clusters is the midpoint $(\mu_1+\mu_2)/2$.`;

export default {
  mean: {
    title: "The next mean",
    ask: "The points are $@points$, and k-means starts from the means $@means$. Where is $\\mu_2$ after the first update?",
    method: String.raw`${ASSIGN} The update then moves $\mu_2$ to the average of its own points, so add them up and divide by their number, $m_2$.`,
    hints: {
      divisor: "Divide by the number of points in this cluster, not in the whole sample.",
    },
  },
  error: {
    title: "The squared error",
    ask: "The points are $@points$, and k-means starts from the means $@means$. What is the squared error after the first assignment, before any mean moves?",
    method: String.raw`${ASSIGN} Leave the means where they started, and add up the squared distance from each point to its own mean: $J=\sum_i(x_i-\mu_{y_i})^2$. Nothing is divided.`,
    hints: {
      updated: "That is the error after the means have moved.",
      average: "The squared error is a sum, so do not divide it by the number of points.",
    },
  },
  end: {
    title: "To the end",
    ask: "The points are $@points$, and k-means starts from the means $@means$. Where is $\\mu_2$ when the run stops?",
    method: `${ASSIGN} Update each mean to the sum of its points divided by their number, $m_j$. Repeat both steps until no mean moves. Each line shows one iteration: the two clusters and their new means.`,
    hints: {
      early: "That is the mean after one update. Assign the points again, and go on until no point changes cluster.",
    },
  },
  place: {
    title: "An iteration in the plane",
    ask: String.raw`The points are $@points$, and k-means starts from the means $\mu_1$ and $\mu_2$ at $@means$. Mark where $\mu_2$ stands after one assignment and one update.`,
    plot: "The seven points in the plane, not yet assigned, and the two starting means.",
    method:
      "Give each point to the nearer mean. The boundary passes halfway between the means, at right angles to the segment that joins them; where the eye cannot tell, compare the squared distances. Then average the points of the second cluster, one feature at a time.",
    hints: {
      other: String.raw`That is where $\mu_1$ goes. Average the points of the other cluster.`,
      everything: "That is the average of the whole sample. A mean is pulled only by its own points.",
      withOld:
        "You seem to have counted the old mean as a point. It only chooses the points, and does not enter their average.",
    },
  },
  iteration: {
    title: "The error, step by step",
    ask: "The points are $@points$, and k-means starts from the means $@means$. Follow the squared error as it falls.",
    parts: {
      means: "Where are the means after the first assignment and the first update?",
      updated: "What is the squared error at that moment, while every point is still in its first cluster?",
      assigned: "What is it after the second assignment, before the means move again?",
    },
    method: String.raw`Split the points at the midpoint of the starting means, and average each cluster. Add up the squared distances from the points to their own new means, $J=\sum_i(x_i-\mu_{y_i})^2$. Then split the points again, at the midpoint of the new means, and add up once more. Only the terms of the points that change cluster are different.`,
    hints: {
      divisor: "Divide each sum by the number of points in its cluster, not in the whole sample.",
      oldMeans: "That is the error with the starting means. Measure from the new ones.",
      early:
        "You have already given the points to their nearest new means. That is the next step; here they keep their clusters.",
      stayed: "That is the error with the old clusters. The boundary has moved, and at least one point changes sides.",
      late: "That is the error after the second update. Leave the means where the first update put them.",
    },
  },
  gain: {
    title: "What an update gains",
    ask: String.raw`After an assignment, a cluster holds the points $@points$, and its mean stands at $\mu=@mean:point$. By how much does the update lower this cluster’s part of the squared error?`,
    method: String.raw`The update moves the mean to the average $\bar x$ of the cluster. There is no need to work out the error twice: the gain is the number of points times the square of the distance moved, $m_j\Vert\bar x-\mu\Vert^2$.`,
    hints: {
      count: "That is the square of the distance moved. Multiply it by the number of points.",
      square: "You took the distance that the mean moves. The gain has its square.",
      left: "That is the error that remains after the update. The question is how much it fell.",
    },
  },
  units: {
    title: "In standard units",
    ask: "Four planks are each described by a length in metres and a mass in kilograms. The first cluster holds $@first$, and the second holds $@second$. Each mean is at the average of its cluster.",
    parts: {
      variances: String.raw`Find the variance of the lengths, $\sigma_1^2$, and of the masses, $\sigma_2^2$, over the whole sample. Use the divisor $m$.`,
      error: "What is the squared error of this grouping once both features are standardised?",
    },
    method:
      "A feature’s variance is its average squared deviation from the mean of the whole sample. Standardising divides each squared difference by that variance. So, for each feature, add up the squared differences between the points and their own clusters’ means, and divide by its variance. Then add the two results.",
    hints: {
      unbiased: "Here the divisor is $m$, not $m-1$.",
      root: "Those are the standard deviations. The variances are their squares.",
      raw: "That is the error in metres and kilograms, where the masses outweigh the lengths. Divide each feature’s part by its variance.",
      deviations: "A difference is divided by the standard deviation, so its square is divided by the variance.",
    },
  },
};
