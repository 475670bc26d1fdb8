import { randomUUID } from "node:crypto";
import type { BookingRequest, CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Car } from "@drivesaathi/shared/domain/allotment";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { slotOf } from "@drivesaathi/shared/domain/hire";
import { type Pricing, tripTypeOf, withPackage } from "@drivesaathi/shared/domain/tariff";
import type { BookingRow } from "../bookings/booking-store.ts";
import { termsToCopy } from "../bookings/booking-terms.ts";
import type { Work } from "../firm/work.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import type { CompanyRow } from "../people/companies/company-store.ts";
import { requirePayer } from "../people/companies/require-payer.ts";
import { type CustomerRow, findCustomer } from "../people/customers/customer-store.ts";
import { noteCustomer, refuseBlockedNumber } from "../people/customers/note-customer.ts";
import { type Customer, isStaff, type Staff } from "../platform/actor.ts";
import { pick } from "../platform/pick.ts";
import { invalidField } from "../platform/refusal.ts";
import { refuseOtherCity } from "../platform/staff-cities.ts";
import { type PriceList, requirePriceList } from "./allotment/price-list.ts";
import { refuseIfBarred } from "./allotment/wish.ts";
import type { BookingDraft } from "./apply-transition.ts";

/** Whom a booking is for. */
export type Contact = Pick<BookingRow, "accountId" | "contactName" | "contactEmail" | "language">;

/** Staff can also agree a price, and go over a credit limit. */
export type Request = Omit<BookingRequest, keyof Car> &
  Partial<Car> &
  Pick<CallerBooking, "agreedPaise" | "overLimitPaise">;

/** A request whose people, city and prices have been looked up. One order can become several bookings. */
export interface Order {
  actor: Customer | Staff;
  contact: Contact;
  /** With the length that its tariff gives it. */
  request: Request;
  customer: CustomerRow | undefined;
  company: CompanyRow | undefined;
  named: DriverRecord | undefined;
  city: string;
  prices: PriceList;
}

/** It locks the company, if there is one, and with `lock` the named driver too. */
export async function takeOrder(
  { tx, firm }: Work,
  actor: Customer | Staff,
  contact: Contact,
  request: Request,
  { lock }: { lock: boolean },
): Promise<Order> {
  const { phone, driverId, companyId } = request;
  const byStaff = isStaff(actor);
  if (!phone && (byStaff || firm.phoneRequired)) throw invalidField("phone", "field.required");
  const customer = await findCustomer(tx, phone ?? actor.account.phone);
  refuseBlockedNumber(actor, customer);
  const { provedPhone } = actor.account;
  if (provedPhone && provedPhone !== phone) refuseBlockedNumber(actor, await findCustomer(tx, provedPhone));

  const company = companyId ? await requirePayer(tx, actor, companyId, { lock: true }) : undefined;
  const named = driverId ? await requireDriver(tx, driverId, { lock }) : undefined;
  const city = named?.city ?? request.city ?? "";
  if (byStaff) refuseOtherCity(actor, { city });
  if (named) refuseIfBarred(actor, customer, named);
  const prices = await requirePriceList(tx, firm, city, company, request);
  return { actor, contact, request: withPackage(request, prices.tariff), customer, company, named, city, prices };
}

const TYPED = [
  "bookingType",
  "duration",
  "tripType",
  "pickupLocation",
  "dropoffLocation",
  "specialRequests",
  "billingName",
  "billingAddress",
  "billingState",
  "billingGstin",
] as const;

export function typedIn(request: Request): Pick<BookingDraft, (typeof TYPED)[number] | "contactPhone"> {
  return { ...pick(request, TYPED), contactPhone: request.phone };
}

export function pricingFor({ prices, request }: Order, driver: DriverRecord): Pricing {
  return { ...prices.withDriver(driver), agreedPaise: request.agreedPaise };
}

/** The order's booking with this driver, whose own rates it has unless there is a tariff. */
export function draftOf({ firm, at }: Work, order: Order, driver: DriverRecord, car: Car): BookingDraft {
  const { request, contact, named, company, prices } = order;
  const pricing = pricingFor(order, driver);
  const slot = slotOf(request);
  return {
    ...{ id: randomUUID(), ...typedIn(request), ...slot, ...contact, createdAt: at, updatedAt: at },
    ...{ ...pick(car, ["gearbox", "vehicleType"]), requestKey: null, requestDigest: "" },
    ...{ driverId: driver.id, sharePercent: driver.sharePercent },
    ...(named ? { anyDriver: 0, askedCity: null } : { anyDriver: 1, askedCity: driver.city }),
    ...pick(pricing, ["hourlyRatePaise", "dailyRatePaise"]),
    termsJson: JSON.stringify(termsToCopy(firm, pricing)),
    totalPaise: priceTrip(pricing, pricing, request, slot).totalPaise,
    ...((prices.tariff || !named) && { tripType: tripTypeOf(request) }),
    ...(company && { companyId: company.id, companyReference: request.reference ?? "" }),
  };
}

/** A booker's passenger gets no record, as it would be tied to the booker's login. */
export async function noteCaller({ tx, at }: Work, order: Order, city: string, car: Car): Promise<void> {
  const {
    actor,
    customer,
    contact,
    company,
    request: { phone },
  } = order;
  if (!phone || (company && !isStaff(actor))) return;
  const caller = { phone, name: contact.contactName, email: contact.contactEmail, city, createdAt: at };
  await noteCustomer(tx, actor, customer, { ...caller, ...pick(car, ["gearbox", "vehicleType"]) });
}
