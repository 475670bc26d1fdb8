import type { FieldReasons } from "@drivesaathi/shared/api/schemas/fields";
import { wordFieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { toProblem } from "@drivesaathi/shared/api/to-problem";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { json } from "@remix-run/node";
import { currentLanguage, say } from "./language.server.ts";

/** What a call to a back end comes to. A back end that is down or talks nonsense gives the problem `unavailable`. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

const OUTAGE = { title: "Service Unavailable", status: 503 };

export const UNAVAILABLE = toProblem({ ...OUTAGE, code: "unavailable" }, phrase("unavailable"));

/** For a change that was sent, and whose answer never came. */
export const UNANSWERED = toProblem({ ...OUTAGE, code: "unanswered" }, phrase("unanswered"));

/** A problem comes in English, and with the phrases from which it can be said again in the visitor's language. */
export function failedWith(problem: Problem): Reply<never> {
  const { reason, fieldReasons } = problem;
  if (!reason || currentLanguage() === "en") return { ok: false, problem };
  const fieldErrors = fieldReasons && wordFieldErrors(fieldReasons, say);
  return { ok: false, problem: { ...problem, detail: say(reason), fieldErrors } };
}

/** A refusal that the site makes itself, in the same form as a back end's. */
export function refusal(status: number, reason: Phrase, fieldReasons?: FieldReasons): Reply<never> {
  return failedWith(toProblem({ title: "Refused", status, code: "invalid_input" }, reason, { fieldReasons }));
}

/** For loaders: a failure goes to the route's ErrorBoundary. */
export function orThrow<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value;
  throw json(reply.problem, reply.problem.status);
}

/** For what a page can do without. */
export function orNull<Value>(reply: Reply<Value>): Value | null {
  return reply.ok ? reply.value : null;
}

/** A refusal speaks for itself; a failure on our side gets the screen's own words. */
export function explain(problem: Problem, onFailure: string): string {
  return problem.status < 500 || problem.code === "unanswered" ? problem.detail : onFailure;
}

/** For where no field can be marked. */
export function reasonsOf({ fieldErrors = {}, detail }: Problem): string {
  return [...new Set(Object.values(fieldErrors))].join(" ") || detail;
}
