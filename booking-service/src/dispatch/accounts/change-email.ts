import type { Account, EmailChange } from "@drivesaathi/shared/api/schemas/account";
import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { requireBooking } from "../../bookings/booking-store.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import { findAccountByEmail, saveDetails } from "../../people/account-store.ts";
import { updateCustomer } from "../../people/customers/customer-store.ts";
import { listTiedCustomers } from "../../people/customers/login-tie-store.ts";
import { deleteLinks, deleteLinksOf } from "../../people/logins/link-store.ts";
import { limitLinks } from "../../people/logins/login-limits.ts";
import { mailLink } from "../../people/logins/mail-link.ts";
import { confirmPassword, lockChecked } from "../../people/logins/passwords.ts";
import { updateStrapiLogin } from "../../people/staff/strapi-login.ts";
import type { Customer } from "../../platform/actor.ts";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { endGuestLink } from "../trips/guest-link.ts";
import { deleteMailTo, redirectBookingMail } from "./account-mail-store.ts";
import { readdressBookings } from "./own-booking-store.ts";

async function refuseIfTaken(db: Db, email: string): Promise<void> {
  if (await findAccountByEmail(db, email))
    throw refusal("email_taken.change").marking("email", phrase("field.email_taken"));
}

/** Nothing changes until the link is opened, so a slip costs nothing. Asking again replaces the link. */
export async function requestEmailChange(
  deps: Deps,
  caller: Account,
  { email, currentPassword }: EmailChange,
): Promise<void> {
  const checked = await confirmPassword(deps, caller, currentPassword);
  if (email === caller.email) throw invalidField("email", "field.email_unchanged");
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

/** Call it with the account locked, once the new address is proved. */
export async function changeEmail(tx: Db, deps: Deps, account: Account, email: string): Promise<void> {
  const oldEmail = account.email;
  const at = deps.now();
  await refuseIfTaken(tx, email);
  await saveDetails(tx, { ...account, email });
  await deleteLinks(tx, oldEmail, ["verify", "reset"]);
  await deleteMailTo(tx, oldEmail);
  await redirectBookingMail(tx, account, email);
  const work = await workIn(tx, deps);
  await notify(work, "emailChanged", account);
  const actor: Customer = { role: "customer", account };
  for (const booking of await readdressBookings(tx, account, email)) {
    await endGuestLink(tx, booking);
    if (booking.status === "confirmed")
      await notify(work, "linkReplaced", { booking: await requireBooking(tx, actor, booking.id) });
    if (OPEN_STATUSES.includes(booking.status)) await recordEvent({ tx, actor, at, booking }, "contact_changed");
  }
  for (const customer of await listTiedCustomers(tx, account, { lock: true }))
    await updateCustomer(tx, customer, { email, accountId: customer.accountId });
  await updateStrapiLogin(tx, { ...account, email });
  if (account.emailVerified)
    await queueCmsTask(tx, { kind: "move-sender", email: oldEmail, before: toIso(at), newEmail: email });
}
