import type { OwnId } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { findId } from "../../base/data/ids.ts";
import { downloading } from "../../base/loader.ts";
import { applyPatch } from "../../base/settings/fields.ts";
import { fits } from "../../base/settings/rules.ts";
import { inTasks } from "../../base/tasks.ts";
import type { Exporter } from "../../features/export/export-dialog.ts";
import type { DataChooser } from "../../features/import/chooser.ts";
import type { Sharer } from "../../features/share/share-dialog.ts";
import { lessonOf } from "../../lessons/folders.ts";
import type { DialogContent, DialogFrame } from "../../ui/dialog.ts";
import type { DensityLabElement } from "../api.ts";
import type { Model } from "../model.ts";
import type { LabEvent } from "../state.ts";
import type { DialogRequest, LabShell, Screen } from "./screen.ts";

interface OpenDialog {
  /** Of one that is about a lesson. */
  content?(screen: Screen): DialogContent;
  /** Of one that any page can have. */
  shown?(shell: LabShell): DialogContent;
  /** The file or the text that it has been given. */
  source?(): File | string | undefined;
}

/** The lesson to offer for points that have no classes. */
const CLUSTERING_LESSON = "kmeans";

function chooser({ model, lesson, language, reading, shows }: Screen): DataChooser {
  const { own, homework } = model;
  const openForClustering = (data: OwnId) =>
    model.dispatch({ type: "example", lesson: CLUSTERING_LESSON, settings: { data } });
  return {
    language,
    own,
    inUse: lesson.data.id,
    suits: (traits) => fits(lesson.rules, traits),
    openForClustering: shows("nav") ? openForClustering : undefined,
    results: {
      canErase: homework.canErase || reading.latest !== undefined,
      erase() {
        homework.keeper?.erase?.();
        reading.erase();
      },
    },
  };
}

function exporter({ model: { answers }, lesson, language, style }: Screen, root: ParentNode): Exporter {
  const element = root.querySelector(".stage .plots:has(canvas)");
  return {
    language,
    lesson: lesson.id,
    offers: answers.latest?.offers ?? [],
    output: (wanted, signal) => answers.output(wanted, signal),
    progress: answers.progress,
    plots: element ? { element, background: style.palette.card } : undefined,
  };
}

function sharer({ model, lesson, language, controls }: Screen): Sharer {
  return {
    language,
    lesson: { id: lesson.id, title: lesson.text.title },
    settings: applyPatch(lesson.sound, model.clamped),
    hidden: lesson.settings.hide,
    dataset: model.dataset,
    controls: controls(),
    async exercises() {
      const { chosenSet, loadBank } = await downloading("exercises", import("../../lessons/exercises.ts"));
      const id = lessonOf(lesson.id);
      const bank = await downloading("exercises", loadBank([id], language.code));
      return chosenSet(bank, { ...lesson.settings, lesson: id });
    },
    preview(settings, dataset) {
      const lab = document.createElement("density-lab") as DensityLabElement & { model: Model };
      lab.inert = true;
      lab.model.open(settings, dataset);
      return lab;
    },
  };
}

/** Downloads a dialog, and gives a way to make it. */
async function load(
  request: DialogRequest,
  host: { renderRoot: ParentNode },
  dataset?: Dataset,
): Promise<(frame: DialogFrame) => OpenDialog> {
  if (request.name === "import") {
    const { ImportDialog } = await downloading("files", import("../../features/import/import-dialog.ts"));
    return (frame) => {
      const dialog = new ImportDialog(frame, request.source);
      return {
        content: (screen) => ({ title: screen.language.text.files.import.title, body: dialog.render(chooser(screen)) }),
        source: () => dialog.source,
      };
    };
  }
  if (request.name === "export") {
    const { ExportDialog } = await downloading("export", import("../../features/export/export-dialog.ts"));
    return (frame) => {
      const dialog = new ExportDialog(frame);
      return {
        content: (screen) => ({
          title: screen.language.text.files.export.title,
          body: dialog.render(exporter(screen, host.renderRoot)),
        }),
      };
    };
  }
  const { ShareDialog } = await downloading("share", import("../../features/share/share-dialog.ts"));
  // Its links need the id, and drawing cannot wait for it.
  if (dataset) await inTasks(findId(dataset));
  return (frame) => {
    const dialog = new ShareDialog(frame);
    return { content: (screen) => ({ title: screen.language.text.share.title, body: dialog.render(sharer(screen)) }) };
  };
}

/** Holds the one dialog that is open, and hands it the little that it needs of the lab. */
export class Dialogs {
  current?: OpenDialog;
  #asked?: DialogRequest;

  constructor(
    private readonly model: Model,
    private readonly host: { requestUpdate(): void; renderRoot: ParentNode },
  ) {
    // A link, Back or Forward leads away from what the dialog was about.
    model.addEventListener(
      "settings",
      (event) => (event as CustomEvent<LabEvent>).detail.type === "open" && this.closed(),
    );
  }

  /** The dialog that is open, or that could not be downloaded. */
  get request(): DialogRequest | undefined {
    const source = this.current?.source?.();
    if (source) return { name: "import", source };
    return this.current || this.model.errors.action ? this.#asked : undefined;
  }

  open(request: DialogRequest): void {
    const { model, host } = this;
    const frame: DialogFrame = {
      redraw: () => host.requestUpdate(),
      close: () => this.close(),
      attempt: (action) => model.attempt(action),
      isBusy: () => model.isBusy,
    };
    this.#asked = request;
    model.player.pause();
    model.attempt(async (signal) => {
      const make = await load(request, host, model.dataset);
      if (!signal.aborted) this.current = make(frame);
    });
  }

  show(shown: OpenDialog["shown"]): void {
    this.closed();
    this.current = { shown };
    this.host.requestUpdate();
  }

  content(shell: LabShell, screen?: Screen): DialogContent | undefined {
    return this.current?.shown?.(shell) ?? (screen && this.current?.content?.(screen));
  }

  close(): void {
    this.host.renderRoot.querySelector("dialog")?.close();
    this.closed();
  }

  /** Call this once the dialog element has closed, or has gone. */
  readonly closed = (): void => {
    if (!this.current && !this.#asked) return;
    this.current = this.#asked = undefined;
    this.model.attempt(undefined);
  };
}
