import {
  type Account,
  accountSchema,
  type Login,
  type Registration,
  type Session,
  sessionSchema,
} from "@drivesaathi/shared/schemas/account";
import { z } from "zod";
import type { Reply } from "../reply.server.ts";
import type { Visit } from "../visit.server.ts";
import { callService } from "./call.server.ts";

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
