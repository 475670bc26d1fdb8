import type { Quote } from "@drivesaathi/shared/api/schemas/quote";
import { soonestStart } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { tripInput } from "~/server/bookings/submit-trip.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { orNull, reasonsOf } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { Trip } from "~/shell/typed-trip.ts";
import { startFields } from "~/shell/typed-trip.ts";

export interface Priced {
  /** The instant that "now" and "tomorrow" were counted from. The form sends it back, to book the start that it showed. */
  askedAt: number;
  quote: Quote | null;
  /** Why there is none, unless the fault is ours. */
  reason?: string;
}

/** When the price on show was asked for. */
export function askedAtOf({ askedAt }: Trip): number {
  return /^\d{13}$/.test(askedAt ?? "") ? Number(askedAt) : Date.now();
}

/** A day that was shown as tomorrow is still that day after midnight. */
export function withDayShown<Typed extends Trip>(trip: Typed): Typed {
  const date = toDateField(askedAtOf(trip) + DAY_MS);
  return trip.when === "tomorrow" && date !== toDateField(Date.now() + DAY_MS)
    ? { ...trip, when: "later", date }
    : trip;
}

/** The form's trip, as the service names it. */
export async function askedTrip(visit: Visit, typed: Fields, askedAt: number): Promise<Fields> {
  const { minNoticeMinutes } = await currentFirm(visit);
  const starts: Record<string, Fields> = {
    now: startFields(soonestStart(askedAt, minNoticeMinutes)),
    tomorrow: { date: toDateField(askedAt + DAY_MS) },
  };
  return { bookingType: "hourly", ...tripInput(typed), ...starts[typed.when ?? "later"] };
}

export async function priceAnyDriver(visit: Visit, typed: Fields): Promise<Priced> {
  const askedAt = Date.now();
  const { city, tripType, bookingType, duration, date, startTime, gearbox, vehicleType } = await askedTrip(
    visit,
    typed,
    askedAt,
  );
  const [missing] = Object.entries({ city, date, startTime }).find(([, value]) => !value) ?? [];
  if (missing) return { askedAt, quote: null, reason: say(phrase("any_driver.incomplete", { missing })) };
  const input = {
    city,
    tripType,
    bookingType,
    duration,
    date,
    startTime,
    gearbox,
    vehicleType,
    companyId: typed.companyId,
  };
  const isLoggedIn = orNull(await currentAccount(visit)) !== null;
  const reply = await callService(visit, isLoggedIn ? "quoteForCustomer" : "quoteForVisitor", { input });
  if (reply.ok) return { askedAt, quote: reply.value };
  return { askedAt, quote: null, reason: reply.problem.status < 500 ? reasonsOf(reply.problem) : undefined };
}
