import { z } from "zod";
import { complaint, flagField, instant } from "./fields.ts";
import { bookingTypeField } from "./hire.ts";
import { rowErrorSchema } from "./problem.ts";
import { tripTypeField } from "./tariff.ts";

export const importCountsSchema = z.object({ added: z.int(), updated: z.int(), unchanged: z.int() });
export type ImportCounts = z.infer<typeof importCountsSchema>;

const importChangeSchema = z.object({ column: z.string(), from: z.string(), to: z.string() });
export type ImportChange = z.infer<typeof importChangeSchema>;

const importPreviewSchema = importCountsSchema.extend({
  id: z.uuid().nullable().describe("Null when there are errors. Otherwise, save it within a day"),
  errorCount: z.int(),
  errors: z.array(rowErrorSchema).describe("The first 200"),
  ignoredColumns: z.array(z.string()),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;

const rowShape = { row: z.int(), outcome: importCountsSchema.keyof() };
const retired = z.boolean().describe("The row is about a retired driver, who stays retired");

export const driversPreviewSchema = importPreviewSchema.extend({
  rows: z
    .array(
      z.object({
        ...rowShape,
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
export type DriversPreview = z.infer<typeof driversPreviewSchema>;

const customerShape = { name: z.string(), phone: z.string(), city: z.string() };

export const customersPreviewSchema = importPreviewSchema.extend({
  rows: z
    .array(
      z.object({
        ...rowShape,
        ...customerShape,
        email: z.string().nullable(),
        car: z.string(),
        usualDriver: z.string(),
      }),
    )
    .describe("The first 20"),
  updates: z
    .array(z.object({ row: z.int(), ...customerShape, changes: z.array(importChangeSchema) }))
    .describe("Every row that changes a customer, who is named as listed now"),
});
export type CustomersPreview = z.infer<typeof customersPreviewSchema>;

export const bookingsPreviewSchema = importPreviewSchema.extend({
  rows: z
    .array(
      z.object({
        ...rowShape,
        bookingId: z.uuid().nullable().describe("The booking that the row already has, and whose details these are"),
        cancelled: z.boolean(),
        isSecondDriver: z.boolean().describe("True for a new row whose number has another booking during its time"),
        contactName: z.string(),
        contactPhone: z.string().nullable(),
        startsAt: instant,
        bookingType: bookingTypeField,
        duration: z.int(),
        tripType: tripTypeField,
        pickupLocation: z.string(),
        dropoffLocation: z.string(),
        driverName: z.string(),
        anyDriver: z.boolean(),
        totalPaise: z.int(),
        differences: z.array(importChangeSchema).describe("From that booking to the row. An import applies none"),
      }),
    )
    .describe("Every row that has no error"),
});
export type BookingsPreview = z.infer<typeof bookingsPreviewSchema>;

export const bookingsImportSchema = z.object({
  sendMail: flagField.describe("Send confirmations and reminders to the customers who have an email"),
});

const NO_FILE = complaint("import.no_file");
export const importFileSchema = z.object({
  file: z.string(NO_FILE).min(1, NO_FILE).describe("CSV or xlsx, in base64"),
});
