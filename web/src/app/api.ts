/** The `detail` of the `step` event, which fires whenever another step has come on screen. */
export interface StepDetail {
  lesson: string;
  step: number;
  /** Whether it is the last of its run. */
  last: boolean;
  /** The sentence that the page shows. */
  status: string;
}

/** `<density-lab>` as a script sees it. Its settings are its attributes. */
export interface DensityLabElement extends HTMLElement {
  step(): void;
  back(): void;
  reset(): void;
  finish(): void;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "density-lab": DensityLabElement;
  }
}
