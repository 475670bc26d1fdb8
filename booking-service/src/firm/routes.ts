import { firmSchema } from "@drivesaathi/shared/schemas/firm";
import { z } from "zod";
import type { Deps } from "../deps.ts";
import { type Api, FOR_ANYONE, FOR_STAFF } from "../http/api.ts";
import { readFirm, saveFirm } from "./firm-store.ts";

// The request's schema tidies its input, which a response's must not.
const text = z.string();
const link = z.string().nullable();
const response = {
  200: z.object({
    brand: text,
    address: text,
    phone: text,
    email: link,
    facebookUrl: link,
    twitterUrl: link,
    instagramUrl: link,
    linkedinUrl: link,
    grievanceOfficer: text,
    phoneRequired: z.boolean(),
    minNoticeMinutes: z.int(),
    travelGapMinutes: z.int(),
  }),
};

export function firmRoutes(api: Api, { db }: Deps): void {
  api.get("/firm", { config: FOR_ANYONE, schema: { summary: "The firm's details and booking rules", response } }, () =>
    readFirm(db),
  );

  api.put(
    "/admin/firm",
    { config: FOR_STAFF, schema: { summary: "Replace them", body: firmSchema, response } },
    ({ body }) => saveFirm(db, body),
  );
}
