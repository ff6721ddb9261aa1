import { html, nothing } from "lit";
import type { Control } from "../controls/control.ts";
import { dataControls, dataPicker } from "../controls/data-picker.ts";
import { renderControls } from "../controls/render.ts";
import { CATALOGUE, DATA_IDS } from "../data/catalogue.ts";
import { setText } from "../data/names.ts";
import { fits } from "../settings/resolve.ts";
import type { Screen } from "./screen.ts";

function controlList(screen: Screen, controls: readonly Control[]) {
  const more = controls.filter((control) => control.more);
  return html`
    ${renderControls(
      screen,
      controls.filter((control) => !control.more),
    )}
    ${more.length > 0 ? html`<details><summary>${screen.language.text.more}</summary>${renderControls(screen, more)}</details>` : nothing}`;
}

export function dataPanel(screen: Screen) {
  const { session, course, language } = screen;
  const { text, format } = language;
  const data = session.reply?.data;
  const { name, about } = setText(text, course.data.id);
  const ids = DATA_IDS.filter((id) => fits(course.lesson, CATALOGUE[id]));
  return html`
    <section class="panel data" aria-label=${text.data.title}>
      <h2>${text.data.title}</h2>
      ${dataPicker(screen, ids, course.data.id, session.thumbnails)}
      <p class="help"><strong>${name}</strong>${data ? `, ${text.data.size(format.count(data.size))}` : nothing}. ${about}</p>
      ${data ? controlList(screen, dataControls(text, course.settings, data, course.lesson.oneFeature)) : nothing}
    </section>`;
}

export function parametersPanel(screen: Screen) {
  const { session, course, language } = screen;
  const { data, facts } = session.reply ?? {};
  const view = data && {
    settings: course.settings,
    data,
    facts,
    text: course.text,
    common: language.text,
    format: language.format,
  };
  return html`
    <section class="panel parameters" aria-label=${language.text.parameters}>
      <h2>${language.text.parameters}</h2>
      ${view ? controlList(screen, course.lesson.controls(view)) : nothing}
    </section>`;
}
