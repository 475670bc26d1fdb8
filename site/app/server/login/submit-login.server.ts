import { loginSchema, type Role } from "@drivesaathi/shared/api/schemas/account";
import { fieldErrorsOf } from "@drivesaathi/shared/api/schemas/fields";
import type { TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { logIn } from "~/server/service/accounts.server.ts";
import { failure, type ToastMessage } from "~/shell/toast-message.ts";
import { ownPath } from "./return-to.server.ts";
import { sessionCookie } from "./session-cookie.server.ts";

/** How the customers' login page and the staff's differ. */
export interface Door {
  role?: Role;
  home: string;
  welcome: ToastMessage;
  failureTitle: string;
}

export async function submitLogin(visit: Visit, fields: Fields, door: Door): Promise<TypedResponse<FormFailure>> {
  const login = loginSchema.safeParse({ ...fields, role: door.role });
  if (!login.success) {
    const reason =
      fields.email?.trim() && fields.password ? "Invalid email or password." : "Please enter email and password.";
    return formFailure(400, failure(door.failureTitle, reason), fields, fieldErrorsOf(login.error));
  }
  const reply = await logIn(visit, login.data);
  if (!reply.ok) return formFailure(reply.problem.status, failure(door.failureTitle, reply.problem.detail), fields);
  return redirectWithToast(ownPath(fields.returnTo) ?? door.home, door.welcome, await sessionCookie(reply.value.token));
}
