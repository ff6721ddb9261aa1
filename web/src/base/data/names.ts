import type { CommonText } from "../text/index.ts";
import { isOwn } from "./catalogue.ts";
import type { ShownData } from "./view.ts";

interface SetText {
  name: string;
  about?: string;
  features?: string[];
  unit?: string;
}

export const setText = (text: CommonText, id: ShownData["id"]): SetText =>
  isOwn(id) ? text.own.set : text.data.sets[id];

export const className = ({ classes }: ShownData, y: number) => classes?.[y] ?? "";

/** The name of a feature of the data set, ticked or not. */
export function featureName(text: CommonText, data: ShownData, feature: number): string {
  return setText(text, data.id).features?.[feature] ?? data.names[feature] ?? "";
}

/** The name of a coordinate of the sample. */
export const coordinateName = (text: CommonText, data: ShownData, axis: number) =>
  featureName(text, data, data.features[axis] ?? -1);

export function axisLabel(text: CommonText, data: ShownData, axis: number): string {
  const unit = data.standardised ? text.data.standardUnit : setText(text, data.id).unit;
  return unit ? text.data.inUnit(coordinateName(text, data, axis), unit) : coordinateName(text, data, axis);
}
