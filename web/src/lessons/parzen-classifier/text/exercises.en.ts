const SAMPLE = "On a line, class 1 has the points $@first$, and class 2 has the points $@second$.";

const PRIORS = "Take the priors from the sample.";

const EVEN_PRIORS =
  "You seem to have divided each class’s total by its size. That is right only for equal priors: priors from the sample cancel the sizes.";

export default {
  vote: {
    title: "A weighted vote",
    ask: String.raw`${SAMPLE} Estimate the posterior $P(y=1\mid x=@x)$ with the width $h=@h$ and the triangular kernel, which is $K(z)=1-|z|$ for $|z|<1$ and zero elsewhere. ${PRIORS}`,
    method: String.raw`A point closer to $x$ than $h$ has the vote $1-|x-x_i|/h$, and the others have none. Add up the votes of class 1 to get $W_1$, and those of class 2 to get $W_2$. The class sizes cancel against the priors, so the only divisor is the sum of all the votes: $\hat P(1\mid x)=W_1/(W_1+W_2)$.`,
    hints: { prior: EVEN_PRIORS },
  },
  neighbours: {
    title: "Nearest neighbours",
    ask: String.raw`${SAMPLE} Estimate the posterior $P(y=1\mid x=@x)$ from the $k=@k$ nearest neighbours, with equal votes. ${PRIORS}`,
    method: String.raw`Sort the points of both classes together by their distance from $x$, and keep the first $k$. If $k_1$ of these belong to class 1, then $\hat P(1\mid x)=k_1/k$.`,
    hints: { prior: EVEN_PRIORS },
  },
  errors: {
    title: "Leave one out",
    ask: `${SAMPLE} Each point is left out in turn, and is given the class of its one nearest neighbour. How many errors does this make? Give their number, not their share.`,
    method:
      "For each point $x_i$, find the nearest of the other points. Its class is the answer $a_{-i}(x_i)$. Count the points for which this differs from their own class $y_i$.",
    hints: { itself: "A point that is left out cannot be its own neighbour." },
  },
  scores: {
    title: "Priors from elsewhere",
    ask: String.raw`${SAMPLE} The priors are known from elsewhere to be $@priors$, and the losses are $@losses$. Find the scores of both classes at $x=@x$, using Parzen estimates with the width $h=@h$ and the Gaussian kernel, $K(z)=e^{-z^2/2}/\sqrt{2\pi}$.`,
    method: String.raw`Add up the votes $K(|x-x_i|/h)$ of each class to get $W_y$. Its density is estimated by $W_y/(|S_y|\,h)$. These priors are not the shares of the sample, so the size of the class does not cancel, and the score is $s_y(x)=\lambda_yP(y)\,W_y/(|S_y|\,h)$.`,
    hints: {
      size: "Divide each total by the size of its class. The sizes cancel only against priors that come from the sample.",
      width:
        "Leaving out the divisor $h$ would not change the winner, but a score holds the density itself. Divide by $h$ too.",
      shares: "You seem to have taken the priors from the sample. Use the ones that are given.",
      losses: String.raw`The score of a class also includes its loss $\lambda_y$.`,
    },
  },
  table: {
    title: "Leave-one-out by hand",
    ask: "On a line, class 1 has the points $x_1,x_2,x_3$, which are $@first$. Class 2 has the points $x_4,x_5,x_6$, which are $@second$. They vote with the width $h=@h$ and the triangular kernel, which is $K(z)=1-|z|$ for $|z|<1$ and zero elsewhere. Each point is left out in turn.",
    parts: {
      own: "What total vote does each point get from the rest of its own class?",
      other: "What total vote does each point get from the other class?",
      errors: String.raw`How many leave-one-out errors are there, $\mathrm{LOO}(h)$? And how many training errors, $N$, are there when each point votes on itself too?`,
    },
    method:
      "A point closer than $h$ gives the vote $1-|x-x_i|/h$, and the others give none. For each point, add up the votes of the two others in its class, and then those of the three in the other class. It is a leave-one-out error unless the first total is the larger. For the training errors, add the point’s own vote, $K(0)=1$, to the first total, and compare again.",
    hints: {
      itself: "A point that is left out does not vote on itself. Take $K(0)=1$ away from each total.",
      divided:
        "Those are estimates of the class density. A total vote is just the sum of the kernels, with no divisor.",
      density:
        "You have divided by $|S_y|\\,h$, which gives a density. The question asks for the sums of the kernels alone.",
      same: "The first count is right. For the second, each point adds $K(0)=1$ to the total of its own class, which mends some of the errors.",
    },
  },
  junction: {
    title: "Where three regions meet",
    ask: "Classes 1, 2 and 3 have one point each in the plane, and these are $@points$. The rule of one nearest neighbour, with the ordinary distance, divides the plane into three regions. Mark the place where all three meet.",
    plot: "Three points in the plane, one of each class.",
    method: String.raw`The boundary between two classes consists of places that are equally far from their points, so it crosses the segment between them at its middle, at a right angle. Draw two such lines, and see where they meet. To calculate instead, set the squared distances from $x$ to $x_1$ and to $x_i$ equal. The squares of the unknowns cancel, and leave $2(x_i-x_1)^{\top}x=|x_i|^2-|x_1|^2$. Solve these two linear equations, for $i=2$ and $i=3$.`,
    hints: {
      mean: "That is the mean of the three points, which is nearer to some of them than to others. The regions meet where all three distances are equal.",
    },
  },
  edit: {
    title: "An edit distance",
    ask: "Here the letters of a string are digits. The string $u$ has the letters $@u$, and the string $v$ has the letters $@v$. Fill in the table of $D_{r,s}$, the edit distance from the first $r$ letters of $u$ to the first $s$ letters of $v$. Give its last row, for $s$ from 1 to 6.",
    method:
      "Begin with $D_{r,0}=r$ and $D_{0,s}=s$, and go row by row. Each cell is the least of three numbers: the cell above plus 1, the cell to the left plus 1, and the cell diagonally above and to the left, plus 1 only if letter $r$ of $u$ differs from letter $s$ of $v$. The last cell is the distance between the whole strings.",
    hints: {
      unshifted:
        "You seem to have compared the letters place by place. An insertion or a deletion in the middle shifts the rest of the string, and can save several replacements.",
      early: "That is the row for the first three letters of $u$. There is one more row to fill in.",
    },
  },
};
