import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { json } from "@remix-run/node";

/** What a call to a back end comes to. A back end that is down or talks nonsense gives the problem `unavailable`. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

export const UNAVAILABLE: Problem = {
  title: "Service Unavailable",
  status: 503,
  code: "unavailable",
  detail: "We could not reach our system just now. Please try again in a moment.",
};

/** For a change that was sent, and whose answer never came. */
export const UNANSWERED: Problem = {
  ...UNAVAILABLE,
  code: "unanswered",
  detail: "We got no answer in time, so this may have gone through. Sending it again does no harm.",
};

/** A refusal that the site makes itself, in the same form as a back end's. */
export function refusal(status: number, detail: string, fieldErrors?: Problem["fieldErrors"]): Reply<never> {
  return { ok: false, problem: { title: "Refused", status, code: "invalid_input", detail, fieldErrors } };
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
