import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Access } from "@drivesaathi/shared/api/schemas/staff";
import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { accessColumns } from "../account-store.ts";
import { insertLink, type Link } from "./link-store.ts";

/** The catalogue's `mail.*.lifetime` says these in words. */
const LINKS: Record<Link["purpose"], { page: string; lifetimeMs: number }> = {
  verify: { page: "/account/verify", lifetimeMs: 3 * DAY_MS },
  "change-email": { page: "/account/verify", lifetimeMs: DAY_MS },
  reset: { page: "/reset-password", lifetimeMs: HOUR_MS },
  invite: { page: "/reset-password", lifetimeMs: 7 * DAY_MS },
};

/** `id` is the account that it is for or, of an invitation, the one that sends it. */
export async function mailLink(
  tx: Db,
  deps: Deps,
  purpose: Link["purpose"],
  { id: accountId, email, fullName, ...reader }: Pick<Account, "id" | "email" | "fullName" | "role" | "language">,
  { returnTo, invitedAs = null }: { returnTo?: string; invitedAs?: Access | null } = {},
): Promise<void> {
  const work = await workIn(tx, deps);
  const { page, lifetimeMs } = LINKS[purpose];
  const link = { purpose, email, fullName, accountId, expiresAt: work.at + lifetimeMs, ...accessColumns(invitedAs) };
  const token = await insertLink(tx, link, work.at);
  await notify(work, "linkIssued", {
    ...link,
    reader,
    path: `${page}?${new URLSearchParams({ token, ...(returnTo && { returnTo }) })}`,
  });
}
