import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Problem, ProblemCode } from "@drivesaathi/shared/api/schemas/problem";

/** An expected failure. The message is a sentence fit to show the caller. */
export class Refusal extends Error {
  readonly code: ProblemCode;
  readonly fieldErrors: FieldErrors | undefined;
  readonly toAccept: Problem["toAccept"];

  constructor(code: ProblemCode, message: string, fieldErrors?: FieldErrors, toAccept?: Problem["toAccept"]) {
    super(message);
    this.code = code;
    this.fieldErrors = fieldErrors;
    this.toAccept = toAccept;
  }
}

export function invalidField(field: string, reason: string): Refusal {
  return new Refusal("invalid_input", reason, { [field]: reason });
}
