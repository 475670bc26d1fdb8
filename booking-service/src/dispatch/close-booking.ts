import type { Booking, Closing } from "@drivesaathi/shared/api/schemas/booking";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { keepCharge } from "../billing/ledger/keep-charge.ts";
import { logMoney } from "../billing/ledger/log-money.ts";
import { readLedger } from "../billing/ledger/read-ledger.ts";
import { toBooking } from "../bookings/booking-store.ts";
import { checkTripTimes, clockInstant } from "../bookings/trip-times.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { withBooking } from "../bookings/with-booking.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField } from "../platform/refusal.ts";
import { applyTransition, refuseUnlessAllowed } from "./apply-transition.ts";

/** A trip that is under way is billed by its end, which only the person closing it can know. */
function endOf(work: BookingWork, ended: string | null): number | null {
  const { tripStartedAt } = work.booking;
  if (tripStartedAt === null) return null;
  if (!ended) throw invalidField("ended", "field.end_needed");
  const tripEndedAt = clockInstant(ended);
  checkTripTimes(work, { tripStartedAt, tripEndedAt });
  return tripEndedAt;
}

function complete(work: BookingWork, { ended, openedVersion }: Closing): Promise<BookingWork> {
  refuseUnlessAllowed(work, "complete", openedVersion);
  const endedAt = endOf(work, ended);
  const detail = endedAt === null ? null : phrase("history.end", { endedAt });
  return applyTransition(work, "complete", { changes: { tripEndedAt: endedAt }, detail });
}

async function markNoShow(work: BookingWork, { openedVersion }: Closing): Promise<BookingWork> {
  refuseUnlessAllowed(work, "markNoShow", openedVersion);
  const { heldPaise: paidPaise } = await readLedger(work.tx, work.booking);
  if (paidPaise > 0)
    await logMoney(work, phrase("log.no_show"), phrase("log.kept", { keptPaise: paidPaise, paidPaise }));
  return applyTransition(work, "markNoShow", { changes: keepCharge(work, paidPaise) });
}

export function closeBooking(deps: Deps, actor: Staff, id: string, closing: Closing): Promise<Booking> {
  return withBooking(deps, { actor, id }, async (work) => {
    if (work.booking.status === closing.outcome) return toBooking(work.booking);
    const close = closing.outcome === "completed" ? complete : markNoShow;
    return toBooking((await close(work, closing)).booking);
  });
}
