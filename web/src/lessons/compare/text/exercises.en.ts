export default {
  fisher: {
    title: "Fisher on a test set",
    ask: "The training points are $@first$ of class 1 and $@second$ of class 2. The test points are $@testFirst$ of class 1 and $@testSecond$ of class 2. How many of them does Fisher’s discriminant get wrong?",
    method:
      "The classes are equally large and share one variance, so the boundary lies halfway between their means, whatever that variance is. Find the two means and their midpoint. Give each test point the class whose mean is on its side, and count the answers that differ from the true class.",
    hints: {
      training: "That is the number of mistakes on the training points. Count them on the test points.",
    },
  },
  nearest: {
    title: "A neighbour on a test set",
    ask: "The training points are $@first$ of class 1 and $@second$ of class 2. The test points are $@testFirst$ of class 1 and $@testSecond$ of class 2. How many of them does the nearest-neighbour rule get wrong?",
    method:
      "For each test point, find the nearest of the six training points, and take its class as the answer $a(x)$. Count the answers that differ from the true class. Test points are never used as neighbours.",
    hints: {
      training: "That is the number of mistakes on the training points. Count them on the test points.",
    },
  },
  plugIn: {
    title: "The plug-in’s posterior",
    ask: "The training points are $@first$ of class 1 and $@second$ of class 2. What is $P(y=1\\mid x=@x)$ by the Gaussian plug-in classifier? Divide each variance by the number of points in its class less one.",
    method: String.raw`Give each class its own mean $\mu_y$ and variance $\sigma_y^2$, with the divisor $|S_y|-1$. Its density is $\varphi(x,\theta_y)=e^{-(x-\mu_y)^2/(2\sigma_y^2)}/\sqrt{2\pi\sigma_y^2}$. The priors are equal and cancel from Bayes’ theorem, so the posterior is the first density divided by the sum of the two.`,
    hints: {
      pooled: "That is Fisher’s answer. The plug-in gives each class its own variance.",
    },
  },
  lowest: {
    title: "The Bayes error",
    ask: "Classes 1 and 2 have the priors $@priors$ and triangular densities, with their peaks at $@peaks$. Each density falls to zero at the distance $w=@w$ on both sides of its peak. A classifier answers 1 below a threshold $t$, and 2 above it. The plot shows its true error against $t$, but the part between the peaks is missing.",
    parts: {
      bayes: String.raw`Mark the lowest point of the missing part. Its coordinates are the best threshold and the Bayes error $E^{\ast}$.`,
      excess:
        "Training on a small sample has put the threshold at $t_0=@t$. By how much does the true error of that classifier exceed the Bayes error? Give a probability, not a percentage.",
    },
    plot: "The true error against the threshold. It falls as far as the first peak, and rises after the second. The curve has a gap between them.",
    method: String.raw`Call the peaks $c_1$ and $c_2$. Between them the scores are $P(1)\,(c_2-x)/w^2$ and $P(2)\,(x-c_1)/w^2$, and the best threshold is where they are equal. The Bayes error is the area under both curves: a triangle with the base $w$, whose height is the score at the crossing. At any threshold between the peaks, class 1 is missed with the probability $(c_2-t)^2/(2w^2)$, and class 2 with $(t-c_1)^2/(2w^2)$. Multiply these by the priors and add, to get the true error.`,
    hints: {
      middle: "Halfway is best only for equal priors. Find where the scores cross, which is nearer to the rarer class.",
      height:
        "The threshold is right, but that is the score at the crossing. The Bayes error is the area under both scores.",
      whole: "That is the whole true error. Subtract the Bayes error, which no classifier can avoid.",
    },
  },
  trust: {
    title: "How far can a test be trusted?",
    ask: "A classifier gets $@mistakes$ of $n=@size$ test points wrong.",
    parts: {
      error: "What is the standard error of this test, in percentage points?",
      interval: "Between what two percentages does the true error lie, if we allow two standard errors each way?",
      size: "About how many test points would it take in all, to bring the standard error down to $@target$ of a percentage point?",
    },
    method: String.raw`The test error $\hat E$ is the share of mistakes, and its standard error is $\sqrt{\hat E\,(1-\hat E)/n}$. Multiply both by 100 to get percentages. The true error probably lies within two standard errors of $\hat E$. The standard error falls like $1/\sqrt n$, so to divide it by some number, multiply $n$ by the square of that number.`,
    hints: {
      share: "That is the standard error as a share. Multiply it by 100 to get percentage points.",
      single:
        "That is the standard deviation for a single test point. Divide the variance by $n$ before you take the root.",
      root: String.raw`The divisor $n$ belongs under the root, so the standard deviation is divided only by $\sqrt n$.`,
      one: "That allows only one standard error each way, and would miss the true error about one time in three.",
      linear: String.raw`The standard error falls like $1/\sqrt n$, not like $1/n$. It takes four times as many points to halve it.`,
      extra: "That is how many points must be added. Give the size of the whole test set.",
    },
  },
  naive: {
    title: "Naive Bayes by hand",
    ask: "In the plane, class 1 has the training points $@first$, and class 2 has $@second$. The priors are known from elsewhere to be $@priors$. We classify the point $x=@x:point$ by naive Bayes, with a Gaussian for each feature of each class.",
    parts: {
      variances: String.raw`Find the variance $\sigma_{yf}^2$ of each feature $f$ in each class $y$, with the divisor $|S_y|-1$.`,
      densities: "Evaluate each of the four Gaussians at its own feature of $x$.",
      posterior: String.raw`What is the posterior $P(1\mid x)$?`,
    },
    plot: "The three training points of each class, and a cross at the place x.",
    method: String.raw`For each class and feature, find the mean $\mu$ of the three values. Add up their squared distances from it, and divide by 2 to get $\sigma^2$. The density of that feature at a value $t$ is $e^{-(t-\mu)^2/(2\sigma^2)}/(\sigma\sqrt{2\pi})$. The score of a class is its prior times the product of its two densities, and the posterior is its share of the two scores.`,
    hints: {
      divisor: "You have divided by 3. The divisor is one less than the number of points in the class.",
      root: "Those are the standard deviations. The question asks for their squares.",
      factor: String.raw`Each density must be divided by its own $\sigma$, as well as by $\sqrt{2\pi}$. A wider Gaussian is a lower one.`,
      prior: "You seem to have left out the priors, or taken them as equal.",
      added: "The densities of independent features are multiplied, not added.",
    },
  },
  parameters: {
    title: "Counting parameters",
    ask: String.raw`There are $c=@c$ classes and $d=@d$ features. Leaving out the priors, count the free parameters of naive Bayes, $\nu_1$, of Fisher’s discriminant, $\nu_2$, and of the Gaussian plug-in classifier, $\nu_3$.`,
    method:
      "In all three models, each class has a mean of $d$ numbers. Naive Bayes adds $d$ variances for each class. A covariance matrix is symmetric, and so holds $d(d+1)/2$ free numbers. Fisher has one such matrix for all the classes, and the plug-in has one for each.",
    hints: {
      square: "A covariance matrix is symmetric, so only $d(d+1)/2$ of its $d^2$ entries are free.",
      two: "Those are the counts for two classes. Here there are more, and each has parameters of its own.",
      priors: "You have counted the priors too. The question leaves them out.",
    },
  },
};
