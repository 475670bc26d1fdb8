import type { Registration, Session } from "@drivesaathi/shared/schemas/account";
import { hashPassword } from "better-auth/crypto";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { insertAccount } from "./account-store.ts";
import { limitAddress } from "./login-limits.ts";
import { mailLink } from "./mail-link.ts";
import { openSession } from "./sessions.ts";

export async function register(
  deps: Deps,
  { fullName, email, password }: Registration,
  address: string,
): Promise<Session> {
  await limitAddress(deps, address);
  const passwordHash = await hashPassword(password);
  const at = deps.now();
  await deps.db.transaction().execute(async (tx) => {
    if (
      !(await insertAccount(tx, {
        fullName,
        email,
        passwordHash,
        role: "customer",
        noticeAcceptedAt: at,
        createdAt: at,
      }))
    ) {
      const fieldErrors = { email: "This email is already registered." };
      throw new Refusal("email_taken", "An account with this email already exists. Please login instead.", fieldErrors);
    }
    await mailLink(tx, deps, "verify", { email, fullName });
  });
  return openSession(deps, { email, password });
}
