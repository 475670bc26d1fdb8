import type { Particulars, Problem, ProblemCode } from "@drivesaathi/shared/api/schemas/problem";
import { english } from "@drivesaathi/shared/i18n/english";
import { type Code, type Phrase, phrase, type ValuesOf } from "@drivesaathi/shared/i18n/phrase";

/** An expected failure. Programs branch on `code`, and people are told `reason`. */
export class Refusal extends Error {
  readonly code: ProblemCode;
  readonly reason: Phrase;
  readonly particulars: Particulars;

  constructor(code: ProblemCode, reason: Phrase, particulars: Particulars = {}) {
    super(english(reason));
    this.code = code;
    this.reason = reason;
    this.particulars = particulars;
  }

  /** Also marks a field of the form. */
  marking(field: string, reason = this.reason): Refusal {
    return new Refusal(this.code, this.reason, { fieldReasons: { [field]: reason } });
  }

  /** Also names the fields with which the same request would be accepted. */
  unlessAccepted(toAccept: Problem["toAccept"]): Refusal {
    return new Refusal(this.code, this.reason, { toAccept });
  }
}

/** A refusal's code in the catalogue begins with its problem's. */
type RefusalCode = Extract<Code, ProblemCode | `${ProblemCode}.${string}`>;

export function refusal<Of extends RefusalCode>(code: Of, ...values: ValuesOf<Of>): Refusal {
  return new Refusal(code.split(".")[0] as ProblemCode, phrase(code, ...values));
}

export function invalidField<Of extends Code>(field: string, code: Of, ...values: ValuesOf<Of>): Refusal {
  return new Refusal("invalid_input", phrase(code, ...values)).marking(field);
}
