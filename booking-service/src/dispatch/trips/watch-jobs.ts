import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type BookingRow, listToWatch, passedIdsOf, updateBooking } from "../../bookings/booking-store.ts";
import { alertOf } from "../../bookings/desk-store.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { notify } from "../../messages/notify.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { canText } from "../../platform/settings.ts";
import { jobFor, passedBy, tellOfNewDriver, withAnotherDriver } from "../allotment/allot-again.ts";
import { applyTransition } from "../apply-transition.ts";

/** After so many drivers something else is wrong, such as the texts, and it is time for a person to look. */
const MOST_PASSES = 3;

async function offerToNext(deps: Deps, due: BookingRow): Promise<void> {
  await withAnotherDriver(deps, { actor: SYSTEM, booking: due, trip: due }, async (work, next) => {
    const { booking, at } = work;
    // Someone may have seen to it since it was listed.
    if (booking.revision !== due.revision || alertOf(booking, at) !== "unanswered") return;
    const detail = phrase("history.unanswered", { before: booking.driverName, after: next.name });
    const changes = { ...jobFor(booking, next), ...passedBy(booking) };
    await tellOfNewDriver(await applyTransition(work, "allotAgain", { changes, detail }), booking);
  });
}

function alertStaff(deps: Deps, id: string): Promise<void> {
  return withBooking(deps, { actor: SYSTEM, id }, async (work) => {
    const { tx, booking, at } = work;
    if (booking.watchAt === null || booking.watchAt > at) return;
    await updateBooking(tx, id, { watchAt: at < booking.startsAt ? booking.startsAt : null });
    const trouble = alertOf(booking, at);
    const onceKey = `${trouble} ${id} ${booking.jobVersion} ${booking.startsAt}`;
    if (trouble) await notify(work, "jobInTrouble", { booking, trouble, onceKey });
  });
}

/** Hands on the jobs for any driver that went unanswered, and mails the firm about what is left. */
export async function watchJobs(deps: Deps): Promise<void> {
  for (const due of await listToWatch(deps.db, deps.now())) {
    const mayPass = due.anyDriver && canText(deps.settings) && passedIdsOf(due).length < MOST_PASSES;
    try {
      if (mayPass && alertOf(due, deps.now()) === "unanswered") await offerToNext(deps, due);
      await alertStaff(deps, due.id);
    } catch (error) {
      // Its driver was changed at this very moment.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
