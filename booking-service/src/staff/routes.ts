import { invitationSchema, staffPageSchema } from "@drivesaathi/shared/schemas/account";
import { pagingSchema } from "@drivesaathi/shared/schemas/paging";
import type { Deps } from "../deps.ts";
import { type Api, FOR_STAFF as config, DONE, done, textIdParams } from "../http/api.ts";
import { inviteColleague, listColleagues, removeColleague } from "./colleagues.ts";

export function staffRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/staff",
    {
      config,
      schema: { summary: "Staff and open invitations", querystring: pagingSchema, response: { 200: staffPageSchema } },
    },
    ({ query }) => listColleagues(deps, query),
  );

  api.post(
    "/admin/staff",
    { config, schema: { summary: "Invite a colleague by mail", body: invitationSchema, response: DONE } },
    ({ body }) => done(inviteColleague(deps, body)),
  );

  api.delete(
    "/admin/staff/:id",
    {
      config,
      schema: {
        summary: "Remove a colleague from both admins, or withdraw an invitation",
        params: textIdParams,
        response: DONE,
      },
    },
    ({ params }) => done(removeColleague(deps, params.id)),
  );
}
