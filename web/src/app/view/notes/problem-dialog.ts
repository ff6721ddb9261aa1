import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { builtInTraits } from "../../../base/data/catalogue.ts";
import { TABLES } from "../../../base/document/document.ts";
import { counting } from "../../../base/lists.ts";
import { Loader } from "../../../base/loader.ts";
import { applyPatch } from "../../../base/settings/fields.ts";
import { explainError } from "../../../base/text/explain.ts";
import { isAtEnd } from "../../../base/timeline.ts";
import { type Key, matches } from "../../../features/exercises/marking.ts";
import { canList, ownProblem } from "../../../features/exercises/own/own-problem.ts";
import { type Quantity, type Source, sourcesOf } from "../../../features/exercises/own/quantities.ts";
import { loadMarker, writtenAnswer } from "../../../features/exercises/task.ts";
import { noteWords } from "../../../features/notes/words.ts";
import { checkbox, select } from "../../../ui/controls/inputs.ts";
import type { DialogContent } from "../../../ui/dialog.ts";
import { formula } from "../../../ui/formula.ts";
import { compute } from "../../problems.ts";
import type { Screen } from "../screen.ts";
import type { Desk } from "./desk.ts";
import { addBlock, presentState } from "./from-lab.ts";
import { homeChoice } from "./homes.ts";

const VARIANTS_TRIED = 6;

type Moment = "now" | "before" | "start";

/** Makes a problem of the frame that was on screen when it was opened. */
export class ProblemDialog {
  readonly #sources: Source[];
  readonly #state;
  readonly #step: number;
  readonly #offered: [string, string][];
  readonly #trial = new Loader<{ answers: string[]; isGuessable: boolean }>(() => this.screen.redraw());
  #title = "";
  #question = "";
  #answer?: string;
  #moment: Moment;
  #show: string[];
  #note: string | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly desk: Desk,
  ) {
    const { model, lesson, language, scene } = screen;
    const { data, facts, request } = model.answers.latest ?? {};
    if (!data || !facts || !request || !scene) throw new Error("The lab has nothing on screen.");
    const view = { settings: request.settings, data, facts, text: lesson.text, common: language.text };
    const text = noteWords(language);
    this.#sources = sourcesOf((format) => lesson.lesson.scene({ ...view, format }), language.code);
    this.#step = facts.timeline.step;
    // Another sample's run may be longer or shorter.
    const step = isAtEnd(facts.timeline) ? "last" : this.#step;
    this.#state = applyPatch(presentState(screen), { step, repeat: undefined, runs: undefined, zoom: undefined });
    this.#moment = this.#step === 0 ? "now" : step === "last" ? "start" : "before";
    const [plot] = scene.plots;
    this.#offered = [
      ...(plot ? [[plot.id, text.problem.plot]] : []),
      ...(canList(data) ? [["points", text.problem.points]] : []),
      ...TABLES.flatMap((name, t) => (scene.tables[t] ? [[name, text.figure.table(scene.tables[t].caption)]] : [])),
      ["lab", text.problem.lab],
    ] as [string, string][];
    this.#show = [...(plot ? [plot.id] : []), ...(canList(data) ? ["points", "table"] : ["lab"])];
    this.#note = desk.notebook.latest?.id;
  }

  /** The state that students are given, and the change from it to the one with the answer. */
  get #states() {
    const state = this.#state;
    if (this.#moment === "now") return { settings: state, reveal: {} };
    const step = this.#moment === "start" ? 0 : this.#step - 1;
    return { settings: applyPatch(state, { step }), reveal: applyPatch({}, { step: state.step }) };
  }

  content(): DialogContent {
    const { language, lesson } = this.screen;
    const words = noteWords(language);
    const text = words.problem;
    const { now, before, start } = text.moments;
    const moments: Record<string, string> =
      this.#state.step === "last" || this.#step === 1 ? { now, start } : { now, before, start };
    const typed = (keep: (value: string) => void) => (event: Event) => {
      const box = event.target as HTMLInputElement;
      box.setCustomValidity("");
      keep(box.value);
    };
    const tick = ([name, label]: [string, string]) =>
      checkbox(label, this.#show.includes(name), (on) =>
        this.#set(() => (this.#show = on ? [...this.#show, name] : this.#show.filter((other) => other !== name))),
      );
    const body = html`
      <label class="field">${text.question}<textarea rows="3" class="question" @input=${typed((value) => (this.#question = value))}></textarea></label>
      <p class="help">${text.questionHelp}</p>
      <label class="field">${text.title}<input type="text" maxlength="80" placeholder=${lesson.text.title} @input=${typed((value) => (this.#title = value))} /></label>
      <fieldset class="quantities"><legend>${text.answer}</legend><div>${guard([], () => this.#sources.map((source) => this.#choices(source)))}</div></fieldset>
      <p class="note" aria-live="polite">${this.#variants()}</p>
      <fieldset><legend>${text.given}</legend>${this.#offered.map(tick)}</fieldset>
      ${this.#step > 0 ? select(text.moment, moments, this.#step === 1 && this.#moment === "before" ? "start" : this.#moment, (moment) => this.#set(() => (this.#moment = moment as Moment))) : nothing}
      <p class="help">${this.#show.includes("lab") ? text.withLab : text.withoutLab}</p>
      <div class="actions last-row">${homeChoice(language, this.desk, text.home, this.#note, (id) => this.#set(() => (this.#note = id)))}
        <button type="button" class="primary" @click=${(event: Event) => this.#add(event)}>${text.add}</button></div>`;
    return { title: language.text.book.notes.makeProblem, body };
  }

  #set(change: () => unknown): void {
    change();
    this.screen.redraw();
  }

  #choices({ label, isTex, quantities }: Source) {
    const { format } = this.screen.language;
    const choice = ({ place, value, kind }: Quantity) =>
      html`<label class="tick"><input type="radio" name="answer" value=${place} @change=${(event: Event) => this.#pick(place, event)} />
        <span>${kind === "percent" ? format.percent(value / 100) : format.number(value)}</span></label>`;
    return html`<div role="group" aria-label=${label}><span>${isTex ? formula(label) : label}</span><span>${quantities.map(choice)}</span></div>`;
  }

  #pick(answer: string, { target }: Event): void {
    const { language, model } = this.screen;
    (target as Element).closest("fieldset")?.querySelector("input")?.setCustomValidity("");
    const own = { ...this.#states, show: [], answer, question: [] };
    void this.#trial.start(async () => {
      const maker = {
        language,
        question: "",
        compute: (settings: typeof own.settings) => compute(settings, model.dataset),
      };
      const problem = await ownProblem({ kind: "problem", name: "", exercise: "", own }, maker);
      const tasks = await Promise.all(counting(VARIANTS_TRIED).map((variant) => problem.pose({ variant })));
      const [lab, keys] = [await loadMarker(), tasks.flatMap(({ parts }) => parts)];
      const fits = ({ answer }: Key) => keys.filter((key) => matches(lab, key, answer, key.answer)).length;
      return {
        answers: tasks.map((task) => writtenAnswer(task, language)),
        isGuessable: keys.some((key) => fits(key) >= VARIANTS_TRIED / 2),
      };
    });
    this.#set(() => (this.#answer = answer));
  }

  /** Whether a guess or a neighbour's answer would do. */
  #variants(): string {
    const { language, lesson } = this.screen;
    const text = noteWords(language).problem;
    const { state } = this.#trial;
    if (!builtInTraits(lesson.data.id)?.generated) return text.sameData;
    if (state.status === "failed") return explainError(state.error, language);
    if (state.status !== "ready") return state.status === "idle" ? text.ownSamples : language.text.pending;
    const { answers, isGuessable } = state.value;
    return `${text.answers(answers.join(language.format.between))} ${isGuessable ? text.guessable : ""}`;
  }

  #add({ target }: Event): void {
    const { screen, desk } = this;
    const text = noteWords(screen.language).problem;
    const isThere = (selector: string, value: string | undefined, objection: string) => {
      const box = (target as Element).closest("dialog")?.querySelector<HTMLInputElement>(selector);
      box?.setCustomValidity(value?.trim() ? "" : objection);
      return box?.reportValidity();
    };
    if (
      !isThere("textarea", this.#question, text.needsQuestion) ||
      !isThere(".quantities input", this.#answer, text.needsAnswer)
    )
      return;
    const { settings, reveal } = this.#states;
    const show = this.#offered.flatMap(([name]) => (this.#show.includes(name) ? name : []));
    const head = {
      title: this.#title.trim(),
      show: show.join(", ") || "none",
      reveal: reveal.step && `step=${reveal.step}`,
      answer: this.#answer,
    };
    screen.model.attempt(async () => {
      // The question stays in the dialog if the notes have no room for it.
      if (await addBlock(screen, desk, { kind: "problem", note: this.#note, settings, head, body: this.#question }))
        screen.dialogs.close();
    });
  }
}
