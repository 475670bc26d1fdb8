import { setImmediate } from "node:timers/promises";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { issueBill } from "../../billing/desk-money.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { readFirm } from "../../firm/firm-store.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { findOddities } from "./find-oddities.ts";
import { streamPaidBills } from "./open-bill-store.ts";

/** Someone who completes an old trip needs time to enter its costs. */
const UNTOUCHED_MS = HOUR_MS;

async function isReady(db: Db, firm: Firm, booking: BookingRow, now: number): Promise<boolean> {
  const { flag, endsAt, tripEndedAt, updatedAt } = booking;
  if (flag !== "not_billed" || firm.autoCloseHours === 0 || now < updatedAt + UNTOUCHED_MS) return false;
  if (now < Math.max(endsAt, tripEndedAt ?? 0) + firm.autoCloseHours * HOUR_MS) return false;
  return (await findOddities(db, firm, booking, await readLedger(db, booking))).length === 0;
}

/** Closes the bills that are paid and have nothing unusual, once the firm's wait is over. */
export async function closePaidBills(deps: Deps, stop?: AbortSignal): Promise<void> {
  const { db, now, log } = deps;
  const firm = await readFirm(db);
  if (firm.autoCloseHours === 0) return;
  for await (const batch of streamPaidBills(db, now() - firm.autoCloseHours * HOUR_MS)) {
    for (const booking of batch) {
      // SQLite answers without a pause, so a long round would otherwise keep requests waiting.
      await setImmediate();
      if (stop?.aborted) return;
      if (!(await isReady(db, firm, booking, now()))) continue;
      await withBooking(deps, { actor: SYSTEM, id: booking.id }, async (work) => {
        // Asked again under the lock, as it may have changed since it was listed.
        if (await isReady(work.tx, work.firm, work.booking, work.at)) await issueBill(work);
      }).catch((err: unknown) => log.error({ err, bookingId: booking.id }, "a paid bill could not be closed"));
    }
  }
}
