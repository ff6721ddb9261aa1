import katexCss from "katex/dist/katex.min.css?raw";
import { assetBytes } from "#api/assets.ts";
import { at } from "../base/lists.ts";

const FONTS = import.meta.glob<string>("../../../node_modules/katex/dist/fonts/*.woff2", {
  eager: true,
  query: "?url",
  import: "default",
});

/** A file is fetched only when a formula first needs it. A strict policy would refuse a data URL, but not its bytes. */
async function declareFont({ style }: CSSFontFaceRule): Promise<void> {
  const value = (name: string) => style.getPropertyValue(name);
  const [, url] = Object.entries(FONTS).find(([path]) => value("src").includes(at(path.split("/dist/"), 1))) ?? [];
  if (!url) return;
  const source = url.startsWith("data:") ? await assetBytes(url) : `url("${url}")`;
  const descriptors = { style: value("font-style"), weight: value("font-weight") };
  document.fonts.add(new FontFace(value("font-family").replaceAll('"', ""), source, descriptors));
}

/** KaTeX's style sheet, for a shadow root. That cannot declare fonts, so they are declared to the document instead. */
export const formulaStyles = new CSSStyleSheet();
formulaStyles.replaceSync(katexCss);
for (let index = formulaStyles.cssRules.length - 1; index >= 0; index--) {
  const rule = formulaStyles.cssRules[index];
  if (!(rule instanceof CSSFontFaceRule)) continue;
  void declareFont(rule);
  formulaStyles.deleteRule(index);
}
