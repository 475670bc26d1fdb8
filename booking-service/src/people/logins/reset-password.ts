import type { ResetRequest } from "@drivesaathi/shared/api/schemas/account";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { findAccountByEmail } from "../account-store.ts";
import { type Link, requireLink } from "./link-store.ts";
import { limitAddress, limitLinks } from "./login-limits.ts";
import { mailLink } from "./mail-link.ts";
import { refuseIfBlocked } from "./sessions.ts";

/** Answers the same, at the limit too, whether or not the address has an account. */
export async function requestPasswordReset(
  deps: Deps,
  { email, returnTo }: ResetRequest,
  address: string,
  language: Language | null,
): Promise<void> {
  await limitAddress(deps, address);
  await limitLinks(deps, "reset", email);
  const account = await findAccountByEmail(deps.db, email);
  if (!account?.email) return;
  const reader = { ...account, language: language ?? account.language };
  await deps.db.transaction().execute((tx) => mailLink(tx, deps, "reset", reader, { returnTo }));
}

/** Refuses a link that could not set a password. An invitation lifts a block, and a reset does not. `staffRole` is the one that its user will have. */
export async function requirePasswordLink(db: Db, token: string, now: number): Promise<Link> {
  const link = await requireLink(db, token, ["reset", "invite"], now);
  if (link.purpose === "invite") return link;
  const account = await findAccountByEmail(db, link.email);
  if (account) refuseIfBlocked(account);
  return { ...link, staffRole: account?.staffRole ?? null };
}
