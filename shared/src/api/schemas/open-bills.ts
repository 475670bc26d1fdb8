import { z } from "zod";
import { ODDITY_LABELS, type Oddity } from "../../domain/oddities.ts";
import { complaint, instant, MAX_INT32, wholeNumber } from "./fields.ts";
import { pageOf } from "./paging.ts";
import { phraseSchema } from "./phrase.ts";

const MOST_AT_ONCE = 100;

const openBillSchema = z.object({
  id: z.uuid().describe("The booking's"),
  contactName: z.string(),
  driverName: z.string(),
  startsAt: instant,
  pickupLocation: z.string(),
  totalPaise: z.int(),
  duePaise: z.int().describe("Negative when the firm owes the customer"),
  onCredit: z.boolean().describe("Whether it goes on a monthly invoice, so that nothing is due on it"),
  oddities: z.array(z.enum(Object.keys(ODDITY_LABELS) as Oddity[])).describe("What keeps it from closing by itself"),
});
export type OpenBill = z.infer<typeof openBillSchema>;
export const openBillPageSchema = pageOf(openBillSchema);

const NO_BILLS = complaint("field.no_bills");

export const billsClosingSchema = z.object({
  bills: z
    .array(
      z.object({
        id: z.uuid(),
        totalPaise: wholeNumber(0, MAX_INT32).describe("The total that staff saw"),
        duePaise: wholeNumber(-MAX_INT32, MAX_INT32)
          .optional()
          .describe("What they saw to be due. A bill with more due is left open"),
      }),
      NO_BILLS,
    )
    .min(1, NO_BILLS)
    .max(MOST_AT_ONCE, complaint("field.too_many", { most: MOST_AT_ONCE })),
});
export type BillsClosing = z.infer<typeof billsClosingSchema>;

export const closedBillsSchema = z.object({
  closed: z.array(z.uuid()),
  alreadyClosed: z.array(z.uuid()),
  left: z.array(z.object({ id: z.uuid(), detail: z.string(), reason: phraseSchema })),
});
export type ClosedBills = z.infer<typeof closedBillsSchema>;
