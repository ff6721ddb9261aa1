import { html, nothing } from "lit";
import type { Lab } from "#api/lab.ts";
import { total } from "../../base/lists.ts";
import { allInOrder, downloading, type Load } from "../../base/loader.ts";
import { type Bank, chosenSet, exerciseIds, loadBank, type SetChoice } from "../../lessons/exercises.ts";
import { cardText, LESSON_IDS } from "../../lessons/index.ts";
import type { SettingHost } from "../../ui/controls/control.ts";
import { checkbox } from "../../ui/controls/inputs.ts";
import { settingBox } from "../../ui/controls/number-box.ts";
import { taskCard } from "./card.ts";
import type { CardHost } from "./card-state.ts";
import { creditFor } from "./homework.ts";
import { keepingNote } from "./keeping-note.ts";
import { downloadVariants } from "./print.ts";
import { printingRow } from "./printing-row.ts";
import { fromBank, loadMarker, type Task } from "./task.ts";

/** What the Exercises tab needs from the lab. */
export interface SheetHost extends SettingHost, CardHost, SetChoice {
  shows(part: "variant" | "lecturer"): boolean;
  attempt(action: Load<void>): void;
  /** Makes an assignment of these exercises. Missing where there are no notes to keep it in. */
  assign?(ids: string[]): void;
}

export class Sheet {
  readonly #tasks = new Map<string, Task>();

  constructor(
    private readonly lab: Lab,
    private readonly bank: Bank,
  ) {}

  page(host: SheetHost) {
    const { homework, language, variant, shows, attempt } = host;
    const { format } = language;
    const text = language.text.study.exercises;
    const results = homework.results[variant] ?? {};
    const chosen = chosenSet(this.bank, host);
    const ids = chosen.filter((id) => this.bank.has(id));
    const unknown = chosen.filter((id) => !this.bank.has(id));
    // Work on an exercise that has left the lesson's own set is still there to see.
    const earlier = host.exercises ? [] : exerciseIds(this.bank, host.lesson).filter((id) => results[id]);
    const solved = total(ids.map((id) => creditFor(results[id])));
    return html`<div class="sheet">
      ${unknown.length > 0 ? html`<p class="banner" role="alert">${text.unknown(unknown.join(", ").slice(0, 80))}</p>` : nothing}
      <div class="variant">
        <span>${text.variant}</span>
        ${shows("variant") ? settingBox(host, text.variant, variant, (value) => ({ variant: value })) : html`<strong>${variant}</strong>`}
        <span role="status">${text.score(format.editable(solved, 3), format.count(ids.length))}</span>
      </div>
      <p class="help">${text.about}</p>
      ${keepingNote(homework, language, attempt)}
      ${[...new Set([...ids, ...earlier])].map((id, n) => this.#card(host, id, n))}
      ${shows("lecturer") ? this.#forLecturers(host, ids) : nothing}
    </div>`;
  }

  #card(host: SheetHost, id: string, n: number) {
    const { language, variant } = host;
    const key = `${variant} ${id}`;
    const task = this.#tasks.get(key) ?? (fromBank(this.lab, this.bank, id, language)?.pose({ variant }) as Task);
    this.#tasks.set(key, task);
    return taskCard(host, this.lab, id, task, html`<h2>${n + 1}. ${task.title}</h2>`);
  }

  #forLecturers({ language, change, attempt, assign }: SheetHost, ids: string[]) {
    const { lab, bank } = this;
    const text = language.text.study.exercises;
    const tick = (id: string) =>
      checkbox(`${bank.get(id)?.text.title}${bank.get(id)?.spare ? ` (${text.spare})` : ""}`, ids.includes(id), (on) =>
        change({ exercises: [...bank.keys()].filter((other) => (other === id ? on : ids.includes(other))) }),
      );
    const problems = () => ids.flatMap((id) => fromBank(lab, bank, id, language) ?? []);
    const print = (count: number) =>
      attempt((signal) => downloadVariants({ problems: problems(), count }, language, signal));
    return html`<details class="panel"><summary>${text.lecturers}</summary>
      <p class="help">${text.lecturersHelp}</p>
      ${LESSON_IDS.map((lesson) => html`<fieldset><legend><strong>${cardText(lesson, language.code).name}</strong></legend>${exerciseIds(bank, lesson).map(tick)}</fieldset>`)}
      ${assign ? html`<p><button type="button" class="primary" @click=${() => assign(ids)}>${text.assign}</button></p>` : nothing}
      ${printingRow(language, () => change({}), print)}
    </details>`;
  }
}

export async function loadSheet(language: string): Promise<Sheet> {
  return new Sheet(...(await allInOrder([loadMarker(), downloading("exercises", loadBank(LESSON_IDS, language))])));
}
