/** A value that follows another, but changes at most once in an interval. It always catches up in the end. */
export class Throttled<T> {
  value?: T;
  #latest?: T;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly milliseconds: number,
    private readonly onLateChange: () => void,
  ) {}

  set(value: T | undefined, atOnce = false): void {
    this.#latest = value;
    if (atOnce || value === undefined || this.value === undefined || this.#timer === undefined) this.value = value;
    this.#timer ??= setTimeout(() => this.#catchUp(), this.milliseconds);
  }

  #catchUp(): void {
    this.#timer = undefined;
    if (this.value === this.#latest) return;
    this.set(this.#latest);
    this.onLateChange();
  }
}
