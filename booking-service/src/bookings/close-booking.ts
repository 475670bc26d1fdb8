import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import type { Booking, Closing } from "@drivesaathi/shared/schemas/booking";
import { keepCharge, withdrawDiscounts } from "../books/keep-charge.ts";
import { readBooks } from "../books/read-books.ts";
import type { Deps } from "../deps.ts";
import { invalidField } from "../refusal.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import type { Actor } from "./change-booking.ts";
import { changeBooking } from "./change-booking.ts";
import { checkTripTimes, clockInstant } from "./trip-times.ts";
import type { BookingWork } from "./with-booking.ts";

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
      const charge = keepCharge(work, (await readBooks(work.tx, work.booking)).heldPaise);
      return { changes: { ...charge, status: outcome, jobNews: null, remindAt: null }, event: outcome };
    },
  });
}
