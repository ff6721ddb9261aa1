import type { Document, PlacedBlock, Text } from "../../base/document/document.ts";
import { total } from "../../base/lists.ts";

/** A section takes as many slides as it needs, each with its heading and with at most one live block. */
export interface Slide {
  heading: Text;
  /** That of its heading, on the first slide of a section. */
  name?: string;
  /** Set on the first, whose heading is the document's title. */
  isTitle?: boolean;
  blocks: PlacedBlock[];
  remarks: Text[];
}

/** In lines of text: what a slide has room for alone, and beside a live block. */
const ROOM = { alone: 12, beside: 2 };
const CHARACTERS_PER_LINE = 75;

const isLive = ({ kind }: PlacedBlock) =>
  kind === "figure" || kind === "derivation" || kind === "problem" || kind === "code";

/** TeX takes about a third of the room of its source, and a link only that of its words. */
function linesOf(block: PlacedBlock): number {
  const [token] = block.kind === "text" ? block.text : [];
  if (!token) return isLive(block) ? 0 : 2;
  if (token.type === "equation") return 2.5;
  const words = token.raw.replace(/\$[^$]+\$/g, (tex) => tex.slice(0, 2 + tex.length / 3)).replace(/\]\([^)]*\)/g, "");
  const lines = token.type === "paragraph" ? [words] : words.trim().split("\n");
  return total(lines.map(({ length }) => Math.ceil(length / CHARACTERS_PER_LINE) + 0.3)) - 0.3;
}

function hasRoom({ blocks, isTitle }: Slide, block: PlacedBlock): boolean {
  const all = [...blocks, block];
  const live = all.filter(isLive);
  const lines = total(all.map(linesOf)) + 0.5 * (all.length - live.length - 1);
  if (live.length === 0) return blocks.length === 0 || lines <= ROOM.alone / (isTitle ? 2 : 1);
  const isAsked = live.some((one) => one.kind === "figure" && one.prediction);
  // Words after a derivation would give its end away before it has unfolded.
  const isEarly = blocks.some(({ kind }) => kind === "derivation");
  return !isTitle && live.length === 1 && (all.length === 1 || (!isAsked && !isEarly && lines <= ROOM.beside));
}

/** A sentence that leads into the next block goes over to the next slide with it, if both fit there. */
function leadsInto({ blocks, isTitle }: Slide, block: PlacedBlock): boolean {
  const last = blocks.at(-1);
  if (isTitle || blocks.length < 2 || last?.kind !== "text" || last.text[0]?.type !== "paragraph") return false;
  const isLead = isLive(block) || !/[.?!]\W*$/.test(last.text[0].raw);
  return isLead && hasRoom({ heading: [], blocks: [last], remarks: [] }, block);
}

/** A rule, `---`, begins a new slide too. */
export function slidesOf({ title, blocks }: Document): Slide[] {
  let slide: Slide = { heading: title, isTitle: true, blocks: [], remarks: [] };
  const slides = [slide];
  const turn = (heading = slide.heading, name?: string) => {
    slide = { heading, name, blocks: [], remarks: [] };
    slides.push(slide);
  };
  for (const block of blocks) {
    if (block.kind === "heading") turn(block.title, block.name);
    else if (block.kind === "remarks") slide.remarks.push(block.text);
    else if (block.kind === "text" && block.text[0]?.type === "hr") turn();
    else {
      const isFull = !hasRoom(slide, block);
      const lead = isFull && leadsInto(slide, block) ? slide.blocks.splice(-1) : [];
      if (isFull) turn();
      slide.blocks.push(...lead, block);
    }
  }
  return slides.filter(
    ({ heading, blocks, remarks }, n) =>
      heading.length + blocks.length + remarks.length > 0 || (n === 0 && slides.length === 1),
  );
}
