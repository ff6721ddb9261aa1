import { InputError } from "#api/errors.ts";
import type { Lab } from "#api/lab.ts";
import type { Work } from "#api/work.ts";
import { EXAMPLE, isOwn } from "../base/data/catalogue.ts";
import type { Dataset } from "../base/data/dataset.ts";
import type { Failure } from "../base/failure.ts";
import type { Compute, Output, Outputs } from "../lesson/compute.ts";
import type { Data } from "../lesson/data.ts";
import { Memo } from "../lesson/memo.ts";
import { builtIn, spelledOut } from "./built-in.ts";
import type { Reply, Request } from "./messages.ts";
import { planeOf } from "./plane.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { withScatter } from "./scatter.ts";

/** How often a result that is still growing is sent again. */
const REFRESH_MS = 60;

/** Up to this many points, all of a lesson is computed in time for each frame of a drag. */
const SMALL_SAMPLE = 500;

function describeFailure(error: unknown): Failure {
  if (error instanceof InputError) return { code: error.code, message: error.message, subject: error.subject };
  return { message: String(error), subject: "" };
}

/** Finds a lesson's computation by the lesson's name. */
export type Computations = (lesson: string, isRepeat?: boolean) => Compute;

/** Turns one lab's requests into replies. It knows nothing of threads, so tests can use it directly. */
export class Answerer {
  /** The points that the page supplies for a request: the reader's own data, or a test set. */
  supplied?: Dataset;
  readonly #dataMemo = new Memo();
  readonly #lessonMemo = new Memo();
  #prepared?: Prepared;

  constructor(
    private readonly lab: Lab,
    private readonly computations: Computations,
  ) {}

  /** Sends a first reply as soon as it can, then fuller ones until nothing is pending. */
  *answer(request: Request, send: (reply: Reply) => void, inDrag = false): Work<void> {
    const { lab } = this;
    const memo = this.#lessonMemo;
    let data: Data | undefined;
    try {
      // A zoom restarts no run. What is drawn for one has `data.view` among its inputs.
      this.#dataMemo.keep("lesson", [{ ...request.data, zoom: undefined }, request.lesson], () => memo.clear());
      data = yield* this.#data(request);
      const compute = this.computations(request.lesson, request.isRepeat);
      let outputs: Outputs = {};
      let output: Output | undefined;
      const offer = (offered: Outputs) => {
        outputs = offered;
      };
      for (;;) {
        memo.beginPass(inDrag && data.sample.size > SMALL_SAMPLE);
        const facts = yield* compute({ lab, data, memo, settings: request.settings, offer });
        const make = request.wanted && !output && outputs[request.wanted];
        if (make) output = yield* make();
        const offers = (Object.keys(outputs) as (keyof Outputs)[]).filter((kind) => outputs[kind]);
        send({ request, data: data.view, facts, offers, output: make ? output : undefined, pending: memo.pending });
        if (!memo.pending) return;
        yield* memo.workFor(REFRESH_MS);
      }
    } catch (error) {
      send({ request, data: data?.view, failure: describeFailure(error), pending: false });
      // A trap leaves the module in no state to go on.
      if (error instanceof WebAssembly.RuntimeError) throw error;
    }
  }

  /** Frees what its unfinished work holds in the module. */
  close(): void {
    this.#lessonMemo.clear();
    this.#dataMemo.clear();
    this.#prepared?.sample.release();
  }

  *#data({ data: { zoom, ...plotted } }: Request): Work<Data> {
    const { lab } = this;
    const memo = this.#dataMemo;
    const { axes, projection, equalScale, ...wanted } = plotted;
    const { id, m, seed, example } = wanted;
    const source = isOwn(id)
      ? (this.supplied as Dataset)
      : id === EXAMPLE
        ? spelledOut(example)
        : yield* memo.need("source", [id, m, seed], () => builtIn(lab, id, { m, seed }, this.supplied));
    const prepared = yield* memo.need("prepared", [wanted], () => {
      this.#prepared?.sample.release();
      return prepare(lab, source, wanted);
    });
    this.#prepared = prepared;
    const plane = yield* memo.need("plane", [prepared, plotted], () => planeOf(lab, prepared, plotted));
    return yield* memo.need("scatter", [prepared, plotted, zoom], () => withScatter(lab, prepared, plane, zoom));
  }
}
