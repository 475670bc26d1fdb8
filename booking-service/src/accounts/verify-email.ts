import type { Account } from "@drivesaathi/shared/schemas/account";
import { claimCallerBookings } from "../bookings/booking-store.ts";
import { recordEvent } from "../bookings/history-store.ts";
import type { Db } from "../database/tables.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { markEmailVerified } from "./account-store.ts";
import { deleteLinks, requireLink } from "./link-store.ts";
import { mayMailLink } from "./login-limits.ts";
import { mailLink } from "./mail-link.ts";

export async function acceptEmailAsProved(tx: Db, account: Account, at: number): Promise<void> {
  await markEmailVerified(tx, account.id);
  await deleteLinks(tx, account.email, ["verify"]);
  for (const bookingId of await claimCallerBookings(tx, account.id, account.email)) {
    await recordEvent(tx, { bookingId, kind: "joined_account", actorId: account.id, at });
  }
}

/** Needs the account's session as well as the link, or a stranger could register an address and wait for its owner to click. */
export async function verifyEmail({ db, now }: Deps, account: Account, token: string): Promise<void> {
  if (account.emailVerified) return;
  await db.transaction().execute(async (tx) => {
    const link = await requireLink(tx, token, ["verify"], now());
    if (link.email !== account.email)
      throw new Refusal("link_expired", "This link is for another account. Logout, and open it again.");
    await acceptEmailAsProved(tx, account, now());
  });
}

export async function resendVerification(deps: Deps, account: Account): Promise<void> {
  if (account.emailVerified) return;
  if (!(await mayMailLink(deps, account.email)))
    throw new Refusal("too_many_attempts", "We have sent several already. Please try again in an hour.");
  await deps.db.transaction().execute((tx) => mailLink(tx, deps, "verify", account));
}
