export default {
  title: "Parzen windows",
  question: "What density did these points come from, if we assume nothing about its shape?",
  heading: (n: string, m: string) => `Kernel ${n} of ${m}`,
  start: "Nothing is laid yet, so the sum is zero everywhere. Press Step to put a bump on the first point.",
  laid: (n: string, density: string) =>
    `Point ${n} adds its bump. At the probe, the sum so far is ${density}. Drag the ring to probe elsewhere.`,
  done: (m: string, density: string) => `All ${m} bumps are laid. At the probe, the estimate is ${density}.`,
  emptyWindow:
    "No point lies inside the probe’s window, so the estimate there is exactly 0. Widen h, or take the Gaussian kernel.",
  variableNote: "The width changes with x, so this estimate need not integrate to 1. Its tails are far too heavy.",
  probe: { label: "Probe", help: "Or click the plot.", inside: "Points within h" },
  legend: { whole: "whole estimate", sum: "sum so far", newest: "newest bump" },
  planeLegend: "Green: the probe’s window. Orange: the newest bump.",
  slice: "The shading is the slice through the probe.",
  judged: {
    axis: "Σ ln p̂₋ᵢ(xᵢ)",
    about: "How well the other points predict each one, against h.",
    best: (h: string) => `Left out in turn, the points are best predicted with h = ${h}.`,
    use: "Use the leave-one-out h",
  },
  article: [
    "A density is probability per unit of length. So to estimate it at $x$, open a window of half-width $h$ there, count the points inside, and divide by $m$ and by the window’s size. That is the box kernel. Any other kernel $K$ does the same, but lets near points count for more than far ones (Mironov, §2.9).",
    String.raw`Turn the picture round, and each point carries a bump of area $1/m$; the estimate is their sum. In several dimensions a metric $\rho$ says how far a point is, and $V(h)$ is whatever makes the bump’s volume come out right.`,
    "The kernel hardly matters, but $h$ matters a great deal. Too small, and the estimate shows every accident of the sample; too large, and it shows only the kernel. To choose, leave each point out and ask how likely the others make it. That rule, and the width the lesson opens with, are our additions to the text.",
  ],
  experiments: {
    narrow: { title: "h too small", about: "A spike for every point, and nothing in between." },
    wide: { title: "h too large", about: "The two humps melt into one." },
    empty: { title: "An empty window", about: "A box with no points in it calls a perfectly likely value impossible." },
    variable: {
      title: "A variable window",
      about: "Narrow where the galaxies crowd, wide where they are few, and no longer a true density.",
    },
    truth: {
      title: "Against the truth",
      about: "With generated data the real density is known. Move m, and watch the estimate close in.",
    },
    metric: { title: "Another metric", about: "In the Manhattan metric a window is a diamond." },
  },
};
