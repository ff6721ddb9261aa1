import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Lab } from "#api/lab.ts";
import { at } from "../../base/lists.ts";
import { asTable } from "../../plots/as-table.ts";
import type { Plot } from "../../plots/plot.ts";
import { displayed, formula } from "../../ui/formula.ts";
import { prose } from "../../ui/prose.ts";
import { type Table, table } from "../../ui/table.ts";
import { answerPlot, type Placed } from "./answer-plot.ts";
import { isSame, triesLeft } from "./answering.ts";
import { Card, type CardHost } from "./card-state.ts";
import { isUnrecorded } from "./keeping-note.ts";
import { TOLERANCE } from "./marking.ts";
import { partName, type Task, writtenAnswer } from "./task.ts";
import "../../plots/plot-view.ts";

function tolerance({ task, text, host }: Card, part: number): string {
  const { kind, answer, within: reach = [], absolute = TOLERANCE.absolute, isPercent } = at(task.parts, part);
  const { editable } = host.language.format;
  const percent = editable(100 * TOLERANCE.relative);
  if (kind === "choice") return "";
  if (kind === "count") return text.forms.count;
  if (kind === "place") return text.forms.place(host.language.format.point(reach.slice(0, answer.length)));
  const within = absolute > 0 ? text.within(percent, editable(absolute)) : text.withinShare(percent);
  return isPercent ? `${text.forms.percent} ${within}` : within;
}

function boxes(card: Card, part: number) {
  const { task, text, host } = card;
  const { boxes: names, kind } = at(task.parts, part);
  const texts = at(card.entries, part);
  const [plot] = task.plots;
  const label = task.parts.length > 1 ? `${text.answer} ${partName(part)}` : text.answer;
  const type = (box: number, { target }: Event) => {
    const input = target as HTMLInputElement;
    for (const other of input.closest("section")?.querySelectorAll("input") ?? []) other.setCustomValidity("");
    card.enter(part, texts.with(box, input.value));
  };
  const input = (box: number, name: string | undefined) =>
    html`<input class="number" type="text" autocomplete="off" spellcheck="false" aria-label=${name ?? nothing} placeholder=${name ? text.answer : nothing}
      ?readonly=${!card.isOpen(part)} .value=${live(at(texts, box))} @input=${(event: Event) => type(box, event)}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && host.withheld !== "marks" && card.check(event)} />`;
  const nameOf = (box: number) => (names ? formula(at(names, box)) : (box === 0 ? plot?.x : plot?.y)?.label);
  if (!names && kind !== "place") return input(0, label);
  return html`<span class="named-boxes" role="group" aria-label=${label}>${texts.map(
    (_, box) => html`<label><span>${nameOf(box)} =</span> ${input(box, undefined)}</label>`,
  )}</span>`;
}

/** A part that has been changed since it was checked has no verdict. */
function verdict(card: Card, part: number) {
  const { task, text, result, host, read } = card;
  const objection = read.objections.find((one) => one.part === part);
  if (host.withheld === "marks")
    return objection ? html`<em>${card.objection(objection)}</em>` : at(read.given, part).length > 0 ? text.saved : "";
  const { verdict, slip } = at(card.marks, part);
  if (verdict === "blank" || !isSame(read.given[part], result.given?.[part])) return nothing;
  if (verdict !== "wrong") return html`<strong>${text[verdict]}</strong>`;
  const left = result.state === "open" ? triesLeft(task, result, part) : 0;
  return html`<strong>${left > 0 ? text.wrong(host.language.format.count(left)) : text.notRight}</strong> ${slip ? prose(task.hints[slip] ?? "") : nothing}`;
}

function buttons(card: Card) {
  const { text, takesAnswer, host } = card;
  if (host.withheld === "marks") return nothing;
  return html`<button type="button" class="primary" aria-disabled=${!takesAnswer} @click=${(event: Event) => card.check(event)}>${text.check}</button>
    ${host.withheld ? nothing : html`<button type="button" aria-disabled=${!takesAnswer} @click=${() => card.giveUp()}>${text.giveUp}</button>`}`;
}

function partRow(card: Card, part: number) {
  const { task, text, host } = card;
  const { ask } = at(task.parts, part);
  const isAlone = task.parts.length === 1;
  const tries = task.tries === 1 && host.withheld !== "marks" ? text.oneTry : "";
  return html`<div class="part">
    ${ask ? html`<p class="prose">${partName(part)} ${guard([task], () => prose(ask))}</p>` : nothing}
    <div class="actions">${boxes(card, part)} ${isAlone ? buttons(card) : nothing} <span class="help">${tolerance(card, part)} ${tries}</span></div>
    <p aria-live="polite" class="verdict">${verdict(card, part)}</p>
  </div>`;
}

function plots(card: Card) {
  const { task, host, text } = card;
  const { language, style } = host;
  const place = ({ part, place }: Placed) =>
    card.enter(
      part,
      place.map((value) => language.format.editable(value)),
    );
  const answering = {
    given: card.read.given,
    isOpen: (part: number) => card.isOpen(part),
    showsAnswer: card.showsWorking,
    words: text,
  };
  const view = (plot: Plot) =>
    html`<density-lab-plot .text=${language.text} .look=${style} .plot=${plot} .onChange=${place} .onTable=${() => host.showDialog({ title: language.text.plot.asTable, body: asTable(plot, language) })}></density-lab-plot>`;
  return task.plots.length > 0
    ? html`<div class="task-plots">${task.plots.map((plot) => view(answerPlot(plot, task, answering)))}</div>`
    : nothing;
}

const tableRow = (tables: readonly Table[]) =>
  tables.length > 0
    ? html`<div class="task-tables">${tables.map((one) => table({ ...one, titled: true }))}</div>`
    : nothing;

function solution({ task, text }: Card) {
  const { method = "", said, working, tables = [] } = task.solution();
  return html`<p class="prose method">${prose(method)}${said}</p>
    ${working.length > 0 ? html`<div class="formulas" tabindex="0" role="group" aria-label="${text.working}: ${task.title}"><div class="rule">${displayed(working)}</div></div>` : nothing}
    ${tableRow(tables)}`;
}

function outcome(card: Card) {
  const { task, text, result, host, showsWorking } = card;
  const { homework, language } = host;
  const { count } = language.format;
  const earned = Math.round((result.credit ?? 0) * task.parts.length);
  const isTried = result.state !== "open" || result.given !== undefined;
  return html`<p aria-live="polite" class="verdict">
    ${task.parts.length > 1 && result.state !== "open" && card.isMarked ? html`<strong>${text.partsRight(count(earned), count(task.parts.length))}</strong>` : nothing}
    ${showsWorking ? text.answerIs(writtenAnswer(task, language)) : host.showsKey ? text.keyIs(writtenAnswer(task, language)) : nothing}
    ${isUnrecorded(homework) && isTried && !homework.locked ? html`<em>${text.unrecorded}</em>` : nothing}</p>`;
}

/** A problem to answer. `id` is the name under which its result is kept. */
export function taskCard(host: CardHost, lab: Lab, id: string, task: Task, heading: unknown) {
  const card = new Card(host, lab, id, task);
  const { text } = card;
  const { openLab, withheld } = host;
  return keyed(
    card.key,
    html`<section class="panel exercise" data-state=${card.isMarked ? card.result.state : "open"} aria-label=${task.title}>
      ${heading}
      <div class="prose">${task.question}</div>
      ${plots(card)}
      ${guard([task], () => tableRow(task.tables))}
      ${task.lab && openLab ? html`<p><button type="button" class="link" @click=${() => openLab(task.lab ?? {})}>${host.language.text.book.figure.open}</button></p>` : nothing}
      ${task.parts.map((_, n) => partRow(card, n))}
      ${task.parts.length > 1 ? html`<div class="actions">${buttons(card)} <span class="help">${withheld === "marks" ? "" : text.anyParts} ${text.carriesForward}</span></div>` : nothing}
      ${outcome(card)}
      ${guard([task, card.showsWorking], () => (card.showsWorking ? solution(card) : nothing))}
    </section>`,
  );
}
