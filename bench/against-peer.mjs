import { disagreement, inTurns, requireRight, table, verdict } from "./measure.mjs";

// Each time is of a whole call from the raw points, set-up included, for us and for the peer alike.

const row = table("Work", "Peer", "Ours, ms", "Peer, ms", "Ratio", "Target", "");

/** `error` says how far off our answer is; by default, from the peer's. */
export function report(work, peerName, timeOurs, timePeer, target, { per = 1, tolerance = 1e-8, error, turns } = {}) {
  if (!new RegExp(process.env.ROWS ?? "").test(work)) return;
  const [ours, peer] = inTurns([timeOurs, timePeer], turns);
  const ratio = peer.ms / ours.ms;
  row(
    work,
    peerName,
    ...[ours, peer].map(({ ms }) => Number((ms / per).toPrecision(3))),
    ratio.toFixed(1),
    target,
    verdict(ratio >= target),
  );
  const off = error ?? disagreement(ours.answer, peer.answer);
  requireRight(off <= tolerance, `${work} is off by ${off}`);
}
