import { flaggedSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import { type Api, FOR_STAFF_EDITING_CATALOGUE } from "../../platform/http/api.ts";
import { removeSamples } from "./remove-samples.ts";

export function sampleRoutes(api: Api, deps: Deps): void {
  api.delete(
    "/admin/sample-data",
    {
      config: FOR_STAFF_EDITING_CATALOGUE,
      schema: { summary: "Remove the sample drivers, posts and contact details", response: { 200: flaggedSchema } },
    },
    (request) => removeSamples(deps, callerOf(request)),
  );
}
