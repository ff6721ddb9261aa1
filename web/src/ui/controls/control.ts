import type { Patch } from "../../base/settings/fields.ts";

/** Controls as a lesson describes them. Each changes the setting `name`, unless it has its own `change`. */
interface Base<T> {
  name: string;
  label: string;
  /** A line on what it does. */
  help?: string;
  value: T;
  change?(value: T): Patch;
  /** Shown under "More…". */
  more?: boolean;
}

export interface Slider extends Base<number> {
  kind: "slider";
  symbol: string;
  min: number;
  max: number;
  scale: "whole" | "linear" | "log" | "whole-log";
}

export interface Choice extends Base<string> {
  kind: "choice";
  options: Record<string, string>;
}

export interface Toggle extends Base<boolean> {
  kind: "toggle";
}

export interface Ticks extends Base<string[]> {
  kind: "ticks";
  options: Record<string, string>;
}

/** Rows of number boxes. */
export interface Numbers extends Base<number[][]> {
  kind: "numbers";
  rowNames: string[];
  /** How many boxes make a line, if a row is a matrix. */
  columns?: number;
}

export interface Button extends Omit<Base<never>, "value" | "change"> {
  kind: "button";
  patch: Patch;
}

export type Control = Slider | Choice | Toggle | Ticks | Numbers | Button;
