import { html, nothing } from "lit";
import { PALETTES } from "../../base/palette.ts";
import { writeLink } from "../../base/settings/link.ts";
import { asSentence } from "../../base/text/explain.ts";
import type { Language } from "../../base/text/index.ts";
import type { Plot } from "../../plots/plot.ts";
import { PlotChart } from "../../plots/plot-chart.ts";
import { download } from "../../ui/download.ts";
import { formula } from "../../ui/formula.ts";
import { plainMarkup } from "../../ui/plain-markup.ts";
import { prose } from "../../ui/prose.ts";
import { table } from "../../ui/table.ts";
import { type Problem, partName, type Task, writtenAnswer } from "./task.ts";

const PLOT = { width: 480, height: 300 };

const STYLE = `body { font: 12pt/1.5 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em; }
section { break-after: page; } li { margin-bottom: 2.5em; break-inside: avoid; } p { margin: 0.4em 0; }
table { border-collapse: collapse; margin: 0.5em 0; } th, td { border: 1px solid; padding: 0.1em 0.7em; }
img, .table { display: inline-block; vertical-align: top; margin-right: 1em; } .table { font-size: 0.8em; } code { overflow-wrap: anywhere; }
.matrix > span { display: block; } .key { font-size: 0.8em; }`;

function picture(plot: Plot, { format }: Language) {
  const canvas = document.createElement("canvas");
  const style = { palette: PALETTES.light, format, zoom: 1 };
  const chart = new PlotChart(canvas, style);
  chart.resize(PLOT.width, PLOT.height);
  chart.show(plot, plot.marks, style);
  const source = canvas.toDataURL();
  chart.destroy();
  return html`<img src=${source} alt=${plot.summary} width=${PLOT.width} />`;
}

function item({ title, question, plots, tables, parts, lab }: Task, language: Language) {
  const blanks = ({ boxes = [] }: Task["parts"][number]) => boxes.map((name) => html` ${formula(name)} = ________ `);
  return html`<li><b>${asSentence(title)}</b> ${question}
    ${plots.map((plot) => picture(plot, language))} ${tables.map(table)}
    ${lab ? html`<p>${language.text.study.exercises.printedLink} <code>#${writeLink(lab)}</code></p>` : nothing}
    ${parts.map((part, n) => (part.ask || part.boxes ? html`<p>${part.ask ? html`${partName(n)} ${prose(part.ask)}` : nothing} ${blanks(part)}</p>` : nothing))}</li>`;
}

interface Printing {
  problems: readonly Problem[];
  count: number;
  /** Of an assignment. */
  title?: string;
  seed?: number;
}

/** Downloads a page to print: a sheet for each variant from 1 up, and then the answer key. */
export async function downloadVariants(
  { problems, count, title = "", seed }: Printing,
  language: Language,
  signal: AbortSignal,
): Promise<void> {
  const text = language.text.study.exercises;
  const [sheets, key]: [string[], unknown[]] = [[], []];
  for (let variant = 1; variant <= count; variant++) {
    const tasks = await Promise.all(problems.map((problem) => problem.pose({ variant, seed })));
    const items = tasks.map((task) => item(task, language));
    sheets.push(
      plainMarkup(
        html`<section><h2>${title && `${title} · `}${text.variant} ${variant}</h2><ol>${items}</ol></section>`,
      ),
    );
    key.push(html`<tr><th>${variant}</th>${tasks.map((task) => html`<td>${writtenAnswer(task, language)}</td>`)}</tr>`);
    // The page goes on answering between sheets.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
  }
  const header = html`<tr><th>${text.variant}</th>${problems.map((_, n) => html`<th>${n + 1}</th>`)}</tr>`;
  const page = `<!doctype html>
<html lang="${language.code}"><meta charset="utf-8"><title>${language.text.product}</title><style>${STYLE}</style>
${sheets.join("\n")}
${plainMarkup(html`<h2>${text.key}</h2><table class="key"><thead>${header}</thead><tbody>${key}</tbody></table>`)}</html>
`;
  download("variants.html", page, "text/html");
}
