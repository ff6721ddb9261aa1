import { html, nothing } from "lit";
import type { Control } from "../../ui/controls/control.ts";
import { dataControls, dataPicker } from "./data-picker.ts";
import { renderControls } from "../../ui/controls/render.ts";
import { isOwn } from "../../base/data/catalogue.ts";
import { axisLabel, setText } from "../../base/data/names.ts";
import { blank, copyOfShown, isDrawn } from "../../features/own-data/edits.ts";
import { undoButtons } from "../../features/own-data/undo-buttons.ts";
import { fits, fittingSets } from "../../base/settings/resolve.ts";
import { lineList } from "../../base/text/explain.ts";
import { openImport } from "./open-dialogs.ts";
import type { Screen } from "./screen.ts";

function controlList(screen: Screen, all: readonly Control[]) {
  const controls = all.filter(({ name }) => screen.shows(name));
  const more = controls.filter((control) => control.more);
  return html`
    ${renderControls(
      screen,
      controls.filter((control) => !control.more),
    )}
    ${more.length > 0 ? html`<details><summary>${screen.language.text.more}</summary>${renderControls(screen, more)}</details>` : nothing}`;
}

/** Drawing begins from the points on screen, so that one can change a known set as well as start afresh. */
function ownDataButtons(screen: Screen) {
  const { session, language, dialogs } = screen;
  const { own, dataset } = session;
  const { text } = language;
  const shown = session.reply?.data;
  const draw = () => {
    if (isDrawn(dataset)) own.set({ editing: true });
    else if (shown)
      own.draw(
        copyOfShown(
          shown,
          shown.axes.map((axis) => axisLabel(text, shown, axis)),
        ),
        shown.features.length <= 2,
      );
    else own.draw(blank(2), false);
  };
  return html`<div class="actions">
    <button type="button" @click=${() => openImport(dialogs)}>${text.own.load}</button>
    ${screen.drawing ? nothing : html`<button type="button" @click=${draw}>${isDrawn(dataset) ? text.own.edit : text.own.draw}</button>`}
    ${!screen.drawing && (own.canUndo || own.canRedo) ? undoButtons(screen) : nothing}
  </div>`;
}

/** Where own data is kept, with a way to keep it for good. */
function whereKept({ session, course, language: { text } }: Screen) {
  const { dataset, own } = session;
  if (!dataset || !isOwn(course.data.id)) return nothing;
  const home = own.shelf.homeOf(course.data.id);
  const save = () =>
    session.waitFor(import("../../features/files/save-copy.ts").then(({ saveDataset }) => saveDataset(dataset)));
  const offer = html`<button type="button" class="link" @click=${save}>${text.own.saveCopy}</button>`;
  if (home === "nowhere") return html`<p class="note" role="alert">${text.own.homes.nowhere} ${offer}</p>`;
  const words = text.own.homes[home === "browser" && parent !== self ? "frame" : home];
  return html`<div class="kept"><p class="help">${words} ${offer}</p></div>`;
}

function provenance({ session, course, language: { text, format } }: Screen) {
  const { title, leftOut } = session.dataset ?? {};
  const { name, about } = setText(text, course.data.id);
  const size = session.reply?.data?.size;
  const gaps = leftOut?.count
    ? text.files.import.leftOut(format.count(leftOut.count), lineList(leftOut.lines, leftOut.count))
    : "";
  return html`<p class="help"><strong>${title ?? name}</strong>${size ? `, ${text.data.size(format.count(size))}` : nothing}. ${about} ${gaps}</p>`;
}

export function dataPanel(screen: Screen) {
  const { session, course, language } = screen;
  const { text } = language;
  const { shelf } = session.own;
  const data = session.reply?.data;
  const own = session.dataset ? course.data.id : shelf.latest;
  const ids = [...fittingSets(course.lesson), ...(own && fits(course.lesson, shelf.traitsOf(own)) ? [own] : [])];
  return html`
    <section class="panel data" aria-label=${text.data.title}>
      <h2>${text.data.title}</h2>
      ${dataPicker(screen, ids, course.data.id, session.answers.thumbnails)}
      ${provenance(screen)}
      ${whereKept(screen)}
      ${ownDataButtons(screen)}
      ${data ? controlList(screen, dataControls(text, course.settings, data, course.lesson.oneFeature)) : nothing}
    </section>`;
}

export function lessonControls({ session, course, language }: Screen, reply = session.reply): Control[] {
  const { data, facts } = reply ?? {};
  return data
    ? course.lesson.controls({
        settings: course.settings,
        data,
        facts,
        text: course.text,
        common: language.text,
        format: language.format,
      })
    : [];
}

export function parametersPanel(screen: Screen) {
  const { parameters } = screen.language.text;
  // Dozens of number boxes are too slow to set at every frame of a drag.
  const steady = lessonControls(screen, screen.session.answers.steady.value);
  const controls = lessonControls(screen).map(
    (control) => steady.find(({ kind, name }) => kind === "numbers" && name === control.name) ?? control,
  );
  return html`<section class="panel parameters" aria-label=${parameters}><h2>${parameters}</h2>${controlList(screen, controls)}</section>`;
}
