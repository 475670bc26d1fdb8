import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";
import { optionalPhoneField } from "@drivesaathi/shared/api/schemas/fields";
import { HIRE_TERMS, soonestStart } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { isNumberProved } from "~/components/customers/login-name.ts";
import { tripOfBooking } from "~/server/bookings/starting-trip.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { startFields, withTripType } from "~/shell/typed-trip.ts";

const MOST_COMING = 3;

/** What a number tells the desk. */
export interface Call {
  /** Null until it is a whole mobile number. */
  phone: string | null;
  customer: CustomerProfile | null;
  /** The one that was booked last. */
  lastTrip: DeskBooking | null;
  /** The next few, with any that is under way. */
  comingTrips: DeskBooking[];
  /** For every field that staff have not filled in themselves. */
  suggested: Fields;
}

async function findCustomer(visit: Visit, phone: string): Promise<CustomerProfile | null> {
  const { items } = orThrow(await callService(visit, "listCustomerRecords", { input: { search: phone } }));
  const id = items.find((listed) => listed.id && listed.phone === phone)?.id;
  return id ? orThrow(await callService(visit, "showCustomer", { id })) : null;
}

async function findLastTrip(visit: Visit, customerRecordId: number): Promise<DeskBooking | null> {
  const { items } = orThrow(await callService(visit, "listBookings", { input: { customerRecordId, pageSize: 1 } }));
  return items[0] ?? null;
}

async function findComingTrips(visit: Visit, customerRecordId: number): Promise<DeskBooking[]> {
  const from = toDateField(Date.now() - HIRE_TERMS.daily.maxDuration * DAY_MS);
  const input = { customerRecordId, status: "confirmed", from, pageSize: 50 };
  const { items } = orThrow(await callService(visit, "listBookings", { input }));
  return items.filter(({ endsAt, progress }) => progress || Date.parse(endsAt) > Date.now()).slice(0, MOST_COMING);
}

/** A booking made under a login's email would join it, so that login has to have proved the number. */
function emailOf(customer: CustomerProfile): string {
  const { login, email } = customer;
  if (!login) return email ?? "";
  return isNumberProved(customer) && login.emailVerified ? login.email : "";
}

export async function lookUpCaller(visit: Visit, typedPhone: string | undefined): Promise<Call> {
  const phone = optionalPhoneField.catch(null).parse(typedPhone);
  const customer = phone ? await findCustomer(visit, phone) : null;
  const last = customer && (await findLastTrip(visit, customer.id));
  const ownCities = orNull(await currentAccount(visit))?.cities;
  const served = ownCities ?? orThrow(await currentDriverSummary(visit)).cities;
  const onlyCity = ownCities || served.length === 1 ? served[0] : "";
  const { tripType, duration, days } = withTripType(last ? tripOfBooking(last) : {});
  const suggested = {
    ...startFields(soonestStart(Date.now(), 0)),
    tripType,
    duration,
    days,
    city: served.find((city) => city.toLowerCase() === customer?.city.toLowerCase()) ?? onlyCity,
    contactName: customer?.name ?? "",
    contactEmail: customer ? emailOf(customer) : "",
    pickupLocation: customer?.address || (last?.pickupLocation ?? ""),
    dropoffLocation: (tripType === "one_way" && last?.dropoffLocation) || "",
    gearbox: customer?.gearbox ?? "",
    vehicleType: customer?.vehicleType ?? "",
  };
  const comingTrips = customer ? await findComingTrips(visit, customer.id) : [];
  return { phone, customer, lastTrip: last, comingTrips, suggested };
}
