import type { CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { FieldReasons } from "@drivesaathi/shared/api/schemas/fields";
import type { BookingsPreview, ImportCounts } from "@drivesaathi/shared/api/schemas/import";
import { overlap, slotOf } from "@drivesaathi/shared/domain/hire";
import { tripTypeOf } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { toBooking } from "../../bookings/booking-store.ts";
import { hasBookingDuring } from "../../bookings/regular-store.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import type { Work } from "../../firm/work.ts";
import { workIn } from "../../firm/work.ts";
import { lockDrivers } from "../../fleet/driver-store.ts";
import { withTravelGap } from "../../fleet/time/obstacles.ts";
import type { Staff } from "../../platform/actor.ts";
import { attempt, rehearse } from "../../platform/database/savepoint.ts";
import type { Deps } from "../../platform/deps.ts";
import type { ImportRow, RowError } from "../../platform/import/layout.ts";
import { requirePreview } from "../../platform/import/preview-store.ts";
import { readInChildProcess } from "../../platform/import/read-in-child-process.ts";
import type { Plan, Step } from "../../platform/import/report.ts";
import { countsOf, errorsIn, refuseIfErrors, reportPreview } from "../../platform/import/report.ts";
import { pick } from "../../platform/pick.ts";
import { Refusal } from "../../platform/refusal.ts";
import { contactFor } from "../create-booking.ts";
import { placeBooking } from "../place-booking.ts";
import type { BookingCells } from "./booking-layout.ts";
import { BOOKING_LAYOUT } from "./booking-layout.ts";
import type { Asked } from "./booking-rows.ts";
import { askedIn, differencesOf, findBooked } from "./booking-rows.ts";
import { readDirectory } from "./driver-directory.ts";

interface BookingStep extends Step {
  booking: BookingRow;
  request: CallerBooking | undefined;
  isSecondDriver?: boolean;
}

/** What the preview said that a row would book. Null if it had its booking already. */
type Shown = Pick<BookingRow, "driverId" | "totalPaise"> | null;

/** Each of these refusals searches the city's week for a free driver, which is too slow to do for a whole file. */
const MOST_WITHOUT_DRIVER = 20;

/** A row that names its driver has no other choice. The rest fit best from the earliest on. */
function inOrderOfPlacing<Each extends { request: CallerBooking }>(rows: Each[]): Each[] {
  const rank = ({ request }: Each): number => (request.driverId ? 0 : slotOf(request).startsAt);
  return rows.toSorted((first, second) => rank(first) - rank(second));
}

function reasonsFor(
  refused: Refusal,
  request: CallerBooking,
  { steps }: Plan<BookingStep>,
  { firm }: Work,
): FieldReasons {
  const held = withTravelGap(slotOf(request), firm);
  const rival = steps.find(
    ({ outcome, booking }) =>
      outcome === "added" && booking.driverId === request.driverId && overlap(held, withTravelGap(booking, firm)),
  );
  if (rival && refused.code === "driver_busy")
    return { driver: phrase("import.clashes_with_row", { name: rival.booking.driverName, row: rival.row }) };
  return refused.particulars.fieldReasons ?? { [request.driverId ? "driver" : ""]: refused.reason };
}

/** Really books every row that it can, so that a preview, which is then undone, finds all that a save would. */
async function placeRows(
  work: Work,
  staff: Staff,
  rows: Asked[],
  { quiet, shown }: { quiet: boolean; shown?: Map<number, Shown> },
): Promise<Plan<BookingStep>> {
  const { tx } = work;
  const plan: Plan<BookingStep> = { steps: [], errors: [] };
  const booked = await findBooked(tx, staff, rows);
  const toPlace: (Asked & { request: CallerBooking })[] = [];
  for (const asked of rows) {
    const { row, request } = asked;
    const booking = booked.get(row);
    if (booking) plan.steps.push({ row, outcome: "unchanged", booking, request });
    else if (request) toPlace.push({ ...asked, request });
    else plan.errors.push(...errorsIn("bookings", row, asked.reasons));
  }
  const cities = new Set(toPlace.flatMap(({ request }) => request.city ?? []));
  await lockDrivers(
    tx,
    toPlace.flatMap(({ request }) => request.driverId ?? []),
    [...cities],
  );

  let withoutDriver = 0;
  for (const { row, digest, request } of inOrderOfPlacing(toPlace)) {
    if (withoutDriver === MOST_WITHOUT_DRIVER) {
      plan.errors.push({ row, column: "", reason: phrase("import.unchecked") });
      break;
    }
    const contact = await contactFor(tx, request);
    const { wantsTexts, ...trip } = request;
    const quoted = { ...trip, quotedDriverId: shown?.get(row)?.driverId };
    const isSecondDriver =
      !shown && (await hasBookingDuring(tx, { contactPhone: request.phone ?? "" }, slotOf(request)));
    const placed = await attempt(tx, () => placeBooking(work, staff, contact, quoted, { quiet, importDigest: digest }));
    if (placed instanceof Refusal) {
      if (placed.code === "no_driver_free") withoutDriver++;
      plan.errors.push(...errorsIn("bookings", row, reasonsFor(placed, request, plan, work)));
    } else plan.steps.push({ row, outcome: "added", booking: placed, request, isSecondDriver });
  }
  plan.steps.sort((first, second) => first.row - second.row);
  return plan;
}

export async function previewBookings(deps: Deps, staff: Staff, bytes: Buffer): Promise<BookingsPreview> {
  const file = await readInChildProcess(BOOKING_LAYOUT, bytes);
  const drivers = await readDirectory(deps.db, staff);
  const rows = file.rows.map((row) => askedIn(row, drivers));
  const plan = await deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const work = await workIn(tx, deps);
    return rehearse(tx, () => placeRows(work, staff, rows, { quiet: true }));
  });
  const shownOf = ({ outcome, booking }: BookingStep): Shown =>
    outcome === "added" ? pick(booking, ["driverId", "totalPaise"]) : null;
  return {
    ...(await reportPreview(deps, "bookings", file, plan, shownOf)),
    rows: plan.steps.map(({ row, outcome, booking, request, isSecondDriver = false }) => ({
      ...toBooking(booking),
      row,
      outcome,
      tripType: tripTypeOf(booking),
      bookingId: outcome === "added" ? null : booking.id,
      isSecondDriver,
      cancelled: booking.status === "cancelled",
      differences: outcome === "added" || !request ? [] : differencesOf(booking, request, drivers),
    })),
  };
}

function unseenIn({ row, outcome, booking: { totalPaise } }: BookingStep, shown: Shown | undefined): RowError[] {
  if (outcome === "unchanged" || shown?.totalPaise === totalPaise) return [];
  const reason = shown
    ? phrase("import.price_changed", { shownPaise: shown.totalPaise, totalPaise })
    : phrase("import.no_longer_booked");
  return [{ row, column: "", reason }];
}

/** All or nothing. The firm's lock makes two saves take turns, so the second finds the bookings of the first. */
export async function importBookings(
  deps: Deps,
  staff: Staff,
  id: string,
  { sendMail }: { sendMail: boolean },
): Promise<ImportCounts> {
  const { db, now } = deps;
  const kept = await requirePreview<ImportRow<BookingCells> & { shown: Shown }>(db, "bookings", id, now());
  const shown = new Map(kept.map(({ row, shown }) => [row, shown]));
  const drivers = await readDirectory(db, staff);
  const rows = kept.map((row) => askedIn(row, drivers));
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const plan = await placeRows(await workIn(tx, deps), staff, rows, { quiet: !sendMail, shown });
    refuseIfErrors([...plan.errors, ...plan.steps.flatMap((step) => unseenIn(step, shown.get(step.row)))]);
    return countsOf(plan);
  });
}
