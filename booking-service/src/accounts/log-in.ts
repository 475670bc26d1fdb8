import type { Login, Session } from "@drivesaathi/shared/schemas/account";
import type { Deps } from "../deps.ts";
import { limitAddress, limitPasswordTries } from "./login-limits.ts";
import { openSession } from "./sessions.ts";

export async function logIn(deps: Deps, login: Login, address: string): Promise<Session> {
  await limitAddress(deps, address);
  return limitPasswordTries(deps, login.email, () => openSession(deps, login));
}
