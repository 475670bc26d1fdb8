import {
  busyPeriodsSchema,
  driverPageSchema,
  driverSchema,
  driverSearchSchema,
  driverSummarySchema,
  nextFreeStartSchema,
} from "@drivesaathi/shared/api/schemas/driver";
import { dateField, wholeNumber } from "@drivesaathi/shared/api/schemas/fields";
import { slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import { DAY_MS, indiaInstant, toIso } from "@drivesaathi/shared/domain/india-time";
import { z } from "zod";
import type { Deps } from "../platform/deps.ts";
import { type Api, FOR_ANYONE as config, driverParams as params } from "../platform/http/api.ts";
import { requireDriver } from "./driver-store.ts";
import { requirePhoto } from "./photo-store.ts";
import { searchDrivers } from "./search-drivers.ts";
import { summariseDrivers } from "./summary-store.ts";
import { findNextFreeStart } from "./time/find-next-free-start.ts";
import { listBusyPeriods } from "./time/list-busy-periods.ts";
import { asOffered } from "./time/obstacles.ts";

export function driverRoutes(api: Api, deps: Deps): void {
  api.get(
    "/drivers",
    {
      config,
      schema: { summary: "Search drivers", querystring: driverSearchSchema, response: { 200: driverPageSchema } },
    },
    (request) => searchDrivers(deps, request.query),
  );

  api.get(
    "/drivers/summary",
    { config, schema: { summary: "Cities, rates and rating of all drivers", response: { 200: driverSummarySchema } } },
    () => summariseDrivers(deps.db),
  );

  api.get(
    "/drivers/:driverId",
    { config, schema: { summary: "One driver", params, response: { 200: driverSchema } } },
    async (request) => asOffered(await requireDriver(deps.db, request.params.driverId), deps.now()),
  );

  api.get(
    "/drivers/:driverId/photo",
    { config, schema: { summary: "A driver's uploaded photo, as WebP", params } },
    async (request, reply) => reply.type("image/webp").send(await requirePhoto(deps.db, request.params.driverId)),
  );

  api.get(
    "/drivers/:driverId/busy",
    {
      config,
      schema: {
        summary: "When a driver is busy, over some days from a date",
        params,
        querystring: z.object({ date: dateField, days: wholeNumber(1, 31).default(8) }),
        response: { 200: busyPeriodsSchema },
      },
    },
    async ({ params, query }) => {
      const driver = await requireDriver(deps.db, params.driverId);
      const from = indiaInstant(query.date);
      const period = { startsAt: Math.max(from, deps.now()), endsAt: from + query.days * DAY_MS };
      const busy = await listBusyPeriods(deps.db, driver, period);
      return { periods: busy.map(({ startsAt, endsAt }) => ({ startsAt: toIso(startsAt), endsAt: toIso(endsAt) })) };
    },
  );

  api.get(
    "/drivers/:driverId/next-free-start",
    {
      config,
      schema: {
        summary: "The earliest start, from the one given, at which a driver is free for that long",
        params,
        querystring: slotRequestSchema,
        response: { 200: nextFreeStartSchema },
      },
    },
    async ({ params, query }) => {
      const driver = await requireDriver(deps.db, params.driverId);
      const startsAt = driver.available ? await findNextFreeStart(deps, driver, query) : undefined;
      return { startsAt: startsAt === undefined ? null : toIso(startsAt) };
    },
  );
}
