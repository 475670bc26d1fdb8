import { loginSchema, type Role } from "@drivesaathi/shared/schemas/account";
import { fieldErrorsOf } from "@drivesaathi/shared/schemas/fields";
import type { TypedResponse } from "@remix-run/node";
import { failure, type ToastMessage } from "~/shell/toast-message.ts";
import { logIn } from "./booking-service/accounts.server.ts";
import { redirectWithToast } from "./flash.server.ts";
import { type FormFailure, formFailure } from "./form-failure.server.ts";
import type { Fields } from "./read-form.server.ts";
import { ownPath } from "./return-to.server.ts";
import { sessionCookie } from "./session-cookie.server.ts";
import type { Visit } from "./visit.server.ts";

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
