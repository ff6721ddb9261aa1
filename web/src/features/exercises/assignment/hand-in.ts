import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Document, problemsOf } from "../../../base/document/document.ts";
import { plainText } from "../../../base/document/markdown.ts";
import { total } from "../../../base/lists.ts";
import type { Load } from "../../../base/loader.ts";
import type { Language } from "../../../base/text/index.ts";
import { confirmingButton } from "../../../ui/controls/confirming-button.ts";
import { numberBox } from "../../../ui/controls/number-box.ts";
import { download, fileName } from "../../../ui/download.ts";
import { creditFor, type Homework, MOST_VARIANTS } from "../homework.ts";
import { problemId, resultId } from "../identity.ts";
import { keepingNote } from "../keeping-note.ts";
import { MOST_NAME_LENGTH, writeAnswers } from "./answers-file.ts";
import type { Student } from "./student.ts";
import { assignmentWords } from "./words.ts";

/** What a student's side of an assignment needs from its page. */
export interface StudentHost {
  language: Language;
  homework: Homework;
  document: Document;
  student: Student;
  setStudent(student: Student): void;
  attempt(action: Load<void>): void;
}

/** For each assignment, the file that was last saved and the work that it held. */
const handedIn = new Map<number | undefined, { file: string; work: string }>();

/** What is typed counts, whether or not it has been checked, for as long as its problem is open. */
function workOf({ homework, document, student }: StudentHost) {
  const variant = homework.variant ?? student.variant;
  return problemsOf(document).map((block) => {
    const id = resultId(block, document.seed);
    const result = homework.results[variant]?.[id];
    const draft = (result?.state ?? "open") === "open" ? homework.drafts.get(`${variant} ${id}`) : undefined;
    return {
      id: problemId(block),
      result,
      given: draft?.given ?? result?.given ?? [],
      isSound: draft?.isSound ?? true,
    };
  });
}

/** Above the problems: which variant this is, and what becomes of the answers. */
export function variantPanel(host: StudentHost) {
  const { language, homework, document, student, setStudent, attempt } = host;
  const { format, text: common } = language;
  const text = assignmentWords(language);
  const { variant: label, score } = common.study.exercises;
  const work = workOf(host);
  const solved = total(work.map(({ result }) => (result?.unchecked ? 0 : creditFor(result))));
  const choose = (variant: number) => {
    if (!Number.isInteger(variant) || variant < 1 || variant > MOST_VARIANTS)
      return common.errors.setting.whole("1", format.count(MOST_VARIANTS));
    setStudent({ ...student, variant });
  };
  return html`<div class="assignment">
    <p class="variant"><span>${label}</span>
      ${homework.variant ? html`<strong>${homework.variant}</strong>` : numberBox(language, label, student.variant, choose)}
      ${document.withheld === "marks" ? nothing : html`<strong role="status">${score(format.editable(solved, 3), format.count(work.length))}</strong>`}</p>
    <p class="help">${common.study.exercises.about} ${homework.variant ? "" : text.ownVariant} ${document.withheld ? text.withheld[document.withheld] : ""}</p>
    ${keepingNote(homework, language, attempt)}
  </div>`;
}

function leftToDo(host: StudentHost) {
  const { language } = host;
  const text = assignmentWords(language);
  const work = workOf(host);
  const numbersOf = (isSo: (one: (typeof work)[number]) => boolean) =>
    work.flatMap((one, n) => (isSo(one) ? language.format.count(n + 1) : [])).join(", ");
  const unfinished = numbersOf(({ given }) => given.length === 0 || given.some((part) => part.length === 0));
  const unread = numbersOf(({ isSound }) => !isSound);
  return html`<p>${unfinished ? text.unfinished(unfinished) : text.allAnswered}
    ${unread ? html`<strong class="tone-alert">${text.unread(unread)}</strong>` : nothing}</p>`;
}

/** A course system takes each checked answer itself. Where none is checked, it is told the marks only at the end. */
function toCourseSystem(host: StudentHost, variant: number) {
  const { language, homework, document } = host;
  if (document.withheld !== "marks") return nothing;
  const text = assignmentWords(language);
  const ids = problemsOf(document).map((block) => resultId(block, document.seed));
  const isOpen = workOf(host).some(({ result }) => (result?.state ?? "open") === "open");
  const close = confirmingButton(text.handIn, text.course.really, () => homework.close(variant, ids));
  return html`<section class="panel hand-in" aria-label=${text.handIn}>
    ${isOpen && !homework.locked ? html`${leftToDo(host)}<div class="actions">${close}</div>` : nothing}
    <p aria-live="polite"><strong>${isOpen ? text.course.open : text.course.closed}</strong></p>
  </section>`;
}

/** Under the problems. */
export function handInPanel(host: StudentHost) {
  const { language, homework, document, student, setStudent } = host;
  const { seed } = document;
  if (homework.variant) return toCourseSystem(host, homework.variant);
  if (!seed) return nothing;
  const text = assignmentWords(language);
  const answers = Object.fromEntries(workOf(host).map(({ id, given }) => [id, given]));
  const name = student.name.trim();
  const now = JSON.stringify([student.variant, name, answers]);
  const last = handedIn.get(seed);

  const handIn = ({ target }: Event) => {
    const box = (target as Element).closest("section")?.querySelector("input") as HTMLInputElement;
    box.setCustomValidity(name ? "" : text.needsName);
    if (!box.reportValidity()) return;
    const title = plainText(document.title);
    const file = `${fileName(`${name} - ${title}`)}.json`;
    const time = new Date().toISOString();
    download(file, writeAnswers({ title, seed, name, variant: student.variant, time, answers }), "application/json");
    handedIn.set(seed, { file, work: now });
    setStudent(student);
  };
  const type = ({ target }: Event) => {
    (target as HTMLInputElement).setCustomValidity("");
    setStudent({ ...student, name: (target as HTMLInputElement).value });
  };
  return html`<section class="panel hand-in" aria-label=${text.handIn}>
    ${leftToDo(host)}
    <div class="actions">
      <label class="field">${text.name}<input type="text" autocomplete="name" maxlength=${MOST_NAME_LENGTH} .value=${live(student.name)} @input=${type} /></label>
      <button type="button" class="primary" @click=${handIn}>${text.handIn}</button>
    </div>
    <p aria-live="polite">${!last ? text.howToHandIn : last.work === now ? html`<strong>${text.saved(last.file)}</strong>` : html`<strong class="tone-alert">${text.changedSince}</strong>`}</p>
  </section>`;
}
