/** How a student stands with one exercise of one variant. */
export interface Result {
  /** `shown` means that the working was seen before a right answer, so it scores nothing. */
  state: "open" | "right" | "shown";
  tries: number;
  /** The latest answer. */
  given?: number;
}

/** Results by variant, and then by exercise. */
export type Homework = Record<number, Record<string, Result>>;
