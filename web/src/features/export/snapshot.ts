// A picture of the main plots as they stand on the page, with what is written under them.

function drawWords(context: CanvasRenderingContext2D, node: Text): void {
  const { color, fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(node.parentElement as Element);
  context.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  context.fillStyle = color;
  context.textBaseline = "middle";
  const range = new Range();
  // The browser has broken the lines, and may have done so after a hyphen too.
  for (const { 0: word, index } of node.data.matchAll(/[^\s-]+-?|-/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { left, top, height } = range.getBoundingClientRect();
    context.fillText(word, left, top + height / 2);
  }
}

/** The short line or bar that stands for a mark. */
function drawKey(context: CanvasRenderingContext2D, key: Element): void {
  const { color, opacity, borderTopStyle } = getComputedStyle(key);
  const { left, right, top, height } = key.getBoundingClientRect();
  context.save();
  Object.assign(context, { strokeStyle: color, globalAlpha: Number(opacity), lineWidth: height });
  if (borderTopStyle === "dashed") context.setLineDash([5, 3]);
  context.stroke(new Path2D(`M ${left} ${top + height / 2} H ${right}`));
  context.restore();
}

export function snapshot(plots: Element, background: string): Promise<Blob | null> {
  const box = plots.getBoundingClientRect();
  const picture = document.createElement("canvas");
  [picture.width, picture.height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = background;
  context.fillRect(0, 0, picture.width, picture.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(-box.left, -box.top);
  for (const canvas of plots.querySelectorAll("canvas")) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    context.drawImage(canvas, left, top, width, height);
  }
  for (const legend of plots.querySelectorAll(".legend")) {
    const texts = document.createTreeWalker(legend, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) drawWords(context, texts.currentNode as Text);
    for (const key of legend.querySelectorAll(".key")) drawKey(context, key);
  }
  return new Promise((resolve) => picture.toBlob(resolve));
}
