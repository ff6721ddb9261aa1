import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { PlacedBlock } from "../../../base/document/document.ts";
import { pageFields } from "../../../base/settings/common.ts";
import { parse } from "../../../base/settings/fields.ts";
import { writeLink } from "../../../base/settings/link.ts";
import { type BlockHost, renderBlocks } from "../../../features/document/blocks.ts";
import { studentOf } from "../../../features/exercises/assignment/student.ts";
import { gradually } from "../../../ui/gradually.ts";
import { chapterFigure } from "../book/chapter-figure.ts";
import { noteContext } from "../book/text-context.ts";
import { cardHost } from "../card-host.ts";
import type { Shell } from "../screen.ts";
import { figureTools, problemTools } from "./block-tools.ts";
import type { Desk, OpenNote } from "./desk.ts";
import "../book/problem.ts";

/** How many of each make a frame's work. */
const IN_A_FRAME = { blocks: 100, characters: 20_000, formulas: 100, labs: 12 };

function shareOfFrame({ kind, from, to }: PlacedBlock, source: string): number {
  const { blocks, characters, formulas, labs } = IN_A_FRAME;
  const dollars = source.slice(from, to).split("$").length - 1;
  return (
    1 / (kind === "figure" || kind === "problem" ? labs : blocks) + (to - from) / characters + dollars / 2 / formulas
  );
}

/** What the blocks of the open document are drawn with. Its author gets tools under them, the remarks and the key. */
export function blocksOf(shell: Shell, desk: Desk, { id, source, document }: OpenNote) {
  const { seed, withheld } = document;
  const isAuthor = desk.view === "edit";
  const context = noteContext(shell, document, desk.view === "read" ? id : undefined);
  const { variant } = seed ? studentOf(seed, shell.ownsPage) : parse(pageFields, shell.model.state.settings).values;
  const forProblems = { ...cardHost(shell, variant, desk.datasetOf), withheld, showsKey: isAuthor };
  const host: BlockHost = {
    showsRemarks: isAuthor,
    stateOf: (name) => desk.stateOf(name),
    figure(figure) {
      const link = writeLink(figure.settings);
      const state = desk.stateOf(figure.name, link);
      const dataset = desk.datasetOf(figure.settings.data);
      const tools = isAuthor ? figureTools(shell, desk, id, figure, state) : undefined;
      return keyed(state, chapterFigure(shell, context, figure, state, { dataset, tools }));
    },
    problem: (block) =>
      html`<density-lab-problem id=${block.name} .block=${block} .context=${context} .host=${forProblems} .ownData=${desk.datasetOf(block.own?.settings.data)}></density-lab-problem>
        ${isAuthor ? problemTools(shell, desk, id, block) : ""}`,
  };
  const { blocks } = document;
  const body = () =>
    gradually(
      blocks.map((block) => (shell.isPrinting ? 0 : shareOfFrame(block, source))),
      (count) => renderBlocks(blocks.slice(0, count), context, host),
    );
  return { context, host, body };
}
