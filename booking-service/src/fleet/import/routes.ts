import { importCountsSchema, importPreviewSchema } from "@drivesaathi/shared/api/schemas/driver-import";
import { MAX_IMPORT_BYTES } from "@drivesaathi/shared/domain/limits";
import { z } from "zod";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import { type Api, FOR_STAFF_EDITING_CATALOGUE as config, textIdParams } from "../../platform/http/api.ts";
import { invalidField } from "../../platform/refusal.ts";
import { previewImport, saveImport } from "./import-drivers.ts";

const body = z.object({ file: z.string("Choose a file.").min(1, "Choose a file.").describe("CSV or xlsx, in base64") });

export function importRoutes(api: Api, deps: Deps): void {
  api.post(
    "/admin/driver-imports",
    {
      config,
      bodyLimit: MAX_IMPORT_BYTES * 1.5,
      schema: { summary: "Check a file of drivers, saving none", body, response: { 200: importPreviewSchema } },
    },
    (request) => {
      const bytes = Buffer.from(request.body.file, "base64");
      if (bytes.length > MAX_IMPORT_BYTES) throw invalidField("file", "A file can be at most 5 MB.");
      return previewImport(deps, bytes);
    },
  );

  api.post(
    "/admin/driver-imports/:id/save",
    {
      config,
      schema: {
        summary: "Save a checked file, all or nothing",
        params: textIdParams,
        response: { 200: importCountsSchema },
      },
    },
    (request) => saveImport(deps, callerOf(request), request.params.id),
  );
}
