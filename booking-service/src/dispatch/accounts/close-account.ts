import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { OPEN_STATUSES, shortId } from "@drivesaathi/shared/domain/booking-status";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { confirmPassword, lockChecked } from "../../people/logins/passwords.ts";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { cancelBooking } from "../cancel-booking.ts";
import { listAllBookings } from "./own-booking-store.ts";
import { erasePersonalData } from "./personal-data-store.ts";

const UNSETTLED = { due: "due", owed: "refunding", refunding: "refunding", to_credit: "to_credit" } as const;

/** Refuses while we still need to know whose booking this is. */
async function refuseIfUnsettled(db: Db, booking: BookingRow, now: number): Promise<void> {
  const { status, duesStatus, flag } = booking;
  const trip = { startsOn: booking.startsAt, reference: shortId(booking.id) };
  if (duesStatus) throw refusal(`not_allowed_now.trip_${UNSETTLED[duesStatus]}`, trip);
  if (!OPEN_STATUSES.includes(status)) {
    // The only flags of a finished trip are about its bill.
    if (flag !== null || (status === "completed" && booking.billClosedAt === null))
      throw refusal("not_allowed_now.trip_bill_open", trip);
    return;
  }
  if (status === "confirmed" && booking.endsAt <= now) throw refusal("not_allowed_now.trip_not_billed", trip);
  if (status === "confirmed" && (booking.tripStartedAt ?? booking.startsAt) <= now)
    throw refusal("not_allowed_now.trip_under_way", trip);
  const { heldPaise } = await readLedger(db, booking);
  if (heldPaise > 0) throw refusal("not_allowed_now.trip_paid", { ...trip, heldPaise });
}

/** Refuses while any booking is unsettled. Otherwise returns the trips that are still to come. */
async function requireSettled(db: Db, accountId: string, now: number): Promise<BookingRow[]> {
  const bookings = await listAllBookings(db, accountId);
  for (const booking of bookings) await refuseIfUnsettled(db, booking, now);
  return bookings.filter(({ status }) => OPEN_STATUSES.includes(status));
}

/** Trips still to come are cancelled first, as no driver could find a customer with no name or address. */
export async function closeAccount(deps: Deps, caller: Account, password: string): Promise<void> {
  const { db, now } = deps;
  if (caller.role === "staff") throw refusal("not_allowed_now.close_colleague");
  const checked = await confirmPassword(deps, caller, password);
  for (const { id } of await requireSettled(db, caller.id, now()))
    await cancelBooking(deps, { role: "customer", account: caller }, id);

  await db.transaction().execute(async (tx) => {
    const account = await lockChecked(tx, checked);
    if ((await requireSettled(tx, account.id, now())).length > 0) throw refusal("not_allowed_now.just_booked");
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
