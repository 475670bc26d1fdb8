import { z } from "zod";

export const importCountsSchema = z.object({ added: z.int(), updated: z.int(), unchanged: z.int() });
export type ImportCounts = z.infer<typeof importCountsSchema>;

const importErrorSchema = z.object({
  row: z.int().describe("As a spreadsheet numbers it"),
  column: z.string(),
  message: z.string(),
});
export type ImportError = z.infer<typeof importErrorSchema>;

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
      }),
    )
    .describe("The first 20"),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;
