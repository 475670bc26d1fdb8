import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { tripOfBooking } from "~/server/bookings/starting-trip.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { pickTrip, withTripType } from "~/shell/typed-trip.ts";
import { timeOf } from "./find-offer.server.ts";
/** What the address asks for: a booking again, a customer's next one, or a driver's empty slot. */
export async function askedFor(visit: Visit): Promise<{ asked: Fields; wanted: Driver | null }> {
  const { again, customer, driverId, ...query } = readQuery(visit.request);
  const booking = again ? orThrow(await callService(visit, "showBooking", { bookingId: safeId(again) })) : undefined;
  const record = customer
    ? orThrow(await callService(visit, "showCustomer", { id: Number(customer) || 0 }))
    : undefined;
  const wantedId = Number(driverId ?? (booking?.anyDriver === false ? booking.driverId : undefined));
  const wanted = wantedId ? orNull(await callService(visit, "showDriver", { driverId: wantedId })) : null;

  const repeated = booking && {
    ...withTripType(tripOfBooking(booking)),
    ...pickTrip({ ...booking.billing, city: booking.driverCity }),
    date: toDateField(Math.max(Date.now(), Date.parse(booking.startsAt)) + DAY_MS),
    contactName: booking.contactName,
    contactEmail: booking.contactEmail ?? "",
    ...(booking.payer?.kind === "company" && { companyId: String(booking.payer.id), reference: booking.reference }),
  };
  const { bookingType, duration } = timeOf(query);
  const length = (query.hire || query.duration) && withTripType({ tripType: query.tripType, bookingType, duration });
  const asked = {
    ...repeated,
    ...(record && { phone: record.phone }),
    ...query,
    ...length,
    ...(wanted && { city: wanted.city, chosenDriver: String(wanted.id) }),
  };
  return { asked, wanted };
}
