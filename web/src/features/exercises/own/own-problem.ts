import { builtInTraits } from "../../../base/data/catalogue.ts";
import { axisLabels, className } from "../../../base/data/names.ts";
import type { ShownData } from "../../../base/data/view.ts";
import { type OwnProblem, type ProblemBlock, TABLES } from "../../../base/document/document.ts";
import { at } from "../../../base/lists.ts";
import { downloading } from "../../../base/loader.ts";
import type { RawSettings } from "../../../base/settings/fields.ts";
import { type Language, loadLanguage } from "../../../base/text/index.ts";
import type { View } from "../../../lesson/lesson.ts";
import { loadLesson, rulesOf } from "../../../lessons/index.ts";
import type { Table } from "../../../ui/table.ts";
import { ProblemFault, problemId } from "../identity.ts";
import type { Key } from "../marking.ts";
import { type Problem, type Task, USUAL_TRIES } from "../task.ts";
import { type Draw, seedOf } from "../variants.ts";
import { type Quantity, sourcesOf } from "./quantities.ts";

/** How many samples a variant tries before it takes the author's own. */
const MOST_SAMPLES = 40;
const MOST_LISTED = 30;

export type Computed = Pick<View, "settings" | "data" | "facts">;

interface Maker {
  language: Language;
  question: unknown;
  /** Nothing if the estimators refuse these settings. */
  compute(settings: RawSettings): Promise<Computed | undefined>;
}

async function scenesIn(id: string, code: string) {
  const [{ lesson, text }, { text: common, format }] = await downloading(
    "lesson",
    Promise.all([loadLesson(id, code), loadLanguage(code)]),
  );
  return {
    title: text.title,
    scene: (view: Computed) => lesson.scene({ ...view, text, common, format }),
    quantities: (view: Computed) =>
      sourcesOf((tagging) => lesson.scene({ ...view, text, common, format: tagging }), code).flatMap(
        ({ quantities }) => quantities,
      ),
  };
}

/** Whether a student can be given the whole sample as a table. */
export const canList = ({ size, shown, features, projected, id }: ShownData) =>
  size <= MOST_LISTED && shown.length === size && features.length <= 2 && !projected && !builtInTraits(id)?.kind;

function pointsTable(data: ShownData, withClasses: boolean, { text, format }: Language): Table {
  const { x, y, shown } = data;
  const labels = withClasses ? data.labels : undefined;
  const names = [...axisLabels(text, data), ...(labels ? [text.study.exercises.className] : [])];
  const rows = [x, y].flatMap((values) => (values ? [Array.from(values, (value) => format.number(value))] : []));
  if (labels) rows.push(Array.from(labels, (label) => className(data, label)));
  return {
    caption: text.study.exercises.sample,
    header: ["i", ...names],
    rows: Array.from(shown, (i, n) => ({ cells: [String(i + 1), ...rows.map((column) => at(column, n))] })),
  };
}

/** A lab shows a percentage to one decimal. A number that is always tiny must not pass for 0. */
function keyOf({ value, kind }: Quantity, authors: Quantity): Key {
  const key = { answer: [value], slips: {} };
  if (kind === "count" && Number.isInteger(value) && value >= 0) return { ...key, kind };
  if (kind === "percent") return { ...key, isPercent: true, absolute: 0.05 };
  return authors.value !== 0 && Math.abs(authors.value) < 0.01 ? { ...key, absolute: 0 } : key;
}

/** A problem whose answer is a number that a lab shows. With generated data, each variant has its own sample. */
export async function ownProblem(block: ProblemBlock & { own: OwnProblem }, maker: Maker): Promise<Problem> {
  const { language, question, compute } = maker;
  const { settings, show, reveal, answer } = block.own;
  const id = problemId(block);
  const authors = await compute({ ...settings, ...reveal });
  // Numbers are always looked for in English, so that a variant has the same sample in every language.
  const lesson = settings.lesson ?? "";
  const [english, local] = await Promise.all([scenesIn(lesson, "en"), scenesIn(lesson, language.code)]);
  const wanted = authors && english.quantities(authors).find(({ place }) => place === answer);
  if (!authors || !wanted) throw new ProblemFault("answer", answer.slice(0, 60));
  const title = block.own.title ?? local.title;
  const hasFailed = (view: Computed) => Boolean(english.scene(view).failed);
  const find = (view: Computed) => english.quantities(view).find(({ meaning }) => meaning === wanted.meaning);

  /** A sample for which the lab shows no such number, or for which the method fails, is drawn again. */
  const sampleFor = async (draw: Draw) => {
    for (let attempt = 0; builtInTraits(authors.data.id)?.generated && attempt < MOST_SAMPLES; attempt++) {
      const own = { ...settings, seed: String(seedOf(id, draw, attempt) % 1e9) };
      const solved = await compute({ ...own, ...reveal, seed: own.seed });
      const quantity = solved && hasFailed(solved) === hasFailed(authors) && find(solved);
      if (solved && quantity) return { own, solved, quantity };
    }
    return { own: settings, solved: authors, quantity: wanted };
  };

  const pose = async (draw: Draw): Promise<Task> => {
    const { own, solved, quantity } = await sampleFor(draw);
    const given = (Object.keys(reveal).length > 0 && (await compute(own))) || solved;
    const { plots, sidePlots, tables } = local.scene(given);
    const panelOf = ({ place }: Quantity) => place.split(".", 1).join();
    // Two round numbers may be equal by chance.
    const isRound = Number(quantity.value.toPrecision(6)) === quantity.value;
    const giveaways = english
      .quantities(given)
      .filter(
        ({ value, meaning, place }) =>
          value === quantity.value && (meaning === quantity.meaning || !isRound) && !place.includes(".note."),
      )
      .map(panelOf);
    const isGiven = (name: string) => show.includes(name) && !giveaways.includes(name);
    return {
      title,
      question,
      plots: [...plots, ...sidePlots]
        .filter((plot) => show.includes(plot.id))
        .map((plot) => ({ ...plot, handles: [], caption: giveaways.includes("caption") ? undefined : plot.caption })),
      tables: [
        ...(show.includes("points") && canList(given.data)
          ? [pointsTable(given.data, Boolean(rulesOf(lesson)?.needsClasses), language)]
          : []),
        ...TABLES.flatMap((name, t) => (isGiven(name) && tables[t] ? { ...tables[t], note: undefined } : [])),
      ],
      parts: [keyOf(quantity, wanted)],
      tries: USUAL_TRIES,
      hints: {},
      solution() {
        const { heading, status, notes = [], formulas, working, tables } = local.scene(solved);
        const withAnswer = tables.filter((_, t) => TABLES[t] === panelOf(quantity));
        const said = [`${heading}.`, status, ...notes, ...withAnswer.flatMap(({ note }) => note ?? [])].join(" ");
        return {
          said,
          working: [...formulas, ...working],
          tables: withAnswer.map((one) => ({ ...one, note: undefined })),
        };
      },
      lab: show.includes("lab") ? own : undefined,
    };
  };

  return { id, title, pose };
}
