import type { Booking, Closing } from "@drivesaathi/shared/api/schemas/booking";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { keepCharge, withdrawDiscounts } from "../billing/ledger/keep-charge.ts";
import { readLedger } from "../billing/ledger/read-ledger.ts";
import { checkTripTimes, clockInstant } from "../bookings/trip-times.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { releaseTrip } from "../fleet/time/hold-time-off.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField } from "../platform/refusal.ts";
import type { Actor } from "./apply-transition.ts";
import { changeBooking } from "./apply-transition.ts";

/** What ending a trip does to its booking, whether staff or the driver end it. */
export const COMPLETED = { status: "completed", flag: "not_billed", jobNews: null, remindAt: null } as const;

/** A trip that is under way is billed by its end, which only the person closing it can know. */
function endOf(work: BookingWork, ended: string | null): number | null {
  const { tripStartedAt } = work.booking;
  if (tripStartedAt === null) return null;
  if (!ended) throw invalidField("ended", "This trip is under way. Enter the time at which it ended.");
  const tripEndedAt = clockInstant(ended);
  checkTripTimes(work, { tripStartedAt, tripEndedAt });
  return tripEndedAt;
}

export function closeBooking(
  deps: Deps,
  actor: Actor,
  id: string,
  { outcome, ended, openedVersion }: Closing,
): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "close",
    openedVersion,
    isDone: ({ status }) => status === outcome,
    async apply(work) {
      if (outcome === "completed") {
        const tripEndedAt = endOf(work, ended);
        const note = tripEndedAt === null ? undefined : `end ${formatAdminDateTime(tripEndedAt)}`;
        return { changes: { ...COMPLETED, tripEndedAt }, event: outcome, note };
      }
      await releaseTrip(work.tx, id);
      await withdrawDiscounts(work);
      const charge = keepCharge(work, (await readLedger(work.tx, work.booking)).heldPaise);
      return { changes: { ...charge, status: outcome, jobNews: null, remindAt: null }, event: outcome };
    },
  });
}
