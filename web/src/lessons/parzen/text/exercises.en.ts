export default {
  box: {
    title: "A box window",
    ask: "The sample is $@points$. Find $\\hat p(@x)$ with the box kernel and $h=@h$.",
    method: String.raw`Count the points that lie strictly between $x-h$ and $x+h$. Each adds $K=\frac12$ to the sum, and the others add nothing. Divide the sum by $mh$, where $m$ is the number of all the points.`,
    hints: {
      edge: "A point exactly on the edge is outside: the box needs $|z|<1$.",
      half: "The box has height 1/2, because the window is $2h$ long.",
      width: "The sum must be divided by $h$ as well as by $m$.",
    },
  },
  kernel: {
    title: "The Epanechnikov kernel",
    ask: "The sample is $@points$. Find $\\hat p(@x)$ with $K(z)=\\frac34(1-z^2)$ for $|z|<1$, and $h=@h$.",
    method:
      "For each point, find $z_i=(x-x_i)/h$ and then $K(z_i)$, which is zero unless $|z_i|<1$. Add these values up, and divide by $mh$, where $m$ is the number of all the points.",
    hints: {
      width: "The sum must be divided by $h$ as well as by $m$.",
    },
  },
  variable: {
    title: "A variable window",
    ask: "The sample is $@points$. Find $\\hat p(@x)$ with the box kernel and a variable window with $k=@k$.",
    method: String.raw`Sort the distances from $x$ to the points. The width $h(x)$ is the $(k+1)$-th of them, so $k$ points lie strictly inside the window. Each adds $K=\frac12$ to the sum. Divide the sum by $m\,h(x)$, where $m$ is the number of all the points.`,
    hints: {
      neighbour: "$h(x)$ is the distance to the $(k+1)$-th nearest point, not the $k$-th.",
      half: "The box has height 1/2, because the window is $2h$ long.",
    },
  },
  histogram: {
    title: "Two histograms of one sample",
    ask: String.raw`The sample is $@points$. Two histograms have bins of the same width, $\Delta=@width$, but different origins, which are $@origins$. Find their estimates $\hat p_1(x)$ and $\hat p_2(x)$ at $x=@x$. A point on the edge between two bins goes to the right-hand one.`,
    method: String.raw`The edges of the bins lie at the origin $a$, and at every multiple of $\Delta$ from it. For each origin, find the bin that holds $x$. Count its points $n$, with those on its left edge but without those on its right edge. The estimate is $n/(m\Delta)$, where $m$ is the number of all the points.`,
    hints: {
      width: String.raw`Those are the shares of the points in the bins. A density is probability per unit of length, so divide by $\Delta$ as well.`,
      edge: "A point on an edge goes to the bin on its right. So a bin includes its left edge, and not its right edge.",
    },
  },
  peak: {
    title: "The top of the estimate",
    ask: "The sample is $@points$. We use the width $h=@h$ and the triangular kernel, which is $K(z)=1-|z|$ for $|z|<1$ and zero elsewhere. The plot shows the hill that each point adds to the Parzen estimate. Mark the highest point of the estimate itself, with both its place and its height.",
    plot: "The points of the sample on a line, with a low triangular hill centred on each.",
    method:
      "The estimate is the sum of the hills. It is made of straight pieces, and can turn downwards only at the top of a hill, so its highest point is above one of the $x_i$. At each of them, add up $1-|x-x_i|/h$ over the points closer than $h$, that point itself included, and divide by $mh$. Take the largest result.",
    hints: {
      hill: "The place is right, but that is the top of one hill. The estimate adds up all the hills that reach this place.",
      own: "The place is right, but you have left out the hill of the point that stands there. It counts as $K(0)=1$.",
      width: "The sum must be divided by $h$ as well as by $m$.",
      middle:
        "That is the estimate at the mean of the sample. A Parzen estimate is highest where the points crowd, which need not be at their mean.",
    },
  },
  leaveOneOut: {
    title: "Rating a width",
    ask: String.raw`The points $x_1,\dots,x_4$ are $@points$. We want to rate the width $h=@h$ for the triangular kernel, which is $K(z)=1-|z|$ for $|z|<1$ and zero elsewhere.`,
    parts: {
      densities: "Leave out each point in turn. What is the estimate at that point, made from the other three?",
      criterion: "What is the leave-one-out criterion $L(h)$?",
    },
    method: String.raw`For each point, add up $K$ over the other three points, and divide by $3h$, since the estimate $\hat p_{-i}$ is made from three points. The criterion is the sum of the natural logarithms of these four numbers: $L(h)=\sum_i\ln\hat p_{-i}(x_i)$.`,
    hints: {
      itself: "Each point has kept its own kernel. Leave it out, or the narrowest window would always win.",
      divisor: "With one point left out, only three remain. Divide by $3h$, not by $4h$.",
      decimal: "You seem to have taken logarithms to the base 10. The criterion uses natural ones.",
      sum: "That is the logarithm of the sum. Take the logarithm of each estimate first, and then add.",
    },
  },
  metrics: {
    title: "Three windows in the plane",
    ask: String.raw`The sample is $@points$. With the box kernel and $h=@h$, estimate the density at $x=@x:point$ in three ways: $\hat p_1$ with the Euclidean distance, $\hat p_2$ with the Manhattan distance, and $\hat p_3$ with the Chebyshev distance.`,
    plot: "The points of the sample in the plane, and a cross at the place x.",
    method: String.raw`For each metric, count the points that are closer to $x$ than $h$. With the box kernel, the estimate is their share of the sample divided by the area of the window, $Bh^2$. The window is a disc with $B=\pi$, a diamond with $B=2$, or a square with $B=4$.`,
    hints: {
      line: "The divisor $2h$ is the length of a window on a line. In the plane, divide by the window’s area, $Bh^2$.",
      half: String.raw`The height $\frac12$ of the box cancels against the half in $V(h)=\frac12Bh^2$. You have kept one without the other.`,
      disc: "Only the Euclidean window is a disc. The diamond has the area $2h^2$, and the square has $4h^2$.",
    },
  },
};
