import { english } from "../i18n/english.ts";
import type { Phrase } from "../i18n/phrase.ts";
import { wordFieldErrors } from "./schemas/fields.ts";
import type { Particulars, Problem } from "./schemas/problem.ts";

/** A refusal as the API sends it: its codes and values, and beside them the English that programs have always had. */
export function toProblem(
  head: Pick<Problem, "title" | "status" | "code">,
  reason: Phrase,
  particulars: Particulars = {},
): Problem {
  const { fieldReasons } = particulars;
  const fieldErrors = fieldReasons && wordFieldErrors(fieldReasons, english);
  return { ...head, detail: english(reason), reason, fieldErrors, ...particulars };
}
