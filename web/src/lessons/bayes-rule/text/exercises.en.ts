const PRIORS_LEFT_OUT = "You seem to have left out the priors, or taken them as equal.";

const TRIANGLES =
  "Classes 1 and 2 have triangular densities, with their peaks at $@peaks$. Each density falls to zero at the distance $w=@w$ on both sides of its peak. The priors are $@priors$, and the losses are $@losses$.";

export default {
  posterior: {
    title: "A posterior from counts",
    ask: String.raw`A sample has $@n1$ objects of class 1, and $@a$ of them have $x=1$. It has $@n2$ objects of class 2, and $@b$ of them have $x=1$. Estimate the posterior $P(y=1\mid x=1)$, taking the priors from the sample.`,
    method: String.raw`Estimate each prior $P(y)$ as the size of the class divided by the size of the sample, and each $p(x\mid y)$ as the count at $x$ divided by the size of the class. By Bayes’ theorem, the posterior is the first class’s product $P(y)\,p(x\mid y)$ divided by the sum of both products.`,
    hints: {
      prior: PRIORS_LEFT_OUT,
      reversed: String.raw`That is $p(x\mid y)$, the probability of the value given the class. The question asks for the class given the value.`,
    },
  },
  decision: {
    title: "A class under losses",
    ask: String.raw`Three classes have the priors $@priors$ and the losses $@losses$. At some $x$, their class densities $p(x\mid y)$ are $@densities$. Which class, 1, 2 or 3, does the Bayes rule name there?`,
    method: String.raw`Work out the score of each class, $\lambda_yP(y)\,p(x\mid y)$. The Bayes rule names the class with the highest score.`,
    hints: {
      losses: "That is the most probable class, but the losses change the answer.",
      prior: PRIORS_LEFT_OUT,
    },
  },
  risk: {
    title: "The least risk",
    ask: String.raw`In a sample, the values $x=1,2,3$ occur $@first$ times in class 1, and $@second$ times in class 2. The losses are $\lambda_1=1$ and $\lambda_2=@loss$. Estimate the priors and the class densities from these counts, and take them as true. What is the risk of the Bayes rule?`,
    method: String.raw`With estimates from counts, the score of class $y$ at $x$ is $\lambda_y\,n_y(x)/m$, where $n_y(x)$ is its count there and $m$ is the size of the whole sample. At each $x$ the Bayes rule names the class with the higher score, so the lower score goes into the risk. Add up the three lower scores.`,
    hints: {
      losses: String.raw`That is the risk when both losses are 1. Multiply each count by the loss $\lambda_y$ of its class before you compare them.`,
    },
  },
  rare: {
    title: "A test for a rare illness",
    ask: String.raw`A patient is either healthy, which is class 1, or ill, which is class 2. The prior of the illness is $P(2)=@prior$. Let $x$ stand for a positive result of a test. Its probability is $p(x\mid1)=@alarm$ for a healthy patient, and $p(x\mid2)=@hit$ for an ill one.`,
    parts: {
      positive: "What is the probability $p(x)$ of a positive result, whatever the class?",
      posterior: String.raw`A patient’s result is positive. What is the posterior $P(2\mid x)$ of the illness?`,
      loss: String.raw`Let $\lambda_1=1$. Above what loss $\lambda_2$ does the Bayes rule call this patient ill?`,
    },
    method: String.raw`Add up $P(y)\,p(x\mid y)$ over both classes to get $p(x)$. By Bayes’ theorem, the posterior is the term of class 2 divided by this sum. The score of a class is its loss times its posterior times $p(x)$, so the two scores are equal when $\lambda_2P(2\mid x)=1-P(2\mid x)$. Solve this for $\lambda_2$.`,
    hints: {
      even: PRIORS_LEFT_OUT,
      ill: "That counts only the ill patients. Healthy ones can have a positive result too, and there are many more of them.",
      reversed: String.raw`That is $p(x\mid2)$, the probability of the result given the illness. The question asks for the illness given the result.`,
      joint: "That is the probability of being ill and having a positive result. It must still be divided by $p(x)$.",
      inverted: String.raw`The ratio is upside down. The less probable the illness is, the larger $\lambda_2$ must be to make up for it.`,
      whole: String.raw`The illness competes with the posterior of class 1, which is $1-P(2\mid x)$, and not with 1.`,
    },
  },
  area: {
    title: "A probability from a density",
    ask: String.raw`The density of a class is a triangle. It rises in a straight line from zero at $x=@low$ to its peak at $x=@peak$, and falls in a straight line to zero at $x=@high$. What is the probability that an object of this class has $@u\le x\le@v$?`,
    method:
      "The whole area under a density is 1, so the height of the peak is 2 divided by the base. Find the density at both ends of the interval by proportion. Outside the interval lie two small triangles, and the probability is 1 less their areas.",
    hints: {
      height:
        "You seem to have given the peak the height 1. It is the whole area that must be 1, and that fixes the height.",
      chord:
        "The density is not straight over the whole interval, since the peak lies inside it. Split the area at the peak.",
      outside: "That is the probability of falling outside the interval. Subtract it from 1.",
    },
  },
  threshold: {
    title: "The risk of a threshold",
    ask: `${TRIANGLES} A classifier answers 1 below the threshold $t=@t$, and 2 above it.`,
    parts: {
      missed: "With what probability does it miss an object of class 1, and one of class 2?",
      risk: "What is its risk $R$?",
    },
    plot: "Two overlapping triangular densities, with the threshold between their peaks.",
    method:
      "A triangle with the base $2w$ and the area 1 has the height $1/w$, so its sides have the slope $1/w^2$. A class is missed in the corner of its triangle that lies on the wrong side of the threshold. If that corner has the base $b$, its height is $b/w^2$ and its area is $b^2/(2w^2)$. For the risk, multiply each area by the loss and the prior of its class, and add.",
    hints: {
      named: "Those are the probabilities of a right answer. A class is missed on the far side of the threshold.",
      heights: "Those are the densities at the threshold. A probability is an area under a density, not its height.",
      losses: String.raw`That is the probability of an error. For the risk, each term also needs its loss $\lambda_y$.`,
      prior: "Each probability of a miss is a share of one class only, so it must be multiplied by that class’s prior.",
    },
  },
  boundary: {
    title: "Where the Bayes rule changes its answer",
    ask: `${TRIANGLES} The plot shows the densities. Mark the place between the peaks where the curves of the two scores would cross. Its first coordinate is the best threshold $t$, and its second is the score of either class there.`,
    plot: "Two overlapping triangular densities. Each falls to zero under the peak of the other.",
    method: String.raw`Call the peaks $c_1$ and $c_2$. Each triangle has the height $1/w$, so between the peaks the densities are $(c_2-x)/w^2$ and $(x-c_1)/w^2$. Multiply each by its $\lambda_yP(y)$ to get the scores. Set the two scores equal and solve for $x$, which gives $t$. Then put $t$ into either score.`,
    hints: {
      densities:
        "That is where the densities cross. The Bayes rule compares the scores, so first multiply each density by its loss and its prior.",
      losses: "That would be the crossing if both losses were 1. The score of each class includes its loss.",
      swapped: String.raw`The losses seem to have changed places. The loss $\lambda_y$ is the price of missing class $y$, and it multiplies the density of that same class.`,
    },
  },
};
