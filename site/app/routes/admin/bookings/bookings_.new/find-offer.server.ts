import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { optionalPhoneField } from "@drivesaathi/shared/api/schemas/fields";
import { type SlotRequest, slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Quote } from "@drivesaathi/shared/api/schemas/quote";
import { withValid } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { searchText } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { orNull, reasonsOf } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { typedHire } from "~/shell/typed-trip.ts";

/** The drivers who are free at one time. */
export interface Offer {
  time: SlotRequest;
  /** Sent back with the form, to tell whether its fields still name that time. */
  timeKey: string;
  drivers: Page<Driver>;
}

/** Programs written for an earlier form send `hire`, the type and the duration together. */
export function timeOf(fields: Fields): Fields {
  const { bookingType = "hourly", duration = "1" } = typedHire(fields);
  const [hireType = bookingType, hireDuration = duration] = fields.hire?.split(" ") ?? [];
  return { date: fields.date, startTime: fields.startTime, bookingType: hireType, duration: hireDuration };
}

export function timeKeyOf(fields: Fields): string {
  return Object.values(timeOf(fields)).join(" ");
}

export function findOffer(visit: Visit, fields: Fields): Promise<Reply<Offer>> {
  return withValid(slotRequestSchema, timeOf(fields), async (time) => {
    const ownCities = orNull(await currentAccount(visit))?.cities;
    const reply = await callService(visit, "searchDrivers", {
      input: {
        ...time,
        city: fields.city || ownCities?.[0],
        gearbox: fields.gearbox || undefined,
        vehicleType: fields.vehicleType || undefined,
        search: searchText(fields.search),
      },
    });
    return reply.ok ? { ok: true, value: { time, timeKey: timeKeyOf(fields), drivers: reply.value } } : reply;
  });
}

export interface AnyDriver {
  quote: Quote | null;
  /** Why there is none. */
  reason?: string;
}

export async function quoteAnyDriver(visit: Visit, fields: Fields): Promise<AnyDriver> {
  if (!fields.city || !fields.date || !fields.startTime)
    return { quote: null, reason: "Say where and when, to see who is free." };
  // A number that is half typed is no reason to show no price.
  const phone = optionalPhoneField.catch(null).parse(fields.phone);
  const { city, tripType, gearbox = "", vehicleType = "" } = fields;
  const input = {
    ...timeOf(fields),
    city,
    tripType,
    gearbox,
    vehicleType,
    phone: phone ?? undefined,
    companyId: fields.companyId || undefined,
  };
  const reply = await callService(visit, "quoteForCaller", { input });
  return reply.ok ? { quote: reply.value } : { quote: null, reason: reasonsOf(reply.problem) };
}
