export const mix = (a: number, b: number, t: number) => a + (b - a) * t;

/** A list that grew, such as a trail, grows out of its old end. */
export function mixLists(from: ArrayLike<number>, to: ArrayLike<number>, t: number): Float64Array {
  const mixed = Float64Array.from(to);
  return from.length === 0
    ? mixed
    : mixed.map((value, i) => mix(from[Math.min(i, from.length - 1)] ?? value, value, t));
}
