import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { entrySchema } from "./bill.ts";
import { complaint, instant, line, yesOrNoField } from "./fields.ts";
import { listQuerySchema, pageOf } from "./paging.ts";
import { openedVersionShape, versionField } from "./version.ts";

const MONTH = complaint("field.month");
export const monthField = z.string(MONTH).regex(/^2\d{3}-(0[1-9]|1[0-2])$/, MONTH);
export const monthQuerySchema = z.object({ month: monthField });
export const movementsQuerySchema = listQuerySchema.extend(monthQuerySchema.shape);

export const financeSummarySchema = z.object({
  billedPaise: z.int(),
  receivedPaise: z.int(),
  refundedPaise: z.int(),
  tdsPaise: z.int().describe("Kept back by companies, and not part of `receivedPaise`"),
  duePaise: z.int().describe("On all closed bills and monthly invoices, whatever their month"),
});
export type FinanceSummary = z.infer<typeof financeSummarySchema>;

const movementSchema = entrySchema.extend({
  contactName: z.string(),
  companyId: z.int().nullable().describe("Set in place of `bookingId`, when it is for a month's invoice"),
});
export type Movement = z.infer<typeof movementSchema>;
export const movementPageSchema = pageOf(movementSchema);

export const monthLockSchema = z.object({
  lockedMonth: z.string().nullable().describe("Nothing more can be dated in this month, or before it"),
});
export const lockingSchema = z.object({
  month: monthField,
  locked: yesOrNoField.describe("Locking a month locks those before it, and unlocking one unlocks those after it"),
});
export type Locking = z.infer<typeof lockingSchema>;

export const dueSchema = z.object({
  id: z.uuid(),
  contactName: z.string(),
  contactPhone: z.string().nullable(),
  startsAt: instant,
  standing: z
    .enum(["due", "refunding", "owed", "to_credit"])
    .describe("`owed`: staff have to make the refund. `to_credit`: one was made in Razorpay's dashboard"),
  balancePaise: z.int().describe("Negative when the firm owes it"),
  refundProblem: z.string().nullable(),
});
export type Due = z.infer<typeof dueSchema>;
export const duePageSchema = pageOf(dueSchema);

const driverBalanceSchema = z.object({
  id: z.int(),
  name: z.string(),
  city: z.string(),
  sharePercent: z.int(),
  balancePaise: z.int().describe("What the firm owes the driver. Negative when the driver owes the firm"),
});
export type DriverBalance = z.infer<typeof driverBalanceSchema>;
export const driverBalancePageSchema = pageOf(driverBalanceSchema);

export const statementSchema = driverBalanceSchema.extend({
  sharePaise: z.int().describe("This and the next three are since the last settlement"),
  passThroughPaise: z.int(),
  cashHeldPaise: z.int(),
  advancesPaise: z.int(),
  openBills: z.int().describe("Finished trips whose share is not counted yet"),
  entries: pageOf(entrySchema),
  version: versionField,
});
export type Statement = z.infer<typeof statementSchema>;

export const settlementSchema = z.object({
  balancePaise: z.int(complaint("field.balance")).describe("The balance that staff saw. Refused if it has changed"),
  reference: line(MAX_LENGTH.name).default(""),
  ...openedVersionShape,
});
export type Settlement = z.infer<typeof settlementSchema>;
