import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Document, Heading, PlacedBlock, Span } from "../../../base/document/document.ts";
import { namesOf } from "../../../base/document/read.ts";
import type { TextContext } from "../../../features/document/context.ts";
import { answerKey } from "../../../features/document/prediction.ts";
import { anchor, renderText } from "../../../features/document/text.ts";
import type { Shell } from "../screen.ts";
import "./chapter-frame.ts";

const isSection = (block: PlacedBlock): block is Heading & Span => block.kind === "heading" && block.depth <= 2;

/** The heading above a figure, an equation or a lower heading. */
function sectionOf({ blocks }: Document, name = ""): Heading | undefined {
  const place = blocks.findIndex((block) => namesOf(block).includes(name));
  return blocks.slice(0, place + 1).findLast(isSection);
}

function contents(context: TextContext, section: string | undefined) {
  const { document, language } = context;
  const sections = document.blocks.filter(isSection);
  if (sections.length < 2) return nothing;
  const current = sectionOf(document, section);
  const item = (heading: Heading) =>
    html`<li class=${heading === current ? "current" : ""}>${anchor(context.linkTo(heading.name), renderText(heading.title, context))}</li>`;
  return html`<nav class="contents" aria-label=${language.text.book.contents}>
    <p class="block-title"><span>${language.text.book.contents}</span></p>
    <ol>${sections.map(item)}</ol>
  </nav>`;
}

interface Surroundings {
  /** Under the title, and after the last block. */
  opening: unknown;
  ending: unknown;
  onEnd?(): void;
}

/** A document to read: a chapter, or one of the notes. */
export function documentPage(
  shell: Shell,
  context: TextContext,
  body: unknown,
  { opening, ending, onEnd = () => {} }: Surroundings,
) {
  const { model, language, shows, ownsPage, isPrinting } = shell;
  const { section } = model.state.settings;
  const { title, blocks } = context.document;
  const hasPredictions = blocks.some((block) => block.kind === "figure" && block.prediction);
  return html`
    <density-lab-chapter .moves=${model.moves} .wasAsked=${model.lastMove !== "open"} .lang=${language.code} .section=${section} .ownsPage=${ownsPage}
      .onSection=${(section?: string) => model.dispatch({ type: "scroll", section })} .onEnd=${onEnd}>
      <div class="opening ${shows("title") ? "" : "unseen"}">
        <h1 tabindex="-1">${guard([context], () => (title.length > 0 ? renderText(title, context) : language.text.book.notes.title))}</h1>
        ${opening}
      </div>
      ${guard([context, section], () => contents(context, section))}
      <div class="document">
        ${body}
        ${isPrinting && hasPredictions ? answerKey(context) : nothing}
        ${ending}
      </div>
    </density-lab-chapter>`;
}
