import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { type SlotRequest, slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { withValid } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { searchText } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** The drivers who are free at one time. */
export interface Offer {
  time: SlotRequest;
  /** Sent back with the form, to tell whether its fields still name that time. */
  timeKey: string;
  drivers: Page<Driver>;
}

/** The form has one list, `hire`, for the type and the duration together. */
export function timeOf({ date, startTime, hire, bookingType = "hourly", duration = "1" }: Fields): Fields {
  const [hireType = bookingType, hireDuration = duration] = hire?.split(" ") ?? [];
  return { date, startTime, bookingType: hireType, duration: hireDuration };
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
        search: searchText(fields.search),
      },
    });
    return reply.ok ? { ok: true, value: { time, timeKey: timeKeyOf(fields), drivers: reply.value } } : reply;
  });
}
