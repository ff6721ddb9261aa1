import { setText } from "../../../base/data/names.ts";
import { LIMITS } from "../../../base/document/document.ts";
import { total } from "../../../base/lists.ts";
import { labSettings } from "../../../base/settings/common.ts";
import { applyPatch, type RawSettings } from "../../../base/settings/fields.ts";
import { writeLink } from "../../../base/settings/link.ts";
import { asSentence } from "../../../base/text/explain.ts";
import { hasSteps } from "../../../base/timeline.ts";
import { appended, fenced, freshName, type Head, literal, removed, rewritten } from "../../../features/notes/edits.ts";
import { dataIdsIn, MOST_NUMBERS } from "../../../features/notes/file.ts";
import { readNote, titleOf } from "../../../features/notes/read-note.ts";
import { blankNote, noteWords } from "../../../features/notes/words.ts";
import type { Screen } from "../screen.ts";
import { editBlock } from "./block-tools.ts";
import type { Desk, Notice } from "./desk.ts";
import { figureControls } from "./figure-parts.ts";

// The state of a lab, written into the notes.

const MOST_SLIDERS = 3;

/** The settings of the frame on screen. */
export const presentState = ({ lesson, model }: Screen): RawSettings =>
  applyPatch(labSettings(applyPatch(lesson.sound, model.clamped)), { points: undefined });

/** What a figure of this lab shows until its author chooses otherwise. */
function usualParts(screen: Screen): Head {
  const { model, scene, language } = screen;
  const plots = scene?.plots.map(({ id }) => id) ?? [];
  const sliders = figureControls(screen.controls())
    .filter(([name, { kind, more }]) => kind === "slider" && !more && screen.shows(name))
    .slice(0, MOST_SLIDERS);
  const ofRepeat = model.repeat.view?.plots(language).map(({ id }) => id) ?? [];
  const show = model.repeat.isOpen
    ? [...new Set(["repeat", ...ofRepeat, ...plots])].slice(0, 2).concat("repeat-status")
    : [...plots.slice(0, 3), ...(hasSteps(screen.model.timeline) ? ["transport"] : []), "status", "rule", "working"];
  return { show: show.join(", "), controls: sliders.map(([name]) => name).join(", ") };
}

/** The settings with own data under the id of the document's copy. Nothing, and a notice, if there is no room for it. */
async function withData(
  { model: { dataset }, language }: Screen,
  desk: Desk,
  note: string | undefined,
  settings: RawSettings,
) {
  if (!dataset) return settings;
  const { notebook } = desk;
  const known = dataIdsIn(notebook.get(note)?.source ?? "");
  await notebook.data.fetch(known);
  const others = known.filter((id) => id !== settings.data).map((id) => desk.datasetOf(id)?.points.values.length ?? 0);
  if (total(others) + dataset.points.values.length <= MOST_NUMBERS)
    return { ...settings, data: await notebook.data.keep(dataset) };
  desk.say({ isFault: true, words: ({ notices }) => notices.tooMuchData(language.format.count(MOST_NUMBERS)) });
}

interface Addition {
  kind: "figure" | "problem";
  /** With none, new notes are begun. */
  note: string | undefined;
  settings: RawSettings;
  head: Head;
  body: string;
}

/** Whether there was room for it. */
export async function addBlock(screen: Screen, desk: Desk, { kind, note: wanted, settings, head, body }: Addition) {
  const { language, lesson } = screen;
  const { notebook } = desk;
  const kept = await withData(screen, desk, wanted, settings);
  if (!kept) return false;
  const note = wanted ?? notebook.create(blankNote(language));
  const before = notebook.get(note)?.source ?? "";
  const name = freshName(before, kind, lesson.id.replace(".", "-"));
  const after = appended(
    before,
    fenced(`${kind} ${name}`, { title: head.title, settings: writeLink(kept), ...head }, body),
  );
  const blockName = `${kind === "figure" ? "fig" : kind}-${name}`;
  const blocks = readNote(after).blocks.filter((block) => block.kind === kind);
  const title = titleOf(before) || noteWords(language).untitled;
  if (!blocks.some((block) => "name" in block && block.name === blockName)) {
    const [figures, problems, characters] = [LIMITS.figure, LIMITS.problem, LIMITS.characters].map(
      language.format.count,
    );
    desk.say({
      isFault: true,
      words: ({ notices }) => notices.full(title, `${figures}`, `${problems}`, `${characters}`),
    });
    return false;
  }
  const moveTo = async (other: string | undefined) => {
    if (!(await addBlock(screen, desk, { kind, note: other, settings, head, body }))) return;
    const target = notebook.latest;
    editBlock(desk, note, blockName, removed);
    // The next figure goes there too.
    if (target) notebook.write(target.id, target.source);
  };
  desk.edit(note, () => after, {
    words: ({ notices }) => notices.added[kind](language.format.count(blocks.length), title),
    added: { note, name: blockName, isFigure: kind === "figure", moveTo },
  });
  return true;
}

function usualCaption({ model, lesson, language }: Screen): string {
  const data = model.dataset?.title ?? setText(language.text, lesson.data.id).name;
  return noteWords(language).caption(asSentence(lesson.text.title), literal(data));
}

export const addFigure = (screen: Screen, desk: Desk) =>
  addBlock(screen, desk, {
    kind: "figure",
    note: desk.notebook.latest?.id,
    settings: presentState(screen),
    head: usualParts(screen),
    body: usualCaption(screen),
  });

/** What it shows stays, unless it is now of another kind of lab. If the figure has gone meanwhile, it is added anew. */
export async function updateFigure(screen: Screen, desk: Desk): Promise<void> {
  const [note = "", name = ""] = screen.lesson.settings.editing?.split("/") ?? [];
  const own = desk.notebook.get(note);
  const old = readNote(own?.source ?? "").blocks.find((block) => block.kind === "figure" && block.name === name);
  if (!own || old?.kind !== "figure") {
    screen.change({ editing: undefined });
    await addFigure(screen, desk);
    return;
  }
  const settings = await withData(screen, desk, note, presentState(screen));
  if (!settings) return;
  const isSameKind =
    old.settings.lesson === settings.lesson && Boolean(old.settings.repeat) === Boolean(settings.repeat);
  const head = { settings: writeLink(settings), ...(!isSameKind && { ...usualParts(screen), until: undefined }) };
  const notice: Notice = { words: ({ notices }) => notices.updated };
  desk.show(note, undefined, name);
  editBlock(desk, note, name, (source, block) => rewritten(source, block, head), notice);
}
