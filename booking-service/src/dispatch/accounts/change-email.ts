import type { Account, EmailChange } from "@drivesaathi/shared/api/schemas/account";
import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { recordEvent } from "../../bookings/history-store.ts";
import { compose, readLetterhead } from "../../messages/letterhead.ts";
import { queueMail } from "../../messages/outbox-store.ts";
import { findAccountByEmail, saveDetails } from "../../people/account-store.ts";
import { deleteLinks, deleteLinksOf } from "../../people/logins/link-store.ts";
import { limitLinks } from "../../people/logins/login-limits.ts";
import { mailLink } from "../../people/logins/mail-link.ts";
import { confirmPassword, lockChecked } from "../../people/logins/passwords.ts";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, Refusal } from "../../platform/refusal.ts";
import { deleteMailTo, keyForMailOf, redirectBookingMail } from "./account-mail-store.ts";
import { readdressBookings } from "./own-booking-store.ts";

async function refuseIfTaken(db: Db, email: string): Promise<void> {
  if (await findAccountByEmail(db, email))
    throw new Refusal("email_taken", "Another account has this email.", { email: "This email is already registered." });
}

/** Nothing changes until the link is opened, so a slip costs nothing. Asking again replaces the link. */
export async function requestEmailChange(
  deps: Deps,
  caller: Account,
  { email, currentPassword }: EmailChange,
): Promise<void> {
  const checked = await confirmPassword(deps, caller, currentPassword);
  if (email === caller.email) throw invalidField("email", "That is your email already.");
  // The first bounds what one account sends, and the second what one mailbox gets.
  await limitLinks(deps, "change-email", caller.email);
  await refuseIfTaken(deps.db, email);
  await limitLinks(deps, "verify", email);
  await deps.db.transaction().execute(async (tx) => {
    const account = await lockChecked(tx, checked);
    await deleteLinksOf(tx, account.id, ["change-email"]);
    await mailLink(tx, deps, "change-email", { ...account, email });
  });
}

/** It names neither the person nor the new address, as a mistyped old one is a stranger's. */
async function tellOldAddress(tx: Db, { now, settings }: Deps, { id, email }: Account): Promise<void> {
  const letterhead = await readLetterhead(tx, settings);
  const letter = {
    kind: "email-changed",
    onceKey: keyForMailOf(id),
    recipient: email,
    subject: `Your email was changed (${letterhead.firm.brand})`,
    body: compose(
      letterhead,
      "The account that used this address now uses another.",
      `If it is your account and you did not do this, tell us at once:\n${letterhead.siteUrl}/contact`,
    ),
  };
  await queueMail(tx, [letter], now());
}

/** Call it with the account locked, once the new address is proved. */
export async function changeEmail(tx: Db, deps: Deps, account: Account, email: string): Promise<void> {
  const { id, fullName, email: oldEmail } = account;
  const at = deps.now();
  await refuseIfTaken(tx, email);
  await saveDetails(tx, { ...account, email });
  await deleteLinks(tx, oldEmail, ["verify", "reset"]);
  await deleteMailTo(tx, oldEmail);
  await redirectBookingMail(tx, account, email);
  await tellOldAddress(tx, deps, account);
  for (const { id: bookingId, status } of await readdressBookings(tx, account, email))
    if (OPEN_STATUSES.includes(status)) await recordEvent(tx, { bookingId, kind: "contact_changed", actorId: id, at });

  if (account.role === "staff") await queueCmsTask(tx, { kind: "set-editor", accountId: id, email, fullName });
  if (account.emailVerified)
    await queueCmsTask(tx, { kind: "move-sender", email: oldEmail, before: toIso(at), newEmail: email });
}
