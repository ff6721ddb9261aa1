export default {
  title: "The Bayes rule",
  question: "Given x, which class should we name so as to lose the least?",
  heading: (n: string, m: string) => `Observation ${n} of ${m}`,
  start: "Nothing is counted yet, so every value is undecided. Press Step to count the first observation.",
  counted: (x: string, name: string) => `Counted: x = ${x}, class ${name}.`,
  risks: (bayes: string, threshold: string) =>
    `On these counts the Bayes rule has risk ${bayes}, and your threshold has ${threshold}.`,
  risk: "risk",
  bayes: "Bayes rule",
  threshold: { label: "Threshold", help: "Or drag the red ring." },
  x: { label: "Value to work out", help: "Or click its bars." },
  scoresSummary: "For each value of x, a bar for each class. The tallest bar is the answer.",
  scoresCaption: "The tallest bar wins.",
  riskCaption: (low: string, high: string) => `Your rule: ${low} left of the ring, ${high} right of it. Drag it.`,
  table: "The counts",
  total: "all",
  rounded: (step: string) => `To make it discrete, x is rounded to the nearest ${step}.`,
  article: [
    String.raw`Someone tosses one of two coins ten times and tells you only the number of heads, $x$. Which coin was it? Three things bear on the answer: how often each coin is picked, the *prior* $P(y)$; how often it gives this $x$, the *class density* $p(x\mid y)$; and what it costs to miss it, the *loss* $\lambda_y$.`,
    String.raw`The *risk* of a rule is its average loss. At each $x$, naming one class means missing all the others, and each miss adds $\lambda_y P(y)\,p(x\mid y)$ to the risk. The best we can do is to avoid the largest of those terms by naming its class. That is the Bayes rule (Mironov, §2.9), and no other rule has a lower risk.`,
    String.raw`The catch is that nobody gives us $p(x\mid y)$. When $x$ takes only a few values we can count, as here, and the risks shown take those counts as the truth. With a continuous $x$, or many features, no value turns up twice and counting fails. The rest of the course is about what to do instead.`,
  ],
  experiments: {
    beat: {
      title: "Try to beat it",
      about: "Drag the threshold anywhere. Its risk can touch the Bayes rule’s, but never go under.",
    },
    costly: {
      title: "A costly miss",
      about: "When missing B costs eight times as much, the rule says B even where A is likelier.",
    },
    rare: { title: "A rare class", about: "If B is rare, it takes very many heads to believe in it." },
    few: { title: "Too few observations", about: "A value that has never been seen is left undecided." },
    three: { title: "Three classes", about: "The rule is the same. One threshold is no longer enough." },
  },
};
