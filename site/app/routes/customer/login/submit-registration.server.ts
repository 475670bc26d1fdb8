import { registrationSchema } from "@drivesaathi/shared/api/schemas/account";
import {
  type FieldReasons,
  fieldReasonsOf,
  lacksRequired,
  wordFieldErrors,
} from "@drivesaathi/shared/api/schemas/fields";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { confirmationReasons } from "~/server/login/confirmed-password.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { sessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

const FAILED = "Registration Failed";

function summarise(reasons: FieldReasons): string {
  if (reasons.confirmPassword) return english(phrase("field.passwords_differ"));
  return lacksRequired(reasons) ? "Please fill all required fields." : Object.values(reasons).map(english).join(" ");
}

export async function submitRegistration(visit: Visit, fields: Fields): Promise<TypedResponse<FormFailure>> {
  const registration = registrationSchema.safeParse(fields);
  const mismatch = confirmationReasons(fields);
  if (!registration.success || mismatch) {
    const reasons = { ...(registration.error && fieldReasonsOf(registration.error)), ...mismatch };
    return formFailure(400, failure(FAILED, summarise(reasons)), fields, wordFieldErrors(reasons, english));
  }

  const reply = await callService(visit, "register", { input: registration.data });
  if (!reply.ok)
    return formFailure(reply.problem.status, failure(FAILED, reply.problem.detail), fields, reply.problem.fieldErrors);
  const { token, account } = reply.value;
  const toast = success("Registration Successful!", `Welcome, ${account.fullName}. Your account is ready.`);
  return redirectWithToast(ownPath(fields.returnTo) ?? "/", toast, await sessionCookie(token));
}
