import { STATUS_CODES } from "node:http";
import { fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import type { ProblemCode } from "@drivesaathi/shared/api/schemas/problem";
import { toProblem } from "@drivesaathi/shared/api/to-problem";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { isOutage } from "../database/engine.ts";
import { Refusal, refusal } from "../refusal.ts";

const STATUS: Record<ProblemCode, number> = {
  invalid_input: 400,
  unreadable_request: 400,
  wrong_code: 400,
  name_needed: 400,
  bad_signature: 400,
  login_required: 401,
  invalid_credentials: 401,
  staff_only: 403,
  not_permitted: 403,
  account_blocked: 403,
  not_found: 404,
  email_taken: 409,
  driver_unavailable: 409,
  driver_busy: 409,
  no_driver_free: 409,
  price_changed: 409,
  booking_limit_reached: 409,
  request_key_reused: 409,
  not_cancellable: 409,
  not_allowed_now: 409,
  driver_exists: 409,
  customer_exists: 409,
  last_staff: 409,
  amount_changed: 409,
  changed_meanwhile: 409,
  payment_required: 409,
  link_expired: 410,
  body_too_large: 413,
  too_many_attempts: 429,
  internal_error: 500,
  unavailable: 503,
  unanswered: 503,
};

/** Turns a schema's complaints into a refusal that names each field. */
export const validateWithZod: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (input: unknown) => {
    const parsed = schema.safeParse(input ?? {});
    if (parsed.success) return { value: parsed.data };
    return {
      error: new Refusal("invalid_input", phrase("invalid_input"), { fieldReasons: fieldReasonsOf(parsed.error) }),
    };
  };

function asRefusal(error: FastifyError | Refusal): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error.statusCode === 413) return refusal("body_too_large");
  if (error.statusCode && error.statusCode < 500) return refusal("unreadable_request", { cause: error.message });
  return undefined;
}

function asFailure(error: FastifyError | Refusal): Refusal {
  return isOutage(error) ? refusal("unavailable.database") : refusal("internal_error");
}

export function sendProblem(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const expected = asRefusal(error);
  if (!expected) request.log.error({ err: error }, "request failed");
  const { code, reason, particulars } = expected ?? asFailure(error);
  const status = STATUS[code];
  const problem = toProblem({ title: STATUS_CODES[status] ?? "Error", status, code }, reason, particulars);
  if (status === 503) reply.header("retry-after", "5");
  reply.code(status).type("application/problem+json").send(JSON.stringify(problem));
}
