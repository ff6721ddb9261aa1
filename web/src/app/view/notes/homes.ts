import type { Language } from "../../../base/text/index.ts";
import { titleOf } from "../../../features/notes/read-note.ts";
import { noteWords } from "../../../features/notes/words.ts";
import { select } from "../../../ui/controls/inputs.ts";
import type { Desk } from "./desk.ts";

/** A choice among the reader's documents. None stands for new notes. */
export function homeChoice(
  language: Language,
  desk: Desk,
  label: string,
  note: string | undefined,
  choose: (note?: string) => void,
) {
  const words = noteWords(language);
  const titles = desk.notebook.all.flatMap(({ id, source, deleted }) =>
    deleted ? [] : [[id, titleOf(source) || words.untitled]],
  );
  return select(label, { ...Object.fromEntries(titles), "": words.list.create }, note ?? "", (id) =>
    choose(id || undefined),
  );
}
