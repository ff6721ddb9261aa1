export type ErrorCode =
  "bad-option" | "bad-points" | "too-few-points" | "constant-feature" | "class-too-small" | "bad-table" | "too-large";

/** Input that no method could work with. The next call works as if nothing had happened. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** What is at fault, for a translated message: an option, a limit, a feature's index or a class. */
    readonly subject = "",
  ) {
    super(message);
  }
}
