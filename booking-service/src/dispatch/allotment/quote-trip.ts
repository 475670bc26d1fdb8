import type { Quote, QuoteQuery } from "@drivesaathi/shared/api/schemas/quote";
import { extrasOf, priceTrip } from "@drivesaathi/shared/domain/bill";
import type { Hire, Slot } from "@drivesaathi/shared/domain/hire";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { Pricing } from "@drivesaathi/shared/domain/tariff";
import { withPackage } from "@drivesaathi/shared/domain/tariff";
import { english } from "@drivesaathi/shared/i18n/english";
import { hasBookingDuring } from "../../bookings/regular-store.ts";
import { profileOf } from "../../firm/firm-profile.ts";
import { readFirm } from "../../firm/firm-store.ts";
import { requireDriver } from "../../fleet/driver-store.ts";
import { driversToAllot } from "../../fleet/rota/find-drivers.ts";
import { noDriverFree } from "../../fleet/rota/find-earliest-start.ts";
import { bookableSlot } from "../../fleet/time/bookable-slot.ts";
import { requirePayer } from "../../people/companies/require-payer.ts";
import { findCustomer } from "../../people/customers/customer-store.ts";
import type { Customer, Staff } from "../../platform/actor.ts";
import { isStaff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refuseOtherCity } from "../../platform/staff-cities.ts";
import { requirePriceList } from "./price-list.ts";
import { whoseTrips, wishOf } from "./wish.ts";

/** A tariff prices a trip even when nobody is free for it. */
const NO_RATES = { hourlyRatePaise: 0, dailyRatePaise: 0 };

function priceOf(pricing: Pricing, hire: Hire, slot: Slot): Quote["price"] {
  const { lines, totalPaise } = priceTrip(pricing, pricing, hire, slot);
  const terms = hire.bookingType === "daily" ? pricing : { ...pricing, dailyAllowancePaise: 0 };
  return {
    lines: lines.map((line) => ({ ...line, label: english(line.phrase) })),
    totalPaise,
    extras: extrasOf(terms, pricing),
  };
}

/** What booking any driver would come to. It holds nobody. */
export async function quoteTrip(
  { db, now, settings }: Deps,
  actor: Customer | Staff | undefined,
  query: QuoteQuery,
): Promise<Quote> {
  const firm = profileOf(await readFirm(db), settings);
  const staff = actor && isStaff(actor) ? actor : undefined;
  const login = staff ? undefined : actor?.account;
  if (staff) refuseOtherCity(staff, query);
  const company = query.companyId ? await requirePayer(db, actor, query.companyId) : undefined;
  const { tariff, withDriver } = await requirePriceList(db, firm, query.city, company, query);
  const hire = withPackage(query, tariff);
  const slot = bookableSlot(hire, now(), staff ? 0 : firm.minNoticeMinutes);

  const whose = whoseTrips(login?.id, query.phone);
  const wish = await wishOf(db, query, await findCustomer(db, login?.phone ?? query.phone), whose);
  const { value: driverId } = await driversToAllot(db, firm, wish, slot).next();
  const driver = driverId ? await requireDriver(db, driverId) : undefined;
  const pricing = (tariff || driver) && withDriver(driver ?? NO_RATES);
  const refused = driver ? undefined : await noDriverFree(db, firm, wish, slot, now());
  return {
    startsAt: toIso(slot.startsAt),
    endsAt: toIso(slot.endsAt),
    notFree: refused?.reason ?? null,
    earliestStart: refused?.particulars.earliestStart ?? null,
    driver: driver && (staff || !tariff) ? driver : null,
    price: pricing ? priceOf(pricing, hire, slot) : null,
    alreadyBooked: whose !== undefined && !(company && login) && (await hasBookingDuring(db, whose, slot)),
  };
}
