import { html, LitElement, type PropertyValues } from "lit";
import { span } from "../base/data/view.ts";
import type { Patch } from "../base/settings/fields.ts";
import { tidy } from "../base/settings/numbers.ts";
import type { CommonText } from "../base/text/index.ts";
import { pointPosition } from "./draw-points.ts";
import { legend } from "./legend.ts";
import type { Handle, Mark, Plot, XY } from "./marks.ts";
import { toneClass } from "../base/palette.ts";
import { PlotChart, type Style } from "./plot-chart.ts";
import { tween } from "./tween.ts";

const GLIDE_MS = 280;
const PICK_RADIUS = 18;
/** Smaller, so that a new point can be drawn close to an old one. */
const GRAB_RADIUS = 10;
const ARROWS: Record<string, XY> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** A plot, with its legend and its handles. It has no shadow root, so the lab's styles reach it. */
export class PlotView extends LitElement {
  static override properties = { plot: {}, look: {}, step: {} };
  declare plot: Plot;
  declare look: Style;
  /** When this changes, the marks glide to their new places. */
  declare step: number;
  /** Set on a plot that changes together with the tables. It lets them have the first frame to themselves. */
  declare unhurried: boolean;
  declare text: CommonText;
  declare onTable: () => void;
  declare onChange: (patch: Patch) => void;

  #chart?: PlotChart;
  #shown: readonly Mark[] = [];
  #glide?: { from: readonly Mark[]; began: number };
  #frame = 0;
  readonly #sizes = new ResizeObserver(([entry]) => {
    if (!entry || entry.contentRect.width === 0) return;
    this.#chart ??= new PlotChart(this.#canvas, this.look);
    this.#chart.resize(entry.contentRect.width, entry.contentRect.height);
    this.#paint();
  });

  protected override createRenderRoot() {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.updateComplete.then(() => this.isConnected && this.#sizes.observe(this.#canvas.parentElement as Element));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#chart?.destroy();
    this.#chart = undefined;
  }

  protected override render() {
    const { handles = [], marks } = this.plot;
    const named = marks.flatMap((mark) =>
      mark.kind === "marker" && mark.text ? [`${mark.text}: ${this.#place(mark)}.`] : [],
    );
    const summary = [this.plot.summary, ...named].join(" ");
    return html`
      <div class="canvas ${this.plot.pick ? "pickable" : ""} ${this.plot.stroke ? "drawable" : ""}">
        <canvas role="img" aria-label=${summary} @click=${this.#pick}
          @pointerdown=${this.#stroke} @pointermove=${this.#stroke} @lostpointercapture=${this.#stroke}></canvas>
        <button type="button" class="as-table" aria-label=${this.text.plot.asTable} title=${this.text.plot.asTable} @click=${() => this.onTable()}>▦</button>
        ${handles.map((handle) => this.#handle(handle))}
      </div>
      ${legend(this.plot)}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.get("step") !== undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.#glide = { from: this.#shown, began: performance.now() };
    if (this.unhurried) requestAnimationFrame(() => this.#paintSoon());
    else this.#paintSoon();
  }

  get #canvas(): HTMLCanvasElement {
    return this.querySelector("canvas") as HTMLCanvasElement;
  }

  #paintSoon(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    if (!this.#chart) return;
    const t = this.#glide ? (performance.now() - this.#glide.began) / GLIDE_MS : 1;
    if (t >= 1) this.#glide = undefined;
    this.#shown = this.#glide ? tween(this.#glide.from, this.plot.marks, 1 - (1 - t) ** 3) : this.plot.marks;
    this.#chart.show(this.plot, this.#shown, this.look);
    if (this.#glide) this.#paintSoon();

    const { area, x, y } = this.#chart.surface;
    for (const [n, button] of this.querySelectorAll<HTMLElement>(".handle").entries()) {
      const handle = this.plot.handles?.[n] as Handle;
      const left = Math.min(area.right, Math.max(area.left, x(handle.x)));
      const top = Math.min(area.bottom, Math.max(area.top, y(handle.y)));
      button.style.translate = `${left}px ${top}px`;
    }
  }

  /** The values under the pointer, to the precision that a pixel gives. */
  #pointed({ clientX, clientY }: MouseEvent): { at: XY; pixel: XY } {
    const chart = this.#chart as PlotChart;
    const box = this.#canvas.getBoundingClientRect();
    // A slide deck may scale the whole page.
    const scale = box.width / this.#canvas.offsetWidth;
    const pixel = [(clientX - box.left) / scale, (clientY - box.top) / scale] as const;
    return { pixel, at: this.#tidied(chart.valuesAt(...pixel)) };
  }

  #tidied([x, y]: XY): XY {
    const axes = this.plot;
    return [tidy(x, axes.x.log ? undefined : span(axes.x.range) / 400), tidy(y, span(axes.y.range) / 400)];
  }

  #nearest([left, top]: XY): number | undefined {
    const points = this.plot.marks.find((mark) => mark.kind === "points");
    const { surface } = this.#chart as PlotChart;
    let nearest: number | undefined;
    for (let i = 0, least = this.plot.stroke ? GRAB_RADIUS : PICK_RADIUS; points && i < points.x.length; i++) {
      const [x, y] = pointPosition(surface, points, i);
      const distance = Math.hypot(x - left, y - top);
      if (distance < least) [nearest, least] = [i, distance];
    }
    return nearest;
  }

  #pick(event: MouseEvent): void {
    if (!this.#chart) return;
    const { at, pixel } = this.#pointed(event);
    const patch = this.plot.pick?.(at, this.#nearest(pixel));
    if (patch) this.onChange(patch);
  }

  #stroke(event: PointerEvent): void {
    const { stroke } = this.plot;
    if (!stroke || !this.#chart || (event.type === "pointermove" && !this.#canvas.hasPointerCapture(event.pointerId)))
      return;
    const { at, pixel } = this.#pointed(event);
    if (event.type !== "pointerdown") {
      stroke(event.type === "pointermove" ? "move" : "up", at, this.#nearest(pixel));
    } else if (event.button === 0) {
      this.#canvas.setPointerCapture(event.pointerId);
      stroke("down", at, this.#nearest(pixel));
    }
  }

  #place({ x, y }: { x: number; y?: number }): string {
    return this.look.format.point(y === undefined ? [x] : [x, y]);
  }

  #handle(handle: Handle) {
    const grab = (event: PointerEvent) => (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const drag = (event: PointerEvent) => {
      if ((event.currentTarget as Element).hasPointerCapture(event.pointerId))
        this.onChange(handle.move(...this.#pointed(event).at));
    };
    const nudge = (event: KeyboardEvent) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const stride = event.shiftKey ? 0.1 : 0.01;
      const x = handle.x + arrow[0] * stride * span(this.plot.x.range);
      const y = (handle.y ?? 0) + arrow[1] * stride * span(this.plot.y.range);
      this.onChange(handle.move(...this.#tidied([x, y])));
    };
    return html`<button type="button" class="handle ${toneClass(handle.tone)}" title=${handle.name}
      aria-label=${this.text.plot.handle(handle.name, this.#place(handle))} @pointerdown=${grab} @pointermove=${drag} @keydown=${nudge}></button>`;
  }
}

customElements.get("density-lab-plot") ?? customElements.define("density-lab-plot", PlotView);
