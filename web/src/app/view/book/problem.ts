import { html, LitElement } from "lit";
import type { Dataset } from "../../../base/data/dataset.ts";
import { type ProblemBlock, problemsOf, type Span } from "../../../base/document/document.ts";
import { allInOrder, downloading, Loader } from "../../../base/loader.ts";
import { explainError } from "../../../base/text/explain.ts";
import type { TextContext } from "../../../features/document/context.ts";
import type { CardHost } from "../../../features/exercises/card-state.ts";
import { ProblemFault, resultId } from "../../../features/exercises/identity.ts";

type Show = (host: CardHost, heading: (title: string) => unknown) => unknown;

/** A problem, marked where it stands. Its code is downloaded only when the reader comes near it. */
export class ProblemView extends LitElement {
  static override properties = { block: {}, context: {}, host: {} };
  declare block: ProblemBlock & Span;
  declare context: TextContext;
  declare host: CardHost;
  /** The author's own data, which a document brings with it. */
  declare ownData?: Dataset;

  readonly #task = new Loader<Show>(() => this.requestUpdate());
  #posed?: { numbers: string; words: string; loading: Promise<void> };
  /** It stays while the same numbers are put in other words. */
  #show?: Show;
  readonly #sight = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.draw(), {
    rootMargin: "300px 0px",
  });

  /** Poses it, even if it is far from view, as printing needs. */
  async draw(): Promise<void> {
    this.#pose();
    await this.#posed?.loading;
    await this.updateComplete;
  }

  protected override createRenderRoot() {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
  }

  protected override willUpdate(): void {
    if (this.#posed) this.#pose();
    const { state } = this.#task;
    if (state.status === "ready") this.#show = state.value;
  }

  protected override render() {
    const { state } = this.#task;
    const { language } = this.host;
    const { text, format } = language;
    if (state.status !== "failed")
      return (
        this.#show?.(this.host, this.#heading) ??
        html`<div class="panel unloaded"><p class="help">${text.loading}</p></div>`
      );
    const { error } = state;
    if (error instanceof ProblemFault)
      return html`<p class="banner" role="alert">${text.book.line(format.count(this.block.line))} ${text.book.problemFaults[error.code](error.subject)}</p>`;
    return html`<div class="panel unloaded"><p role="alert">${explainError(error, language)}
      <button type="button" @click=${this.#retry}>${text.tryAgain}</button></p></div>`;
  }

  /** An assignment numbers its problems, as its mark sheet does. */
  readonly #heading = (title: string) => {
    const { document, language } = this.context;
    const number = problemsOf(document).findIndex(({ name }) => name === this.block.name) + 1;
    return html`<h3>${document.seed ? `${number}. ${title}` : language.text.study.exercises.yourTurn(title)}</h3>`;
  };

  #pose(): void {
    const { block, context, ownData } = this;
    const draw = { variant: this.host.variant, seed: context.document.seed };
    const id = resultId(block, draw.seed);
    const numbers = `${draw.variant} ${id}`;
    const { title, show, question = [] } = block.own ?? {};
    const words = JSON.stringify([context.language.code, title, show, question.map(({ raw }) => raw)]);
    if (numbers === this.#posed?.numbers && words === this.#posed.words) return;
    if (numbers !== this.#posed?.numbers) this.#show = undefined;
    const loading = this.#task.start(async () => {
      const { loadMarker, loadProblem, taskCard } = await downloading("exercises", import("../../problems.ts"));
      const [lab, problem] = await allInOrder([loadMarker(), loadProblem(block, context, ownData)]);
      const task = await problem.pose(draw);
      return (host, heading) => taskCard(host, lab, id, task, heading(task.title));
    });
    this.#posed = { numbers, words, loading };
  }

  async #retry(): Promise<void> {
    await this.#task.retry();
    if (this.#task.state.status === "failed") this.dispatchEvent(new Event("stuck", { bubbles: true }));
  }
}

customElements.get("density-lab-problem") ?? customElements.define("density-lab-problem", ProblemView);
