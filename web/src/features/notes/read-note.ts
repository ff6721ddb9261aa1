import type { Document } from "../../base/document/document.ts";
import { plainText } from "../../base/document/markdown.ts";
import { fault, readDocument } from "../../base/document/read.ts";
import { labSettings } from "../../base/settings/common.ts";
import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import { rulesOf } from "../../lessons/index.ts";

type Block = Document["blocks"][number];

const asChange = (reveal: RawSettings) => applyPatch(labSettings(reveal), { lesson: undefined });

/** A figure is a lab, whatever page its settings were copied from. */
function checked(block: Block): Block {
  const settings = block.kind === "figure" ? block.settings : block.kind === "problem" && block.own?.settings;
  if (!settings) return block;
  if (!rulesOf(settings.lesson)) return fault(block, "lesson", settings.lesson ?? "");
  if (block.kind === "figure") {
    const prediction = block.prediction && { ...block.prediction, reveal: asChange(block.prediction.reveal) };
    return { ...block, settings: labSettings(settings), prediction };
  }
  if (block.kind !== "problem" || !block.own) return block;
  return { ...block, own: { ...block.own, settings: labSettings(settings), reveal: asChange(block.own.reveal) } };
}

/** A document that anyone may have written. */
export function readNote(source: string): Document {
  const document = readDocument(source);
  return { ...document, blocks: document.blocks.map(checked) };
}

/** It reads no more than the heading, so that a long list of documents is quick. */
export function titleOf(source: string): string {
  const [heading = ""] = /^# .*/m.exec(source) ?? [];
  return plainText(readDocument(heading).title).slice(0, 120);
}
