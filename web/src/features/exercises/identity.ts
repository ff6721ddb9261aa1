import type { ProblemBlock } from "../../base/document/document.ts";
import { hash } from "../../base/hash.ts";
import type { RawSettings } from "../../base/settings/fields.ts";

const written = (settings: RawSettings) => Object.entries(settings).sort().join(";");

/**
 * A lecturer's own problem becomes another when its numbers change, but not when its words do. Its variants depend on
 * this name, so the way it is made never changes.
 */
export const problemId = ({ exercise, own }: ProblemBlock) =>
  own ? `${exercise}~${hash(`${written(own.settings)} ${written(own.reveal)} ${own.answer}`).toString(36)}` : exercise;

/** The name under which a result is kept. Each assignment has its own. */
export const resultId = (block: ProblemBlock, seed?: number) => `${seed ? `${seed}/` : ""}${problemId(block)}`;

/** A problem that cannot be posed as its block has it. */
export class ProblemFault extends Error {
  constructor(
    readonly code: "unknown" | "answer" | "setting" | "data",
    readonly subject = "",
  ) {
    super(`${code}: ${subject}`);
  }
}
