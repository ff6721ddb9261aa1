import type { CommonSettings } from "../base/settings/common.ts";
import type { Stage } from "../base/settings/rules.ts";

export interface StageText {
  title: string;
  tell: string;
  ask: string;
  options: string[];
  why: string;
  /** Where the texts have it. */
  source: string;
}

/** The stages of a lesson with the settings `S`, under the names that its text `T` has for them. */
export type Guide<S = CommonSettings, T = Record<string, StageText>> = Record<keyof T, Stage<S>>;

export type GuidedStage = Stage & StageText & { name: string };
