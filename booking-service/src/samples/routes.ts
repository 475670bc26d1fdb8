import { flaggedSchema } from "@drivesaathi/shared/schemas/driver-record";
import type { Deps } from "../deps.ts";
import { callerOf } from "../http/access.ts";
import { type Api, FOR_STAFF_EDITING_CATALOGUE } from "../http/api.ts";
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
