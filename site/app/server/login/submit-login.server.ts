import { loginSchema, type Role } from "@drivesaathi/shared/api/schemas/account";
import { fieldReasonsOf, wordFieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { english } from "@drivesaathi/shared/i18n/english";
import type { TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, type ToastMessage } from "~/shell/toast-message.ts";
import { ownPath } from "./return-to.server.ts";
import { sessionCookie } from "./session-cookie.server.ts";

/** How the customers' login page and the staff's differ. */
interface LoginPage {
  role?: Role;
  home: string;
  welcome: ToastMessage;
  failureTitle: string;
}

export async function submitLogin(visit: Visit, fields: Fields, page: LoginPage): Promise<TypedResponse<FormFailure>> {
  const login = loginSchema.safeParse({ ...fields, role: page.role });
  if (!login.success) {
    const reason =
      fields.email?.trim() && fields.password ? "Invalid email or password." : "Please enter email and password.";
    return formFailure(
      400,
      failure(page.failureTitle, reason),
      fields,
      wordFieldErrors(fieldReasonsOf(login.error), english),
    );
  }
  const reply = await callService(visit, "logIn", { input: login.data });
  if (!reply.ok) return formFailure(reply.problem.status, failure(page.failureTitle, reply.problem.detail), fields);
  return redirectWithToast(ownPath(fields.returnTo) ?? page.home, page.welcome, await sessionCookie(reply.value.token));
}
