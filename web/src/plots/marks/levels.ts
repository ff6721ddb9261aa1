const LEADS = [1, 2, 5];
const LEVEL_COUNT = 6;

/** A spike is no more than this many nodes, which stand this many times higher than all the others. */
const SPIKE = { nodes: 4, ratio: 30 };

/** Below this share of a spike there is nothing but its own tail. */
const TAIL = 1e-14;

/** The highest value, or the highest beside the spike of a collapsed component, which would take every level. */
function topOf(values: ArrayLike<number>, mayCollapse: boolean): number {
  const highest = new Float64Array(SPIKE.nodes + 1);
  for (let node = 0; node < values.length; node++) {
    const value = values[node] ?? 0;
    if (!(value > (highest[0] ?? 0) && value < Infinity)) continue;
    highest[0] = value;
    highest.sort();
  }
  const [rest = 0, peak = 0] = [highest[0], highest[SPIKE.nodes]];
  return mayCollapse && peak > SPIKE.ratio * rest && rest > TAIL * peak ? rest : peak;
}

/** The nth of …, 0.5, 1, 2, 5, 10, …, where 1 is the 0th. */
const roundLevel = (n: number) => Number(`${LEADS.at(n % LEADS.length)}e${Math.floor(n / LEADS.length)}`);

/**
 * Rising levels for the contours of a density, or none if it is zero everywhere. They span two powers of ten, so
 * that the tails show, and a contour keeps its level while the peak moves.
 */
export function roundLevels(values: ArrayLike<number>, mayCollapse = true): number[] {
  const top = topOf(values, mayCollapse);
  if (top < 1e-300) return [];
  let last = LEADS.length * Math.ceil(Math.log10(top));
  while (roundLevel(last) >= top) last--;
  return Array.from({ length: LEVEL_COUNT }, (_, n) => roundLevel(last - LEVEL_COUNT + 1 + n));
}
