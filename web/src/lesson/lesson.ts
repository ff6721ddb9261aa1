import type { EmStart } from "#api/em.ts";
import type { Lab } from "#api/lab.ts";
import type { Family } from "#api/mixture.ts";
import type { Rows } from "#api/points.ts";
import type { Phase } from "#api/run.ts";
import type { WrittenColumn } from "#api/tables/write.ts";
import type { Work } from "#api/work.ts";
import type { Control } from "../ui/controls/control.ts";
import type { DataId, DataTraits } from "../base/data/catalogue.ts";
import type { Data } from "../engine/prepare.ts";
import type { ShownData } from "../base/data/view.ts";
import type { Memo } from "./memo.ts";
import type { Plot, Tone } from "../plots/marks.ts";
import type { CommonSettings } from "../base/settings/common.ts";
import type { Fields, Patch, RawSettings, Values } from "../base/settings/fields.ts";
import type { CommonText } from "../base/text/index.ts";
import type { NumberFormat } from "../base/text/number-format.ts";

// A lesson is a description. In the worker, compute.ts turns settings into facts, which are plain numbers.
// On the page, lesson.ts turns facts into a scene, which is plain text and marks. The shell does the rest.

export type Settings<F extends Fields> = CommonSettings & Values<F>;

export interface Timeline {
  step: number;
  /** The number of steps known so far, the start included. */
  length: number;
  finished: boolean;
  /** The phase of each step, if they are few enough to show. */
  phases?: Phase[];
}

export interface Facts {
  timeline: Timeline;
}

/** A run in the terms of scikit-learn. */
export interface Script {
  names: string[];
  points: Rows;
  estimator: "KMeans" | "GaussianMixture";
  family?: Family;
  start: EmStart;
  iterations: number;
}

/** What a reader can take away. Each is worked out only when it is asked for. */
export interface Outputs {
  trace?(): Work<WrittenColumn[]>;
  points?(): Work<WrittenColumn[]>;
  model?(): Work<object>;
  script?(): Work<Script>;
}

export type Output = WrittenColumn[] | Script | object;

export interface Context<S = CommonSettings> {
  lab: Lab;
  data: Data;
  memo: Memo;
  settings: S;
  offer(outputs: Outputs): void;
}

/** Called again and again until the memo has nothing pending, so it keeps all slow work there. */
export type Compute = (context: Context) => Work<Facts>;

export type FactsOf<C> = C extends (context: never) => Work<infer F> ? F : never;

export interface View<S = CommonSettings, F = Facts, T = LessonText> {
  settings: S;
  data: ShownData;
  facts: F;
  text: T;
  common: CommonText;
  format: NumberFormat;
}

/** Controls must be there even when nothing could be computed, so that the reader can mend the cause. */
export type ControlsView<V extends View<unknown, unknown, unknown>> = Omit<V, "facts"> & { facts?: V["facts"] };

export interface Table {
  caption: string;
  header: string[];
  /** The first cell names the row. A list in a cell is a matrix. */
  rows: { tone?: Tone; current?: boolean; cells: (string | string[][])[] }[];
  note?: string;
}

export interface Action {
  label: string;
  patch: Patch;
}

export interface Scene {
  heading: string;
  /** What this step did, or why the run stopped. */
  status: string;
  failed?: boolean;
  notes?: string[];
  /** In TeX: the rule, and then the same with numbers. */
  formulas: string[];
  working: string[];
  /** Whether the working is for the selected point. */
  selectsPoint?: boolean;
  actions?: Action[];
  /** One above the other, in the middle of the page. */
  plots: Plot[];
  sidePlots: Plot[];
  tables: Table[];
}

/** Paragraphs may hold $TeX$ and *emphasis*. Nothing else is ever read as markup. */
export interface LessonText {
  title: string;
  question: string;
  article: string[];
  experiments: Record<string, { title: string; about: string }>;
}

/** What the navigation shows of a lesson, without loading it. */
export interface CardText {
  name: string;
  teaches: string;
}

export interface Lesson<V extends View<CommonSettings, Facts, LessonText> = View> {
  fields: Fields;
  defaultData: DataId;
  /** Which data the lesson can use; by default, any. */
  accepts?(data: DataTraits): boolean;
  /** Set if the lesson works on a line, and so takes one feature of the data. */
  oneFeature?: boolean;
  /** Whether the method measures distance across features, so that both axes need one scale. */
  measuresDistance?(settings: V["settings"]): boolean;
  /** A telling start for a data set. It applies unless the settings say otherwise in any of the same matters. */
  openings?: Partial<Record<DataId, RawSettings>>;
  controls(view: ControlsView<V>): Control[];
  scene(view: V): Scene;
  experiments: Record<keyof V["text"]["experiments"], RawSettings>;
}
