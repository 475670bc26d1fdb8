import type { Login, Session } from "@drivesaathi/shared/api/schemas/account";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { limitAddress } from "./login-limits.ts";
import { checkPassword, lockChecked } from "./passwords.ts";
import { openSession } from "./sessions.ts";

export async function logIn(deps: Deps, login: Login, address: string): Promise<Session> {
  await limitAddress(deps, address);
  const checked = await checkPassword(deps, login, new Refusal("invalid_credentials", "Invalid email or password."));
  return deps.db.transaction().execute(async (tx) => openSession(tx, deps, await lockChecked(tx, checked)));
}
