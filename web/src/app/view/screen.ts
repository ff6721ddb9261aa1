import { type PredictedFigure, stagesOf } from "../../base/document/document.ts";
import { applyPatch } from "../../base/settings/fields.ts";
import { resolve } from "../../base/settings/resolve.ts";
import { stageAt } from "../../base/settings/rules.ts";
import { explainExpectation } from "../../base/text/explain.ts";
import type { Language } from "../../base/text/index.ts";
import type { Reply } from "../../engine/messages.ts";
import type { Drawing } from "../../features/own-data/editor.ts";
import { isDrawn } from "../../features/own-data/edits.ts";
import type { Reading } from "../../features/reading/reading.ts";
import type { Action, Scene } from "../../lesson/lesson.ts";
import { rulesOf } from "../../lessons/index.ts";
import type { Style } from "../../plots/plot-chart.ts";
import type { Control, ControlHost } from "../../ui/controls/control.ts";
import type { DialogContent } from "../../ui/dialog.ts";
import type { Model, OpenLesson } from "../model.ts";
import type { Tab } from "../state.ts";

/** What to bring into view once a move has been drawn. */
export type Reveal = "top" | "top-if-hidden" | "plots" | "plots-if-hidden";

/** Plain values, so that a reload can carry one. */
export type DialogRequest = { name: "export" | "share" } | { name: "import"; source?: File | string };

/** What plots and controls are drawn from, in a lab and in a figure. */
export interface LabShell {
  model: Model;
  language: Language;
  style: Style;
  dialogs: {
    /** Opens one that needs no download. */
    show(content: (shell: LabShell) => DialogContent): void;
  };
}

/** What the rest of the page can ask of the notes. */
export interface NoteActions {
  addFigure(screen: Screen): Promise<void>;
  updateFigure(screen: Screen): Promise<void>;
  makeProblem(screen: Screen): Promise<void>;
  assign(exercises: readonly string[]): void;
  copyChapter(lesson: string): Promise<void>;
}

/** What every part of the page is drawn from. Features never see this: each is handed only what it needs. */
export interface Shell extends LabShell {
  dialogs: LabShell["dialogs"] & { open(request: DialogRequest): void; close(): void };
  /** Downloads the notes, and does something with them. Missing where there are none. */
  withNotes?(action: (notes: NoteActions) => unknown): void;
  reading: Reading;
  /** Only a lab that is the whole page has an address. */
  ownsPage: boolean;
  isPrinting: boolean;
  /** Whether the author has left a part or a control in. */
  shows(name: string): boolean;
  reveal(what: Reveal): void;
  redraw(): void;
}

/** The same, with a lesson open. */
export type Screen<S extends LabShell = Shell> = S & LessonScreen;

interface LessonScreen extends ControlHost {
  lesson: OpenLesson;
  /** For the main plots. */
  scene?: Scene;
  /** For all the rest. In a drag it is a moment behind. */
  details?: Scene;
  /** The prediction that a link's `stage` asks in the lab. */
  question?: PredictedFigure;
  /** The lesson's controls, as of a reply. */
  controls(reply?: Reply): Control[];
  /** Ways out of what has failed, if anything has. */
  mends: Action[];
}

export function visit({ model, reveal }: Shell, lesson?: string, tab?: Tab, section?: string): void {
  model.dispatch({ type: "visit", lesson, tab, section });
  if (!section) reveal("top");
}

export const hasTabs = ({ shows }: Shell) => shows("title") && shows("modes");

/** A lesson opens at its chapter, unless the reader is at work in a lab, or the author has left no way from one to the other. */
export function openLesson(shell: Shell, lesson: string): void {
  const { mode, state } = shell.model;
  const isBrowsing = mode === "glossary" || (mode !== "notes" && !rulesOf(state.settings.lesson));
  const { finished, section } = shell.reading.places[lesson] ?? {};
  if (isBrowsing && hasTabs(shell)) visit(shell, lesson, "read", finished ? undefined : section);
  else visit(shell, lesson, mode === "read" ? "read" : "lab");
}

/** The points being edited, if any are. */
export function drawingOf({ model: { own, dataset }, language, reveal }: Shell): Drawing | undefined {
  return own.editing && isDrawn(dataset) ? { dataset, own, language, reveal: () => reveal("plots") } : undefined;
}

const scenes = new WeakMap<Reply, { language: Language; scene: Scene }>();

export function screenOf<S extends LabShell>(shell: S, lesson: OpenLesson): Screen<S> {
  const { model, language } = shell;
  const { answers } = model;
  const { rules, settings, sound } = lesson;
  const words = { text: lesson.text, common: language.text, format: language.format };
  const stages = lesson.chapter && settings.tab === "lab" ? stagesOf(lesson.chapter) : [];

  /** A scene is made once for each reply, so that its plots are not drawn again when only a control has moved. */
  function sceneOf(reply?: Reply): Scene | undefined {
    if (!reply?.facts || !reply.data) return undefined;
    const { facts, data, request } = reply;
    if (scenes.get(reply)?.language !== language)
      scenes.set(reply, {
        language,
        scene: lesson.lesson.scene({ settings: request.settings, data, facts, ...words }),
      });
    return scenes.get(reply)?.scene;
  }

  const { failure, data } = answers.latest ?? {};
  const details = sceneOf(answers.steady.value);
  const mends = failure ? data && lesson.lesson.mends?.({ settings, data, ...words }, failure) : details?.mends;
  return {
    ...shell,
    lesson,
    question: stageAt(stages, settings.stage ?? 1),
    scene: sceneOf(answers.latest),
    details,
    mends: mends ?? [],
    controls: (reply = answers.latest) =>
      reply?.data ? lesson.lesson.controls({ settings, data: reply.data, facts: reply.facts, ...words }) : [],
    place: model.moves,
    change: (patch) => model.change(patch),
    accepts: (patch) => model.accepts(patch),
    objection(patch) {
      const problem = resolve(rules, applyPatch(sound, patch)).problems.find(({ name }) => name in patch);
      return problem && explainExpectation(problem, language);
    },
  };
}
