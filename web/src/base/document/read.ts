import type { Token, Tokens } from "marked";
import { BLOCKS, BlockError, frontMatter, prediction } from "./blocks.ts";
import {
  type Block,
  DOCUMENT_VERSION,
  DOCUMENT_VERSIONS,
  type Document,
  type Fault,
  LIMITS,
  type Prediction,
  type Span,
  type Text,
} from "./document.ts";
import { allTokens, readLine, readMarkdown } from "./markdown.ts";
import { withoutTangles } from "./tangles.ts";

/** A prediction, until it has been joined to the figure under it. */
type Part = (Block | { kind: "prediction"; prediction: Prediction }) & Span;

export const FRONT_MATTER = /^\n{0,9}--- *\n((?=\s{0,9}[\w-]+ *:)(?:.*\n){1,30}?)--- *(?:\n|$)/;

const STRAY_REMARKS = /^[ \t>*+\d.)-]*(?:```|~~~)+ *remarks? *$/im;

export function fault({ line, from, to }: Span, code: Fault["code"], subject = ""): Fault & Span {
  return { kind: "fault", line, from, to, code, subject };
}

function partOf(token: Token, span: Span): Part {
  if (token.type === "heading") {
    const { text, depth } = token as Tokens.Heading;
    const [title = "", name = `line-${span.line}`] = text.split(/\{#([\w-]+)\}$/);
    return { kind: "heading", name, depth, title: readLine(title), ...span };
  }
  const [kind = "", name = ""] = token.type === "code" ? String(token.lang).split(/\s+/) : [];
  const { text: source } = token as Tokens.Code;
  const read = BLOCKS.get(/^remarks?$/i.test(kind) ? "remarks" : kind);
  // Only a longer fence quotes another. Elsewhere they are inside a list, or a block that was never closed.
  const inside = token.type === "code" && token.lang ? source : token.raw;
  if (!token.raw.startsWith("````") && read !== BLOCKS.get("remarks") && STRAY_REMARKS.test(inside))
    return fault(span, "remarks");
  if (!read && kind !== "prediction") return { kind: "text", text: [token], ...span };
  // A block whose fence is not closed runs on to the end of the next.
  if (/^```\w/.test(token.raw) && /^```\w/m.test(source)) return fault(span, "unclosed");
  try {
    return read ? { ...read(name, source), ...span } : { kind: "prediction", prediction: prediction(source), ...span };
  } catch (error) {
    if (error instanceof BlockError) return fault(span, error.code, error.subject);
    throw error;
  }
}

const lineBreaks = (text: string) => text.split("\n").length - 1;

/** marked drops some lines and rewrites others, so each token is looked for in the source by its first line. */
function partsOf(source: string, start: number): Part[] {
  const { text, tangles } = withoutTangles(source);
  const parts: Part[] = tangles.map((span) => fault(span, "tangled"));
  let [line, known, next] = [1, 0, start];
  for (const token of readMarkdown(text.slice(start))) {
    if (token.type === "space") continue;
    const raw = token.raw.trimEnd();
    const [first = ""] = raw.split("\n", 1);
    const from = Math.max(next, text.indexOf(first, next));
    line += lineBreaks(text.slice(known, from));
    [known, next] = [from, from + (text.startsWith(raw, from) ? raw : first).length];
    parts.push(partOf(token, { line, from, to: from + raw.length }));
  }
  return parts.sort((a, b) => a.from - b.from);
}

function withPredictions(parts: readonly Part[]): Document["blocks"] {
  return parts.flatMap((part, n) => {
    const [before, after] = [parts[n - 1], parts[n + 1]];
    if (part.kind === "prediction") return after?.kind === "figure" ? [] : fault(part, "no-figure");
    if (part.kind !== "figure" || before?.kind !== "prediction") return part;
    return { ...part, prediction: { ...before.prediction, line: before.line, from: before.from, to: before.to } };
  });
}

/** All the Markdown of a block, in the order of reading. */
export function textOf(block: Block): Text {
  switch (block.kind) {
    case "text":
      return block.text;
    case "heading":
      return block.title;
    case "derivation":
      return [...block.title, ...block.lines.flat()];
    case "figure": {
      const { question = [], options = [], why = [] } = block.prediction ?? {};
      return [...question, ...options.flat(), ...why, ...block.caption];
    }
    case "code":
    case "remarks":
    case "problem":
    case "fault":
      return [];
  }
}

/** The names by which a block, and the equations in it, can be referred to. */
export function namesOf(block: Block): string[] {
  const equations = allTokens(textOf(block)).flatMap((token) => (token.type === "equation" && token.name) || []);
  return [...("name" in block ? [block.name] : []), ...equations];
}

/** The limit that a whole document passes, if it passes one. Such a document is not read at all. */
export function excessOf(source: string) {
  if (source.length > LIMITS.characters) return "characters";
  if (lineBreaks(source) > LIMITS.lines) return "lines";
  return (source.match(/\$+/g)?.length ?? 0) > 2 * LIMITS.formulas ? "formulas" : undefined;
}

/** A block that cannot be read becomes a fault with its line, and the rest still stand. Lines end in `\n` alone. */
export function readDocument(source: string): Document {
  const top = { line: 1, from: 0, to: 0 };
  const excess = excessOf(source);
  if (excess) return { title: [], blocks: [fault(top, excess)], numbers: new Map() };
  const [front = "", head = ""] = FRONT_MATTER.exec(source) ?? [];
  const { version = DOCUMENT_VERSION, seed, withheld, wrong } = frontMatter(head);
  const ofFront = [
    ...(DOCUMENT_VERSIONS.includes(version) ? [] : [fault({ ...top, line: 2 }, "version", version)]),
    ...(wrong ? [fault(top, "setting", wrong)] : []),
  ];
  const names = new Set<string>();
  const counts = { figure: 0, problem: 0 };
  const blocks = withPredictions(partsOf(source, front.length)).map((block) => {
    const { kind } = block;
    if ((kind === "figure" || kind === "problem") && ++counts[kind] > LIMITS[kind]) return fault(block, kind);
    const own = namesOf(block);
    const taken = own.find((name, n) => names.has(name) || own.indexOf(name) < n);
    if (taken) return fault(block, "twice", taken);
    for (const name of own) names.add(name);
    return block;
  });
  const [first] = blocks;
  const title = first?.kind === "heading" && first.depth === 1 ? first.title : undefined;
  const numbered = (kind: string) =>
    [...names].filter((name) => name.startsWith(kind)).map((name, n): [string, number] => [name, n + 1]);
  return {
    title: title ?? [],
    seed,
    withheld,
    blocks: [...ofFront, ...blocks.slice(title ? 1 : 0)],
    numbers: new Map([...numbered("eq-"), ...numbered("fig-")]),
  };
}
