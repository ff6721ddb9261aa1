import type { ErrorCode } from "#api/errors.ts";
import type { Dataset } from "../base/data/dataset.ts";
import type { DataRequest, ShownData, Thumbnail } from "../base/data/view.ts";
import type { Facts, Output, Outputs } from "../lesson/lesson.ts";
import type { CommonSettings } from "../base/settings/common.ts";

export interface Request {
  /** Rises with each request. */
  id: number;
  lesson: string;
  settings: CommonSettings;
  data: DataRequest;
  /** Something to take away, besides the facts. */
  wanted?: keyof Outputs;
}

export interface Failure {
  /** Missing if the fault is the program's. */
  code?: ErrorCode;
  message: string;
  subject: string;
}

export interface Reply {
  request: Request;
  data?: ShownData;
  facts?: Facts;
  failure?: Failure;
  /** What the lesson can give to take away, and the one that was wanted. */
  offers?: (keyof Outputs)[];
  output?: Output;
  /** Whether a fuller reply will follow. */
  pending: boolean;
}

export type ToServer =
  | { type: "start"; wasm: Uint8Array<ArrayBuffer> }
  | { type: "supply"; dataset: Dataset }
  | { type: "request"; request?: Request };

export type FromServer =
  | { type: "ready"; thumbnails: Record<string, Thumbnail> }
  | { type: "broken"; reason: string }
  | { type: "progress"; fraction: number }
  | { type: "reply"; reply: Reply };
