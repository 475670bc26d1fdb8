import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { ClashChoices, PlannedDay } from "@drivesaathi/shared/api/schemas/series";
import type { Wish } from "@drivesaathi/shared/domain/allotment";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { dayPhrase } from "@drivesaathi/shared/i18n/dates";
import { english } from "@drivesaathi/shared/i18n/english";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingRow } from "../../bookings/booking-store.ts";
import type { Work } from "../../firm/work.ts";
import { requireDriver } from "../../fleet/driver-store.ts";
import { driversToAllot } from "../../fleet/rota/find-drivers.ts";
import { attempt } from "../../platform/database/savepoint.ts";
import { invalidField, Refusal, refusal } from "../../platform/refusal.ts";
import { isDriverTaken } from "../allotment/allot-again.ts";

/** Who may drive the days of a series. All of the city's drivers are locked. */
export interface Crew extends ClashChoices {
  /** Its `preferredIds` grow with each substitute, so that the customer meets as few as can be. */
  wish: Wish;
  /** A named driver is never swapped unasked. */
  anyDriver: boolean;
}

export interface Day extends Slot {
  date: string;
}

export function planned(
  { date, startsAt }: Day,
  outcome: PlannedDay["outcome"],
  booking?: BookingRow,
  clash: Phrase | null = null,
): PlannedDay {
  return {
    date,
    startsAt: toIso(startsAt),
    outcome,
    driver: booking ? { id: booking.driverId, name: booking.driverName } : null,
    clash,
    detail: clash && english(clash),
    substitute: null,
    totalPaise: booking?.totalPaise ?? 0,
  };
}

async function requireSubstitute({ tx }: Work, { city, barredIds }: Wish, driverId: number): Promise<DriverRecord> {
  const driver = await requireDriver(tx, driverId);
  if (driver.city.toLowerCase() === city.toLowerCase() && !barredIds.includes(driverId)) return driver;
  throw invalidField("substitutes", "field.substitute", { name: driver.name });
}

/** Really books or changes one day, so that it meets every rule that a single booking would. A clash leaves nothing behind. */
export async function driveDay(
  work: Work,
  { wish, anyDriver, substitutes }: Crew,
  { day, driver, outcome }: { day: Day; driver: DriverRecord; outcome: "booked" | "changed" },
  act: (driver: DriverRecord) => Promise<BookingRow>,
): Promise<PlannedDay> {
  const { tx, firm } = work;
  const tryWith = async (candidate: DriverRecord): Promise<BookingRow | Refusal> => {
    const result = await attempt(tx, () => act(candidate));
    if (result instanceof Refusal && !isDriverTaken(result)) throw result;
    return result;
  };
  const first = await tryWith(driver);
  if (!(first instanceof Refusal)) return planned(day, outcome, first);

  const { value: freeId } = await driversToAllot(tx, firm, wish, day).next();
  const free = freeId ? await requireDriver(tx, freeId) : undefined;
  const chosen = substitutes.find(({ date }) => date === day.date);
  const standIn = chosen ? await requireSubstitute(work, wish, chosen.driverId) : anyDriver && free;
  const second = standIn && (await tryWith(standIn));
  const isCovered = second && !(second instanceof Refusal);
  const next = isCovered ? standIn : free;
  if (next && !wish.preferredIds.includes(next.id)) wish.preferredIds.push(next.id);
  if (isCovered) return planned(day, outcome, second, first.reason);
  return {
    ...planned(day, "clash", undefined, first.reason),
    substitute: free ? { id: free.id, name: free.name } : null,
  };
}

const MOST_NAMED = 5;

export function refuseClashes(days: PlannedDay[], { anyDriver, skipClashes }: Crew): void {
  const clashes = days.filter(({ outcome }) => outcome === "clash");
  if (clashes.length === 0 || (skipClashes && clashes.length < days.length)) return;
  const dateClauses = clashes.slice(0, MOST_NAMED).map(({ startsAt }) => dayPhrase(startsAt));
  const values = { count: clashes.length, dateClauses, more: clashes.length > MOST_NAMED ? "yes" : "no" };
  throw refusal(anyDriver ? "no_driver_free.series" : "driver_busy.series", values);
}

export function totalOfDays(days: PlannedDay[]): number {
  return days.reduce((sum, day) => sum + day.totalPaise, 0);
}
