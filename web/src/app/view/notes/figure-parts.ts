import type { Control } from "../../../ui/controls/control.ts";
import type { LabShell, Screen } from "../screen.ts";

// What of a lab can go into a figure.

export const hasSteps = ({ model: { timeline } }: Screen<LabShell>) =>
  timeline !== undefined && !(timeline.finished && timeline.length === 1);

/** Those that a figure has room for, by the names that its block gives them. */
export function figureControls(controls: readonly Control[]): [string, Control][] {
  return controls.flatMap((control, n): [string, Control][] => {
    const nth = controls.slice(0, n + 1).filter(({ name }) => name === control.name).length;
    const fits = control.kind !== "numbers" && control.kind !== "ticks";
    return fits ? [[nth > 1 ? `${control.name}.${nth}` : control.name, control]] : [];
  });
}
