import type { Rgb } from "../../base/palette.ts";
import { type Surface, traceGlyph } from "../surface.ts";

// Two ways to draw small glyphs: exactly, or quickly.

/** The index of a component's glyph, or a ring. */
type Shape = number | "ring";

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

function trace(pen: Pen, shape: Shape, x: number, y: number, radius: number): void {
  pen.beginPath();
  traceGlyph(pen, shape === "ring" ? 0 : shape, x, y, radius);
  pen.lineWidth = radius / 4;
  if (shape === "ring") pen.stroke();
  else pen.fill();
}

export class Tracer {
  constructor(private readonly surface: Surface) {}

  put(shape: Shape, x: number, y: number, radius: number, colour: Rgb, opacity: number): void {
    const { context } = this.surface;
    context[shape === "ring" ? "strokeStyle" : "fillStyle"] = `rgb(${colour.join(" ")} / ${opacity})`;
    trace(context, shape, x, y, radius);
  }

  finish(): void {}
}

/** The pixels that a glyph covers, as triples of column, row and coverage out of 255. */
function maskOf(shape: Shape, radius: number): Int16Array {
  const half = Math.ceil(1.4 * radius);
  const pen = new OffscreenCanvas(2 * half, 2 * half).getContext("2d", { willReadFrequently: true }) as Pen;
  trace(pen, shape, half, half, radius);
  const alphas = pen.getImageData(0, 0, 2 * half, 2 * half).data.filter((_, n) => n % 4 === 3);
  return Int16Array.from(
    [...alphas].flatMap((alpha, n) =>
      alpha < 8 ? [] : [(n % (2 * half)) - half, Math.floor(n / (2 * half)) - half, alpha],
    ),
  );
}

const masks = new Map<number, Int16Array>();
let sheet: { image: ImageData; canvas: OffscreenCanvas } | undefined;

/** Copies each glyph's pixels into one image, at the nearest whole pixel. */
export class Stamper {
  readonly #scale: number;
  readonly #sheet: NonNullable<typeof sheet>;
  /** The image's own fields are slow to read, and its clamped bytes slow to write. */
  readonly #pixels: { data: Uint8Array; width: number; height: number };

  constructor(private readonly surface: Surface) {
    const { width, height } = surface.context.canvas;
    if (sheet?.image.width !== width || sheet.image.height !== height)
      sheet = { image: new ImageData(width, height), canvas: new OffscreenCanvas(width, height) };
    this.#pixels = { data: new Uint8Array(sheet.image.data.buffer).fill(0), width, height };
    this.#sheet = sheet;
    this.#scale = surface.context.getTransform().a;
  }

  put(shape: Shape, x: number, y: number, radius: number, colour: Rgb, opacity: number): void {
    const { data, width, height } = this.#pixels;
    const key = Math.round(10 * radius * this.#scale) * 64 + (shape === "ring" ? 63 : shape);
    const mask = masks.get(key) ?? maskOf(shape, radius * this.#scale);
    masks.set(key, mask);
    const column = Math.round(x * this.#scale);
    const row = Math.round(y * this.#scale);
    for (let n = 0; n < mask.length; n += 3) {
      const c = column + (mask[n] ?? 0);
      const r = row + (mask[n + 1] ?? 0);
      if (!(c >= 0 && c < width && r >= 0 && r < height)) continue;
      const at = 4 * (r * width + c);
      const alpha = opacity * (mask[n + 2] ?? 0);
      const covered = alpha + (data[at + 3] ?? 0) * (1 - alpha / 255);
      const share = alpha / covered;
      for (let part = 0; part < 3; part++)
        data[at + part] = share * (colour[part] ?? 0) + (1 - share) * (data[at + part] ?? 0) + 0.5;
      data[at + 3] = covered + 0.5;
    }
  }

  finish(): void {
    const { image, canvas } = this.#sheet;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.surface.context.drawImage(canvas, 0, 0, image.width / this.#scale, image.height / this.#scale);
  }
}
