import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { type BlockHost, renderBlocks } from "../../../features/document/blocks.ts";
import { entriesOf, symbolList } from "../../../features/glossary/notation.ts";
import { lessonOf } from "../../../lessons/folders.ts";
import { cardHost } from "../card-host.ts";
import { problemNotes } from "../failure.ts";
import { hasTabs, type Screen } from "../screen.ts";
import { nextChapter, openTab } from "../ways-on.ts";
import { chapterFigure } from "./chapter-figure.ts";
import type { ChapterFrame } from "./chapter-frame.ts";
import { documentPage } from "./document-page.ts";
import { textContext } from "./text-context.ts";
import "./problem.ts";

function wayOn(screen: Screen) {
  const { withNotes, lesson } = screen;
  const { book } = screen.language.text;
  const print = ({ target }: Event) => (target as Element).closest<ChapterFrame>("density-lab-chapter")?.print();
  return html`<div class="way-on">
    ${hasTabs(screen) ? html`<button type="button" class="primary" @click=${() => openTab(screen, "exercises")}>${book.toExercises}</button>` : nothing}
    ${nextChapter(screen)}
    ${screen.ownsPage ? html`<button type="button" @click=${print}>${book.print}</button>` : nothing}
    ${withNotes ? html`<button type="button" @click=${() => withNotes((notes) => notes.copyChapter(lessonOf(lesson.id)))}>${book.notes.copyChapter}</button>` : nothing}
  </div>`;
}

export function chapterPage(screen: Screen) {
  const { model, lesson, language, reading } = screen;
  const { chapter, settings, problems } = lesson;
  if (!chapter) return nothing;
  const id = lessonOf(lesson.id);
  const { book } = language.text;
  const context = textContext(screen, chapter);
  const host: BlockHost = {
    stateOf: (name) => reading.stateOf(id, name),
    figure: (figure) => chapterFigure(screen, context, figure, reading.stateOf(id, figure.name)),
    problem: (block) =>
      html`<density-lab-problem id=${block.name} .block=${block} .context=${context} .host=${cardHost(screen, settings.variant)}></density-lab-problem>`,
  };
  const ownSymbols = () => symbolList(entriesOf(model.glossary?.get(id)?.symbols ?? {}));
  return html`
    ${problemNotes(screen, problems)}
    ${documentPage(screen, context, renderBlocks(context.document.blocks, context, host), {
      opening: html`<p class="help">${book.howToRead}</p>`,
      ending: html`<details class="own-symbols"><summary>${book.glossary.ofChapter}</summary>${guard([context], ownSymbols)}</details>${wayOn(screen)}`,
      onEnd: () => reading.note(id, { finished: true }),
    })}`;
}
