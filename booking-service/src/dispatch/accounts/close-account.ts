import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { OPEN_STATUSES, shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatDate, toIso } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { confirmPassword, lockChecked } from "../../people/logins/passwords.ts";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { cancelBooking } from "../cancel-booking.ts";
import { listAllBookings } from "./own-booking-store.ts";
import { erasePersonalData } from "./personal-data-store.ts";

/** Why we still need to know whose booking this is. It ends a sentence that names the trip. */
async function unfinishedBusiness(db: Db, booking: BookingRow, now: number): Promise<string | undefined> {
  const { status, standing, flag } = booking;
  if (standing === "due") return "has a balance to pay. Please pay it, or contact us.";
  if (standing === "owed" || standing === "refunding")
    return "has a refund that has yet to be made. Please wait for it, or contact us.";
  if (standing) return "has a bill that we have yet to correct. Please contact us to settle it.";
  // The only flags of a finished trip are about its bill.
  if (!OPEN_STATUSES.includes(status)) {
    const isBillOpen = flag !== null || (status === "completed" && booking.billClosedAt === null);
    return isBillOpen ? "has a bill that is still open. Please contact us to settle it." : undefined;
  }
  if (status === "confirmed" && booking.endsAt <= now)
    return "has not been billed yet. Please contact us to settle it.";
  if (status === "confirmed" && (booking.tripStartedAt ?? booking.startsAt) <= now)
    return "is under way. Please wait until it is over.";
  const { heldPaise } = await readLedger(db, booking);
  return heldPaise > 0
    ? `has ${formatRupees(heldPaise)} paid on it. Please cancel it first, and wait for any refund.`
    : undefined;
}

/** Refuses while any booking is unsettled. Otherwise returns the trips that are still to come. */
async function requireSettled(db: Db, accountId: string, now: number): Promise<BookingRow[]> {
  const bookings = await listAllBookings(db, accountId);
  for (const booking of bookings) {
    const business = await unfinishedBusiness(db, booking, now);
    const trip = `Your trip of ${formatDate(booking.startsAt)} (${shortId(booking.id)})`;
    if (business) throw new Refusal("not_allowed_now", `${trip} ${business}`);
  }
  return bookings.filter(({ status }) => OPEN_STATUSES.includes(status));
}

/** Trips still to come are cancelled first, as no driver could find a customer with no name or address. */
export async function closeAccount(deps: Deps, caller: Account, password: string): Promise<void> {
  const { db, now } = deps;
  if (caller.role === "staff")
    throw new Refusal("not_allowed_now", "A colleague has to remove you from the staff first.");
  const checked = await confirmPassword(deps, caller, password);
  for (const { id } of await requireSettled(db, caller.id, now()))
    await cancelBooking(deps, { account: caller, as: "customer" }, id);

  await db.transaction().execute(async (tx) => {
    const account = await lockChecked(tx, checked);
    if ((await requireSettled(tx, account.id, now())).length > 0)
      throw new Refusal("not_allowed_now", "A booking was made just now. Please try again.");
    await erasePersonalData(tx, account, now());
    // Messages from an address that was never verified may be someone else's.
    if (account.emailVerified)
      await queueCmsTask(tx, {
        kind: "forget-sender",
        accountId: account.id,
        email: account.email,
        before: toIso(now()),
      });
  });
  await runCmsTasks(deps);
}
