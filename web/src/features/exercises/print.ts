import katex from "katex";
import type { Language } from "../../base/text/index.ts";
import { exerciseText } from "../../lessons/exercises.ts";
import { question, type Task } from "./variants.ts";

const STYLE = `body { font: 12pt/1.5 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em; }
section { break-after: page; } li { margin-bottom: 2.5em; } table { border-collapse: collapse; } th, td { border: 1px solid; padding: 0.1em 0.7em; }`;

/** A page to print: a sheet for each variant from 1 up, and then the answer key. All its text is our own. */
export function printable(variants: readonly Task[][], { code, format, text: common }: Language): string {
  const text = common.study.exercises;
  // MathML needs no fonts or styles beside the file.
  const typeset = (prose: string) =>
    prose.replace(/\$([^$]+)\$/g, (_, tex) => katex.renderToString(tex, { output: "mathml" }));
  const item = (task: Task) =>
    `<li><b>${exerciseText(task.id, code).title}.</b> ${typeset(question(task, code, format))}</li>`;
  const sheets = variants.map(
    (tasks, n) => `<section><h2>${text.variant} ${n + 1}</h2><ol>${tasks.map(item).join("\n")}</ol></section>`,
  );
  const key = variants.map(
    (tasks, n) =>
      `<tr><th>${n + 1}</th>${tasks.map(({ answer }) => `<td>${format.number(answer)}</td>`).join("")}</tr>`,
  );
  const header = (variants[0] ?? []).map((_, n) => `<th>${n + 1}</th>`).join("");
  return `<!doctype html>
<html lang="${code}"><meta charset="utf-8"><title>${common.product}</title><style>${STYLE}</style>
${sheets.join("\n")}
<h2>${text.key}</h2><table><tr><th>${text.variant}</th>${header}</tr>
${key.join("\n")}</table></html>
`;
}
