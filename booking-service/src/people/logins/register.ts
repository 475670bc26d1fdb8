import type { Registration, Session } from "@drivesaathi/shared/api/schemas/account";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { insertAccount } from "../account-store.ts";
import { limitAddress } from "./login-limits.ts";
import { mailLink } from "./mail-link.ts";
import { hashesOf } from "./passwords.ts";
import { openSession } from "./sessions.ts";

export async function register(deps: Deps, { password, ...person }: Registration, address: string): Promise<Session> {
  await limitAddress(deps, address);
  const { own: passwordHash } = await hashesOf(password, false);
  const at = deps.now();
  return deps.db.transaction().execute(async (tx) => {
    const account = await insertAccount(tx, {
      ...person,
      passwordHash,
      role: "customer",
      noticeAcceptedAt: at,
      createdAt: at,
    });
    if (!account) {
      const fieldErrors = { email: "This email is already registered." };
      throw new Refusal("email_taken", "An account with this email already exists. Please login instead.", fieldErrors);
    }
    await mailLink(tx, deps, "verify", account);
    return openSession(tx, deps, account);
  });
}
