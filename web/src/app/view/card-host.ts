import { isOwn } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import type { RawSettings } from "../../base/settings/fields.ts";
import type { CardHost } from "../../features/exercises/card-state.ts";
import { hasTabs, type Shell } from "./screen.ts";

/** Data that a document brings joins the reader's own, as that of a link does. */
export function openInLab({ model, reveal }: Shell, settings: RawSettings, dataset?: Dataset): void {
  const { store } = model.own;
  if (dataset && isOwn(settings.data) && !store.get(settings.data)) {
    store.hold(settings.data, dataset, "link");
    void store.save(settings.data);
  }
  model.dispatch({ type: "example", lesson: settings.lesson, settings });
  reveal("top");
}

export function cardHost(shell: Shell, variant: number, datasetOf?: (id?: string) => Dataset | undefined): CardHost {
  const { model, language, style, dialogs } = shell;
  return {
    language,
    style,
    homework: model.homework,
    variant: model.homework.variant ?? variant,
    showDialog: (content) => dialogs.show(() => content),
    openLab: hasTabs(shell) ? (settings) => openInLab(shell, settings, datasetOf?.(settings.data)) : undefined,
  };
}
