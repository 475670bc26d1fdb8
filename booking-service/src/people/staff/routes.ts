import {
  invitationSchema,
  removalSchema,
  staffPageSchema,
  strapiAccessSchema,
} from "@drivesaathi/shared/api/schemas/account";
import { pagingSchema } from "@drivesaathi/shared/api/schemas/paging";
import { readStrapiAccess } from "../../platform/cms/call-cms.ts";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import { type Api, FOR_STAFF as config, DONE, done, textIdParams } from "../../platform/http/api.ts";
import { inviteColleague, listColleagues } from "./colleagues.ts";
import { removeColleague } from "./remove-colleague.ts";

export function staffRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/staff",
    {
      config,
      schema: { summary: "Staff and open invitations", querystring: pagingSchema, response: { 200: staffPageSchema } },
    },
    ({ query }) => listColleagues(deps, query),
  );

  api.get(
    "/admin/strapi-access",
    { config, schema: { summary: "Strapi's logins and API tokens", response: { 200: strapiAccessSchema } } },
    () => readStrapiAccess(deps),
  );

  api.post(
    "/admin/staff",
    { config, schema: { summary: "Invite a colleague by mail", body: invitationSchema, response: DONE } },
    (request) => done(inviteColleague(deps, callerOf(request), request.body)),
  );

  api.delete(
    "/admin/staff/:id",
    {
      config,
      schema: {
        summary: "Remove a colleague from both admins, or withdraw an invitation",
        params: textIdParams,
        response: { 200: removalSchema },
      },
    },
    async ({ params }) => ({ done: true as const, outcome: await removeColleague(deps, params.id) }),
  );
}
