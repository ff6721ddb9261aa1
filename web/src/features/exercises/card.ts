import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Lab } from "#api/lab.ts";
import type { Withheld } from "../../base/document/document.ts";
import { at } from "../../base/lists.ts";
import type { RawSettings } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";
import { asTable } from "../../plots/as-table.ts";
import type { Plot } from "../../plots/plot.ts";
import type { Style } from "../../plots/plot-chart.ts";
import type { DialogContent } from "../../ui/dialog.ts";
import { displayed, formula } from "../../ui/formula.ts";
import { prose } from "../../ui/prose.ts";
import { type Table, table } from "../../ui/table.ts";
import { answerPlot, type Placed } from "./answer-plot.ts";
import { checked, type Entries, isSame, readEntries, saved, triesLeft, UNTRIED } from "./answering.ts";
import type { Homework } from "./homework.ts";
import { isUnrecorded } from "./keeping-note.ts";
import { mark, TOLERANCE } from "./marking.ts";
import { partName, type Task, writtenAnswer } from "./task.ts";
import "../../plots/plot-view.ts";

/** What a problem on screen needs from its page. */
export interface CardHost {
  language: Language;
  style: Style;
  homework: Homework;
  variant: number;
  withheld?: Withheld;
  /** Set for the problem's author. */
  showsKey?: boolean;
  showDialog(content: DialogContent): void;
  openLab?(settings: RawSettings): void;
}

/** A task as one student has it: what is typed, what is recorded, and what can still be done. */
class Card {
  readonly key: string;
  readonly result;
  readonly entries: Entries;
  readonly read;
  readonly marks;
  readonly text;

  constructor(
    readonly host: CardHost,
    readonly lab: Lab,
    readonly id: string,
    readonly task: Task,
  ) {
    const { homework, variant, language } = host;
    this.key = `${variant} ${id}`;
    this.text = language.text.study.exercises;
    this.result = homework.results[variant]?.[id] ?? UNTRIED;
    const { given = [] } = this.result;
    const recorded = task.parts.map(({ answer }, n) =>
      answer.map((_, box) => (given[n]?.length ? language.format.editable(at(given[n], box)) : "")),
    );
    const draft = this.takesAnswer ? homework.drafts.get(this.key) : undefined;
    this.entries = recorded.map((texts, n) =>
      this.isOpen(n) && draft?.entries[n]?.length === texts.length ? at(draft.entries, n) : texts,
    );
    this.read = readEntries(lab, task, this.entries);
    this.marks = mark(lab, task.parts, this.isMarked ? given : []);
  }

  get takesAnswer(): boolean {
    return this.result.state === "open" && !this.host.homework.locked;
  }

  get isMarked(): boolean {
    return this.host.withheld !== "marks" && !this.result.unchecked;
  }

  get showsWorking(): boolean {
    return this.result.state !== "open" && !this.host.withheld;
  }

  isOpen(part: number): boolean {
    return this.takesAnswer && triesLeft(this.task, this.result, part) > 0;
  }

  enter(part: number, texts: readonly string[]): void {
    const { homework, variant, withheld } = this.host;
    const entries = this.entries.with(part, texts).map((boxes) => [...boxes]);
    const { given, objections } = readEntries(this.lab, this.task, entries);
    const isSound = objections.length === 0;
    homework.setDraft(this.key, { entries, given, isSound });
    if (withheld === "marks") homework.record(variant, this.id, saved(this.lab, this.task, this.result, given));
  }

  check({ target }: Event): void {
    if (!this.takesAnswer) return;
    const { given, objections } = this.read;
    const isBlank = given.every((part) => part.length === 0);
    const [objection = isBlank ? ({ part: 0, box: 0, why: "number" } as const) : undefined] = objections;
    if (objection) {
      const parts = (target as Element).closest("section")?.querySelectorAll(".part");
      const box = parts?.[objection.part]?.querySelectorAll("input")[objection.box];
      box?.setCustomValidity(this.objection(objection));
      box?.reportValidity();
      return;
    }
    const { homework, variant } = this.host;
    homework.record(variant, this.id, checked(this.lab, this.task, this.result, given));
    homework.setDraft(this.key, undefined);
  }

  giveUp(): void {
    const { homework, variant } = this.host;
    if (this.takesAnswer) homework.record(variant, this.id, { ...this.result, state: "shown" });
  }

  objection({ part, why }: Card["read"]["objections"][number]): string {
    const { choices = 0 } = at(this.task.parts, part);
    const { text, format } = this.host.language;
    return why === "number" ? text.numberBox.notANumber : this.text.wrongKind[why](format.count(choices));
  }
}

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
