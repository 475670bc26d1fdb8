import { accountPageSchema } from "@drivesaathi/shared/api/schemas/account";
import { listQuerySchema } from "@drivesaathi/shared/api/schemas/paging";
import { z } from "zod";
import type { Deps } from "../platform/deps.ts";
import { type Api, FOR_STAFF as config, DONE, done, textIdParams } from "../platform/http/api.ts";
import { listAccounts } from "./account-store.ts";
import { blockAccount } from "./block-account.ts";

export function customerDeskRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/customers",
    {
      config,
      schema: { summary: "Customers' accounts", querystring: listQuerySchema, response: { 200: accountPageSchema } },
    },
    ({ query }) => listAccounts(deps.db, "customer", query),
  );

  api.put(
    "/admin/customers/:id/blocked",
    {
      config,
      schema: {
        summary: "Block or unblock one",
        params: textIdParams,
        body: z.object({ blocked: z.boolean() }),
        response: DONE,
      },
    },
    ({ params, body }) => done(blockAccount(deps, params.id, body.blocked)),
  );
}
