import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { largePaiseField, transferSchema } from "./bill.ts";
import { companyIdField, companyKindField } from "./company.ts";
import { complaint, dateField, flagField, instant, line, MAX_INT32, orNull, wholeNumber } from "./fields.ts";
import { monthField } from "./finance.ts";
import { pageOf, pagingSchema } from "./paging.ts";

const MOST_AT_ONCE = 1000;
const TOO_MANY = complaint("field.too_many", { most: MOST_AT_ONCE });

export const invoiceSchema = z.object({
  id: z.int().describe("Also its document's"),
  companyId: z.int(),
  month: z.string(),
  number: z.string(),
  trips: z.int(),
  issuedAt: instant,
  dueOn: z.iso.date(),
  totalPaise: z.int().describe("As it was issued"),
  billedPaise: z.int().describe("With the notes against it"),
  settledPaise: z.int().describe("Payments and TDS, less refunds"),
  balancePaise: z.int().describe("Negative when a note has left it overpaid"),
  withdrawn: z.boolean(),
});
export type Invoice = z.infer<typeof invoiceSchema>;
export const invoicePageSchema = pageOf(invoiceSchema);

export const invoiceFiltersSchema = pagingSchema.extend({
  open: flagField.describe("Only those with a balance, and then the oldest first"),
});
export type InvoiceFilters = z.infer<typeof invoiceFiltersSchema>;

const datingShape = {
  month: monthField.describe("In which the trips started"),
  atMonthEnd: flagField.describe("Date it on that month's last day, and not today"),
};

export const invoicingSchema = z.object({
  ...datingShape,
  totalPaise: largePaiseField.optional().describe("The total that was previewed. Refused if it is another"),
});
export type Invoicing = z.infer<typeof invoicingSchema>;

export const invoicesQuerySchema = z.object({ month: monthField, companyId: companyIdField.optional() });
export type InvoicesQuery = z.infer<typeof invoicesQuerySchema>;

export const invoicesPreviewSchema = z.object({
  companies: z.array(
    z.object({
      id: z.int(),
      kind: companyKindField,
      name: z.string(),
      trips: z.int().describe("Closed, and on no invoice"),
      totalPaise: z.int(),
      openTrips: z.int().describe("Not yet driven or not yet closed, and so left out"),
      invoiced: z.boolean().describe("Whether it has an invoice for this month already"),
      needsAddress: z.boolean().describe("True if the invoice cannot be made until it has one"),
    }),
  ),
  mayDateAtMonthEnd: z.boolean().describe("False while the month runs, once it is locked, or after a later invoice"),
  earlierMonths: z.array(z.string()).describe("Those that also have closed trips on no invoice"),
});
export type InvoicesPreview = z.infer<typeof invoicesPreviewSchema>;

export const monthInvoicingSchema = z.object({
  ...datingShape,
  companies: z
    .array(z.object({ id: companyIdField, totalPaise: largePaiseField }))
    .max(MOST_AT_ONCE, TOO_MANY)
    .optional()
    .describe("As they were previewed. Left out, all that have trips to invoice"),
});
export type MonthInvoicing = z.infer<typeof monthInvoicingSchema>;

export const invoicedMonthSchema = z.object({
  made: z.array(invoiceSchema),
  alreadyMade: z.array(invoiceSchema),
  left: z.array(z.object({ id: z.int(), name: z.string(), detail: z.string() })),
});
export type InvoicedMonth = z.infer<typeof invoicedMonthSchema>;

export const companyRefundSchema = transferSchema.extend({
  amountPaise: largePaiseField.describe("What really changed hands"),
  receivedOn: orNull(dateField).describe("Null is today. One in a locked month enters the books today"),
  balancePaise: z
    .int(complaint("field.balance"))
    .optional()
    .describe("The company's, as seen. Refused if it is another"),
});

export const receiptInputSchema = companyRefundSchema.extend({
  tdsPaise: largePaiseField.default(0).describe("What the company kept back as tax"),
  invoices: z
    .array(z.object({ id: wholeNumber(1, MAX_INT32), paise: largePaiseField }))
    .max(MOST_AT_ONCE, TOO_MANY)
    .optional()
    .describe("How much of each it settles, TDS included. Left out, any credit is used up and the oldest come first"),
});
export type ReceiptInput = z.infer<typeof receiptInputSchema>;
export type CompanyRefund = z.infer<typeof companyRefundSchema>;

export const withdrawalSchema = z.object({ reason: line(MAX_LENGTH.name).default("").describe("Printed on the note") });

export const periodSchema = z.object({
  from: dateField.optional().describe("Left out, a year ago"),
  to: dateField.optional().describe("Left out, today"),
});
export type Period = z.infer<typeof periodSchema>;

const statementLineSchema = z.object({
  at: instant,
  kind: z.enum(["invoice", "credit_note", "debit_note", "payment", "tds", "refund", "undone"]),
  reference: z.string().describe("A document's number, or what was typed with a payment"),
  against: z.array(z.string()).describe("The numbers of the invoices that it bears on"),
  amountPaise: z.int().describe("What it adds to the balance"),
  balancePaise: z.int(),
  documentId: z.int().nullable(),
  receiptId: z.int().nullable().describe("Set on a payment or refund that can be undone"),
});
export type StatementLine = z.infer<typeof statementLineSchema>;

export const companyStatementSchema = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  openingPaise: z.int(),
  lines: z.array(statementLineSchema),
  closingPaise: z.int(),
});
export type CompanyStatement = z.infer<typeof companyStatementSchema>;

const agesSchema = z
  .object({ notDue: z.int(), upTo30: z.int(), upTo60: z.int(), upTo90: z.int(), over90: z.int(), total: z.int() })
  .describe("Paise, by days overdue");
export type Ages = z.infer<typeof agesSchema>;

export const agedDuesSchema = z.object({
  companies: pageOf(agesSchema.extend({ id: z.int(), name: z.string() })).describe("Whoever owes most comes first"),
  allCompanies: agesSchema,
  singleBills: agesSchema.describe("Other customers' bills, which are due on the day of their trip"),
});
export type AgedDues = z.infer<typeof agedDuesSchema>;
