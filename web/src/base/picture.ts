import { type Palette, type Rgb, toRgb } from "./palette.ts";

/** A rectangle of pixels, row by row from the top. */
export type Picture = { columns: number; rows: number } & (
  | { kind: "ink"; values: ArrayLike<number>; darkest: number }
  /** A heat map: numbers of either sign, at full colour where their size is `fullest`. */
  | { kind: "heat"; values: ArrayLike<number>; fullest: number }
  /** Red, green and blue for each pixel or, with `indices`, for each of a few colours that the pixels choose among. */
  | { kind: "colours"; colours: ArrayLike<number>; indices?: Uint8Array }
);

/** For the negative and the positive entries of a heat map. They show on either theme. */
const HEAT: [Rgb, Rgb] = [toRgb("#2f86d6"), toRgb("#e2620f")];

/** Four bytes for each colour, read as one word so that a pixel is one copy. */
function opaque(colours: ArrayLike<number>): Uint32Array {
  const bytes = new Uint8ClampedArray((4 * colours.length) / 3).fill(255);
  for (let n = 0; 3 * n < colours.length; n++)
    for (let part = 0; part < 3; part++) bytes[4 * n + part] = colours[3 * n + part] ?? 0;
  return new Uint32Array(bytes.buffer);
}

/** Where there is no ink and no heat, the pixels let the page show through. */
export function pixelsOf(picture: Picture, palette?: Palette): ImageData {
  const image = new ImageData(picture.columns, picture.rows);
  const { data } = image;
  const count = picture.columns * picture.rows;
  if (picture.kind === "colours") {
    const [words, colours, { indices }] = [new Uint32Array(data.buffer), opaque(picture.colours), picture];
    for (let n = 0; n < count; n++) words[n] = colours[indices?.[n] ?? n] ?? 0;
    return image;
  }
  const [ink, full] = [toRgb(palette?.ink ?? "#000000"), picture.kind === "ink" ? picture.darkest : picture.fullest];
  for (let n = 0; n < count; n++) {
    const value = picture.values[n] ?? 0;
    const colour = picture.kind === "ink" ? ink : HEAT[value < 0 ? 0 : 1];
    for (let part = 0; part < 3; part++) data[4 * n + part] = colour[part] ?? 0;
    data[4 * n + 3] = (255 * Math.abs(value)) / full;
  }
  return image;
}

export function canvasOf(image: ImageData): OffscreenCanvas {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
