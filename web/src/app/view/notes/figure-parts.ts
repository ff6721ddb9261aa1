import type { Control } from "../../../ui/controls/control.ts";

/** The controls of a lab that a figure has room for, by the names that its block gives them. */
export function figureControls(controls: readonly Control[]): [string, Control][] {
  return controls.flatMap((control, n): [string, Control][] => {
    const nth = controls.slice(0, n + 1).filter(({ name }) => name === control.name).length;
    const fits = control.kind !== "numbers" && control.kind !== "ticks";
    return fits ? [[nth > 1 ? `${control.name}.${nth}` : control.name, control]] : [];
  });
}
