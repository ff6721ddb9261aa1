import type { ErrorCode } from "#api/errors.ts";

/** Why something could not be computed. */
export interface Failure {
  /** Missing if the fault is the program's. */
  code?: ErrorCode;
  message: string;
  subject: string;
}
