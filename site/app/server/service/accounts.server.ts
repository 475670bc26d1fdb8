import {
  type Account,
  accountSchema,
  type Login,
  type Registration,
  type Session,
  sessionSchema,
  type Verified,
  verifiedSchema,
} from "@drivesaathi/shared/api/schemas/account";
import { z } from "zod";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService, type Done, doneSchema } from "./call.server.ts";

export function register(visit: Visit, registration: Registration): Promise<Reply<Session>> {
  return callService(visit, "POST", "accounts", sessionSchema, registration);
}

export function logIn(visit: Visit, login: Login): Promise<Reply<Session>> {
  return callService(visit, "POST", "sessions", sessionSchema, login);
}

export function logOut(visit: Visit): Promise<Reply<null>> {
  return callService(visit, "DELETE", "sessions/current", z.null());
}

export function fetchAccount(visit: Visit): Promise<Reply<Account>> {
  return callService(visit, "GET", "me", accountSchema);
}

export function saveProfile(visit: Visit, fields: Fields): Promise<Reply<Account>> {
  return callService(visit, "PUT", "me", accountSchema, fields);
}

export function changePassword(visit: Visit, fields: Fields): Promise<Reply<Session>> {
  return callService(visit, "POST", "me/password", sessionSchema, fields);
}

export function resendVerification(visit: Visit): Promise<Reply<Done>> {
  return callService(visit, "POST", "me/verification-mail", doneSchema);
}

export function verifyEmail(visit: Visit, token: string): Promise<Reply<Verified>> {
  return callService(visit, "POST", "me/verify-email", verifiedSchema, { token });
}

export function requestEmailChange(visit: Visit, fields: Fields): Promise<Reply<Done>> {
  return callService(visit, "POST", "me/email", doneSchema, fields);
}

export function checkPasswordLink(visit: Visit, token: string): Promise<Reply<Done>> {
  return callService(visit, "GET", "password-link", doneSchema, { token });
}

export function requestPasswordReset(visit: Visit, fields: Fields): Promise<Reply<Done>> {
  return callService(visit, "POST", "password-resets", doneSchema, fields);
}

export function setPasswordFromLink(visit: Visit, fields: Fields): Promise<Reply<Session>> {
  return callService(visit, "POST", "passwords", sessionSchema, fields);
}

export function fetchPersonalData(visit: Visit): Promise<Reply<object>> {
  return callService(visit, "GET", "me/data", z.looseObject({}));
}

export function closeAccount(visit: Visit, fields: Fields): Promise<Reply<Done>> {
  return callService(visit, "POST", "me/close", doneSchema, fields);
}
