/** Waits for all that is being drawn gradually inside an element, or only until there `isEnough` of it. */
export async function finished(element: Element, isEnough = (): unknown => false): Promise<void> {
  while (element.isConnected && element.querySelector("[data-unfinished]") && !isEnough())
    await new Promise(requestAnimationFrame);
}
