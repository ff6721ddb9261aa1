const FITTED = "One Gaussian is fitted to the sample $@points$, with the divisor $m$ in its variance.";

const FIND_U = String.raw`Find the mean $\mu$, and the average squared distance from it, $\sigma^2$. Work out $p(x_i)=e^{-(x_i-\mu)^2/(2\sigma^2)}/\sqrt{2\pi\sigma^2}$ at each point, and call the largest of these $p_{\max}$. The set $U$ holds the points with $p(x_i)<p_{\max}/R$.`;

export default {
  count: {
    title: "The size of U",
    ask: `${FITTED} With $R=@r$, how many points are in the set $U$ of badly explained points?`,
    method: FIND_U,
    hints: {
      others: "Those are the well explained points. $U$ holds the rest.",
    },
  },
  weight: {
    title: "After adding",
    ask: `${FITTED} With $R=@r$ and $m_0=2$, a second component is added. What is the weight of the first just after that, before EM runs?`,
    method: `${FIND_U} The new component gets the weight $|U|/m$, which leaves $w_1=1-|U|/m$.`,
    hints: {
      added: "That is the weight of the new component. The first keeps the rest.",
    },
  },
  bic: {
    title: "The BIC",
    ask: `${FITTED} What is its BIC?`,
    method: String.raw`Find the mean $\mu$ and the variance $\sigma^2$. Each point adds $-\tfrac12\ln(2\pi\sigma^2)-(x_i-\mu)^2/(2\sigma^2)$ to the log-likelihood. The squares add up to $m\sigma^2$, so $\ell=-\tfrac m2(\ln(2\pi\sigma^2)+1)$. The mean and the variance are $\nu=2$ free parameters, and $\mathrm{BIC}=-2\ell+\nu\ln m$.`,
    hints: {
      parameters: "There are two free parameters. A lone weight is always 1, so it does not count.",
      penalty: String.raw`That is $-2\ell$. Now add $\ln m$ for each free parameter.`,
    },
  },
  round: {
    title: "A round by hand",
    ask: "Growing EM begins on the sample $@points$, with $R=@r$ and $m_0=2$. Follow it until the second component has been added.",
    parts: {
      fit: "Fit one Gaussian to the whole sample by maximum likelihood. What are its mean and variance?",
      threshold: "Below what density is a point badly explained?",
      added: "What weight, mean and variance does the new component start with, before EM runs?",
    },
    method: String.raw`The first Gaussian has the sample’s mean, and its variance with the divisor $m$. Work out $p(x_i)=e^{-(x_i-\mu_1)^2/(2\sigma_1^2)}/\sqrt{2\pi\sigma_1^2}$ at each point, and divide the largest by $R$. The points below that threshold form $U$. The new component gets the weight $|U|/m$, and the mean and variance of $U$, with the divisor $|U|$.`,
    hints: {
      unbiased: "Maximum likelihood divides the sum of squares by $m$, not by $m-1$.",
      highest: String.raw`That is $p_{\max}$, the density of the best explained point. Now divide it by $R$.`,
      divisor: "The new variance has the divisor $|U|$, not $|U|-1$.",
    },
  },
  place: {
    title: "Where the new component starts",
    ask: String.raw`One Gaussian is fitted to the points $x_1,\dots,x_7$, which are $@points$. Its densities at them are $@densities$. With $R=@r$ and $m_0=2$, a second component is added. Mark its mean, as it is before EM runs.`,
    plot: "The seven points in the plane, with the mean of the first Gaussian and its ellipse at one standard deviation.",
    method:
      "Divide the highest density by $R$. The points with a lower density than that form $U$, and the new mean is their average. They lie round the rim of the first Gaussian, so their average may fall where there is no point at all.",
    hints: {
      others: "That is the average of the well explained points. The new component is fitted to the rest.",
      worst: "That is the worst explained point. The new component is fitted to all the points of $U$ together.",
    },
  },
  edge: {
    title: "The edge of U",
    ask: String.raw`A Gaussian with mean $\mu=@mean$ and standard deviation $\sigma=@sigma$ is fitted to a sample on a line. The sample is so large that it has a point at the mean. With $R=@r$, mark the place on the curve, to the right of the mean, at which the set $U$ begins.`,
    plot: "The fitted Gaussian density, with its mean marked.",
    method: String.raw`Here $p_{\max}$ is the height of the peak. At $\rho$ standard deviations from the mean, the density is $e^{-\rho^2/2}$ times that. This factor equals $1/R$ at $\rho_0=\sqrt{2\ln R}$, so on the right $U$ begins at $x=\mu+\sigma\rho_0$, where the curve has the height $p_{\max}/R$.`,
    hints: {
      two: String.raw`You seem to have lost the 2 in the exponent $-\rho^2/2$.`,
      sigma: String.raw`The distance $\rho_0$ counts standard deviations, so multiply it by $\sigma$.`,
      left: "That is the left edge. Mark the one on the other side of the mean.",
    },
  },
  parameters: {
    title: "Free parameters",
    ask: String.raw`A mixture has $k=@k$ Gaussian components, and a point has $d=@d$ features. Count the free parameters: $\nu_1$ if each component has its own full covariance matrix, $\nu_2$ if each has its own diagonal one, and $\nu_3$ if all share one full matrix.`,
    method:
      "In every case there are $k-1$ free weights and $kd$ coordinates of means. A full covariance matrix is symmetric, so it adds $d(d+1)/2$ numbers, and a diagonal one adds $d$. Count the matrix $k$ times, or once if it is shared.",
    hints: {
      weights: "The weights add up to 1, so only $k-1$ of them are free.",
      symmetric: "A covariance matrix is symmetric, so only the entries on and above its diagonal are free.",
    },
  },
  guard: {
    title: "Is the round kept?",
    ask: "A sample has $m=@m$ points with $d=@d$ features. A mixture of $k=@k$ Gaussians with full covariance matrices has the log-likelihood $@before$. A round adds one more, and raises it to $@after$. By how much does the BIC change? Give the new value minus the old, so that a negative answer means that the guard keeps the round.",
    method: String.raw`A new component brings one weight, $d$ coordinates of its mean and $d(d+1)/2$ entries of its covariance matrix. Let a prime mark the values after the round. Since $\mathrm{BIC}=-2\ell+\nu\ln m$, it changes by $-2(\ell'-\ell)+(\nu'-\nu)\ln m$.`,
    hints: {
      sign: "The size is right, but not the sign. A better fit lowers the BIC, and more parameters raise it.",
      two: "The log-likelihood enters the BIC multiplied by $-2$. You seem to have left out the 2.",
      weight: "You are one parameter short. The new component also brings a weight.",
    },
  },
};
