import type { Thumbnail } from "../data/view.ts";
import { Engine } from "../engine/engine.ts";
import type { FromServer, Reply } from "../engine/messages.ts";
import { loadLesson } from "../lessons/index.ts";
import type { Lesson, LessonText, Timeline } from "../lessons/lesson.ts";
import { commonFields, dataFields, pageFields } from "../settings/common.ts";
import { applyPatch, type Patch, parse, pick, type RawSettings } from "../settings/fields.ts";
import { carryOver, change, pageSettings, type Resolved, resolve } from "../settings/resolve.ts";
import { type Language, loadLanguage, preferredLanguage } from "../text/index.ts";
import { Player } from "./player.ts";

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
  /** The latest reply for the open lesson. It may be for slightly older settings. */
  reply?: Reply;
  thumbnails: Record<string, Thumbnail> = {};
  progress = 0;
  /** Set if the lab itself could not be loaded. */
  broken?: string;

  readonly player = new Player({
    timeline: () => this.timeline,
    caughtUp: () => this.#answered,
    show: (step) => this.change({ step }),
    changed: () => this.#notify(),
  });

  #engine?: Engine;
  #requests = 0;
  #loading?: symbol;
  /** The settings that each lesson was left with. */
  readonly #left = new Map<string, RawSettings>();

  /** Whether what is on screen is not yet the whole answer to the present settings. */
  get pending(): boolean {
    return (
      !this.broken &&
      (this.#loading !== undefined || (this.course !== undefined && (!this.#answered || Boolean(this.reply?.pending))))
    );
  }

  get timeline(): Timeline | undefined {
    const timeline = this.reply?.facts?.timeline;
    const step = this.course?.settings.step;
    if (!timeline || this.#answered || step === undefined) return timeline;
    return { ...timeline, step: Math.min(step === "last" ? Infinity : step, timeline.length - 1) };
  }

  get #answered(): boolean {
    return this.reply?.request.id === this.#requests;
  }

  /** Starts the estimators. Until then the session only keeps its settings. */
  start(): void {
    this.#engine ??= new Engine(
      (message) => this.#receive(message),
      (error) => this.#break(error),
    );
    void this.#load();
  }

  stop(): void {
    this.player.pause();
    this.#engine?.close();
    this.#engine = undefined;
  }

  /** Replaces all the settings. */
  open(raw: RawSettings, isMove = true): void {
    this.player.pause();
    this.#set(raw, isMove);
  }

  /** Changes some settings. A patch that names a lesson opens it with those settings alone. */
  change(patch: Patch): void {
    if ("lesson" in patch) this.open(applyPatch(pageSettings(this.raw), patch));
    else if (!this.course || this.#loading) this.#set(applyPatch(this.raw, patch), false);
    else this.#set(change(this.course.lesson, this.course, patch), "data" in patch);
  }

  /** Moves to another lesson, taking the data along if it fits. No lesson means the first page. */
  async visit(id?: string): Promise<void> {
    if (this.course) this.#left.set(this.course.id, this.raw);
    if (id === undefined) return this.open(pick(this.raw, (name) => name in dataFields || name in pageFields));
    try {
      const { lesson } = await loadLesson(id, this.language?.code ?? "en");
      this.open({ ...carryOver(lesson, this.raw, this.#left.get(id)), lesson: id });
    } catch (error) {
      this.#break(error);
    }
  }

  #set(raw: RawSettings, isMove: boolean): void {
    this.raw = raw;
    this.dispatchEvent(new CustomEvent("settings", { detail: isMove }));
    if (this.#engine) void this.#load();
  }

  /** Loads the lesson and the language if they are new; otherwise it runs to its end without waiting. */
  async #load(): Promise<void> {
    const { lesson: id, lang = preferredLanguage() } = parse(commonFields, this.raw).values;
    let loaded: Pick<Course, "lesson" | "text"> | undefined = this.course;
    if (id !== this.course?.id || lang !== this.language?.code) {
      const ticket = Symbol();
      this.#loading = ticket;
      this.#notify();
      try {
        const [language, fresh] = await Promise.all([loadLanguage(lang), id === undefined ? id : loadLesson(id, lang)]);
        if (this.#loading !== ticket) return;
        if (id !== this.course?.id) this.reply = undefined;
        this.language = language;
        loaded = fresh;
      } catch (error) {
        return this.#break(error);
      }
    }
    this.#loading = undefined;
    this.course =
      id && loaded ? { id, lesson: loaded.lesson, text: loaded.text, ...resolve(loaded.lesson, this.raw) } : undefined;
    this.progress = 0;
    const { course } = this;
    this.#engine?.request(
      course && { id: ++this.#requests, lesson: course.id, settings: course.settings, data: course.data },
    );
    this.#notify();
  }

  #receive(message: FromServer): void {
    if (message.type === "ready") this.thumbnails = message.thumbnails;
    else if (message.type === "progress") this.progress = message.fraction;
    else if (message.reply.request.lesson === this.course?.id) this.reply = message.reply;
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
