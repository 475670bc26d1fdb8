import type { Registration, Session } from "@drivesaathi/shared/api/schemas/account";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { insertAccount } from "../account-store.ts";
import { limitAddress } from "./login-limits.ts";
import { mailLink } from "./mail-link.ts";
import { hashesOf } from "./passwords.ts";
import { openSession } from "./sessions.ts";

export async function register(
  deps: Deps,
  { password, ...person }: Registration,
  address: string,
  language: Language | null,
): Promise<Session> {
  await limitAddress(deps, address);
  const { own: passwordHash } = await hashesOf(password, null);
  const at = deps.now();
  return deps.db.transaction().execute(async (tx) => {
    const account = await insertAccount(tx, {
      ...person,
      passwordHash,
      language,
      access: null,
      noticeAcceptedAt: at,
      createdAt: at,
    });
    if (!account) throw refusal("email_taken.registration").marking("email", phrase("field.email_taken"));
    await mailLink(tx, deps, "verify", account);
    return openSession(tx, deps, account);
  });
}
