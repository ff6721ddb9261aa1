import type { Host } from "../../ui/controls/number-box.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import type { Reply } from "../../engine/messages.ts";
import type { Scene } from "../../lesson/lesson.ts";
import { isDrawn } from "../../features/own-data/edits.ts";
import type { Style } from "../../plots/plot-chart.ts";
import { applyPatch } from "../../base/settings/fields.ts";
import { resolve } from "../../base/settings/resolve.ts";
import type { Language } from "../../base/text/index.ts";
import type { Dialogs } from "../../ui/dialog.ts";
import { explainExpectation } from "../../base/text/explain.ts";
import { guide } from "./on-demand.ts";
import type { Course, Session } from "../model.ts";

/** Everything that the parts of a lesson's page are drawn from. */
export interface Screen extends Host {
  session: Session;
  course: Course;
  /** For the main plots. */
  scene?: Scene;
  /** For all the rest. In a drag it is a moment behind. */
  details?: Scene;
  style: Style;
  /** The points being edited, if any are. */
  drawing?: Dataset;
  dialogs: Dialogs;
  /** Whether the author has left a part or a control in. */
  shows(name: string): boolean;
}

const scenes = new WeakMap<Reply, { language: Language; scene: Scene }>();

/** A scene is made once for each reply, so that its plots are not drawn again when only a control has moved. */
function sceneOf(reply: Reply | undefined, { lesson, text }: Course, language: Language): Scene | undefined {
  if (!reply?.facts || !reply.data) return undefined;
  if (scenes.get(reply)?.language !== language) {
    const { facts, data, request } = reply;
    const scene = lesson.scene({
      settings: request.settings,
      data,
      facts,
      text,
      common: language.text,
      format: language.format,
    });
    scenes.set(reply, { language, scene });
  }
  return scenes.get(reply)?.scene;
}

export function screenOf(session: Session, course: Course, language: Language, style: Style, dialogs: Dialogs): Screen {
  const screen: Screen = {
    outline: (name) => (course.settings.stage && guide(session)?.watched(screen) === name ? "watched" : ""),
    session,
    course,
    language,
    style,
    dialogs,
    shows: (name) => !course.settings.hide.includes(name),
    drawing: session.own.editing && isDrawn(session.dataset) ? session.dataset : undefined,
    scene: sceneOf(session.reply, course, language),
    details: sceneOf(session.answers.steady.value, course, language),
    change: (patch) => session.change(patch),
    objection(patch) {
      const problem = resolve(course.lesson, applyPatch(course.raw, patch)).problems.find(({ name }) => name in patch);
      return problem && explainExpectation(problem, language);
    },
  };
  return screen;
}
