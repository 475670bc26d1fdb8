import { registrationSchema } from "@drivesaathi/shared/api/schemas/account";
import { type FieldErrors, fieldErrorsOf, REQUIRED } from "@drivesaathi/shared/api/schemas/fields";
import type { TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { confirmationErrors, PASSWORDS_DIFFER } from "~/server/login/confirmed-password.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { sessionCookie } from "~/server/login/session-cookie.server.ts";
import { register } from "~/server/service/accounts.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

const FAILED = "Registration Failed";

function summarise(fieldErrors: FieldErrors): string {
  if (fieldErrors.confirmPassword) return PASSWORDS_DIFFER;
  const reasons = Object.values(fieldErrors);
  return reasons.includes(REQUIRED) ? "Please fill all required fields." : reasons.join(" ");
}

export async function submitRegistration(visit: Visit, fields: Fields): Promise<TypedResponse<FormFailure>> {
  const registration = registrationSchema.safeParse(fields);
  const mismatch = confirmationErrors(fields);
  if (!registration.success || mismatch) {
    const fieldErrors = {
      ...(registration.error && fieldErrorsOf(registration.error)),
      ...mismatch,
    };
    return formFailure(400, failure(FAILED, summarise(fieldErrors)), fields, fieldErrors);
  }

  const reply = await register(visit, registration.data);
  if (!reply.ok)
    return formFailure(reply.problem.status, failure(FAILED, reply.problem.detail), fields, reply.problem.fieldErrors);
  const { token, account } = reply.value;
  const toast = success("Registration Successful!", `Welcome, ${account.fullName}. Your account is ready.`);
  return redirectWithToast(ownPath(fields.returnTo) ?? "/", toast, await sessionCookie(token));
}
