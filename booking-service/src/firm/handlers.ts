import { type Firm, type FirmRecord, firmEditSchema, firmRecordSchema } from "@drivesaathi/shared/api/schemas/firm";
import type { Deps } from "../platform/deps.ts";
import { type Api, FOR_ANYONE, FOR_STAFF_EDITING_CATALOGUE } from "../platform/http/api.ts";
import { versionOf } from "../platform/version.ts";
import { editFirm } from "./edit-firm.ts";
import { profileOf } from "./firm-profile.ts";
import { readFirm } from "./firm-store.ts";

const response = { 200: firmRecordSchema };

export function firmRoutes(api: Api, deps: Deps): void {
  const recordOf = (firm: Firm): FirmRecord => ({ ...profileOf(firm, deps.settings), version: versionOf(firm) });

  api.get(
    "/firm",
    { config: FOR_ANYONE, schema: { summary: "The firm's details and booking rules", response } },
    async () => recordOf(await readFirm(deps.db)),
  );

  api.put(
    "/admin/firm",
    { config: FOR_STAFF_EDITING_CATALOGUE, schema: { summary: "Replace them", body: firmEditSchema, response } },
    async ({ body }) => recordOf(await editFirm(deps, body)),
  );
}
