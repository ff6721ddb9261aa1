const MIXTURE =
  "A mixture has two Gaussian components, each with variance 1. Their weights are $@weights$, and their means are $@means$.";

const E_STEP = String.raw`The E-step gives each point the responsibility $g_{i1}=w_1\varphi(x_i,\theta_1)/p(x_i)$, where $p(x_i)$ adds up both weighted densities.`;

const WEIGHTS_LEFT_OUT = "You seem to have left the weights out of the responsibilities.";

export default {
  share: {
    title: "A responsibility",
    ask: `${MIXTURE} What is the responsibility of the first component for the point $@x$?`,
    method: String.raw`With variance 1, a component’s density is $\varphi_j=e^{-(x-\mu_j)^2/2}/\sqrt{2\pi}$. Multiply each density by its weight, and take the first product’s share of their sum: $g=w_1\varphi_1/(w_1\varphi_1+w_2\varphi_2)$.`,
    hints: {
      weights: WEIGHTS_LEFT_OUT,
      term: String.raw`That is $w_1\varphi_1$. Now divide it by $p(x)$.`,
    },
  },
  weight: {
    title: "The next weight",
    ask: `${MIXTURE} The sample is $@points$. What is $w_1$ after one E-step and one M-step?`,
    method: String.raw`${E_STEP} The M-step averages these over the $m$ points: $w_1=\frac1m\sum_i g_{i1}$.`,
    hints: {
      weights: WEIGHTS_LEFT_OUT,
      divisor: "Divide the sum of the responsibilities by the number of points, $m$.",
    },
  },
  mean: {
    title: "The next mean",
    ask: String.raw`${MIXTURE} The sample is $@points$. What is $\mu_1$ after one E-step and one M-step?`,
    method: String.raw`${E_STEP} The M-step takes the mean of the points with these as their weights, so it divides by their sum: $\mu_1=\sum_i g_{i1}x_i/\sum_i g_{i1}$.`,
    hints: {
      weights: WEIGHTS_LEFT_OUT,
      divisor: String.raw`The divisor is $m_1=\sum_i g_{i1}$, not $m$.`,
    },
  },
  place: {
    title: "Where the mean goes",
    ask: String.raw`The points $x_1,\dots,x_4$ are $@points$. An E-step has given the first of two components the responsibilities $@shares$ for them. Mark the place to which the M-step moves its mean, $\mu_1$.`,
    plot: "The four points in the plane, each coloured by its shares in the two components.",
    method: String.raw`Point $i$ counts as $g_{i1}$ of a point, so the component holds $m_1=\sum_i g_{i1}$ points’ worth. Its new mean is $\mu_1=\frac1{m_1}\sum_i g_{i1}x_i$, which we work out for each feature separately.`,
    hints: {
      hard: "That is the average of the points with responsibility above one half, as k-means would have it. In EM the other points pull on the mean too.",
      plain: "That is the plain average of all four points. Weight each point by its responsibility.",
      divisor:
        "You divided by the number of points. A weighted mean is divided by the sum of the responsibilities, $m_1$.",
    },
  },
  iteration: {
    title: "A whole iteration",
    ask: "A mixture of two Gaussians has the weights $@weights$, the means $@means$ and the variances $@variances$. The sample is $@points$. Do one iteration of EM for the first component, and keep four digits as you go.",
    parts: {
      shares: "Do the E-step. What is the first component’s responsibility for each of the three points?",
      weight: "Now begin the M-step. What is the new weight $w_1$?",
      mean: String.raw`What is the new mean $\mu_1$?`,
      variance: String.raw`What is the new variance $\sigma_1^2$?`,
    },
    plot: "The two weighted densities before the iteration, with an upright line at each of the three points.",
    method: String.raw`At each point, work out both terms $w_j\,e^{-(x_i-\mu_j)^2/(2\sigma_j^2)}/\sqrt{2\pi\sigma_j^2}$. The responsibility $g_{i1}$ is the first one’s share of their sum. With $m_1=\sum_i g_{i1}$, the M-step gives $w_1=m_1/m$ and $\mu_1=\frac1{m_1}\sum_i g_{i1}x_i$. The variance is then taken about this new mean: $\sigma_1^2=\frac1{m_1}\sum_i g_{i1}(x_i-\mu_1)^2$.`,
    hints: {
      weights: WEIGHTS_LEFT_OUT,
      heights: String.raw`The variances differ, so the factors $1/\sqrt{2\pi\sigma_j^2}$ do not cancel. You seem to have left them out.`,
      terms: String.raw`Those are the weighted densities $w_1\varphi(x_i,\theta_1)$. Now divide each by its own $p(x_i)$.`,
      mass: "That is $m_1$, the sum of the responsibilities. Divide it by the number of points.",
      divisor:
        "You divided by the number of points. A weighted mean is divided by the sum of the responsibilities, $m_1$.",
      oldMean: "You measured the distances from the old mean. The variance is taken about the new one.",
      count: "The divisor of the variance is $m_1$, as for the mean, and not the number of points.",
      root: "That is the standard deviation. The variance is its square.",
    },
  },
  bound: {
    title: "The lower bound",
    ask: String.raw`An E-step shared the point $x_i$ between two components, with the responsibilities $@shares$. The parameters have changed since, and the weighted densities $w_j\varphi(x_i,\theta_j)$ are now $@terms$. Find what this point adds to the log-likelihood, $\ln p(x_i)$, and what it adds to the lower bound that the E-step built, $B_i$.`,
    method: String.raw`The density $p(x_i)$ is the sum of the weighted densities. The bound keeps the old responsibilities, and moves the logarithm inside the sum: $B_i=\sum_j g_{ij}\ln\bigl(w_j\varphi(x_i,\theta_j)/g_{ij}\bigr)$. By Jensen’s inequality it cannot exceed $\ln p(x_i)$.`,
    hints: {
      undivided: "Inside each logarithm of the bound, divide the weighted density by its responsibility.",
      touching:
        "The bound touches the log-likelihood only at the parameters that the responsibilities came from. Here they have changed, so use the old responsibilities with the new densities.",
    },
  },
  poisson: {
    title: "A mixture of counts",
    ask: String.raw`A mixture of two Poisson distributions, $\varphi(x,\mu)=\mu^xe^{-\mu}/x!$, has the weights $@weights$ and the rates $@means$. On three days we count $@points$ events.`,
    parts: {
      shares: "Do the E-step. What is the first component’s responsibility for each of the three points?",
      rate: String.raw`What rate $\mu_1$ does the M-step then give the first component?`,
    },
    method: String.raw`The E-step is the same for any distribution: $g_{i1}$ is the share of $w_1\varphi(x_i,\mu_1)$ in the sum of both such terms. The weighted log-likelihood of a Poisson component is highest at the weighted mean, $\mu_1=\sum_i g_{i1}x_i/\sum_i g_{i1}$.`,
    hints: {
      weights: WEIGHTS_LEFT_OUT,
      terms: String.raw`Those are the weighted densities $w_1\varphi(x_i,\theta_1)$. Now divide each by its own $p(x_i)$.`,
      divisor:
        "You divided by the number of points. A weighted mean is divided by the sum of the responsibilities, $m_1$.",
    },
  },
};
