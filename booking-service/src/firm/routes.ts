import { firmProfileSchema, firmSchema } from "@drivesaathi/shared/schemas/firm";
import type { Deps } from "../deps.ts";
import { type Api, FOR_ANYONE, FOR_STAFF_EDITING_CATALOGUE } from "../http/api.ts";
import { profileOf } from "./firm-profile.ts";
import { readFirm, saveFirm } from "./firm-store.ts";

const response = { 200: firmProfileSchema };

export function firmRoutes(api: Api, { db, settings }: Deps): void {
  api.get(
    "/firm",
    { config: FOR_ANYONE, schema: { summary: "The firm's details and booking rules", response } },
    async () => profileOf(await readFirm(db), settings),
  );

  api.put(
    "/admin/firm",
    { config: FOR_STAFF_EDITING_CATALOGUE, schema: { summary: "Replace them", body: firmSchema, response } },
    async ({ body }) => profileOf(await saveFirm(db, body), settings),
  );
}
