import { isOwn, type OwnId } from "../base/data/catalogue.ts";
import type { Dataset } from "../base/data/dataset.ts";
import { lacksTestSet, loadTestSet, testSet } from "../base/data/test-sets.ts";
import type { Reply } from "../engine/messages.ts";
import { Homework } from "../features/exercises/homework.ts";
import { loadLesson } from "../lessons/index.ts";
import type { Lesson, LessonText, Output, Outputs, Timeline } from "../lesson/lesson.ts";
import { idOfContent } from "../base/data/ids.ts";
import { OwnData } from "../features/own-data/own-data.ts";
import { commonFields, dataFields, pageFields } from "../base/settings/common.ts";
import { applyPatch, type Patch, parse, pick, type RawSettings } from "../base/settings/fields.ts";
import { carryOver, change, dataSettings, pageSettings, type Resolved, resolve } from "../base/settings/resolve.ts";
import { type CommonText, type Language, loadLanguage, preferredLanguage } from "../base/text/index.ts";
import { Answers } from "./answers.ts";
import { Player } from "./player.ts";

/** Says why the data that the settings name is not at hand. */
export type DataFault = (text: CommonText) => string;

/** Stands for data that a page has promised. */
const AWAITED = "own-awaited";

/** The lesson that is open, with its settings. */
export interface Course extends Resolved {
  id: string;
  lesson: Lesson;
  text: LessonText;
}

/**
 * The state of one lab, with no DOM. It fires `update` when anything to be shown has changed, and
 * `settings` when the settings have; that event's detail says whether it was a move to a new place.
 */
export class Session extends EventTarget {
  raw: RawSettings = {};
  language?: Language;
  course?: Course;
  readonly answers = new Answers({
    changed: () => this.#notify(),
    broke: (error) => this.#break(error),
    isPlaying: (): boolean => this.player.playing,
  });
  readonly homework = new Homework(() => this.#notify());
  /** Set if the lab itself could not be loaded. */
  broken?: string;
  dataFault?: DataFault;
  /** The settings with own data that an example, or a lesson that cannot use that data, has put aside. */
  setAside?: RawSettings;

  readonly player = new Player({
    timeline: () => this.timeline,
    caughtUp: () => this.answers.current,
    show: (step) => this.change({ step }),
    changed: () => this.#notify(),
  });

  readonly own = new OwnData({
    current: () => (isOwn(this.raw.data) ? this.raw.data : this.course?.data.id),
    use: (data, sameUnits) => {
      const isMove = data !== this.course?.data.id;
      const kept =
        sameUnits && this.course
          ? pick(this.course.raw, (name) => !isMove || !["points", "features", "axes", "standardise"].includes(name))
          : undefined;
      if (kept) this.#set(applyPatch(kept, { data }), isMove);
      else this.change({ data });
    },
    changed: (points) => {
      if (this.own.shelf.lacks(this.setAside?.data)) this.setAside = undefined;
      if (points && this.answers.started) void this.#load();
      else this.#notify();
    },
  });

  /** The data that the reader last chose, which follows them to every lesson that it fits. */
  #chosenData: RawSettings = {};
  readonly #awaited = new Set<Promise<unknown>>();
  #loading?: symbol;
  /** The settings that each lesson was left with. */
  readonly #left = new Map<string, RawSettings>();

  get reply(): Reply | undefined {
    return this.answers.latest;
  }

  /** The reader's own data, if it is in use and at hand. */
  get dataset(): Dataset | undefined {
    return this.own.shelf.get(this.course?.data.id);
  }

  /** Whether the settings name own data that this browser does not have. */
  get lacksData(): boolean {
    return isOwn(this.course?.data.id) && !this.dataset;
  }

  /** Whether what is on screen is not yet the whole answer to the present settings. */
  get pending(): boolean {
    if (this.broken) return false;
    if (this.raw.data === AWAITED) return !this.dataFault;
    if (this.#loading !== undefined || this.#awaited.size > 0) return true;
    if (!this.course || this.lacksData) return false;
    return !this.answers.complete;
  }

  get timeline(): Timeline | undefined {
    const timeline = this.reply?.facts?.timeline;
    const step = this.course?.settings.step;
    if (!timeline || this.answers.current || step === undefined) return timeline;
    return { ...timeline, step: Math.min(step === "last" ? Infinity : step, timeline.length - 1) };
  }

  /** Starts the estimators. Until then the session only keeps its settings. */
  start(): void {
    this.answers.start();
    void this.#load();
    this.own.shelf.start();
  }

  stop(): void {
    this.player.pause();
    this.answers.stop();
  }

  /** Replaces all the settings. */
  open(raw: RawSettings, isMove = true): void {
    if (raw.data !== AWAITED) this.dataFault = undefined;
    if (raw.data) this.#chosenData = dataSettings(raw);
    this.player.pause();
    this.#set(raw, isMove);
  }

  /** Opens with data that comes from the page and not from the reader. */
  openWith(raw: RawSettings, dataset?: Dataset): void {
    const data = dataset && idOfContent(dataset);
    if (dataset && data) this.own.shelf.hold(data, dataset, "page");
    this.open(data ? { ...raw, data } : raw);
  }

  /** Shows no data until `openWith` or `lackData`, since any other would mislead. */
  awaitData(raw: RawSettings): void {
    this.dataFault = undefined;
    this.open({ ...raw, data: AWAITED });
  }

  lackData(fault: DataFault): void {
    this.dataFault = fault;
    this.#notify();
  }

  /** Changes some settings. A patch that names a lesson opens it with those settings alone. */
  change(patch: Patch): void {
    if ("lesson" in patch) {
      this.#putAside();
      this.open(applyPatch(pageSettings(this.raw), patch));
      return;
    }
    const raw =
      !this.course || this.#loading ? applyPatch(this.raw, patch) : change(this.course.lesson, this.course, patch);
    if ("data" in patch) this.setAside = undefined;
    if (Object.keys(patch).some((name) => name in dataFields)) this.#chosenData = dataSettings(raw);
    this.#set(raw, "data" in patch);
  }

  /** Moves to another lesson, taking the data along if it fits. No lesson means the first page. */
  async visit(id?: string): Promise<void> {
    this.#putAside();
    const { course, setAside } = this;
    if (course) this.#left.set(course.id, setAside?.lesson === course.id ? setAside : this.raw);
    const unlessDeleted = (raw: RawSettings = {}) =>
      raw.data !== AWAITED && this.own.shelf.lacks(raw.data) ? {} : raw;
    const from = { ...unlessDeleted(setAside ? dataSettings(setAside) : this.#chosenData), ...pageSettings(this.raw) };
    this.player.pause();
    if (id === undefined) return this.#set(from, true);
    const arrival = loadLesson(id, this.language?.code ?? "en").then(({ lesson }) =>
      this.#set(
        { ...carryOver(lesson, from, unlessDeleted(this.#left.get(id)), this.own.shelf.traitsOf), lesson: id },
        true,
      ),
    );
    this.waitFor(arrival);
    this.#notify();
    await Promise.allSettled([arrival]);
  }

  /** Takes up what was put aside at an earlier time, if that data is still here. */
  async recall(setAside?: RawSettings): Promise<void> {
    this.setAside = setAside;
    if (isOwn(setAside?.data) && !(await this.own.shelf.fetch(setAside.data))) this.setAside = undefined;
    this.#notify();
  }

  /** Goes back to the own data that was put aside, as it was left. */
  resume(): void {
    const lab = pick(this.setAside ?? {}, (name) => !(name in pageFields));
    this.open({ ...lab, ...pageSettings(this.raw) });
  }

  /** Stays pending until a part of the page has loaded. */
  waitFor(part: Promise<unknown>): void {
    if (this.#awaited.has(part) || this.broken) return;
    this.#awaited.add(part);
    part
      .catch((error) => this.#break(error))
      .then(() => {
        this.#awaited.delete(part);
        this.#notify();
      });
  }

  /** Works out something to take away. Aborting it ends the work. */
  output(wanted: keyof Outputs, signal: AbortSignal): Promise<Output> {
    this.player.pause();
    this.#ask(wanted);
    const done = new AbortController();
    signal.addEventListener("abort", () => this.#ask(), { signal: done.signal });
    return new Promise((resolve, reject) => {
      const look = () => {
        const { output, failure } = (this.answers.current && this.reply) || {};
        if (output) resolve(output);
        else if (failure) reject(new Error(failure.message));
        if (output || failure || signal.aborted) done.abort();
      };
      this.addEventListener("update", look, { signal: done.signal });
    });
  }

  #putAside(): void {
    if (this.dataset) this.setAside = pick(this.raw, (name) => !["stage", "guess", "tab"].includes(name));
  }

  #set(raw: RawSettings, isMove: boolean): void {
    this.raw = raw;
    if (isOwn(raw.data)) this.setAside = undefined;
    if (this.own.shelf.get(raw.data) && this.#chosenData.data !== raw.data && isMove)
      this.#chosenData = dataSettings(raw);
    this.dispatchEvent(new CustomEvent("settings", { detail: isMove }));
    if (this.answers.started) void this.#load();
  }

  /** Loads the lesson and the language if they are new; otherwise it runs to its end without waiting. */
  async #load(): Promise<void> {
    const { shelf } = this.own;
    const { lesson: id, data, points, lang = preferredLanguage() } = parse(commonFields, this.raw).values;
    const mustUnpack = points !== undefined && isOwn(data) && !shelf.get(data) && !this.dataFault;
    let loaded: Pick<Course, "lesson" | "text"> | undefined = this.course;
    if (id !== this.course?.id || lang !== this.language?.code || shelf.mustFetch(data) || mustUnpack) {
      const ticket = Symbol();
      this.#loading = ticket;
      this.#notify();
      try {
        const [language, fresh] = await Promise.all([
          loadLanguage(lang),
          id === undefined ? id : loadLesson(id, lang),
          mustUnpack ? this.#unpack(data, points) : shelf.mustFetch(data) && shelf.fetch(data),
        ]);
        if (this.#loading !== ticket) return;
        if (id !== this.course?.id) this.answers.clear();
        this.language = language;
        loaded = fresh;
      } catch (error) {
        return this.#break(error);
      }
    }
    this.#loading = undefined;
    this.course =
      id && loaded
        ? { id, lesson: loaded.lesson, text: loaded.text, ...resolve(loaded.lesson, this.raw, shelf.traitsOf) }
        : undefined;
    this.#ask();
  }

  async #unpack(id: OwnId, points: string): Promise<void> {
    const dataset = (await import("../features/share/link-data.ts")).unpackPoints(points, id);
    if (!dataset) return this.lackData((text) => text.share.damaged);
    this.own.shelf.hold(id, dataset, "link");
    void this.own.shelf.save(id);
  }

  #ask(wanted?: keyof Outputs): void {
    const { course, dataset } = this;
    if (course && lacksTestSet(course.data.id)) {
      const isOutdated = this.answers.outdate();
      loadTestSet(course.data.id).then(
        () => isOutdated() || this.#ask(wanted),
        (error) => this.#break(error),
      );
    } else if (!course || this.lacksData) {
      this.answers.clear();
    } else {
      const data = { ...course.data, revision: dataset && this.own.shelf.revision };
      this.answers.ask({ lesson: course.id, settings: course.settings, data, wanted }, dataset ?? testSet(data.id));
    }
    this.#notify();
  }

  #break(error: unknown): void {
    this.broken = String(error);
    this.#notify();
  }

  #notify(): void {
    this.dispatchEvent(new Event("update"));
  }
}
