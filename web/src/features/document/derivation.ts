import { html, LitElement, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Derivation } from "../../base/document/document.ts";
import type { TextContext } from "./context.ts";
import { renderText } from "./text.ts";

/** Lines that unfold one at a time. It has no shadow root, so the lab's styles reach it. */
export class DerivationView extends LitElement {
  static override properties = { derivation: {}, context: {}, shown: {} };
  declare derivation: Derivation;
  declare context: TextContext;
  declare shown: number;
  declare onUnfold: (shown: number) => void;

  protected override createRenderRoot() {
    return this;
  }

  protected override render() {
    const { derivation, context, shown } = this;
    const { lines, title } = derivation;
    const { text, format } = context.language;
    const isWhole = shown >= lines.length;
    // The browser's Find reaches a folded line, and so does a reference to its equation.
    const line = (content: Derivation["lines"][number], n: number) =>
      html`<li hidden=${n < shown ? nothing : "until-found"} @beforematch=${() => this.unfold(Math.max(this.shown, n + 1))}>
        <div>${guard([content, context], () => renderText(content, context))}</div></li>`;
    return html`
      <p class="block-title"><span>${text.book.derivation.title}</span> ${renderText(title, context)}</p>
      <ol aria-live="polite">${lines.map(line)}</ol>
      <div class="actions">
        <button type="button" class=${isWhole ? "" : "primary"} @click=${() => this.unfold(isWhole ? 1 : shown + 1)}>${isWhole ? text.book.derivation.fold : text.book.derivation.next}</button>
        <button type="button" aria-disabled=${isWhole} @click=${() => this.unfold(lines.length)}>${text.book.derivation.all}</button>
        <span class="help">${text.transport.position(format.count(Math.min(shown, lines.length)), format.count(lines.length))}</span>
      </div>`;
  }

  async unfold(shown: number): Promise<void> {
    const byButton = this.matches(":focus-within");
    this.shown = shown;
    this.onUnfold(shown);
    await this.updateComplete;
    // One line more must not push the button off the screen, nor folding leave it far above.
    if (byButton && shown < this.derivation.lines.length)
      this.querySelector(".actions")?.scrollIntoView({ block: "nearest" });
  }
}

customElements.get("density-lab-derivation") ?? customElements.define("density-lab-derivation", DerivationView);
