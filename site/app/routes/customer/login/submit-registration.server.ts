import { registrationSchema } from "@drivesaathi/shared/api/schemas/account";
import {
  type FieldReasons,
  fieldReasonsOf,
  lacksRequired,
  wordFieldErrors,
} from "@drivesaathi/shared/api/schemas/fields";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { confirmationReasons } from "~/server/login/confirmed-password.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { sessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

function summarise(reasons: FieldReasons): string {
  if (reasons.confirmPassword) return say(phrase("field.passwords_differ"));
  return lacksRequired(reasons) ? say(phrase("login_toast.fill_all")) : Object.values(reasons).map(say).join(" ");
}

export async function submitRegistration(visit: Visit, fields: Fields): Promise<TypedResponse<FormFailure>> {
  const failed = say(phrase("login_toast.not_registered"));
  const registration = registrationSchema.safeParse(fields);
  const mismatch = confirmationReasons(fields);
  if (!registration.success || mismatch) {
    const reasons = { ...(registration.error && fieldReasonsOf(registration.error)), ...mismatch };
    return formFailure(400, failure(failed, summarise(reasons)), fields, wordFieldErrors(reasons, say));
  }

  const reply = await callService(visit, "register", { input: registration.data });
  if (!reply.ok)
    return formFailure(reply.problem.status, failure(failed, reply.problem.detail), fields, reply.problem.fieldErrors);
  const { token, account } = reply.value;
  const toast = success(
    say(phrase("login_toast.registered")),
    say(phrase("login_toast.registered_lead", { name: account.fullName })),
  );
  return redirectWithToast(ownPath(fields.returnTo) ?? "/", toast, await sessionCookie(token));
}
