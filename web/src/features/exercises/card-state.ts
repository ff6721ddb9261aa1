import type { Lab } from "#api/lab.ts";
import type { Withheld } from "../../base/document/document.ts";
import { at } from "../../base/lists.ts";
import type { RawSettings } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";
import type { Style } from "../../plots/plot-chart.ts";
import type { DialogContent } from "../../ui/dialog.ts";
import { checked, type Entries, readEntries, saved, triesLeft, UNTRIED } from "./answering.ts";
import type { Homework } from "./homework.ts";
import { type Given, type Mark, mark } from "./marking.ts";
import type { Task } from "./task.ts";

/** What a problem on screen needs from its page. */
export interface CardHost {
  language: Language;
  style: Style;
  homework: Homework;
  variant: number;
  withheld?: Withheld;
  /** Set for the problem's author. */
  showsKey?: boolean;
  showDialog(content: DialogContent): void;
  openLab?(settings: RawSettings): void;
}

interface Judged {
  of: string;
  read: ReturnType<typeof readEntries>;
  marks: Mark[];
}

const lastJudged = new WeakMap<Task, Judged>();

/** A card is made for each render, and few of those follow a change to its answers. */
function judge(lab: Lab, task: Task, entries: Entries, given: Given): Judged {
  const of = JSON.stringify([entries, given]);
  if (lastJudged.get(task)?.of !== of)
    lastJudged.set(task, { of, read: readEntries(lab, task, entries), marks: mark(lab, task.parts, given) });
  return lastJudged.get(task) as Judged;
}

/** A task as one student has it: what is typed, what is recorded, and what can still be done. */
export class Card {
  readonly key: string;
  readonly result;
  readonly entries: Entries;
  readonly read: Judged["read"];
  readonly marks: Mark[];
  readonly text;

  constructor(
    readonly host: CardHost,
    readonly lab: Lab,
    readonly id: string,
    readonly task: Task,
  ) {
    const { homework, variant, language } = host;
    this.key = `${variant} ${id}`;
    this.text = language.text.study.exercises;
    this.result = homework.results[variant]?.[id] ?? UNTRIED;
    const { given = [] } = this.result;
    const recorded = task.parts.map(({ answer }, n) =>
      answer.map((_, box) => (given[n]?.length ? language.format.editable(at(given[n], box)) : "")),
    );
    const draft = this.takesAnswer ? homework.drafts.get(this.key) : undefined;
    this.entries = recorded.map((texts, n) =>
      this.isOpen(n) && draft?.entries[n]?.length === texts.length ? at(draft.entries, n) : texts,
    );
    ({ read: this.read, marks: this.marks } = judge(lab, task, this.entries, this.isMarked ? given : []));
  }

  get takesAnswer(): boolean {
    return this.result.state === "open" && !this.host.homework.locked;
  }

  get isMarked(): boolean {
    return this.host.withheld !== "marks" && !this.result.unchecked;
  }

  get showsWorking(): boolean {
    return this.result.state !== "open" && !this.host.withheld;
  }

  isOpen(part: number): boolean {
    return this.takesAnswer && triesLeft(this.task, this.result, part) > 0;
  }

  enter(part: number, texts: readonly string[]): void {
    const { homework, variant, withheld } = this.host;
    const entries = this.entries.with(part, texts).map((boxes) => [...boxes]);
    const { given, objections } = readEntries(this.lab, this.task, entries);
    const isSound = objections.length === 0;
    homework.setDraft(this.key, { entries, given, isSound });
    if (withheld === "marks") homework.record(variant, this.id, saved(this.lab, this.task, this.result, given));
  }

  check({ target }: Event): void {
    if (!this.takesAnswer) return;
    const { given, objections } = this.read;
    const isBlank = given.every((part) => part.length === 0);
    const [objection = isBlank ? ({ part: 0, box: 0, why: "number" } as const) : undefined] = objections;
    if (objection) {
      const parts = (target as Element).closest("section")?.querySelectorAll(".part");
      const box = parts?.[objection.part]?.querySelectorAll("input")[objection.box];
      box?.setCustomValidity(this.objection(objection));
      box?.reportValidity();
      return;
    }
    const { homework, variant } = this.host;
    homework.record(variant, this.id, checked(this.lab, this.task, this.result, given));
    homework.setDraft(this.key, undefined);
  }

  giveUp(): void {
    const { homework, variant } = this.host;
    if (this.takesAnswer) homework.record(variant, this.id, { ...this.result, state: "shown" });
  }

  objection({ part, why }: Card["read"]["objections"][number]): string {
    const { choices = 0 } = at(this.task.parts, part);
    const { text, format } = this.host.language;
    return why === "number" ? text.numberBox.notANumber : this.text.wrongKind[why](format.count(choices));
  }
}
