import type { Mark } from "./marks.ts";

const mix = (a: number, b: number, t: number) => a + (b - a) * t;

/** A list that grew, such as a trail, grows out of its old end. */
function mixLists(from: ArrayLike<number>, to: ArrayLike<number>, t: number): Float64Array {
  const mixed = new Float64Array(to.length);
  for (let i = 0; i < to.length; i++)
    mixed[i] = mix(from[Math.min(i, from.length - 1)] ?? (to[i] as number), to[i] as number, t);
  return mixed;
}

function between(from: Mark | undefined, to: Mark, t: number): Mark {
  if (to.kind === "marker" && from?.kind === "marker" && from.tone === to.tone && from.look === to.look)
    return { ...to, x: mix(from.x, to.x, t), y: to.y === undefined ? undefined : mix(from.y ?? to.y, to.y, t) };
  if (to.kind === "line" && from?.kind === "line" && from.tone === to.tone && from.label === to.label)
    return { ...to, x: mixLists(from.x, to.x, t), y: mixLists(from.y, to.y, t) };
  if (
    to.kind === "polygon" &&
    from?.kind === "polygon" &&
    from.tone === to.tone &&
    from.corners.length === to.corners.length
  )
    return { ...to, corners: to.corners.map((corner, n) => [...mixLists(from.corners[n] ?? corner, corner, t)]) };
  if (to.kind === "bars" && from?.kind === "bars" && from.heights.length === to.heights.length)
    return { ...to, heights: mixLists(from.heights, to.heights, t) };
  if (
    to.kind === "points" &&
    from?.kind === "points" &&
    to.shares &&
    to.shares.values.length === from.shares?.values.length
  )
    return { ...to, shares: { ...to.shares, values: mixLists(from.shares.values, to.shares.values, t) } };
  return to;
}

/** The marks a share t of the way from one scene to the next. The nth mark of a kind comes from the nth before. */
export function tween(from: readonly Mark[], to: readonly Mark[], t: number): Mark[] {
  const left = [...from];
  return to.map((mark) => {
    const at = left.findIndex(({ kind }) => kind === mark.kind);
    return between(at < 0 ? undefined : left.splice(at, 1)[0], mark, t);
  });
}
