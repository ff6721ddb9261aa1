import { html, nothing } from "lit";
import { writeCsv } from "#api/tables/write.ts";
import { at, total } from "../../../base/lists.ts";
import type { Language } from "../../../base/text/index.ts";
import type { DialogContent } from "../../../ui/dialog.ts";
import { gradually } from "../../../ui/gradually.ts";
import { prose } from "../../../ui/prose.ts";
import { table } from "../../../ui/table.ts";
import { partName } from "../task.ts";
import type { MarkSheet, Row } from "./mark-sheet.ts";
import { assignmentWords } from "./words.ts";

// A mark sheet on screen and as CSV. Names and file names are only ever text.

function remarkOn({ fault, handed, likenesses, isStale }: Row, language: Language): string {
  const text = assignmentWords(language).sheet;
  return [
    fault && text.faults[fault](`${handed?.title.slice(0, 80)}, seed: ${handed?.seed}`),
    ...likenesses.map(({ kind, file }) => text.likenesses[kind](file)),
    isStale && text.stale,
  ]
    .filter(Boolean)
    .join(" ");
}

const rounded = (value: number) => Math.round(1000 * value) / 1000;

/** A script that does not count has no total, so that a column of them can go straight into a register. */
const totalOf = ({ credits, counts }: Row) => (credits && counts ? total(credits) : undefined);

export function marksCsv({ rows, problems }: MarkSheet, language: Language): string {
  const text = assignmentWords(language).sheet;
  const column = (name: string, cell: (row: Row) => string | number | undefined, foot: (string | number)[] = []) => ({
    name,
    values: [...rows.map((row) => cell(row) ?? ""), foot[0] ?? "", foot[1] ?? "", foot[2] ?? ""].map((value) =>
      value === "" ? null : value,
    ),
  });
  const ifKnown = (value: number | undefined) => (Number.isFinite(value) ? rounded(value as number) : "");
  const columns = [
    column(text.name, ({ handed }) => handed?.name, [text.success, text.slip, text.slipCount]),
    column(text.total, (row) => ifKnown(totalOf(row))),
    column(text.percent, (row) => ifKnown((100 * (totalOf(row) ?? Number.NaN)) / problems.length)),
    ...problems.map(({ title, success, slip }, p) =>
      column(`${p + 1}. ${title}`, ({ credits }) => ifKnown(credits?.[p]), [
        ifKnown(success),
        slip?.hint ?? "",
        slip?.count ?? "",
      ]),
    ),
    column(text.variant, ({ handed }) => handed?.variant),
    column(text.time, ({ handed }) => handed?.time),
    column(text.file, ({ file }) => file),
    column(text.remark, (row) => remarkOn(row, language)),
  ];
  return writeCsv(columns, { missing: "", decimal: language.format.editable(0.5).includes(",") ? "," : "." });
}

const CELLS_IN_A_FRAME = 600;

const scrolling = (caption: string, header: unknown[], rows: unknown[]) =>
  gradually(
    rows.map(() => header.length / CELLS_IN_A_FRAME),
    (count) => html`<div class="table" tabindex="0" role="group" aria-label=${caption}><table>
      <caption>${caption}</caption>
      <thead><tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>${rows.slice(0, count)}</tbody>
    </table></div>`,
  );

/** What one student answered, beside what was right. */
function script(
  { handed, given, answers = [], marks }: Row,
  { problems }: MarkSheet,
  language: Language,
): DialogContent {
  const text = assignmentWords(language).sheet;
  const { format } = language;
  const rows = answers.flatMap((parts, p) =>
    parts.map((answer, n) => {
      const name = `${p + 1}. ${at(problems, p).title} ${parts.length > 1 ? partName(n) : ""}`;
      const own = (at(given, p)[n] ?? []).map((value) => format.editable(value)).join(format.between);
      return {
        cells: [name, own, answer.map(format.number).join(format.between), text.verdicts[at(at(marks, p), n).verdict]],
      };
    }),
  );
  const header = [text.problem, text.given, text.right, text.verdict];
  return { title: handed?.name ?? "", body: table({ caption: text.students, header, rows }) };
}

export function markTables(sheet: MarkSheet, language: Language, show: (content: DialogContent) => void) {
  const { rows, problems } = sheet;
  const text = assignmentWords(language).sheet;
  const { format } = language;
  const written = (value?: number) => (value === undefined ? "" : format.editable(value, 3));
  const ofProblem = ({ title, success, slip }: MarkSheet["problems"][number], p: number) =>
    html`<tr><th scope="row">${p + 1}. ${title}</th><td>${format.percent(success)}</td>
      <td class="words">${slip ? html`${prose(slip.hint)} (${format.count(slip.count)})` : "—"}</td></tr>`;
  const ofStudent = (row: Row) =>
    html`<tr class=${row.counts ? "" : "uncounted"}><th scope="row"><button type="button" class="link" @click=${() => show(script(row, sheet, language))}><bdi>${row.handed?.name}</bdi></button></th>
      <td><strong>${written(totalOf(row))}</strong></td>${row.credits?.map((credit) => html`<td>${written(credit)}</td>`)}
      <td>${row.handed?.variant}</td><td class="words"><bdi>${row.file}</bdi> <strong>${remarkOn(row, language)}</strong></td></tr>`;
  const ofFault = (row: Row) =>
    html`<tr><th scope="row"><bdi>${row.file}</bdi></th><td class="words"><bdi>${row.handed?.name}</bdi></td><td class="words">${remarkOn(row, language)}</td></tr>`;
  const [marked, unmarked] = [rows.filter(({ credits }) => credits), rows.filter(({ credits }) => !credits)];
  const header = [text.name, text.total, ...problems.map((_, p) => p + 1), text.variant, text.file];
  return html`
    ${unmarked.length > 0 ? scrolling(text.unmarked, [text.file, text.name, text.remark], unmarked.map(ofFault)) : nothing}
    ${marked.length > 0 ? [scrolling(text.problems, [text.problem, text.success, text.slip], problems.map(ofProblem)), scrolling(text.students, header, marked.map(ofStudent))] : nothing}`;
}
