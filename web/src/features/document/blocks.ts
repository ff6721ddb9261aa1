import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import {
  type Figure,
  type Heading,
  LIMITS,
  type PlacedBlock,
  type ProblemBlock,
  type Span,
} from "../../base/document/document.ts";
import { code } from "./code.ts";
import type { TextContext } from "./context.ts";
import { renderText } from "./text.ts";
import "./derivation.ts";

/** The blocks that need the estimators are the page's to show. */
export interface BlockHost {
  figure(figure: Figure & Span): unknown;
  problem(problem: ProblemBlock & Span): unknown;
  /** Set only for the author. */
  showsRemarks?: boolean;
  /** Where to keep how many lines of a derivation are open. */
  stateOf(name: string): { unfolded?: number };
}

function heading({ name, depth, title }: Heading, context: TextContext) {
  const words = renderText(title, context);
  return depth <= 2
    ? html`<h2 id=${name} tabindex="-1">${words}</h2>`
    : html`<h3 id=${name} tabindex="-1">${words}</h3>`;
}

function renderBlock(block: PlacedBlock, context: TextContext, host: BlockHost): unknown {
  const once = (render: () => unknown) => guard([block, context], render);
  switch (block.kind) {
    case "text":
      return once(() => renderText(block.text, context));
    case "heading":
      return once(() => heading(block, context));
    case "code":
      return once(() => code(block));
    case "derivation":
      return html`<density-lab-derivation id=${block.name} .derivation=${block} .context=${context} .shown=${host.stateOf(block.name).unfolded ?? 1}
        .onUnfold=${(unfolded: number) => Object.assign(host.stateOf(block.name), { unfolded })}></density-lab-derivation>`;
    case "figure":
      return host.figure(block);
    case "problem":
      return host.problem(block);
    case "remarks":
      return host.showsRemarks
        ? html`<div class="remarks"><p class="block-title"><span>${context.language.text.book.remarks}</span></p>${once(() => renderText(block.text, context))}</div>`
        : nothing;
    case "fault": {
      const { text, format } = context.language;
      const { line, code, subject } = block;
      const about = code in LIMITS ? format.count(LIMITS[code as keyof typeof LIMITS]) : subject.slice(0, 80);
      return html`<p class="banner" role="alert">${text.book.line(format.count(line))} ${text.book.faults[code](about)}</p>`;
    }
  }
}

/** A paragraph is known by its words, so that typing above it does not typeset it again. */
export function renderBlocks(blocks: readonly PlacedBlock[], context: TextContext, host: BlockHost) {
  const seen = new Map<string, number>();
  const keys = blocks.map((block) => {
    const key = "name" in block ? block.name : "text" in block ? (block.text[0]?.raw.trim() ?? "") : block.kind;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${seen.get(key)} ${key}`;
  });
  return repeat(
    blocks,
    (_, n) => keys[n],
    (block) => renderBlock(block, context, host),
  );
}
