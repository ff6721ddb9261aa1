import type { DensityLab } from "../density-lab.ts";

/** What a page inside an iframe owes its host. None of these messages holds any of the reader's data. */
export function serveHost(lab: DensityLab): void {
  // Canvas knows this message by its `subject`; other hosts can listen for the same.
  new ResizeObserver(() =>
    parent.postMessage(
      { subject: "lti.frameResize", type: "density-lab:height", height: Math.ceil(lab.offsetHeight) },
      "*",
    ),
  ).observe(lab);

  // reveal.js tells the frames on a slide when it is entered and left, and takes commands as JSON.
  let inDeck = false;
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || (data !== "slide:start" && data !== "slide:stop")) return;
    inDeck = true;
    if (data === "slide:stop") lab.pause();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "PageUp" && event.key !== "PageDown") return;
    // On a slider these keys would also change its value.
    if (inDeck || (event.composedPath()[0] as Element).matches("input")) event.preventDefault();
    parent.postMessage(JSON.stringify({ method: event.key === "PageUp" ? "prev" : "next", args: [] }), "*");
  });
}
