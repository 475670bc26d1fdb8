import { z } from "zod";
import { complaint } from "./fields.ts";

export const importCountsSchema = z.object({ added: z.int(), updated: z.int(), unchanged: z.int() });
export type ImportCounts = z.infer<typeof importCountsSchema>;

const importErrorSchema = z.object({
  row: z.int().describe("As a spreadsheet numbers it"),
  column: z.string(),
  message: z.string(),
});
export type ImportError = z.infer<typeof importErrorSchema>;

const importChangeSchema = z.object({ column: z.string(), from: z.string(), to: z.string() });
export type ImportChange = z.infer<typeof importChangeSchema>;

const retired = z.boolean().describe("The row is about a retired driver, who stays retired");

export const importPreviewSchema = importCountsSchema.extend({
  id: z.uuid().nullable().describe("Null when there are errors. Otherwise, save it within a day"),
  errorCount: z.int(),
  errors: z.array(importErrorSchema).describe("The first 200"),
  ignoredColumns: z.array(z.string()),
  rows: z
    .array(
      z.object({
        row: z.int(),
        outcome: importCountsSchema.keyof(),
        name: z.string(),
        city: z.string(),
        phone: z.string().nullable(),
        hourlyRatePaise: z.int(),
        dailyRatePaise: z.int(),
        licenceExpiresOn: z.string().nullable(),
        retired,
      }),
    )
    .describe("The first 20"),
  updates: z
    .array(
      z.object({
        row: z.int(),
        driverId: z.int(),
        name: z.string(),
        city: z.string(),
        phone: z.string().nullable(),
        retired,
        changes: z.array(importChangeSchema),
      }),
    )
    .describe("Every row that changes a listed driver, who is named as listed now"),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;

const NO_FILE = complaint("import.no_file");
export const importFileSchema = z.object({
  file: z.string(NO_FILE).min(1, NO_FILE).describe("CSV or xlsx, in base64"),
});
