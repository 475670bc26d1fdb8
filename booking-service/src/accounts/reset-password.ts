import type { PasswordFromLink, Session } from "@drivesaathi/shared/schemas/account";
import { runCmsTasks } from "../cms-tasks/run-cms-tasks.ts";
import type { Deps } from "../deps.ts";
import { lockFirm } from "../firm/firm-store.ts";
import { admitColleague } from "../staff/admit-colleague.ts";
import { findAccountByEmail } from "./account-store.ts";
import { requireLink } from "./link-store.ts";
import { limitAddress, mayMailLink } from "./login-limits.ts";
import { mailLink } from "./mail-link.ts";
import { openSession } from "./sessions.ts";
import { hashesOf, setPassword } from "./set-password.ts";
import { acceptEmailAsProved } from "./verify-email.ts";

/** Answers the same whether or not the address has an account. */
export async function requestPasswordReset(deps: Deps, email: string, address: string): Promise<void> {
  await limitAddress(deps, address);
  const account = (await mayMailLink(deps, email)) && (await findAccountByEmail(deps.db, email));
  if (account) await deps.db.transaction().execute((tx) => mailLink(tx, deps, "reset", account));
}

/** From a reset link or an invitation. Either proves the address. */
export async function setPasswordFromLink(deps: Deps, { token, password }: PasswordFromLink): Promise<Session> {
  const { db, now } = deps;
  const { email, purpose } = await requireLink(db, token, ["reset", "invite"], now());
  const hashes = await hashesOf(
    password,
    purpose === "invite" || (await findAccountByEmail(db, email))?.role === "staff",
  );

  await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    // Read again under the lock, so that it works only once.
    const link = await requireLink(tx, token, [purpose], now());
    if (purpose === "invite") await admitColleague(tx, link, hashes.own, now());
    const account = await findAccountByEmail(tx, email);
    if (!account) throw new Error("A link outlived its account");
    await setPassword(tx, account, hashes);
    await acceptEmailAsProved(tx, account, now());
  });
  if (hashes.strapi) await runCmsTasks(deps);
  return openSession(deps, { email, password });
}
