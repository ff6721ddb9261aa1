import { html } from "lit";
import { live } from "lit/directives/live.js";
import { tidy } from "../../base/settings/numbers.ts";
import { fullLabel, patchFor, type SettingHost, type Slider } from "./control.ts";
import { settingBox } from "./number-box.ts";
import { onRelease, undoIfSwiped } from "./swipe.ts";

const same = (value: number) => value;

/** How a value maps to the position of the native input, and back. */
function track({ scale, min, max, fromZero }: Slider) {
  if (scale === "whole") return { step: 1, position: same, value: same };
  if (scale === "linear") return { step: tidy((max - min) / 100, (max - min) / 100), position: same, value: same };
  const step = max / min > 1e4 ? 0.1 : 0.02;
  const logOf = (at: number) => Number(Math.log10(at).toFixed(2));
  const value = (position: number) => {
    if (fromZero && position < logOf(min) - step / 2) return 0;
    return scale === "log" ? tidy(10 ** position) : Math.round(tidy(10 ** position, 10 ** position / 10));
  };
  return { step, position: (at: number) => (at === 0 ? Number((logOf(min) - step).toFixed(2)) : logOf(at)), value };
}

/** Marks the input until it is let go, so that a narrow lab can keep its plot in view. A finger does not keep `:active`. */
function hold({ target }: Event): void {
  const { classList } = target as Element;
  classList.add("held");
  onRelease(() => classList.remove("held"));
}

export function slider(host: SettingHost, control: Slider) {
  const { text, format } = host.language;
  const { step, position, value } = track(control);
  const least = control.fromZero ? 0 : control.min;
  const name = fullLabel(control);

  const slide = ({ target }: Event) => {
    const at = (target as HTMLInputElement).valueAsNumber;
    let next = Math.min(control.max, Math.max(least, value(at)));
    // At the low end, one notch of a logarithmic track is less than a whole number.
    if (control.scale === "whole-log" && next === control.value && Math.abs(at - position(next)) < 1.6 * step)
      next = Math.min(control.max, Math.max(control.min, next + Math.sign(at - position(next))));
    host.change(patchFor(control, next));
  };
  const press = (event: Event) => {
    hold(event);
    undoIfSwiped(event, () => host.change(patchFor(control, control.value)));
  };
  return html`
    <div class="row">
      <span><var>${control.symbol}</var> ${control.label}</span>
      ${settingBox(host, text.numberBox.name(name), control.value, (typed) => patchFor(control, typed))}
    </div>
    <input type="range" aria-label=${name} aria-valuetext=${format.number(control.value)}
      min=${position(least)} max=${position(control.max)} step=${step}
      .value=${live(String(position(control.value)))} @input=${slide} @pointerdown=${press} />`;
}
