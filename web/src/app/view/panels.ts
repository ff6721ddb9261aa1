import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { AWAITED, isStrings } from "../../base/data/catalogue.ts";
import { TABLES } from "../../base/document/document.ts";
import { explainFailure } from "../../base/text/explain.ts";
import { hasSteps } from "../../base/timeline.ts";
import { editorPlot, editorTools } from "../../features/own-data/editor.ts";
import type { Action, Handover, Scene } from "../../lesson/lesson.ts";
import type { Plot } from "../../plots/plot.ts";
import { settingBox } from "../../ui/controls/number-box.ts";
import { transport } from "../../ui/controls/transport.ts";
import { displayed } from "../../ui/formula.ts";
import { table } from "../../ui/table.ts";
import { plots } from "./plots.ts";
import { drawingOf, type Screen } from "./screen.ts";

// The plots, the step and the results.

/** A percentage where the work can give one. Long work has a clock too, which shows that it goes on. */
function howFar({ progress, seconds }: Screen["model"]["answers"]): string {
  const percent = progress > 0 && progress < 1 ? ` ${Math.round(100 * progress)}%` : "";
  const clock = ` (${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")})`;
  return seconds < 2 ? percent : percent + clock;
}

export function stagePanel(screen: Screen) {
  const { model, scene, language } = screen;
  const drawing = drawingOf(screen);
  const underneath = {
    plots: scene?.plots,
    shown: model.answers.latest?.data,
    equalScale: screen.lesson.data.equalScale,
  };
  const shown = drawing ? [editorPlot(drawing, underneath)] : (scene?.plots ?? []);
  const { timeline, pending } = model;
  const halves = shown.filter(({ half }) => half);
  const beginsRow = (plot: Plot) => !plot.half || halves.indexOf(plot) % 2 === 0;
  const rows = shown.filter(beginsRow).map(({ share = 1 }) => `minmax(0, ${share}fr)`);
  return html`
    <section class="stage" tabindex="-1">
      ${drawing ? editorTools(drawing) : nothing}
      <div class="panel plots" .style=${`grid-template-rows: ${rows.join(" ")}`}>
        ${plots(screen, shown)}
        <span class="pending ${pending ? "on" : ""}" aria-hidden=${!pending}>${language.text.pending}${howFar(model.answers)}</span>
      </div>
      ${timeline && hasSteps(timeline) && screen.shows("transport") ? transport(model.player, timeline, language) : nothing}
    </section>`;
}

function pointChooser(screen: Screen) {
  const { text } = screen.language;
  const size = screen.model.answers.latest?.data?.size ?? 1;
  const point = Math.min(screen.lesson.settings.point, size);
  return html`<p class="point help"><span>${text.point.label} <var>i</var> =</span>
    ${settingBox(screen, text.point.label, point, (value) => ({ point: value }))}<span>${text.point.hint}</span></p>`;
}

function actionButton(screen: Screen, action: Action | Handover) {
  const act = () => {
    if (!("lesson" in action)) return screen.change(action.patch);
    screen.model.dispatch({ type: "example", lesson: action.lesson, settings: action.patch });
    screen.reveal("top");
  };
  return html`<button type="button" @click=${act}>${action.label}</button>`;
}

/** With no data at all, it is not known how many points the setting names. */
function leftOutNote({ model, lesson, language: { text, format }, change }: Screen) {
  const count = model.answers.latest?.data?.leftOut ?? lesson.settings.without?.length;
  if (!count) return nothing;
  return html`<p class="note">${text.data.leftOut(format.count(count))}
    <button type="button" class="link" @click=${() => change({ without: undefined })}>${text.data.putBack}</button></p>`;
}

function arithmetic(screen: Screen, scene: Scene) {
  return html`
    ${scene.notes?.map((note) => html`<p class="note">${note}</p>`)}
    <div class="formulas" tabindex="0" role="group" aria-label=${screen.language.text.thisStep}>
      <div class="rule">${displayed(scene.formulas)}</div>
      <div class="working">${displayed(scene.working)}</div>
    </div>
    ${scene.selectsPoint ? pointChooser(screen) : nothing}
    <div class="actions">
      ${scene.actions?.map((action) => actionButton(screen, action))}
    </div>`;
}

/** `between` is a panel that stands after the status, and so parts it from the arithmetic. */
export function stepPanel(screen: Screen, between?: unknown) {
  const { model, details: scene, language, lesson } = screen;
  const { text } = language;
  if (model.lacksData && !model.pending) {
    const { title, about, action } = text.own.missing;
    return html`<section class="panel step failed">
      <div role="status"><h2>${title}</h2> <p>${(lesson.data.id === AWAITED ? model.supplyFault : lesson.dataFault)?.(text) ?? about}</p></div>
      <button type="button" class="primary" @click=${() => screen.dialogs.open({ name: "import" })}>${action}</button>
    </section>`;
  }
  const { failure, data } = model.answers.latest ?? {};
  const heading = failure ? text.errors.title : (scene?.heading ?? text.loading);
  const status = failure ? explainFailure(failure, data, language) : scene?.status;
  const worked = scene && screen.shows("formulas") ? arithmetic(screen, scene) : nothing;
  const restore = () =>
    model.dispatch({ type: "example", settings: { data: lesson.data.id, points: lesson.settings.points } });
  return html`
    <section class="panel step ${failure || scene?.failed ? "failed" : ""}">
      <div role="status" class=${failure || screen.shows("status") ? "" : "unseen"}><h2>${heading}</h2> <p>${status}</p></div>
      <div class="actions">
        ${screen.mends.map(({ label, patch }) => html`<button type="button" @click=${() => model.dispatch({ type: "mend", patch })}>${label}</button>`)}
        ${failure && (data || failure.code !== "too-few-points") ? html`<button type="button" @click=${restore}>${text.errors.restore}</button>` : nothing}
      </div>
      ${leftOutNote(screen)}
      ${between ? nothing : worked}
    </section>
    ${between}
    ${between && worked !== nothing ? html`<section class="panel step">${worked}</section>` : nothing}`;
}

export function resultsPanel(screen: Screen) {
  const { details: scene, model, language, lesson } = screen;
  if (!scene) return nothing;
  // They might give the answer to an open question away, unless its figure shows some of them too.
  const { panels = [], plots: ids = [] } = screen.question ?? {};
  const areAskedAbout =
    TABLES.some((name) => panels.includes(name)) || scene.sidePlots.some(({ id }) => ids.includes(id));
  if (screen.question && !lesson.settings.guess && !areAskedAbout) return nothing;
  const { units } = language.text.data;
  return html`
    <section class="panel results">
      ${guard([scene], () => scene.tables.map(table))}
      <div class="side-plots">${plots(screen, scene.sidePlots, true)}</div>
      ${isStrings(lesson.data.id) ? nothing : html`<p class="help">${model.answers.latest?.data?.standardised ? units.standard : units.own}</p>`}
    </section>`;
}
