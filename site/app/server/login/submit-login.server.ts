import { loginSchema, type Role } from "@drivesaathi/shared/api/schemas/account";
import { fieldReasonsOf, wordFieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure } from "~/shell/toast-message.ts";
import { finishLogin, type Welcome } from "./finish-login.server.ts";
import { ownPath } from "./return-to.server.ts";

/** How the customers' login page and the staff's differ. */
interface LoginPage {
  role?: Role;
  home: string;
  welcome: Welcome;
  failureTitle: string;
}

export async function submitLogin(visit: Visit, fields: Fields, page: LoginPage): Promise<TypedResponse<FormFailure>> {
  const login = loginSchema.safeParse({ ...fields, role: page.role });
  if (!login.success) {
    const reason =
      fields.email?.trim() && fields.password
        ? say(phrase("login_toast.invalid"))
        : say(phrase("login_toast.incomplete"));
    return formFailure(
      400,
      failure(page.failureTitle, reason),
      fields,
      wordFieldErrors(fieldReasonsOf(login.error), say),
    );
  }
  const reply = await callService(visit, "logIn", { input: login.data });
  if (!reply.ok) return formFailure(reply.problem.status, failure(page.failureTitle, reply.problem.detail), fields);
  const { to, toast, cookies } = await finishLogin(
    visit,
    reply.value,
    ownPath(fields.returnTo) ?? page.home,
    page.welcome,
  );
  return redirectWithToast(to, toast, ...cookies);
}
