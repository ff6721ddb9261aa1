const ONE_CLASS = String.raw`A Gaussian class has the known standard deviation $\sigma=@sigma$. Its mean has a normal prior with centre $c=@centre$ and standard deviation $s=@spread$. We observe the points $@points$.`;

export default {
  mean: {
    title: "The posterior mean",
    ask: `${ONE_CLASS} What is the posterior mean?`,
    method: String.raw`Weight the prior’s centre by its precision $1/s^2$, and each of the $n$ points by $1/\sigma^2$. Then divide by the sum of these weights: $c_n=(c/s^2+\sum_i x_i/\sigma^2)/(1/s^2+n/\sigma^2)$.`,
    hints: {
      prior: "That is the average of the points alone. The prior’s centre enters too, with the weight $1/s^2$.",
    },
  },
  deviation: {
    title: "The posterior standard deviation",
    ask: `${ONE_CLASS} What is the posterior standard deviation of the mean?`,
    method: String.raw`Precisions add, so after $n$ points $1/s_n^2=1/s^2+n/\sigma^2$. The standard deviation $s_n$ is one over the square root of this sum. It does not depend on where the points fell.`,
    hints: {
      variance: "That is the variance. Take its square root.",
      prior: "You seem to have left out the prior, which adds its own precision, $1/s^2$.",
    },
  },
  predict: {
    title: "A class probability",
    ask: String.raw`Two Gaussian classes, $\omega_1$ and $\omega_2$, are equally probable and have $\sigma=1$. We know that $\mu_1=0$. For $\mu_2$ we have a normal prior with centre $c=@centre$ and standard deviation $s=@spread$, and there is no sample yet. What is the probability that the point $x=@x$ is of class $\omega_1$?`,
    method: String.raw`The first class has the Gaussian density with mean 0 and variance $\sigma^2$. The predictive density of the second is Gaussian with mean $c$ and variance $\sigma^2+s^2$. Multiply each density at $x$ by $P(\omega_j)=1/2$ to get the scores, and take the first one’s share of their sum.`,
    hints: {
      sure: String.raw`You seem to have taken $\mu_2$ as known. Our doubt about it adds $s^2$ to the variance of the second class.`,
    },
  },
  peak: {
    title: "The top of the posterior",
    ask: String.raw`An unknown mean $\mu$ has a normal prior with centre $c=@centre$ and standard deviation $s=@spread$. One reading, whose error has the standard deviation $\sigma=@sigma$, gives $x=@x$. Mark the top of the posterior density: both where it peaks and how high it is there.`,
    plot: "The prior density and the likelihood of the reading, as two bells over the unknown mean.",
    method: String.raw`Precisions add, so the posterior has the precision $A=1/s^2+1/\sigma^2$ and the standard deviation $s_1=1/\sqrt A$. It is Gaussian, and peaks at its mean, $c_1=(c/s^2+x/\sigma^2)/A$. The height of that peak is $1/(s_1\sqrt{2\pi})$.`,
    hints: {
      halfway: "The height is right, but the peak is not halfway. The narrower of the two bells has the greater say.",
      swapped:
        "You seem to have weighted the guess and the reading by their variances. The weights are the precisions, so the peak is nearer the narrower bell.",
      wide: "The place is right, but you added the variances. It is the precisions that add, so the posterior is narrower and taller than either bell.",
    },
  },
  readings: {
    title: "How many readings?",
    ask: String.raw`A thermometer’s error has the standard deviation $\sigma=@sigma$, and our normal prior for the temperature has the standard deviation $s=@spread$. What is the least number of readings that brings the posterior standard deviation below $@goal$?`,
    method: String.raw`After $n$ readings the precision is $1/s^2+n/\sigma^2$, whatever they show. It must exceed one over the square of the standard deviation that we want. Solve for $n$, and round up to a whole number.`,
    hints: {
      down: "That is not quite enough. Round up, even if the fraction is small.",
      prior: String.raw`You seem to have left out the prior, which is itself worth $\sigma^2/s^2$ readings.`,
    },
  },
  next: {
    title: "The next reading",
    ask: String.raw`A lake’s temperature has a normal prior with centre $c=@centre$ and standard deviation $s=@spread$. A thermometer whose error has the standard deviation $\sigma=@sigma$ gives the readings $@points$.`,
    parts: {
      belief: "Find the mean and the standard deviation of the posterior.",
      density: "What is the predictive density of the next reading at $x=@x$?",
    },
    method: String.raw`With $A=1/s^2+n/\sigma^2$ and $B=c/s^2+\sum_i x_i/\sigma^2$, the posterior has $c_n=B/A$ and $s_n=1/\sqrt A$. The next reading is uncertain both because the thermometer is noisy and because we are unsure of the lake. These variances add, so the predictive density is $\varphi(x;c_n,\sigma^2+s_n^2)$.`,
    hints: {
      variance: "Your second number is the variance, $1/A$. Take its square root.",
      prior:
        "Your first number is the average of the readings alone. The prior’s centre enters too, with the weight $1/s^2$.",
      plugIn: "That is the plug-in density, which takes $c_n$ for the truth. Our doubt adds $s_n^2$ to the variance.",
      deviations: "You added the standard deviations. It is the variances that add.",
    },
  },
  recursion: {
    title: "Two points without labels",
    ask: String.raw`Two Gaussian classes have $\sigma=1$ and the probabilities $@weights$. We know that $\mu_1=0$, and $\mu_2$ has a uniform prior from $-3$ to 7. We observe the points $@points$, without labels. What is the ratio of the posterior density at $\mu_2=@a$ to that at $\mu_2=@b$?`,
    method: String.raw`Each point multiplies the posterior by the mixture $P(\omega_1)\,\varphi(x_n;0,1)+P(\omega_2)\,\varphi(x_n;\mu_2,1)$. Work out both points’ factors at each candidate, and multiply them. The prior is the same at both candidates, and so is the number that makes the area 1, so these cancel from the ratio.`,
    hints: {
      labelled:
        "You have treated both points as if they were known to be of the second class. Either class could have made each, so its factor has two terms.",
      sum: "You added the factors of the two points. The points are independent, so their factors multiply.",
      inverse: "Your ratio is upside down. The first candidate belongs on top.",
    },
  },
};
