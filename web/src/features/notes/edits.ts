import { DOCUMENT_VERSION, type Document, type PlacedBlock, type Span } from "../../base/document/document.ts";
import { readMarkdown } from "../../base/document/markdown.ts";
import { FRONT_MATTER, readDocument } from "../../base/document/read.ts";

// Changes to a document's source. Each leaves the rest of it exactly as it was typed.

/** The lines at the head of a block, or of the front matter. One with no value is left out. */
export type Head = Readonly<Record<string, string | undefined>>;

const linesOf = (head: Head) =>
  Object.entries(head).flatMap(([name, value]) => (value ? `${name}: ${value.replace(/\s+/g, " ")}` : []));

function withLines(lines: readonly string[], head: Head): string[] {
  const nameOf = (line: string) => line.replace(/\s*:.*/, "").trim();
  const replaced = lines.flatMap((line) =>
    nameOf(line) in head ? linesOf({ [nameOf(line)]: head[nameOf(line)] }) : line,
  );
  return [...replaced, ...linesOf(head).filter((line) => !lines.some((known) => nameOf(known) === nameOf(line)))];
}

/** Text that must show as it is, such as the name of a file. */
export const literal = (text: string) => text.replace(/[\\`*_[\]$@~<#|]/g, "\\$&").replace(/\s+/g, " ");

/** Its fence is longer than any in its body. */
export function fenced(opening: string, head: Head = {}, body = ""): string {
  const fence = "`".repeat(Math.max(2, ...(body.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const content = [linesOf(head).join("\n"), body.trim()].filter(Boolean).join("\n\n");
  return `${fence}${opening}\n${content && `${content}\n`}${fence}`;
}

/** The first of `stem`, `stem-2`, … that no block of this kind has. */
export function freshName(source: string, kind: string, stem: string): string {
  const taken = new Set([...source.matchAll(new RegExp(`[\`~]{3}${kind} +(\\S+)`, "g"))].map(([, name]) => name));
  let name = stem;
  for (let n = 2; taken.has(name); n++) name = `${stem}-${n}`;
  return name;
}

/** A fence that was left open at the end would swallow whatever is put after it. */
function closed(source: string): string {
  const last = readDocument(source).blocks.at(-1);
  const [token] = last ? readMarkdown(source.slice(last.from)) : [];
  const fence = token?.type === "code" ? /^ {0,3}(`{3,}|~{3,})/.exec(token.raw)?.[1] : undefined;
  const isOpen = fence && !new RegExp(`\\n {0,3}${fence}+$`).test(source.slice(last?.from).trimEnd());
  return source.trimEnd() + (isOpen ? `\n${fence}` : "");
}

/** With an empty line between each two, so that none runs into the next. */
const joined = (...parts: string[]) =>
  `${parts
    .map((part) => part.replace(/^\s*\n/, "").trimEnd())
    .filter(Boolean)
    .join("\n\n")}\n`;

export const appended = (source: string, block: string) => joined(closed(source), block);

/** After the block that the caret is in, and never inside one. `from` is where the new one begins. */
export function inserted(source: string, caret: number, block: string): { source: string; from: number } {
  const next = readDocument(source).blocks.find((one) => startOf(one) > caret);
  const before = appended(source.slice(0, next && startOf(next)), block);
  return {
    source: next ? `${before}\n${source.slice(startOf(next))}` : before,
    from: before.length - block.length - 1,
  };
}

/** A prediction goes wherever its figure does. */
const startOf = (block: PlacedBlock) => (block.kind === "figure" && block.prediction?.from) || block.from;

export const removed = (source: string, block: PlacedBlock) =>
  joined(source.slice(0, startOf(block)), source.slice(block.to));

export function swapped(source: string, first: PlacedBlock, second: PlacedBlock): string {
  const [one = "", other = ""] = [first, second].map((block) => source.slice(startOf(block), block.to));
  const between = source.slice(first.to, startOf(second));
  return joined(source.slice(0, startOf(first)), closed(other), between, one, source.slice(second.to));
}

/** A fenced block with other settings, and with another body if one is given. */
export function rewritten(source: string, { from, to }: Span, head: Head, body?: string): string {
  const [opening = "", ...lines] = source.slice(from, to).split("\n");
  const inside = /^\s*(```|~~~)/.test(lines.at(-1) ?? "") ? lines.slice(0, -1) : lines;
  const gap = [...inside, ""].findIndex((line) => line.trim() === "");
  const content = [withLines(inside.slice(0, gap), head).join("\n"), body ?? inside.slice(gap + 1).join("\n")];
  const block = fenced(opening.replace(/^\s*[`~]+/, ""), {}, content.join("\n\n"));
  return source.slice(0, from) + block + source.slice(to);
}

/** Whatever sets these lines also writes the latest version, which they need. */
export function withFrontMatter(source: string, head: Head): string {
  const [front = "", lines = ""] = FRONT_MATTER.exec(source) ?? [];
  const all = withLines(lines.split("\n").filter(Boolean), { version: DOCUMENT_VERSION, ...head });
  return `---\n${all.join("\n")}\n---\n\n${source.slice(front.length).trimStart()}`;
}

export const newSeed = () => String(100_000_000 + Math.floor(Math.random() * 900_000_000));

/** A block that could not be read goes too, since it may have run on into the remarks. */
export function withoutRemarks(source: string, { blocks }: Document): string {
  const gone = blocks.filter(({ kind, from, to }) => (kind === "remarks" || kind === "fault") && to > from);
  const outermost = gone.filter((block) => !gone.some((other) => other.from < block.from && block.to <= other.to));
  return joined(...[...outermost, undefined].map((block, n) => source.slice(outermost[n - 1]?.to, block?.from)));
}
