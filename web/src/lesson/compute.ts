import type { EmStart } from "#api/em.ts";
import type { Lab } from "#api/lab.ts";
import type { Family } from "#api/names.ts";
import type { Rows } from "#api/points.ts";
import type { WrittenColumn } from "#api/tables/write.ts";
import type { ResultOf, Work } from "#api/work.ts";
import type { Picture } from "../base/picture.ts";
import type { CommonSettings } from "../base/settings/common.ts";
import type { Timeline } from "../base/timeline.ts";
import type { Data } from "./data.ts";
import type { Memo } from "./memo.ts";

// The half of a lesson that runs in the worker: it turns settings into facts, which are plain numbers.

export interface Facts {
  timeline: Timeline;
}

/** A run in the terms of scikit-learn. */
export interface Script {
  names: string[];
  points: Rows;
  estimator: "KMeans" | "GaussianMixture";
  family?: Family;
  ridge?: number;
  start: EmStart;
  iterations: number;
}

/** What a reader can take away. Each is worked out only when it is asked for. */
export interface Outputs {
  trace?(): Work<WrittenColumn[]>;
  points?(): Work<WrittenColumn[]>;
  model?(): Work<object>;
  script?(): Work<Script>;
  picture?(): Work<Picture>;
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

export type FactsOf<C> = ResultOf<C>;
