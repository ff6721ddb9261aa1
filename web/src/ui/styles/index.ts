import { unsafeCSS } from "lit";
import { PALETTES } from "../../base/palette.ts";

const sheets = import.meta.glob<string>("./*.css", { eager: true, query: "?inline", import: "default" });

/** The canvas needs the colours as values, so they live in the palette and the style sheets get them from there. */
const themes = Object.entries(PALETTES).map(([theme, { series, ...named }]) => {
  const colours = { ...named, ...Object.fromEntries(series.entries()) };
  const variables = Object.entries(colours).map(([name, colour]) => `--${name}: ${colour};`);
  const tones = Object.keys(colours).map((name) => `.lab .tone-${name} { color: var(--${name}); }`);
  return `.lab.${theme} { color-scheme: ${theme}; --accent: ${series[0]}; ${variables.join(" ")} } ${tones.join(" ")}`;
});

export const styles = [...Object.values(sheets), ...themes].map(unsafeCSS);
