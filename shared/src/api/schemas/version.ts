import { z } from "zod";
import { line } from "./fields.ts";

/** In a record that can be edited. */
export const versionField = z.string().describe("Send it as `openedVersion` with an edit");

/** In the request that edits it. */
export const openedVersionShape = {
  openedVersion: line(100)
    .optional()
    .describe("The `version` that the edit began from. Refused if that has changed since"),
};
