import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Panel, TABLES } from "../../../base/document/document.ts";
import { explainFailure, explainProblem } from "../../../base/text/explain.ts";
import type { Scene } from "../../../lesson/lesson.ts";
import { renderControls } from "../../../ui/controls/render.ts";
import { transport } from "../../../ui/controls/transport.ts";
import { displayed } from "../../../ui/formula.ts";
import { table } from "../../../ui/table.ts";
import { dataControls } from "../data-controls.ts";
import { failureNote } from "../failure.ts";
import { plots } from "../plots.ts";
import type { LabShell, Screen } from "../screen.ts";
import { controlNamed, plotsOf } from "./figure-choice.ts";
import type { FigureParts, LiveFigure } from "./figure-layout.ts";

function status({ model }: LabShell, { heading, status, failed }: Scene, speaks: boolean) {
  return html`<p role="status" aria-live=${speaks && !model.player.playing ? "polite" : "off"} class=${failed ? "tone-alert" : ""}><strong>${heading}.</strong> ${status}</p>`;
}

function panel(screen: Screen<LabShell>, name: Panel, speaks: boolean) {
  const { model, details: scene, language } = screen;
  if (name === "transport") return model.timeline ? transport(model.player, model.timeline, language) : nothing;
  if (name === "repeat-status") return model.repeat.view?.status(language, speaks);
  if (name === "repeat-table") return model.repeat.view?.table(language, screen.change);
  if (!scene) return nothing;
  if (name === "rule") return html`<div class="rule">${displayed(scene.formulas)}</div>`;
  if (name === "working") return html`<div class="working">${displayed(scene.working)}</div>`;
  if (name === "status") return status(screen, scene, speaks);
  const shown = scene.tables[TABLES.indexOf(name)];
  return guard([shown], () => (shown ? table(shown) : nothing));
}

/** Why there is nothing to draw, if the document is to blame. */
function lack({ model, scene, language, lesson }: Screen<LabShell>, figure: LiveFigure, shown?: readonly unknown[]) {
  const text = language.text.book.figure;
  if (model.lacksData && !model.pending) return text.lacksData;
  const [asked] = figure.plots;
  if (!scene || !asked || shown?.length || lesson.settings.repeat) return undefined;
  return text.lacksPlot(asked.slice(0, 40), [...scene.plots, ...scene.sidePlots].map(({ id }) => id).join(", "));
}

/** `speaks` is false until the reader has touched the figure, or a screen reader would read out each one as it starts. */
export function figureParts(screen: Screen<LabShell>, figure: LiveFigure, speaks: boolean): FigureParts {
  const { model, scene, lesson, language } = screen;
  const { failure, data } = model.answers.latest ?? {};
  const [problem] = lesson.problems;
  const ofSettings = problem ? explainProblem(problem, language) : model.repeat.view?.obstacle(language);
  const shown = scene && plotsOf(scene, figure, model.repeat.view?.plots(language));
  const trouble = failure ? explainFailure(failure, data, language) : (ofSettings ?? lack(screen, figure, shown));
  const ofData = data ? dataControls(language.text, lesson.settings, data, lesson.rules.oneFeature) : [];
  const controls = [...screen.controls(), ...ofData];
  return {
    plots: shown && plots(screen, shown),
    failure: trouble ? html`<p class="banner failure" role="alert">${trouble}</p>` : failureNote(screen, "repeat"),
    control: (name) => renderControls(screen, [controlNamed(controls, name) ?? []].flat()),
    // A reader who cannot see the plot is told what has changed in it.
    spoken:
      speaks && screen.details && !figure.panels.includes("status") ? status(screen, screen.details, speaks) : nothing,
    panel: (name) => panel(screen, name, speaks),
  };
}
