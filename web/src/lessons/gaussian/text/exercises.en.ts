const CLASSES = "On a line, class 1 has the points $@first$, and class 2 has the points $@second$.";

export default {
  variance: {
    title: "A class’s variance",
    ask: "A class has the points $@points$. What variance does the plug-in classifier give it? Use the unbiased estimate, with the divisor $|S_y|-1$.",
    method: String.raw`Average the points to get the mean $\mu$. Then add up their squared deviations from it, and divide by one less than their number: $\sigma^2=\sum_i(x_i-\mu)^2/(|S_y|-1)$.`,
    hints: {
      divisor: "The divisor is $|S_y|-1$, not $|S_y|$.",
      root: "That is the standard deviation. The variance is its square.",
    },
  },
  pooled: {
    title: "The pooled variance",
    ask: `${CLASSES} What variance does Fisher’s discriminant use? Its divisor is $|S|-|Y|$.`,
    method: String.raw`Find the mean $\mu_y$ of each class. Measure every point from the mean of its own class, and add up all the squares $(x_i-\mu_y)^2$. Divide by the number of points less the number of classes, $|S|-|Y|$.`,
    hints: {
      divisor: "The divisor is $|S|-|Y|$, not $|S|$.",
      oneMean: "Two means were estimated, so take 2 from $|S|$, not 1.",
    },
  },
  beta: {
    title: "Fisher’s β",
    ask: String.raw`${CLASSES} The loss $\lambda_1$ is $@loss$. Find $\beta_1$ in Fisher’s discriminant. Take the priors from the sample, and pool the variance with the divisor $|S|-|Y|$.`,
    method: String.raw`Find the two means, the pooled variance $\sigma^2$ and the prior $P(1)=|S_1|/|S|$. On a line $\alpha_1=\mu_1/\sigma^2$, so $\beta_1=\ln(\lambda_1P(1))-\mu_1^2/(2\sigma^2)$.`,
    hints: {
      prior: "You seem to have left the prior $P(1)$ out of the logarithm.",
      losses: "The loss belongs inside the logarithm too.",
    },
  },
  covariance: {
    title: "A covariance matrix",
    ask: String.raw`A class has the points $@points$. Find its covariance matrix $\Sigma$, with the divisor $m-1$. It is symmetric, so give the two variances, $\Sigma_{11}$ and $\Sigma_{22}$, and the covariance $\Sigma_{12}$.`,
    plot: "The five points of the class in the plane.",
    method: String.raw`Subtract the mean $\bar x$ from every point. Add up the squares of the first deviations, the squares of the second, and their products, keeping the signs. Divide each sum by $m-1$. In one formula, $\Sigma=\frac1{m-1}\sum_i(x_i-\bar x)(x_i-\bar x)^{\top}$.`,
    hints: {
      divisor: "You divided by $m$, as maximum likelihood does. The unbiased estimate divides by $m-1$.",
      sums: "Those are the sums of the squares and of the products. Now divide them by $m-1$.",
      sign: "Check the sign of the covariance. It is positive if the cloud rises to the right, and negative if it falls.",
    },
  },
  axis: {
    title: "The axis of the ellipse",
    ask: String.raw`A Gaussian has the mean $\mu=@mean:point$ and the covariance matrix $\Sigma=@sigma:matrix$. Think of its ellipse at Mahalanobis distance 1. Mark the right-hand end of that ellipse’s longer axis.`,
    plot: "The mean, in a pale cloud of points drawn from this Gaussian.",
    method: String.raw`Subtract $s^2$ from the diagonal of $\Sigma$, and set the determinant to zero. The larger root, $s_1^2$, is the variance along the longer axis. The first row of $\Sigma u_1=s_1^2u_1$ shows that the eigenvector points along $(\Sigma_{12},\ s_1^2-\Sigma_{11})$. Scale it to length 1, make it point right, and go $s_1$ along it from the mean.`,
    hints: {
      eigenvalue: "The direction is right. But the eigenvalue is a variance, and the half-axis is its square root.",
      shorter: "That is the end of the shorter axis. Take the larger eigenvalue.",
      unit: "That is the tip of the eigenvector of length 1. Stretch it by the half-axis $s_1$.",
    },
  },
  density: {
    title: "A density in the plane",
    ask: String.raw`A Gaussian has the mean $\mu=@mean:point$ and the covariance matrix $\Sigma=@sigma:matrix$. We want its density at $x=@x:point$.`,
    parts: {
      determinant: String.raw`What is the determinant $|\Sigma|$?`,
      distance: String.raw`What is $\rho^2$, the square of the Mahalanobis distance from the mean to $x$?`,
      density: "What is the density at $x$?",
    },
    method: String.raw`The determinant is the product of the diagonal entries less the product of the other two. To invert $\Sigma$, swap its diagonal entries, change the sign of the others, and divide by the determinant. Then $\rho^2=(x-\mu)^{\top}\Sigma^{-1}(x-\mu)$, and in the plane the density is $e^{-\rho^2/2}/(2\pi\sqrt{|\Sigma|})$.`,
    hints: {
      plus: "The square of the covariance is subtracted, whatever the sign of the covariance itself.",
      signs: String.raw`Check the sign of the mixed term. In $\Sigma^{-1}$, the entries off the diagonal change sign.`,
      root: String.raw`That is $\rho$ itself. We want its square.`,
      euclidean: String.raw`That is the square of the ordinary distance. The Mahalanobis distance has $\Sigma^{-1}$ between the two vectors.`,
      noRoot: "You divided by the determinant. The density has its square root.",
      line: String.raw`Each feature brings a factor $\sqrt{2\pi}$, so in the plane we divide by $2\pi$.`,
    },
  },
  scores: {
    title: "The log scores",
    ask: String.raw`On a line, class 1 has the points $@first$, and class 2 has the points $@second$. Find the plug-in classifier’s log scores at $x=@x$, without the term $-\tfrac12\ln(2\pi)$ that they share. Both losses are 1, the priors come from the sample, and each variance has the divisor $|S_y|-1$.`,
    method: String.raw`Find each class’s mean, variance and prior. On a line $|\Sigma_y|$ is the variance, so $q_y=\ln P(y)-\tfrac12\ln\sigma_y^2-(x-\mu_y)^2/(2\sigma_y^2)$. The class with the larger log score wins.`,
    hints: {
      determinant: String.raw`You have left out $-\tfrac12\ln\sigma_y^2$, which charges a class for being spread out.`,
      prior: String.raw`You have left out $\ln P(y)$, which rewards a class for being common.`,
      constant: String.raw`Those are the whole logarithms of the scores. Drop the shared term $-\tfrac12\ln(2\pi)$ from both.`,
    },
  },
  boundary: {
    title: "Fisher’s boundary",
    ask: String.raw`On a line, class 1 has the points $@first$, and class 2 has the points $@second$. The losses are $\lambda_1=1$ and $\lambda_2=@loss$. Mark the boundary of Fisher’s discriminant. Take the priors from the sample, and pool the variance with the divisor $|S|-|Y|$.`,
    plot: "The points of both classes, and their fitted densities with the pooled variance. The priors and the losses are not in these curves.",
    method: String.raw`Find the two means and the pooled variance $\sigma^2$. On a line, $\alpha_y=\mu_y/\sigma^2$ and $\beta_y=\ln(\lambda_yP(y))-\tfrac12\mu_y\alpha_y$. The two linear functions $x\alpha_y+\beta_y$ are equal at $x=(\beta_1-\beta_2)/(\alpha_2-\alpha_1)$.`,
    hints: {
      midpoint: "That is where the two densities cross. The priors and the losses slide the boundary away from there.",
      losses: String.raw`You seem to have left out the loss. It belongs inside the logarithm in $\beta_2$.`,
      away: "You have slid the boundary the wrong way. A class that is costly to miss takes more of the line.",
    },
  },
};
