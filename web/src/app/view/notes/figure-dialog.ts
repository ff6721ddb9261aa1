import { html, nothing } from "lit";
import { type Figure, type Panel, TABLES } from "../../../base/document/document.ts";
import { hasSteps } from "../../../base/timeline.ts";
import type { Head } from "../../../features/notes/edits.ts";
import { noteWords } from "../../../features/notes/words.ts";
import { fullLabel } from "../../../ui/controls/control.ts";
import { checkbox, select } from "../../../ui/controls/inputs.ts";
import { dataControls } from "../data-controls.ts";
import type { LabShell, Screen } from "../screen.ts";
import { figureControls } from "./figure-parts.ts";

/** Of a long run, the list offers this many steps, and then its end. */
const MOST_STEPS = 100;

function stepChoice(screen: Screen<LabShell>, { until, settings }: Figure, set: (head: Head) => void) {
  const { model, language } = screen;
  const text = noteWords(language).figure;
  const { length = 0, first = 0, phases } = model.timeline ?? {};
  const start = settings.step === "last" ? length : Number(settings.step ?? 0);
  const steps = Array.from({ length }, (_, step) => step).filter((step) => step > start && step <= start + MOST_STEPS);
  const nameOf = (step: number) => {
    const phase = phases?.[step];
    return (
      text.step(language.format.count(first + step)) + (phase ? ` (${language.text.transport.phases[phase]})` : "")
    );
  };
  // An object would put keys that are numbers first.
  const options = {
    "to ": text.noSteps,
    ...Object.fromEntries(steps.map((step) => [`to ${step}`, nameOf(step)])),
    "to last": text.toEnd,
  };
  return select(text.until, options, `to ${until ?? ""}`, (value) => set({ until: value.slice("to ".length) }));
}

/** What a figure shows, and how far a presentation steps it. */
export function figureChoices(screen: Screen<LabShell>, figure: Figure, set: (head: Head) => void) {
  const { model, scene, language, lesson } = screen;
  const text = noteWords(language).figure;
  const data = model.answers.latest?.data;
  const plots = [...(scene?.plots ?? []), ...(scene?.sidePlots ?? []), ...(model.repeat.view?.plots(language) ?? [])];
  const panels: Panel[] = [
    ...(hasSteps(model.timeline) ? (["transport"] as const) : []),
    ...(["status", "rule", "working"] as const),
    ...(model.repeat.isOpen ? (["repeat-status", "repeat-table"] as const) : []),
  ];
  const parts = [
    ...plots.map(({ id, x, y, caption, summary }) => [
      id,
      text.plot(x.label && y.label ? `${y.label} / ${x.label}` : (caption ?? summary)),
    ]),
    ...panels.map((name) => [name, text.panels[name as keyof typeof text.panels]]),
    ...TABLES.flatMap((name, t) => (scene?.tables[t] ? [[name, text.table(scene.tables[t].caption)]] : [])),
  ];
  const ofData = data ? dataControls(language.text, lesson.settings, data, lesson.rules.oneFeature) : [];
  const controls = figureControls([...screen.controls(), ...ofData]).map(([name, control]) => [
    name,
    fullLabel(control),
  ]);
  const ticks = (setting: string, ticked: readonly string[], all: string[][]) =>
    all.map(([name = "", label = ""]) =>
      checkbox(label, ticked.includes(name), (on) =>
        set({ [setting]: (on ? [...ticked, name] : ticked.filter((other) => other !== name)).join(", ") || "none" }),
      ),
    );
  return html`
    <fieldset><legend>${language.text.share.show}</legend>${ticks("show", [...figure.plots, ...figure.panels], parts)}</fieldset>
    ${controls.length > 0 ? html`<fieldset><legend>${language.text.share.controls}</legend>${ticks("controls", figure.controls, controls)}</fieldset>` : nothing}
    ${hasSteps(model.timeline) ? stepChoice(screen, figure, set) : nothing}`;
}
