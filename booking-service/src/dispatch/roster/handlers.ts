import {
  driverInputSchema,
  driverRecordPageSchema,
  driverRecordSchema,
  flaggedSchema,
  rosterQuerySchema,
  savedDriverSchema,
} from "@drivesaathi/shared/api/schemas/driver-record";
import { MAX_IMAGE_BYTES } from "@drivesaathi/shared/domain/limits";
import { z } from "zod";
import { requireDriver } from "../../fleet/driver-store.ts";
import { listRoster } from "../../fleet/search-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import { type Api, FOR_STAFF_EDITING_CATALOGUE as config, driverParams as params } from "../../platform/http/api.ts";
import { saveDriver } from "./save-driver.ts";
import { setRetired } from "./set-retired.ts";

// Base64 makes a photo a third longer.
const bodyLimit = MAX_IMAGE_BYTES * 1.5;

export function driverDeskRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/drivers",
    {
      config,
      schema: {
        summary: "Drivers with their private details",
        querystring: rosterQuerySchema,
        response: { 200: driverRecordPageSchema },
      },
    },
    ({ query }) => listRoster(deps.db, query, deps.now()),
  );

  api.post(
    "/admin/drivers",
    {
      config,
      bodyLimit,
      schema: { summary: "Add a driver", body: driverInputSchema, response: { 201: savedDriverSchema } },
    },
    async (request, reply) => reply.code(201).send(await saveDriver(deps, callerOf(request), request.body)),
  );

  api.get(
    "/admin/drivers/:driverId",
    { config, schema: { summary: "One driver, even if retired", params, response: { 200: driverRecordSchema } } },
    (request) => requireDriver(deps.db, request.params.driverId, { evenRetired: true }),
  );

  api.put(
    "/admin/drivers/:driverId",
    {
      config,
      bodyLimit,
      schema: {
        summary: "Replace a driver's details",
        params,
        body: driverInputSchema,
        response: { 200: savedDriverSchema },
      },
    },
    (request) => saveDriver(deps, callerOf(request), request.body, request.params.driverId),
  );

  api.put(
    "/admin/drivers/:driverId/retired",
    {
      config,
      schema: {
        summary: "Retire a driver, or bring them back",
        params,
        body: z.object({ retired: z.boolean() }),
        response: { 200: flaggedSchema },
      },
    },
    (request) => setRetired(deps, callerOf(request), request.params.driverId, request.body.retired),
  );
}
