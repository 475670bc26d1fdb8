import { contactReceiptSchema, mailPageSchema, mailQuerySchema } from "@drivesaathi/shared/api/schemas/mail";
import type { Deps } from "../platform/deps.ts";
import { type Api, DONE, done, FOR_SITE, FOR_STAFF, numberIdParams } from "../platform/http/api.ts";
import { acknowledgeContact } from "./acknowledge-contact.ts";
import { deleteUnsentMail, listMail, retryMail } from "./outbox-store.ts";

export function mailRoutes(api: Api, deps: Deps): void {
  api.post(
    "/contact-receipts",
    {
      config: FOR_SITE,
      schema: {
        summary: "Acknowledge a contact message and tell the firm. For the site",
        body: contactReceiptSchema,
        response: DONE,
      },
    },
    ({ body }) => done(acknowledgeContact(deps, body)),
  );

  api.get(
    "/admin/mail",
    {
      config: FOR_STAFF,
      schema: {
        summary: "Mail sent and unsent, newest first",
        querystring: mailQuerySchema,
        response: { 200: mailPageSchema },
      },
    },
    ({ query }) => listMail(deps.db, query),
  );

  api.post(
    "/admin/mail/:id/retry",
    { config: FOR_STAFF, schema: { summary: "Try a failed mail again now", params: numberIdParams, response: DONE } },
    ({ params }) => done(retryMail(deps.db, params.id, deps.now())),
  );

  api.delete(
    "/admin/mail/:id",
    { config: FOR_STAFF, schema: { summary: "Give up on an unsent mail", params: numberIdParams, response: DONE } },
    ({ params }) => done(deleteUnsentMail(deps.db, params.id)),
  );
}
