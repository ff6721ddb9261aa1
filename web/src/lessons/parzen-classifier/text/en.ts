export default {
  title: "Classifying with windows",
  question: "How wide should the window be, if what matters is naming the right class?",
  heading: (n: string, m: string) => `Left out: ${n} of ${m}`,
  start: "The regions come from the whole sample. Press Step to leave out the first point and let the others judge it.",
  right: (point: string, name: string) => `Without point ${point}, the others say class ${name}, which is right.`,
  wrong: (point: string, said: string, name: string) =>
    `Without point ${point}, the others say class ${said}, but it is of class ${name}.`,
  undecided: (point: string) =>
    `No other point is inside the window of point ${point}. It is undecided, which counts as an error.`,
  errorsSoFar: (errors: string, n: string) => `Errors so far: ${errors} of ${n}.`,
  ringed: "Red rings: errors so far.",
  parzen: "Parzen",
  leftOut: "Left out",
  count: (errors: string, m: string) => `${errors} of ${m}`,
  undecidedCount: (count: string) => `Undecided among those errors: ${count}.`,
  curve: {
    axis: "errors, %",
    rough: "A first look. More is being tried.",
    best: (symbol: string, value: string, errors: string) =>
      `The fewest leave-one-out errors found, ${errors}, are at ${symbol} = ${value}.`,
    tried: {
      h: (least: string, greatest: string) =>
        `Tried: your h, every two-digit h from ${least} to ${greatest}, and finer ones near the best.`,
      k: (least: string, greatest: string) => `Tried: every k from ${least} to ${greatest}.`,
    },
    use: (symbol: string) => `Use the best ${symbol}`,
  },
  article: [
    String.raw`Give each class its own Parzen estimate and put them into the Bayes rule. The class sizes cancel between $P(y)$ and $\hat p(x\mid y)$, and what is left is a vote: every point near $x$ votes for its own class, with the kernel as its weight. A box that grows until it holds $k$ points makes this the *k nearest neighbours* rule.`,
    "We cannot choose $h$ by counting mistakes on the sample, because a tiny window lets each point vote for itself and is never wrong. So we take each point out, and ask the others. The width with the fewest *leave-one-out* errors is our choice (Mironov, §2.9). Among equals we take the widest, whose border is the smoothest.",
    "A kernel with an edge leaves places that no window reaches. There every class has density zero. The text does not say what to answer; we say *undecided*, and count it as an error.",
  ],
  experiments: {
    narrow: { title: "h too small", about: "The nearest point decides alone, and the border follows every accident." },
    wide: {
      title: "h too large",
      about: "The whole sample votes everywhere, and the border straightens across the moons.",
    },
    undecided: { title: "Empty windows", about: "Grey is where no point has a vote." },
    neighbours: { title: "Nearest neighbours", about: "A variable window is never empty." },
  },
};
