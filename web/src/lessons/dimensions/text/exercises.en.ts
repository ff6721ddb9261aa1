export default {
  spread: {
    title: "How crowded are the distances?",
    ask: "Each of $d=@d$ independent features takes the values $@values$ with equal probabilities. What is the relative spread $r$ of the squared distance between two independent points?",
    method: String.raw`In one feature, two points have nine equally likely pairs of values, three of them equal. List the nine squared differences $t_f$. Find their mean $\mu$ and their standard deviation $\sigma$, with the divisor 9. The sum of $d$ such terms has the mean $d\mu$ and the standard deviation $\sigma\sqrt d$, so $r=\sigma/(\mu\sqrt d)$.`,
    hints: {
      one: "That is the relative spread with one feature. The squared distance is a sum of $d$ terms.",
      root: String.raw`Variances add up, not standard deviations. So divide by $\sqrt d$, not by $d$.`,
    },
  },
  window: {
    title: "How wide must the window be?",
    ask: "A sample of $m=@m$ points is spread evenly over a cube with side 1 and $d=@d$ features. A cubic window lies wholly inside it. What side $q$ must the window have, to hold $k=@k$ points on average?",
    method:
      "A point passes the test of each feature with the probability $q$, independently, so on average the window holds $mq^d$ points. Set that equal to $k$, which gives $q=(k/m)^{1/d}$.",
    hints: {
      line: "That is the share of the points that it holds, which is its volume. The side is the $d$-th root of the volume.",
      half: "That is half the side, which is the window width $h$. Give the whole side.",
      one: "That window would hold one point on average, not $k$.",
    },
  },
  cost: {
    title: "What do the estimates cost?",
    ask: String.raw`Two Gaussian classes have $d=@d$ independent features, each with variance 1. Their true means are $\Delta=@gap$ apart. We estimate the means from $m=@m$ points in all, half from each class. By the chapter’s approximation with a square root, how far apart are the true means along the line through the estimated ones, $\hat\Delta$?`,
    method: String.raw`Each mean comes from $m/2$ points, so each coordinate of their difference has noise with the variance $4/m$. The noise adds $4d/m$ to the squared length of the line’s direction, and on average nothing to its product with the true difference. So $\hat\Delta=\Delta^2/\sqrt{\Delta^2+4d/m}$.`,
    hints: {
      free: "That would be so with the true means. The noise in the estimates turns the line aside.",
      half: "In the formula, $m$ is the number of points in both classes together.",
    },
  },
  pairs: {
    title: "The distances among four points",
    ask: String.raw`The points $x_1,\dots,x_4$ have three features each, and are $@points$.`,
    parts: {
      squares: String.raw`Find the squared Euclidean distance $\rho_{ij}^2$ for each of the six pairs.`,
      spread: "What is the relative spread $r$ of these six numbers? Take their standard deviation with the divisor 6.",
      features:
        "Take that as the true relative spread for three features, and suppose that all features are independent and alike. With about how many features in all would it fall to $@target$?",
    },
    method: String.raw`For each pair, square the difference in each feature, and add the three terms. Divide the standard deviation of the six sums by their mean to get $r$. For features that are independent and alike, the relative spread is proportional to $1/\sqrt d$. So to divide it by some number, multiply the present $d=3$ by the square of that number.`,
    hints: {
      root: "Those are the distances themselves. The question asks for their squares, so take no root.",
      plain: "You have added the differences as they are. Square each of them first.",
      divisor: "You have divided the sum of squares by 5. These are all the pairs that there are, so divide by 6.",
      variance: "That is the variance divided by the mean. Take the square root of the variance first.",
      linear: String.raw`The relative spread falls like $1/\sqrt d$, not like $1/d$. It takes four times as many features to halve it.`,
      one: "That is how many times the number of features must grow. We began with three of them, not with one.",
    },
  },
  reach: {
    title: "Filling a window",
    ask: "A cubic window is centred on $x=@x:point$. The points of the sample are $@points$. A point is inside if it differs from $x$ by less than $h$ in each of the first $d$ features. What width $h_d$ must be exceeded for the window to hold at least $k=@k$ points? Answer for $d=1$, for $d=2$ and for $d=4$.",
    method:
      "A point enters the window when $h$ passes the largest of its differences from $x$, taken without their signs, over the first $d$ features. Find that number for each point, sort the five numbers, and take the $k$-th. A new feature can only raise a largest difference, so the window has to grow with $d$.",
    hints: {
      ball: "Those are Euclidean distances, which suit a round window. In a cube, only the largest of the differences matters.",
      side: "Those are the sides of the cube. The width $h$ is measured from its centre, and is half the side.",
      nearest: "Those widths let in the first point. The window must hold $k$ of them.",
    },
  },
  feature: {
    title: "Is a feature worth its price?",
    ask: String.raw`Two Gaussian classes are learnt from $m=@m$ points in all. We think of adding feature number $d=@d$, which has variance 1 and is independent of the others. Its means in the two classes are $\delta_d=@gap$ apart. As in the chapter, take each parameter to cost $2/m$ in $\hat\Delta^2$.`,
    parts: {
      costs: "What does this feature cost naive Bayes, $c_1$, and the plug-in classifier, $c_2$?",
      gains: String.raw`What is the net gain in $\hat\Delta^2$ for naive Bayes, $g_1$, and for the plug-in, $g_2$? A loss is a negative gain.`,
    },
    method: String.raw`For each class, naive Bayes needs the new feature’s mean and variance, which makes 4 parameters. The plug-in also needs its covariances with the $d-1$ earlier features, which makes $2(d+1)$. Multiply each count by $2/m$. The feature earns $\delta_d^2$ for either classifier, and the net gain is that less the cost.`,
    hints: {
      all: "That is the cost of all $d$ features. Count only the parameters that come with the new one.",
      half: "A factor of 2 is missing. Both classes need the new parameters, and each parameter costs $2/m$.",
      unsquared: String.raw`It is the squares of the gaps that add up to $\Delta^2$, so the feature earns $\delta_d^2$.`,
    },
  },
  peak: {
    title: "Where is the peak?",
    ask: String.raw`Two Gaussian classes have seven independent features, each with variance 1. The squared gaps between their means, $\delta_f^2$, are $@squares$. The plot shows the true distance $\Delta$ between the means over the first $d$ features. We estimate the means from $m=@m$ points in all, half from each class, and so get only $\hat\Delta\approx\Delta^2/\sqrt{\Delta^2+4d/m}$. Mark the highest point that $\hat\Delta$ would have on this plot: the best $d$, and the value there.`,
    plot: "The true distance between the means against the number of features. It rises ever more slowly.",
    method: String.raw`Add up the first $d$ squared gaps to get $\Delta^2$, and put it into the formula for each $d$ in turn. Every feature adds the same $4/m$ of noise, while the later ones earn less and less. So $\hat\Delta$ rises and then falls, although $\Delta$ never stops rising. The error is least where $\hat\Delta$ is highest.`,
    hints: {
      all: "With the true means, all seven features would be best. With estimated ones, the last features cost more than they earn.",
      free: String.raw`The number of features is right, but that is the true $\Delta$. The noise in the means leaves $\hat\Delta$ below it.`,
      half: "In the formula, $m$ is the number of points in both classes together.",
    },
  },
};
