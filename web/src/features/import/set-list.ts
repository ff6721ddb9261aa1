import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { confirmingButton } from "../../ui/controls/confirming-button.ts";
import type { OwnId } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { fits } from "../../base/settings/resolve.ts";
import type { DialogFrame } from "../../ui/dialog.ts";
import type { Screen } from "../../app/view/screen.ts";
import { saveDataset } from "../files/save-copy.ts";
import type { Summary } from "../own-data/database.ts";

/** The lesson to offer for points that have no classes. */
export const CLUSTERING_LESSON = "kmeans";

const MOST_TITLE_LENGTH = 100;

/** All the reader's data sets, to open, rename, copy to a file and delete. */
export class SetList {
  /** Those deleted while the list has been open, which can still be put back. */
  readonly #deleted = new Map<OwnId, { dataset: Dataset; name: string; wasOpen: boolean }>();

  constructor(private readonly frame: DialogFrame) {}

  render(screen: Screen) {
    const { own, homework } = screen.session;
    const text = screen.language.text.own.list;
    const { list, persistent } = own.shelf;
    const restore = (id: OwnId, dataset: Dataset) => {
      own.keep(dataset, id);
      if (this.#deleted.get(id)?.wasOpen) own.open(id);
      this.#deleted.delete(id);
    };
    const forget = () => {
      this.#deleted.clear();
      homework.keeper?.erase?.();
      void own.delete();
    };
    const rows = repeat(
      list,
      ({ id }) => id,
      (summary) => this.#row(screen, summary),
    );
    return html`
      ${list.length > 0 ? html`<h3>${text.title}</h3><ul class="sets" aria-label=${text.title}>${rows}</ul>` : nothing}
      <div aria-live="polite">${[...this.#deleted].map(
        ([id, { dataset, name }]) =>
          html`<p>${text.deleted(name)} <button type="button" @click=${() => restore(id, dataset)}>${text.restore}</button></p>`,
      )}</div>
      ${persistent && list.length > 0 ? html`<p class="help">${text.lifetime}</p>` : nothing}
      ${persistent && (list.length > 0 || homework.canErase) ? html`<p>${confirmingButton(text.forget, text.really, forget)}</p>` : nothing}`;
  }

  #row({ session, course, language, shows, change }: Screen, summary: Summary) {
    const { id, title, drawn, size, features, labelled, saved } = summary;
    const { own } = session;
    const { format, text: common } = language;
    const text = common.own.list;
    const home = own.shelf.homeOf(id);
    const name = title ?? (drawn ? text.drawing : home === "page" ? text.supplied : text.unnamed);
    const date = saved && new Date(saved).toLocaleString(language.code, { dateStyle: "medium", timeStyle: "short" });
    const facts = [
      text.shape(format.count(size), format.count(features)),
      labelled ? "" : text.noClasses,
      home === "nowhere" ? text.notStored : date,
      id === course.data.id ? text.inUse : "",
    ];
    const suits = fits(course.lesson, summary);
    const open = () => {
      if (suits) own.open(id);
      else change({ lesson: CLUSTERING_LESSON, data: id });
      this.frame.close();
    };
    const rename = ({ target }: Event) => {
      const typed = (target as HTMLInputElement).value.trim();
      if (typed) void own.rename(id, typed);
      else (target as HTMLInputElement).value = name;
    };
    const withPoints = (action: (dataset: Dataset) => unknown) => async () => {
      const dataset = await own.shelf.fetch(id);
      if (dataset) await action(dataset);
    };
    const remove = (dataset: Dataset) => {
      this.#deleted.set(id, { dataset, name, wasOpen: id === course.data.id });
      return own.delete(id);
    };
    const button = (label: string, action: () => void) =>
      html`<button type="button" aria-label="${label}: ${name}" @click=${action}>${label}</button>`;
    return html`<li>
      <div>
        <input type="text" aria-label=${text.rename(name)} title=${text.rename(name)} maxlength=${MOST_TITLE_LENGTH} ?readonly=${home === "page"} .value=${name} @change=${rename} />
        <p class="help">${facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="actions">
        ${suits || shows("nav") ? button(suits ? text.open : common.own.toClustering, open) : nothing}
        ${button(common.own.saveCopy, withPoints(saveDataset))}
        ${home === "page" ? nothing : button(text.delete, withPoints(remove))}
      </div>
    </li>`;
  }
}
