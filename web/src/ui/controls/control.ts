import type { Patch, PatchOf } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";

/** Controls as a lesson with the settings `S` describes them. Each changes the setting `name`, unless it has a `change`. */
interface Base<S, T> {
  name: keyof S & string;
  label: string;
  /** A line on what it does. */
  help?: string;
  value: T;
  change?: (value: T) => PatchOf<S>;
  /** Settings whose defaults follow this one, at their present values. A change writes them out, so that they stay. */
  holds?: PatchOf<S>;
  /** Shown under "More…". */
  more?: boolean;
}

export interface Slider<S = never> extends Base<S, number> {
  kind: "slider";
  symbol: string;
  min: number;
  max: number;
  scale: "whole" | "linear" | "log" | "whole-log";
  /** For a `log` scale: adds a notch for 0 below `min`. */
  fromZero?: boolean;
}

export interface Choice<S = never> extends Base<S, string> {
  kind: "choice";
  options: Record<string, string>;
}

export interface Word<S = never> extends Base<S, string> {
  kind: "word";
  mostLetters: number;
}

export interface Toggle<S = never> extends Base<S, boolean> {
  kind: "toggle";
}

export interface Ticks<S = never> extends Base<S, string[]> {
  kind: "ticks";
  options: Record<string, string>;
}

/** Rows of number boxes. If `sumsToOne` or `rule` ties them together, nothing changes until all of them are sound. */
export interface Numbers<S = never> extends Base<S, number[][]> {
  kind: "numbers";
  rowNames: string[];
  /** Set if each row is a symmetric matrix with this many columns. */
  matrixSize?: number;
  sumsToOne?: boolean;
  /** In words, what the estimator demands of the numbers. It is asked before they are used. */
  rule?: string;
}

export interface Button<S = never> extends Omit<Base<S, never>, "value" | "change" | "holds"> {
  kind: "button";
  patch: PatchOf<S>;
}

export type Control<S = never> = Slider<S> | Choice<S> | Word<S> | Toggle<S> | Ticks<S> | Numbers<S> | Button<S>;

/** What a box for one setting needs from the lab it is in. */
export interface SettingHost {
  language: Language;
  change(patch: Patch): void;
  /** Why a change cannot be made, if it cannot. */
  objection(patch: Patch): string | undefined;
}

export interface ControlHost extends SettingHost {
  /** Changes when the reader goes elsewhere, such as to other data. What was half typed is then dropped. */
  place: number;
  /** Whether the estimator would take the settings after this change. Nothing on screen changes. */
  accepts(patch: Patch): Promise<boolean>;
}

export function patchFor<T extends Patch[string]>({ name, change, holds }: Base<never, T>, value: T): Patch {
  return { ...holds, ...(change?.(value) ?? { [name]: value }) };
}

/** With its symbol, if it has one. */
export const fullLabel = (control: Control) =>
  "symbol" in control ? `${control.symbol}, ${control.label}` : control.label;
