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
  strings: {
    control: { label: "Your string", help: "Up to 24 letters. The sample’s are A, C, G and T." },
    heading: "Your string",
    answer: (name: string) =>
      `The vote says class ${name}. Type another string, or press Step to leave out one of the sample’s.`,
    noAnswer: "No string of the sample is inside the window, so yours is undecided. Widen it, or type another.",
    right: (string: string, name: string) => `Without ${string}, the others say class ${name}, which is right.`,
    wrong: (string: string, said: string, name: string) =>
      `Without ${string}, the others say class ${said}, but it is of class ${name}.`,
    undecided: (string: string) =>
      `No other string is inside the window of ${string}. It is undecided, which counts as an error.`,
    tied: (inside: string, k: string) =>
      `Many strings are equally far away, so the window holds ${inside} of them, and not k = ${k}.`,
    foreign: "Letters other than the Latin A, C, G and T match nothing in the sample.",
    distanceFrom: (string: string) => `edit distance ρ from “${string}”`,
    count: "strings",
    dots: "A dot is a string; a pale one has next to no vote. The distance is the fewest letters to insert, delete or replace.",
    vote: "vote",
    kernel: "The vote K(ρ/h) of one string at each distance.",
    nearest: "The nearest strings",
    string: "String",
    nearestOf: (shown: string, all: string) => `The nearest ${shown} of ${all}. The sums take in all of them.`,
  },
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
    "A vote needs only distances, so the objects need no coordinates. The *edit distance* between two strings is the fewest letters to insert, delete or replace to turn one into the other. The volume $V(h)$ of such a window is unknown, but it is the same for every class, and so cannot change the answer.",
  ],
  experiments: {
    narrow: { title: "h too small", about: "The nearest point decides alone, and the border follows every accident." },
    wide: {
      title: "h too large",
      about: "The whole sample votes everywhere, and the border straightens across the moons.",
    },
    undecided: { title: "Empty windows", about: "Grey is where no point has a vote." },
    strings: { title: "Strings", about: "Objects with no coordinates, only an edit distance. Type one of your own." },
    neighbours: { title: "Nearest neighbours", about: "A variable window is never empty." },
  },
};
