import type { Tokens } from "marked";
import { choice, either, type Fields, list, number, or, parse, text, whole } from "../settings/fields.ts";
import { readLink } from "../settings/link.ts";
import { type Block, type Fault, PANELS, type Panel, type Prediction, type Text } from "./document.ts";
import { readLine, readMarkdown, withoutSpaces } from "./markdown.ts";

// The fenced blocks that come alive. Each has lines of `setting: value`, an empty line, and a body.

export class BlockError extends Error {
  constructor(
    readonly code: Fault["code"],
    readonly subject: string,
  ) {
    super(`${code}: ${subject}`);
  }
}

function required<T>(value: T | undefined, name: string): T {
  if (!value) throw new BlockError("missing", name);
  return value;
}

const entriesOf = (head: string) => head.split("\n").map((line) => line.split(/:(.*)/, 2).map((part) => part.trim()));

function split<F extends Fields>(fields: F, source: string) {
  const [head = "", ...body] = source.split(/\n\s*\n/);
  const entries = entriesOf(head);
  const { values, problems } = parse(fields, Object.fromEntries(entries));
  const wrong = entries.find(([name = ""]) => !Object.hasOwn(fields, name))?.[0] ?? problems[0]?.name;
  if (wrong !== undefined) throw new BlockError("setting", wrong);
  return { ...values, body: body.join("\n\n") };
}

const FIGURE = {
  settings: text,
  show: or(list(text), ["data"]),
  controls: or(list(text), []),
  height: or(number(8, 40), 25),
  room: number(2, 60),
  until: either(whole(0, 1e9), choice(["last"])),
};

const MOST = { show: 12, controls: 12 };

/** A whole address may be pasted, in place of its part after `#`. */
const settingsOf = (link: string | undefined) => readLink(required(link, "settings").replace(/^[^=]*#/, ""));

function few(names: string[], setting: keyof typeof MOST): string[] {
  if (names.length > MOST[setting]) throw new BlockError("setting", setting);
  return [...new Set(names)];
}

function figure(name: string, source: string): Block {
  const { settings, controls, height, room, until, body, ...rest } = split(FIGURE, source);
  const show = few(rest.show, "show");
  const isPanel = (part: string): part is Panel => PANELS.some((panel) => panel === part);
  return {
    kind: "figure",
    name: `fig-${required(name, "name")}`,
    settings: settingsOf(settings),
    plots: show.filter((part) => !isPanel(part)),
    panels: show.filter(isPanel),
    controls: few(controls, "controls"),
    height,
    room,
    until,
    caption: readLine(body),
  };
}

export function prediction(source: string): Prediction {
  const { reveal, stage, body } = split({ reveal: text, stage: whole(1, 99) }, source);
  const parts = withoutSpaces(readMarkdown(body));
  const place = parts.findIndex(({ type }) => type === "list");
  const { items = [] } = (parts[place] ?? {}) as Partial<Tokens.List>;
  if (items.length < 2 || items.some(({ task }) => !task) || items.filter(({ checked }) => checked).length !== 1)
    throw new BlockError("options", "");
  return {
    question: parts.slice(0, place),
    options: items.map((item) => readLine(item.text)),
    right: items.findIndex(({ checked }) => checked),
    why: parts.slice(place + 1),
    reveal: readLink(required(reveal, "reveal")),
    stage,
  };
}

/** A line ends with its equation. Words after the last equation close the last line. */
function derivation(name: string, source: string): Block {
  const { title, body } = split({ title: text }, source);
  const lines: Text[] = [];
  let words: Text = [];
  for (const token of withoutSpaces(readMarkdown(body))) {
    words.push(token);
    if (token.type !== "equation") continue;
    lines.push(words);
    words = [];
  }
  required(lines.at(-1), "$$").push(...words);
  return {
    kind: "derivation",
    name: `der-${required(name, "name")}`,
    title: readLine(required(title, "title")),
    lines,
  };
}

function code(_: string, source: string): Block {
  const { file, body } = split({ file: text, function: text }, source);
  return { kind: "code", file: required(file, "file"), source: required(body, "function") };
}

const OWN_PROBLEM = { title: text, settings: text, show: or(list(text), ["data"]), reveal: text, answer: text };

/** An empty one names an exercise of the bank. */
function problem(name: string, source: string): Block {
  const block = { kind: "problem", name: `problem-${name}`, exercise: required(name, "name") } as const;
  if (source.trim() === "") return block;
  const { title, settings, show, reveal = "", answer, body } = split(OWN_PROBLEM, source);
  if (!/^[\w-]+$/.test(name)) throw new BlockError("setting", name);
  const own = {
    title,
    settings: settingsOf(settings),
    show: few(show, "show"),
    reveal: readLink(reveal),
    answer: required(answer, "answer"),
    question: readMarkdown(body),
  };
  return { ...block, own };
}

const remarks = (_: string, source: string): Block => ({ kind: "remarks", text: readMarkdown(source) });

/** By the first word after the fence. Each takes the second word, and what is between the fences. */
export const BLOCKS = new Map(Object.entries({ figure, derivation, code, problem, remarks }));

const FRONT = { version: text, seed: whole(1, 999_999_999), withhold: choice(["marks", "working"]) };

/** What is to be withheld stays so if its word is misspelt. */
export function frontMatter(source: string) {
  const entries = entriesOf(source);
  const { values, problems } = parse(FRONT, Object.fromEntries(entries));
  const wrong = entries.find(([name = ""]) => name && !Object.hasOwn(FRONT, name))?.[0] ?? problems[0]?.name;
  const withheld = values.withhold ?? (/^with/im.test(source) ? "marks" : undefined);
  return { version: values.version, seed: values.seed, withheld, wrong };
}
