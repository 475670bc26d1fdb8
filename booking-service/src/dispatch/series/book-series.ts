import type { Repeat, SeriesPlan, SeriesRequest } from "@drivesaathi/shared/api/schemas/series";
import { toTimeField } from "@drivesaathi/shared/domain/india-time";
import {
  type BookingRow,
  billingOf,
  hasCompletedTrip,
  isErased,
  requireBooking,
} from "../../bookings/booking-store.ts";
import { type Work, workIn } from "../../firm/work.ts";
import { lockAccount } from "../../people/account-store.ts";
import { lockRegular } from "../../people/companies/save-company.ts";
import type { Actor, Customer, Staff } from "../../platform/actor.ts";
import { rehearse } from "../../platform/database/savepoint.ts";
import type { Deps } from "../../platform/deps.ts";
import { pick } from "../../platform/pick.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { takeCaller } from "../create-booking.ts";
import type { Contact } from "../take-order.ts";
import { placeSeries, planSeries, type SeriesOrder } from "./place-series.ts";

type Prepared = [contact: Contact, asked: SeriesOrder];

async function fromCall(work: Work, caller: SeriesRequest): Promise<Prepared> {
  const { wantsTexts, language, billedMonthly, ...asked } = caller;
  const { phone } = asked;
  if (!phone) throw invalidField("phone", "field.required");
  const isRegular = !asked.companyId && (billedMonthly || asked.monthlyPaise !== undefined);
  const companyId = isRegular ? (await lockRegular(work.tx, { ...asked, phone })).id : asked.companyId;
  return [await takeCaller(work, caller), { ...asked, companyId }];
}

/** Where the firm wants payment first, it is for staff to let someone off that for weeks ahead. */
export async function isRepeatable({ tx, firm }: Work, actor: Actor, booking: BookingRow): Promise<boolean> {
  if (actor.role !== "customer" || booking.accountId !== actor.account.id) return false;
  if ((firm.onlinePayment && firm.prepaymentRequired) || booking.companyId || isErased(booking)) return false;
  return hasCompletedTrip(tx, actor.account.id);
}

/** The same trip, at today's prices. */
async function fromBooking(work: Work, customer: Customer, id: string, repeat: Repeat): Promise<Prepared> {
  const booking = await requireBooking(work.tx, customer, id);
  if (!(await isRepeatable(work, customer, booking))) throw refusal("not_allowed_now.repeat");
  const { anyDriver, driverId, askedCity } = booking;
  const asked = {
    ...pick(booking, [
      "bookingType",
      "duration",
      "gearbox",
      "vehicleType",
      "pickupLocation",
      "dropoffLocation",
      "specialRequests",
    ]),
    ...billingOf(booking),
    ...(anyDriver ? { city: askedCity ?? "", likedDriverId: driverId } : { driverId }),
    ...repeat,
    startTime: repeat.startTime ?? toTimeField(booking.startsAt),
    tripType: booking.tripType ?? undefined,
    phone: booking.contactPhone,
  };
  return [pick(booking, ["accountId", "contactName", "contactEmail", "language"]), asked];
}

/** The sender's lock makes a form that is sent twice wait for itself. */
function asSender<Result>(
  deps: Deps,
  { account }: Customer | Staff,
  act: (work: Work) => Promise<Result>,
): Promise<Result> {
  return deps.db.transaction().execute(async (tx) => {
    await lockAccount(tx, account.id);
    return act(await workIn(tx, deps));
  });
}

export function previewSeries(deps: Deps, staff: Staff, caller: SeriesRequest): Promise<SeriesPlan> {
  return asSender(deps, staff, (work) =>
    rehearse(work.tx, async () => planSeries(work, staff, ...(await fromCall(work, caller)))),
  );
}

export function createSeries(deps: Deps, staff: Staff, caller: SeriesRequest): Promise<number> {
  return asSender(deps, staff, async (work) => placeSeries(work, staff, ...(await fromCall(work, caller))));
}

export function previewRepeat(deps: Deps, customer: Customer, id: string, repeat: Repeat): Promise<SeriesPlan> {
  return asSender(deps, customer, (work) =>
    rehearse(work.tx, async () => planSeries(work, customer, ...(await fromBooking(work, customer, id, repeat)))),
  );
}

export function repeatBooking(deps: Deps, customer: Customer, id: string, repeat: Repeat): Promise<number> {
  return asSender(deps, customer, async (work) =>
    placeSeries(work, customer, ...(await fromBooking(work, customer, id, repeat))),
  );
}
