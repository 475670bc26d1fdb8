import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { DRIVER_PHONE_HOURS, shortId } from "@drivesaathi/shared/domain/booking-status";
import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { requireBooking, toBooking } from "../../bookings/booking-store.ts";
import type { EarlierDriverRow } from "../../bookings/earlier-driver-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { bookingIdIn, jobToken } from "../../platform/private-links.ts";
import { Refusal } from "../../platform/refusal.ts";
import { sameSecret } from "../../platform/same-secret.ts";
import { versionOf } from "../../platform/version.ts";
import { costsOf, needsDutyHours } from "./trip-record.ts";

const LINK_OUTLASTS_TRIP_MS = DAY_MS;
/** For a trip that is still under way, and may be running very late. */
const LINK_OUTLASTS_OPEN_TRIP_MS = 3 * DAY_MS;

/** Whether a driver has a page for this booking. There is none until it is confirmed. */
export function hasJob({ payBy, endsAt, tripStartedAt, tripEndedAt }: BookingRow, now: number): boolean {
  const isUnderWay = tripStartedAt !== null && tripEndedAt === null;
  return (
    payBy === null && now < (tripEndedAt ?? endsAt) + (isUnderWay ? LINK_OUTLASTS_OPEN_TRIP_MS : LINK_OUTLASTS_TRIP_MS)
  );
}

/** Returns the link's driver if they have handed the trip over. One who never drove has nothing to report, and no link. */
export function checkJobLink(
  { settings, now }: Deps,
  token: string,
  booking: BookingRow,
  earlierDrivers: EarlierDriverRow[],
): EarlierDriverRow | undefined {
  const holds = ({ jobVersion }: { jobVersion: number }): boolean =>
    sameSecret(token, jobToken(settings, { id: booking.id, jobVersion }));
  const earlier = earlierDrivers.find((driver) => driver.drivenMs > 0 && holds(driver));
  if (!(earlier || holds(booking)) || !hasJob(booking, now()))
    throw new Refusal("not_found", "We could not find that booking.");
  return earlier;
}

export function stageOf(booking: BookingRow, now: number, handedOver: boolean): Job["stage"] {
  if (booking.status === "completed") return booking.billClosedAt === null ? "ended" : "closed";
  if (booking.status !== "confirmed") return "cancelled";
  if (handedOver) return "ended";
  if (booking.tripStartedAt !== null) return "driving";
  return now < booking.startsAt - DRIVER_PHONE_HOURS * HOUR_MS ? "waiting" : "ready";
}

export async function showJob(deps: Deps, token: string): Promise<Job> {
  const booking = await requireBooking(deps.db, {}, bookingIdIn(token));
  const books = await readLedger(deps.db, booking);
  const earlier = checkJobLink(deps, token, booking, books.earlierDrivers);
  const costs = costsOf(booking, books, earlier);
  const stage = stageOf(booking, deps.now(), earlier !== undefined);
  const {
    contactName: name,
    contactPhone: phone,
    pickupLocation: pickup,
    dropoffLocation: dropoff,
    specialRequests: requests,
  } = booking;
  return {
    ...booking,
    ...toBooking(booking),
    reference: shortId(booking.id),
    stage,
    ...costs,
    version: versionOf(costs),
    handedOver: earlier !== undefined,
    driverName: (earlier ?? booking).driverName,
    news: earlier ? null : booking.jobNews,
    customer: stage === "cancelled" || earlier ? null : { name, phone, pickup, dropoff, requests },
    duePaise: books.duePaise - books.uncreditedPaise,
    needsDutyHours: !earlier && needsDutyHours(booking),
  };
}
