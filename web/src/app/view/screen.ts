import { applyPatch } from "../../base/settings/fields.ts";
import { resolve } from "../../base/settings/resolve.ts";
import { type Stage, stageAt } from "../../base/settings/rules.ts";
import { explainExpectation } from "../../base/text/explain.ts";
import type { Language } from "../../base/text/index.ts";
import type { Reply } from "../../engine/messages.ts";
import type { Drawing } from "../../features/own-data/editor.ts";
import { isDrawn } from "../../features/own-data/edits.ts";
import type { Action, Scene } from "../../lesson/lesson.ts";
import type { Style } from "../../plots/plot-chart.ts";
import type { Control, ControlHost } from "../../ui/controls/control.ts";
import type { DialogContent } from "../../ui/dialog.ts";
import type { Model, OpenLesson } from "../model.ts";

/** What to bring into view once a move has been drawn. */
export type Reveal = "top" | "plots" | "plots-if-hidden";

/** Plain values, so that a reload can carry one. */
export type DialogRequest = { name: "export" | "share" } | { name: "import"; source?: File | string };

/** What every part of the lab is drawn from. Features never see this: each is handed only what it needs. */
export interface Shell {
  model: Model;
  language: Language;
  style: Style;
  dialogs: {
    open(request: DialogRequest): void;
    /** Opens one that needs no download. */
    show(content: (screen: Screen) => DialogContent): void;
  };
  /** Whether the author has left a part or a control in. */
  shows(name: string): boolean;
  reveal(what: Reveal): void;
}

/** The same, with a lesson open. */
export interface Screen extends Shell, ControlHost {
  lesson: OpenLesson;
  /** For the main plots. */
  scene?: Scene;
  /** For all the rest. In a drag it is a moment behind. */
  details?: Scene;
  /** The stage of the guided path, if the reader is on it. */
  stage?: Stage;
  /** The points being edited, if any are. */
  drawing?: Drawing;
  /** The lesson's controls, as of a reply. */
  controls(reply?: Reply): Control[];
  /** Ways out of what has failed, if anything has. */
  mends: Action[];
}

export function visit({ model, reveal }: Shell, lesson?: string): void {
  model.dispatch({ type: "visit", lesson });
  reveal("top");
}

const scenes = new WeakMap<Reply, { language: Language; scene: Scene }>();

export function screenOf(shell: Shell, lesson: OpenLesson): Screen {
  const { model, language } = shell;
  const { answers, own, dataset } = model;
  const { rules, settings, sound } = lesson;
  const words = { text: lesson.text, common: language.text, format: language.format };
  const stage = settings.stage ? stageAt(rules, settings.stage) : undefined;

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
    stage,
    scene: sceneOf(answers.latest),
    details,
    mends: mends ?? [],
    drawing:
      own.editing && isDrawn(dataset) ? { dataset, own, language, reveal: () => shell.reveal("plots") } : undefined,
    controls: (reply = answers.latest) =>
      reply?.data ? lesson.lesson.controls({ settings, data: reply.data, facts: reply.facts, ...words }) : [],
    place: model.moves,
    outline: (name) => (stage?.watch === name ? "watched" : ""),
    change: (patch) => model.change(patch),
    accepts: (patch) => model.accepts(patch),
    objection(patch) {
      const problem = resolve(rules, applyPatch(sound, patch)).problems.find(({ name }) => name in patch);
      return problem && explainExpectation(problem, language);
    },
  };
}
