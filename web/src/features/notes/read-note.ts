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
function withTexFaults(blocks: readonly PlacedBlock[]): PlacedBlock[] {
  const known = typeset;
  typeset = new Map();
  const faultOf = (tex: string) => typeset.set(tex, known.has(tex) ? known.get(tex) : faultOfTex(tex)).get(tex);
  return blocks.flatMap((block) => {
    const text = block.kind === "problem" ? (block.own?.question ?? []) : textOf(block);
    const why = allTokens(text).flatMap((token) => ("tex" in token && faultOf(token.tex)) || []);
    return why[0] ? [fault({ ...block, to: block.from }, "tex", why[0]), block] : block;
  });
}

/** A document that anyone may have written. */
export function readNote(source: string): Document {
  const document = readDocument(source);
  return { ...document, blocks: withTexFaults(document.blocks.map(checked)) };
}

/** It reads no more than the heading, so that a long list of documents is quick. */
export function titleOf(source: string): string {
  const [heading = ""] = /^# .*/m.exec(source) ?? [];
  return plainText(readDocument(heading).title).slice(0, 120);
}
