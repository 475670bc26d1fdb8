import { isDeepStrictEqual } from "node:util";
import { HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { balanceLedger } from "../../billing/ledger/balance-ledger.ts";
import { appendEntry } from "../../billing/ledger/entry-store.ts";
import { logMoney } from "../../billing/ledger/log-money.ts";
import { cashTakenBy, readLedger } from "../../billing/ledger/read-ledger.ts";
import { type EarlierDriverRow, updateEarlierDriver } from "../../bookings/earlier-driver-store.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { amend, type BookingWork } from "../../bookings/with-booking.ts";
import { withdrawReminder } from "../../messages/outbox-store.ts";
import { accountIdOf, isStaff } from "../../platform/actor.ts";
import { invalidField } from "../../platform/refusal.ts";
import { applyTransition } from "../apply-transition.ts";
import { reopen } from "../reopen-booking.ts";
import { type EarlierFacts, earlierFactsOf, type TripFacts, tripFactsOf } from "./trip-record.ts";

/** A trip is recorded to the minute, as staff see and correct it. */
export const toMinute = (at: number): number => at - (at % MINUTE_MS);

type Facts = Partial<TripFacts & EarlierFacts>;

function phrasesOf(trip: Facts): Phrase[] {
  const { tripStartedAt: startedAt, tripEndedAt: endedAt, dutyHours: hours, partPercent: percent } = trip;
  return [
    startedAt ? phrase("history.start", { startedAt }) : phrase("history.no_start"),
    endedAt ? phrase("history.end", { endedAt }) : phrase("history.no_end"),
    phrase(trip.earlyStartCharged ? "history.early_start_charged" : "history.early_start_free"),
    hours ? phrase("history.duty", { hours }) : phrase("history.no_duty"),
    typeof percent === "number" ? phrase("history.part", { percent }) : phrase("history.part_by_time"),
    phrase("history.tolls", { amountPaise: trip.tollsPaise ?? 0 }),
    phrase("history.parking", { amountPaise: trip.parkingPaise ?? 0 }),
    phrase("history.cash", { amountPaise: trip.cashPaise ?? 0 }),
    ...(trip.lateCosts ? [] : [phrase("history.late_costs_answered")]),
  ];
}

export function describeChanges(before: Facts, after: Facts): Phrase[] {
  const known = phrasesOf(before);
  return phrasesOf(after).filter((fact, index) => !isDeepStrictEqual(fact, known[index]));
}

async function noteChanges(work: BookingWork, detail: Phrase, before: Facts, after: Facts): Promise<void> {
  await recordEvent(work, "trip_recorded", detail);
  const earlier = phrase("history.changes", {
    changeClauses: describeChanges(after, { ...before, lateCosts: after.lateCosts }),
  });
  await logMoney(work, phrase("log.trip_recorded"), detail, phrase("log.before", { earlier }));
}

/** Brings the cash that one driver has taken to this amount. Call it once their other costs are saved. */
async function enterCash({ tx, booking, actor, at }: BookingWork, driverId: number, cashPaise: number): Promise<void> {
  const ledger = await readLedger(tx, booking);
  const enteredPaise = cashTakenBy(driverId, ledger);
  if (booking.companyId && cashPaise > enteredPaise) throw invalidField("cashPaise", "field.cash_on_credit");
  // Too much cash would be refunded online, so only staff may enter more than is due.
  const mostPaise = Math.max(
    0,
    isStaff(actor) ? ledger.price.totalPaise : ledger.duePaise - booking.upiClaimPaise + enteredPaise,
  );
  if (cashPaise > enteredPaise && cashPaise > mostPaise)
    throw invalidField("cashPaise", "field.cash_too_large", { mostPaise });
  const cash = { kind: "payment", method: "cash", amountPaise: cashPaise - enteredPaise } as const;
  await appendEntry(tx, { ...cash, bookingId: booking.id, driverId, actorId: accountIdOf(actor), at });
}

/** For the driver and for staff. An end completes a trip, taking it away resumes it, and changing a closed bill issues a note. */
export async function recordTrip(work: BookingWork, changes: Partial<TripFacts>): Promise<void> {
  const { tx, booking } = work;
  const before = tripFactsOf(booking, await readLedger(tx, booking));
  const { cashPaise, earlyStartCharged, ...after } = { ...before, ...changes };
  const changeClauses = describeChanges(before, { ...before, ...changes });
  if (changeClauses.length === 0) return;

  const { tripStartedAt, tripEndedAt, dutyHours } = after;
  if (dutyHours && tripStartedAt && tripEndedAt && dutyHours > Math.ceil((tripEndedAt - tripStartedAt) / HOUR_MS)) {
    throw invalidField("dutyHours", "field.duty_too_long");
  }

  const recorded = await amend(work, { ...after, earlyStartCharged: earlyStartCharged ? 1 : 0 });
  await noteChanges(work, phrase("history.changes", { changeClauses }), before, { ...before, ...changes });
  await withdrawReminder(tx, booking.id);
  await enterCash(recorded, booking.driverId, cashPaise);

  if (booking.status === "confirmed" && tripEndedAt !== null) await applyTransition(recorded, "complete");
  else if (before.tripEndedAt !== null && tripEndedAt === null) await reopen(recorded);
  else await balanceLedger(recorded);
}

/** The same for a driver who handed the trip over. */
export async function recordEarlierDriver(
  work: BookingWork,
  driver: EarlierDriverRow,
  changes: Partial<EarlierFacts>,
): Promise<void> {
  const before = earlierFactsOf(driver, await readLedger(work.tx, work.booking));
  const { cashPaise, ...after } = { ...before, ...changes };
  const changeClauses = describeChanges(before, { ...after, cashPaise });
  if (changeClauses.length === 0) return;

  await updateEarlierDriver(work.tx, driver, after);
  await noteChanges(work, phrase("history.drivers_changes", { name: driver.driverName, changeClauses }), before, {
    ...after,
    cashPaise,
  });
  await enterCash(work, driver.driverId, cashPaise);
  await balanceLedger(work);
}
