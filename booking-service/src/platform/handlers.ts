import { setTimeout as sleep } from "node:timers/promises";
import { contentChangeSchema, EDITION_LEASE_MS, editionsSchema } from "@drivesaathi/shared/api/schemas/cache-version";
import { MAX_INT32, wholeNumber } from "@drivesaathi/shared/api/schemas/fields";
import { z } from "zod";
import { raiseEdition, readEditions } from "./cache-version-store.ts";
import type { Deps } from "./deps.ts";
import type { Api } from "./http/api.ts";
import { FOR_SITE as config, DONE, done } from "./http/api.ts";

/** When it resolves, no site process is still trusting the edition before. */
async function announce(raising: Promise<void>): Promise<void> {
  await raising;
  await sleep(EDITION_LEASE_MS);
}

export function editionRoutes(api: Api, deps: Deps): void {
  api.addHook("onSend", async ({ method, routeOptions, log }, { statusCode }) => {
    if (!routeOptions.config.changesCatalogue || method === "GET" || statusCode >= 400) return;
    // The change itself is saved, and the sites' copies expire within seconds anyway.
    await announce(raiseEdition(deps.db, "catalogue")).catch((err: unknown) =>
      log.error({ err }, "a change was not announced"),
    );
  });

  api.get(
    "/editions",
    {
      config,
      logLevel: "warn",
      schema: {
        summary: "What has changed. For the site",
        querystring: z.object({ since: wholeNumber(0, MAX_INT32).optional() }),
        response: { 200: editionsSchema },
      },
    },
    ({ query }) => readEditions(deps.db, query.since),
  );

  api.post(
    "/editions/content",
    {
      config,
      schema: {
        summary: "Tell every site process that Strapi has changed. For the site",
        body: contentChangeSchema,
        response: DONE,
      },
    },
    ({ body }) => done(announce(raiseEdition(deps.db, "content", body.withdrawn))),
  );
}
