import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { LEDGER_KEYS, type LedgerKey } from "../../domain/tally-ledgers.ts";
import { flagField, instant, line, requiredLine } from "./fields.ts";
import { monthLockSchema } from "./finance.ts";
import { pageOf } from "./paging.ts";
import { openedVersionShape, versionField } from "./version.ts";

export const monthEndSchema = monthLockSchema.extend({
  isOver: z.boolean(),
  openBills: z.int().describe("Finished trips, of this month or before, whose bills are not closed"),
  unfinishedTrips: z.int().describe("Those whose time is over, and that nobody has marked as completed"),
  toInvoice: z.int().nullable().describe("Companies and regulars with closed trips on no invoice. Null if none exist"),
  driversToSettle: z.int().describe("As of now, whatever the month"),
  hasGstin: z.boolean().describe("Without one there is no GSTR-1"),
  partyLedgers: z.array(z.string()).describe("The companies' own ledgers that this month's vouchers name"),
});
export type MonthEnd = z.infer<typeof monthEndSchema>;

const ledgersShape = {
  tallyCompany: line(MAX_LENGTH.name).default("").describe("Left empty, whichever company is open in Tally"),
  ...(Object.fromEntries(LEDGER_KEYS.map((key) => [key, requiredLine(MAX_LENGTH.name)])) as Record<
    LedgerKey,
    z.ZodString
  >),
};
export type Ledgers = z.infer<z.ZodObject<typeof ledgersShape>>;
export const ledgersSchema = z.object({ ...ledgersShape, version: versionField });
export const ledgersInputSchema = z.object({ ...ledgersShape, ...openedVersionShape });
export type LedgersInput = z.infer<typeof ledgersInputSchema>;

const payoutLineSchema = z.object({
  id: z.int().describe("The driver's"),
  name: z.string(),
  city: z.string(),
  phone: z.string().nullable(),
  balancePaise: z.int().describe("What the firm pays. Negative when the driver hands it in"),
});
export type PayoutLine = z.infer<typeof payoutLineSchema>;

const sideSchema = z.object({ drivers: z.int(), paise: z.int() });
const sidesShape = { toPay: sideSchema, toCollect: sideSchema };
export type Sides = z.infer<z.ZodObject<typeof sidesShape>>;

export const payoutPreviewSchema = z.object({
  ...sidesShape,
  drivers: pageOf(payoutLineSchema),
  openBills: z.int().describe("Finished trips whose share is not counted yet"),
  version: versionField,
});
export type PayoutPreview = z.infer<typeof payoutPreviewSchema>;

export const payoutInputSchema = z.object({
  openedVersion: requiredLine(100).describe("The preview's `version`. Refused if any balance has changed since"),
  reference: line(MAX_LENGTH.name).default(""),
  onlyToPay: flagField.describe("Leave out the drivers who owe the firm"),
});
export type PayoutInput = z.infer<typeof payoutInputSchema>;

const listedPayoutSchema = z.object({ id: z.int(), at: instant, reference: z.string(), ...sidesShape });
export type ListedPayout = z.infer<typeof listedPayoutSchema>;
export const payoutPageSchema = pageOf(listedPayoutSchema);

export const madePayoutSchema = listedPayoutSchema.extend({
  isNew: z.boolean().describe("False if these balances had been settled already"),
});
export type MadePayout = z.infer<typeof madePayoutSchema>;

const settledLineSchema = payoutLineSchema.extend({
  entryId: z.int().describe("The settlement"),
  undone: z.boolean().describe("Then it is in neither the totals nor the file"),
});
export type SettledLine = z.infer<typeof settledLineSchema>;

export const payoutSchema = listedPayoutSchema.extend({ drivers: pageOf(settledLineSchema) });
export type Payout = z.infer<typeof payoutSchema>;
