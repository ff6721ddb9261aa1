import type { Token } from "marked";
import type { RawSettings } from "../settings/fields.ts";

// A document as it has been read from Markdown. docs/documents.md gives the format.

export const DOCUMENT_VERSION = "2";

/** Version 1 had no remarks, assignments, problems of one's own or `until`. It is read as it stands. */
export const DOCUMENT_VERSIONS = ["1", DOCUMENT_VERSION];

export const LIMITS = { characters: 200_000, lines: 10_000, formulas: 3000, figure: 100, problem: 50 };

/** Where something stands in the source: its line, and the offsets of its start and its end. */
export interface Span {
  line: number;
  from: number;
  to: number;
}

/** Markdown, as marked's tokens and the three below. */
export type Text = Token[];

export type InlineMath = { type: "math"; raw: string; tex: string };
export type Equation = { type: "equation"; raw: string; tex: string; name?: string };
export type Reference = { type: "reference"; raw: string; name: string };

export interface Prediction {
  question: Text;
  options: Text[];
  /** The index of the option that happens. */
  right: number;
  why: Text;
  /** The change to the figure that shows the answer. */
  reveal: RawSettings;
  /** The number by which a link asks this question in the lab. */
  stage?: number;
}

export interface Figure {
  kind: "figure";
  name: string;
  settings: RawSettings;
  /** The ids of plots, and the panels beside them. */
  plots: string[];
  panels: Panel[];
  /** By the name of their setting. `losses.2` is the second of that name. */
  controls: string[];
  /** In ems: of a plot, and of the panels of numbers on a phone. */
  height: number;
  room?: number;
  /** The step up to which a presentation takes it. */
  until?: number | "last";
  caption: Text;
  prediction?: Prediction & Span;
}

/** A problem whose answer is a number that a lab shows. */
export interface OwnProblem {
  title?: string;
  /** The state that the student is given, and what they see of it. */
  settings: RawSettings;
  show: string[];
  /** The change that leads to the state with the answer, and where the answer stands in that. */
  reveal: RawSettings;
  answer: string;
  question: Text;
}

export interface ProblemBlock {
  kind: "problem";
  name: string;
  /** One of the bank, unless it is the author's `own`. */
  exercise: string;
  own?: OwnProblem;
}

export const TABLES = ["table", "table2", "table3"] as const;
export const PANELS = ["transport", "status", "rule", "working", ...TABLES, "repeat-status", "repeat-table"] as const;
export type Panel = (typeof PANELS)[number];

export interface Derivation {
  kind: "derivation";
  name: string;
  title: Text;
  /** Each is a reason in words, and the equation that it leads to. */
  lines: Text[];
}

export interface Code {
  kind: "code";
  file: string;
  source: string;
}

export interface Heading {
  kind: "heading";
  name: string;
  depth: number;
  title: Text;
}

/** A block that could not be read. `subject` is the setting or the value at fault. */
export interface Fault {
  kind: "fault";
  line: number;
  code:
    | "version"
    | "setting"
    | "missing"
    | "options"
    | "no-figure"
    | "twice"
    | "unclosed"
    | "remarks"
    | "lesson"
    | "tex"
    | "tangled"
    | keyof typeof LIMITS;
  subject: string;
}

export type Block =
  | { kind: "text"; text: Text }
  | { kind: "remarks"; text: Text }
  | ProblemBlock
  | Heading
  | Figure
  | Derivation
  | Code
  | Fault;

export type PlacedBlock = Block & Span;

/** What an assignment does not tell the student. With the marks goes the working too. */
export type Withheld = "marks" | "working";

export interface Document {
  title: Text;
  /** Set on an assignment. */
  seed?: number;
  withheld?: Withheld;
  blocks: PlacedBlock[];
  /** Of each figure and named equation, counted from 1 within its kind. */
  numbers: Map<string, number>;
}

export const figuresOf = ({ blocks }: Document) => blocks.filter((block) => block.kind === "figure");

export const problemsOf = ({ blocks }: Document) => blocks.filter((block) => block.kind === "problem");

export type PredictedFigure = Figure & Span & { prediction: Prediction };

/** The figures whose predictions a link can name, in the order of their `stage`. */
export function stagesOf(document: Document): PredictedFigure[] {
  const stageOf = ({ prediction }: Figure) => prediction?.stage ?? 0;
  return figuresOf(document)
    .filter((figure): figure is PredictedFigure => stageOf(figure) > 0)
    .sort((a, b) => stageOf(a) - stageOf(b));
}
