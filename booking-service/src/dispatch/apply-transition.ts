import { type BookingStatus, isCalledOff } from "@drivesaathi/shared/domain/booking-status";
import { HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { type BookingAction, isAllowed, LIFECYCLE, type Transition } from "@drivesaathi/shared/domain/lifecycle";
import { PAYMENT_HOLD_MINUTES } from "@drivesaathi/shared/domain/refund-policy";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Insertable } from "kysely";
import { balanceLedger } from "../billing/ledger/balance-ledger.ts";
import { withdrawDiscounts } from "../billing/ledger/keep-charge.ts";
import { type Amendment, type BookingRow, insertBooking, planOf } from "../bookings/booking-store.ts";
import { recordEvent } from "../bookings/history-store.ts";
import { amend, type BookingWork, reread } from "../bookings/with-booking.ts";
import type { Work } from "../firm/work.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { giveTurnBack, sendToBackOfRota } from "../fleet/rota/rota-store.ts";
import { releaseTrip } from "../fleet/time/hold-time-off.ts";
import { holdTrip, stillToDrive } from "../fleet/time/hold-trip.ts";
import { notify } from "../messages/notify.ts";
import { withdrawReminder } from "../messages/outbox-store.ts";
import { customerKnowsDriver, isDriverTexted } from "../messages/texts/queue-text.ts";
import { isCustomerOrGuest, isStaff } from "../platform/actor.ts";
import type { BookingsTable } from "../platform/database/tables.ts";
import { Refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { awaitingAnswer, newJob, unprompted } from "./trips/job-clock.ts";

export type BookingDraft = Omit<Insertable<BookingsTable>, "status" | "searchText">;

/** What a use case adds to its row of the lifecycle table. */
interface Particulars {
  changes?: Amendment;
  /** For the history. */
  detail?: Phrase | null;
  /** In place of the table's. Null tells nobody. */
  message?: Transition["message"] | "readdressed" | null;
  aboutMoney?: Phrase;
}

/** A day before the trip, or two hours before one booked later than that. Never within an hour of the confirmation. */
function reminderTime(startsAt: number, now: number): number | null {
  return [24, 2].map((hours) => startsAt - hours * HOUR_MS).find((at) => at >= now + HOUR_MS) ?? null;
}

/** All that belongs to one status, and so goes when the booking leaves it. */
const CLEARED = {
  payBy: null,
  remindAt: null,
  jobNews: null,
  answerBy: null,
  watchAt: null,
  flag: null,
  cancelledAt: null,
  cancelReason: null,
  cancelPhraseJson: null,
  lapsed: 0,
  keptPaise: 0,
} as const;

function fieldsOnEntering(work: Work, status: BookingStatus, startsAt: number): Amendment & { status: BookingStatus } {
  const { at } = work;
  const own: Record<BookingStatus, Amendment> = {
    pending: { payBy: at + PAYMENT_HOLD_MINUTES * MINUTE_MS },
    confirmed: { ...newJob(work, startsAt), remindAt: reminderTime(startsAt, at), tripEndedAt: null },
    completed: { flag: "not_billed" },
    cancelled: { cancelledAt: at },
    no_show: {},
  };
  return { ...CLEARED, ...own[status], status };
}

/** A use case calls this before its own checks, whose refusals would mislead. */
export function refuseUnlessAllowed(
  { actor, booking, at }: BookingWork,
  action: BookingAction,
  openedVersion?: string,
): void {
  if (isAllowed(isStaff(actor) ? "staff" : actor.role, action, booking, at)) {
    refuseIfStale(openedVersion, planOf(booking));
    return;
  }
  const timing = phrase(isStaff(actor) ? "not_allowed_now.not_started" : "not_allowed_now.started");
  const status = phrase("not_allowed_now.status", { status: phrase(`status.${booking.status}`) });
  throw new Refusal(
    action === "cancel" ? "not_cancellable" : "not_allowed_now",
    booking.status === "confirmed" ? timing : status,
  );
}

/** Makes the driver's hold match the booking. A trip that is brought back after its end needs nobody's time. */
async function followHold(
  { tx, firm, actor, booking, driver, at }: BookingWork,
  before: BookingRow | undefined,
): Promise<void> {
  const wasHeld = before !== undefined && !isCalledOff(before);
  const isMoved = (["driverId", "startsAt", "endsAt"] as const).some((key) => before?.[key] !== booking[key]);
  if (wasHeld && (isMoved || isCalledOff(booking))) await releaseTrip(tx, booking.id);
  if (wasHeld && (booking.status === "cancelled" || before.driverId !== booking.driverId))
    await giveTurnBack(tx, before);
  if (isCalledOff(booking) || !(isMoved || (!wasHeld && booking.endsAt > at))) return;
  const holder = driver.id === booking.driverId ? driver : await requireDriver(tx, booking.driverId);
  await holdTrip(tx, firm, holder, stillToDrive(booking, at), booking.id, actor);
  if (!wasHeld || before.driverId !== booking.driverId) await sendToBackOfRota(tx, booking);
}

async function announce(
  work: BookingWork,
  before: BookingRow | undefined,
  { message, aboutMoney }: Particulars,
): Promise<void> {
  const { tx, actor, booking } = work;
  // Nobody has been told of a booking that is still waiting for its payment, or that never got it.
  const isKnown = before?.status !== "pending" || booking.status === "confirmed";
  if (isKnown && message) await notify(work, message, { booking, aboutMoney });
  if (before || message) await notify(work, "bookingChanged", { booking, before });
  if (!before) return;

  if (message === "driverReplaced" && (await customerKnowsDriver(tx, before)))
    await notify(work, "knownDriverReplaced", { booking });
  if (isKnown && isCustomerOrGuest(actor))
    await notify(work, "changedByCustomer", { booking, isTexted: await isDriverTexted(work, booking.driverId) });
}

/** Everything that follows once the booking's row is saved: hold, history, messages and ledger. */
async function carryOut(
  work: BookingWork,
  before: BookingRow | undefined,
  action: BookingAction,
  particulars: Particulars,
): Promise<BookingWork> {
  const { tx, booking } = work;
  const transition: Transition = LIFECYCLE[action];
  const { detail, aboutMoney, message = transition.message } = particulars;
  await followHold(work, before);
  await recordEvent(work, transition.event, detail);
  if (!work.quiet) await announce(work, before, { message, aboutMoney });
  if (!before) return work;

  await withdrawReminder(tx, booking.id);
  if (isCalledOff(before) !== isCalledOff(booking)) await withdrawDiscounts(work);
  await balanceLedger(work);
  return reread(work);
}

/** Takes a locked booking through one row of the lifecycle table. Nothing else changes a booking's status. */
export async function applyTransition(
  work: BookingWork,
  action: BookingAction,
  particulars: Particulars = {},
): Promise<BookingWork> {
  const { booking: before, at } = work;
  const { to }: Transition = LIFECYCLE[action];
  const { startsAt = before.startsAt, endsAt = before.endsAt, driverId = before.driverId } = particulars.changes ?? {};
  refuseUnlessAllowed(work, action);
  const saved = await amend(work, {
    ...(to && fieldsOnEntering(work, to, startsAt)),
    ...((startsAt !== before.startsAt || endsAt !== before.endsAt) && {
      // Another time is no help with a driver who is in the wrong city, and one who declined has yet to say yes.
      flag: before.flag === "unsuited" || before.flag === "declined" ? before.flag : null,
      remindAt: reminderTime(startsAt, at),
    }),
    ...(startsAt !== before.startsAt && awaitingAnswer(work, startsAt)),
    wantedMoveJson: null,
    // Paying changes none of its details, and a repeated request still has to find it as it was made.
    revision: before.revision + (action === "confirmPaid" ? 0 : 1),
    ...particulars.changes,
    ...(driverId !== before.driverId && before.status === "confirmed" && newJob(work, startsAt)),
    ...(work.quiet && !to && unprompted(work, startsAt)),
  });
  return carryOut(saved, before, action, particulars);
}

/** The same for the two rows that make a booking. Its driver must be locked. */
export async function applyFirstTransition(
  work: Omit<BookingWork, "booking">,
  action: "book" | "holdForPayment",
  draft: BookingDraft,
  particulars: Omit<Particulars, "changes">,
): Promise<BookingWork> {
  const { tx, driver } = work;
  const stored = await insertBooking(tx, {
    ...fieldsOnEntering(work, LIFECYCLE[action].to, draft.startsAt),
    ...(work.quiet && unprompted(work, draft.startsAt)),
    ...draft,
  });
  const booking = {
    ...stored,
    driverName: driver.name,
    driverPhotoUrl: driver.photoUrl,
    driverLinkVersion: driver.linkVersion,
    driverLanguage: driver.language,
  };
  return carryOut({ ...work, booking }, undefined, action, particulars);
}
