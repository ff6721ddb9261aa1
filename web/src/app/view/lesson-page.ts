import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { settingBox } from "../../ui/controls/number-box.ts";
import { transport } from "../../ui/controls/transport.ts";
import { cardText, LESSON_IDS } from "../../lessons/index.ts";
import type { Scene } from "../../lesson/lesson.ts";
import type { Plot } from "../../plots/marks.ts";
import { fits } from "../../base/settings/resolve.ts";
import { editor, exerciseSheet, guide } from "./on-demand.ts";
import { openImport, openTable } from "./open-dialogs.ts";
import type { Part } from "../../base/settings/parts.ts";
import "../../plots/plot-view.ts";
import { formula } from "../../ui/formula.ts";
import { explainFailure, explainProblem } from "../../base/text/explain.ts";
import { prose } from "../../ui/prose.ts";
import type { Screen } from "./screen.ts";
import { dataPanel, parametersPanel } from "./side-panels.ts";
import { table } from "../../ui/table.ts";

function plots({ style, language, session, change, dialogs }: Screen, list: readonly Plot[], atSide = false) {
  const reply = atSide ? session.answers.steady.value : session.reply;
  return repeat(
    list,
    ({ id }) => id,
    (
      plot,
    ) => html`<density-lab-plot data-plot=${plot.id} class=${plot.half ? "half" : ""} .text=${language.text} .onChange=${change} .onTable=${() => openTable(dialogs, plot)}
      .unhurried=${atSide} .look=${style} .plot=${plot} .step=${reply?.facts?.timeline.step}></density-lab-plot>`,
  );
}

function stage(screen: Screen) {
  const { session, scene, language, drawing } = screen;
  const editing = drawing && editor(session);
  const shown = editing ? [editing.editorPlot(screen, drawing)] : (scene?.plots ?? []);
  const { timeline, pending } = session;
  const { progress } = session.answers;
  const rows = shown.flatMap((plot, n, all) =>
    plot.half && all[n - 1]?.half ? [] : [`minmax(0, ${plot.share ?? 1}fr)`],
  );
  const percent = progress > 0 && progress < 1 ? ` ${Math.round(100 * progress)}%` : "";
  return html`
    <section class="stage">
      ${editing ? editing.editorTools(screen, drawing) : nothing}
      <div class="panel plots ${screen.outline("plots")}" .style=${`grid-template-rows: ${rows.join(" ")}`}>
        ${plots(screen, shown)}
        <span class="pending ${pending ? "on" : ""}" aria-hidden=${!pending}>${language.text.pending}${percent}</span>
      </div>
      ${timeline && screen.shows("transport") ? transport(session.player, timeline, language) : nothing}
    </section>`;
}

function pointChooser(screen: Screen) {
  const { text } = screen.language;
  const size = screen.session.reply?.data?.size ?? 1;
  const point = Math.min(screen.course.settings.point, size);
  return html`<p class="point help"><span>${text.point.label} <var>i</var> =</span>
    ${settingBox(screen, text.point.label, point, (value) => ({ point: value }))}<span>${text.point.hint}</span></p>`;
}

function arithmetic(screen: Screen, scene: Scene) {
  const lines = (list: string[]) => list.map((tex) => html`<div>${formula(`\\displaystyle ${tex}`)}</div>`);
  return html`
    ${scene.notes?.map((note) => html`<p class="note">${note}</p>`)}
    <div class="formulas" tabindex="0" role="group" aria-label=${screen.language.text.thisStep}>
      <div class="rule">${lines(scene.formulas)}</div>
      <div class="working">${lines(scene.working)}</div>
    </div>
    ${scene.selectsPoint ? pointChooser(screen) : nothing}
    <div class="actions">
      ${scene.actions?.map(({ label, patch }) => html`<button type="button" @click=${() => screen.change(patch)}>${label}</button>`)}
    </div>`;
}

function stepPanel(screen: Screen) {
  const { session, details: scene, language, course } = screen;
  const { text } = language;
  if (session.lacksData && !session.pending) {
    const { title, about, action } = text.own.missing;
    return html`<section class="panel step failed">
      <div role="status"><h2>${title}</h2> <p>${session.dataFault?.(text) ?? about}</p></div>
      <button type="button" class="primary" @click=${() => openImport(screen.dialogs)}>${action}</button>
    </section>`;
  }
  const { failure, data } = session.reply ?? {};
  const heading = failure ? text.errors.title : (scene?.heading ?? text.loading);
  const status = failure ? explainFailure(failure, data, language) : scene?.status;
  const restore = () => screen.change({ lesson: course.id, data: course.data.id, points: course.settings.points });
  return html`
    <section class="panel step ${screen.outline("step")} ${failure || scene?.failed ? "failed" : ""}">
      <div role="status" class=${failure || screen.shows("status") ? "" : "unseen"}><h2>${heading}</h2> <p>${status}</p></div>
      ${failure && data ? html`<button type="button" @click=${restore}>${text.errors.restore}</button>` : nothing}
      ${scene && screen.shows("formulas") ? arithmetic(screen, scene) : nothing}
    </section>`;
}

function resultsPanel(screen: Screen) {
  const { details: scene, session, language, course } = screen;
  if (!scene || (course.settings.stage && guide(session)?.hidesResults(screen))) return nothing;
  const { units } = language.text.data;
  return html`
    <section class="panel results ${screen.outline("results")}">
      ${guard([scene], () => scene.tables.map(table))}
      <div class="side-plots">${plots(screen, scene.sidePlots, true)}</div>
      <p class="help">${session.reply?.data?.standardised ? units.standard : units.own}</p>
    </section>`;
}

function nextLesson({ course, language, session, shows }: Screen) {
  const next = LESSON_IDS[LESSON_IDS.indexOf(course.id) + 1];
  const go = async ({ target }: Event) => {
    const lab = (target as Element).closest(".lab");
    await session.visit(next);
    lab?.scrollIntoView();
  };
  return next && shows("nav")
    ? html`<p><button type="button" class="next" @click=${go}>${language.text.home.next(cardText(next, language.code).name)}</button></p>`
    : nothing;
}

function article(screen: Screen) {
  const { course, language, change } = screen;
  const run = (event: Event, name: string) => {
    change({ lesson: course.id, ...course.lesson.experiments[name] });
    (event.target as Element).closest(".lab")?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };
  return html`
    <article>
      <div class="prose">${guard([course.text], () => course.text.article.map((paragraph) => html`<p>${prose(paragraph)}</p>`))}${nextLesson(screen)}</div>
      <div class="experiments">
        <h2>${language.text.tryThis}</h2>
        ${Object.entries(course.text.experiments).map(
          ([name, { title, about }]) =>
            html`<button type="button" @click=${(event: Event) => run(event, name)}><strong>${title}</strong> <span>${about}</span></button>`,
        )}
      </div>
    </article>`;
}

/** The way back to own data that an example has put aside. It shows whatever the author has hidden. */
function wayBack({ session, course, language, shows }: Screen) {
  const { setAside, own } = session;
  const text = language.text.own.setAside;
  const traits = own.shelf.traitsOf(setAside?.data);
  // On a guided path, Free play is the way back.
  if (!traits || session.dataset || (course.settings.stage && shows("modes") && shows("title"))) return nothing;
  return html`<p class="banner aside">${fits(course.lesson, traits) ? text.example : text.noClasses}
    <button type="button" @click=${() => session.resume()}>${text.back}</button></p>`;
}

function modes({ course: { id, settings }, language, change, session }: Screen) {
  const text = language.text.study.modes;
  const now = settings.tab === "exercises" ? "exercises" : settings.stage ? "guide" : "lab";
  const free = { stage: undefined, guess: undefined };
  const patches = {
    lab: { ...free, tab: undefined },
    guide: { lesson: id, stage: 1 },
    exercises: { ...free, tab: "exercises" },
  };
  const go = (mode: typeof now) =>
    mode === "lab" && now !== "lab" && session.setAside?.lesson === id ? session.resume() : change(patches[mode]);
  return html`<div class="modes" role="group" aria-label=${text.label}>
    ${(["lab", "guide", "exercises"] as const).map((mode) => html`<button type="button" aria-pressed=${mode === now} @click=${() => go(mode)}>${text[mode]}</button>`)}
  </div>`;
}

function bench(screen: Screen) {
  const { course, drawing, shows } = screen;
  const part = (name: Part, render: (screen: Screen) => unknown) => (shows(name) ? render(screen) : nothing);
  // A failure must be explained, whatever the author has hidden.
  const showsStep =
    shows("status") || shows("formulas") || Boolean(screen.session.reply?.failure) || screen.session.lacksData;
  const [left, right] = [
    shows("data") || shows("parameters"),
    showsStep || shows("results") || Boolean(drawing || course.settings.stage),
  ];
  return html`
    <div class="bench ${left ? "with-left" : ""} ${right ? "with-right" : ""}">
      ${stage(screen)}
      ${left ? html`<div class="left">${part("data", dataPanel)}${part("parameters", parametersPanel)}</div>` : nothing}
      ${right ? html`<div class="right">${course.settings.stage ? guide(screen.session)?.guideCard(screen) : nothing}${drawing ? editor(screen.session)?.editorTable(screen, drawing) : nothing}${showsStep ? stepPanel(screen) : nothing}${part("results", resultsPanel)}</div>` : nothing}
    </div>
    ${part("text", article)}`;
}

export function lessonPage(screen: Screen) {
  const { course, language, session, shows } = screen;
  return html`
    <div class=${shows("title") ? "title" : "unseen"}>
      <h1>${course.text.title}</h1> <p>${course.text.question}</p>
      ${shows("title") && shows("modes") ? modes(screen) : nothing}
    </div>
    ${course.problems.map((problem) => html`<p class="banner" role="alert">${explainProblem(problem, language)}</p>`)}
    ${course.settings.tab === "exercises" ? exerciseSheet(session)?.(screen) : [wayBack(screen), bench(screen)]}
    ${screen.dialogs.render(screen)}`;
}
