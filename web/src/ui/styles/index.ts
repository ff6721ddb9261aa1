import { unsafeCSS } from "lit";
import { PALETTES } from "../../base/palette.ts";

const early = import.meta.glob<string>(["./*.css", "!./{chapter,document,homework,notes,present}.css"], {
  eager: true,
  query: "?inline",
  import: "default",
});

/** A lab needs none of these, so `book.ts` and `notes.ts` fill them in later. Meanwhile they keep their places in the cascade. */
export const bookSheets = {
  chapter: unsafeCSS(""),
  document: unsafeCSS(""),
  homework: unsafeCSS(""),
  notes: unsafeCSS(""),
  present: unsafeCSS(""),
};

const sheets = [
  ...Object.entries(early).map(([path, css]) => [path, unsafeCSS(css)] as const),
  ...Object.entries(bookSheets).map(([name, sheet]) => [`./${name}.css`, sheet] as const),
].sort(([a], [b]) => (a < b ? -1 : 1));

/** The canvas needs the colours as values, so they live in the palette and the style sheets get them from there. */
const themes = Object.entries(PALETTES).map(([theme, { series, ...named }]) => {
  const colours = { ...named, ...Object.fromEntries(series.entries()) };
  const variables = Object.entries(colours).map(([name, colour]) => `--${name}: ${colour};`);
  const tones = Object.keys(colours).map((name) => `.lab .tone-${name} { color: var(--${name}); }`);
  return `.lab.${theme} { color-scheme: ${theme}; --accent: ${series[0]}; ${variables.join(" ")} } ${tones.join(" ")}`;
});

export const styles = [...sheets.map(([, sheet]) => sheet), ...themes.map(unsafeCSS)];
