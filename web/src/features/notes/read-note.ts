import { complete, type Work } from "#api/work.ts";
import type { Document, PlacedBlock } from "../../base/document/document.ts";
import { allTokens, plainText } from "../../base/document/markdown.ts";
import { fault, readDocument, textOf } from "../../base/document/read.ts";
import { labSettings } from "../../base/settings/common.ts";
import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import { resolve } from "../../base/settings/resolve.ts";
import { upgrade } from "../../base/settings/upgrade.ts";
import { rulesOf } from "../../lessons/index.ts";
import { faultOfTex } from "../../ui/formula.ts";

const asChange = (reveal: RawSettings) => applyPatch(labSettings(reveal), { lesson: undefined });

/** A figure is a lab, whatever page its settings were copied from. */
function checked(block: PlacedBlock): PlacedBlock {
  const settings = block.kind === "figure" ? block.settings : block.kind === "problem" && block.own?.settings;
  if (!settings) return block;
  const rules = rulesOf(settings.lesson);
  if (!rules) return fault(block, "lesson", settings.lesson ?? "");
  const [unusable] = resolve(rules, upgrade(rules, labSettings(settings))).problems;
  if (unusable) return fault(block, "setting", `${unusable.name}=${unusable.value}`);
  if (block.kind === "figure") {
    const prediction = block.prediction && { ...block.prediction, reveal: asChange(block.prediction.reveal) };
    return { ...block, settings: labSettings(settings), prediction };
  }
  if (block.kind !== "problem" || !block.own) return block;
  return { ...block, own: { ...block.own, settings: labSettings(settings), reveal: asChange(block.own.reveal) } };
}

/** The preview is read again at each pause in typing, and its formulas are mostly the same. */
let typeset = new Map<string, string | undefined>();

/** A block with bad TeX still shows, under a message that stands for no text of its own. */
function withTexFault(block: PlacedBlock, faultOf: (tex: string) => string | undefined): PlacedBlock[] {
  const text = block.kind === "problem" ? (block.own?.question ?? []) : textOf(block);
  const [why] = allTokens(text).flatMap((token) => ("tex" in token && faultOf(token.tex)) || []);
  return why ? [fault({ ...block, to: block.from }, "tex", why), block] : [block];
}

/** A document that anyone may have written. */
export function* readingNote(source: string): Work<Document> {
  const document = readDocument(source);
  const [known, met] = [typeset, new Map<string, string | undefined>()];
  const faultOf = (tex: string) => met.set(tex, known.has(tex) ? known.get(tex) : faultOfTex(tex)).get(tex);
  const blocks: PlacedBlock[] = [];
  for (const [n, block] of document.blocks.entries()) {
    yield n / document.blocks.length;
    blocks.push(...withTexFault(checked(block), faultOf));
  }
  typeset = met;
  return { ...document, blocks };
}

export const readNote = (source: string) => complete(readingNote(source));

/** It reads no more than the heading, so that a long list of documents is quick. */
export function titleOf(source: string): string {
  const [heading = ""] = /^# .*/m.exec(source) ?? [];
  return plainText(readDocument(heading).title).slice(0, 120);
}
