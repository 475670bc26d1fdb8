import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { billingShape, largePaiseField } from "./bill.ts";
import {
  complaint,
  emailField,
  flagField,
  gstinField,
  line,
  MAX_INT32,
  optionalPhoneField,
  orNull,
  requiredLine,
  wholeNumber,
} from "./fields.ts";
import { listQuerySchema, pageOf } from "./paging.ts";
import { tariffSchema } from "./tariff.ts";
import { openedVersionShape, versionField } from "./version.ts";

export const companyIdField = wholeNumber(1, MAX_INT32);

export const companyKindField = z
  .enum(["company", "regular"], complaint("field.from_list"))
  .describe("A regular is one customer who is invoiced by the month");
export type CompanyKind = z.infer<typeof companyKindField>;

export const companyInputSchema = z
  .object({
    name: requiredLine(MAX_LENGTH.name),
    gstin: gstinField,
    address: orNull(line(MAX_LENGTH.place)),
    state: billingShape.billingState.describe("Its two-digit GST code. Used only without a GSTIN"),
    email: orNull(emailField).describe("Where its invoices and notes are mailed"),
    discountPercent: orNull(wholeNumber(0, 90)).describe("Off the fare, on trips that it has no tariff for"),
    creditDays: wholeNumber(0, 365).default(30),
    creditLimitPaise: orNull(largePaiseField).describe("Null is no limit"),
    ...openedVersionShape,
  })
  .refine(({ gstin, address }) => !gstin || address, {
    path: ["address"],
    message: complaint("field.company_address"),
  });
export type CompanyInput = z.infer<typeof companyInputSchema>;

/** What a trip's price needs to know of a company. */
export const companyTermsSchema = z.object({
  id: z.int(),
  name: z.string(),
  discountPercent: z.int(),
  tariffs: z.array(tariffSchema.omit({ id: true, city: true })).describe("They hold in every city"),
});
export type CompanyTerms = z.infer<typeof companyTermsSchema>;
export const companyChoicesSchema = z.object({ items: z.array(companyTermsSchema) });

export const companySchema = companyTermsSchema.extend({
  kind: companyKindField,
  gstin: z.string().nullable(),
  address: z.string().nullable(),
  state: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable().describe("A regular's"),
  creditDays: z.int(),
  creditLimitPaise: z.int().nullable(),
  version: versionField,
});
export type Company = z.infer<typeof companySchema>;

const owingShape = {
  balancePaise: z.int().describe("On its invoices. Negative when the firm owes it"),
  overduePaise: z.int(),
};

export const companyFiltersSchema = listQuerySchema.extend({ kind: companyKindField.optional() });
export type CompanyFilters = z.infer<typeof companyFiltersSchema>;

const listedCompanySchema = companySchema.extend(owingShape);
export type ListedCompany = z.infer<typeof listedCompanySchema>;
export const companyPageSchema = pageOf(listedCompanySchema);

const creditUsedField = z.int().describe("What counts against its limit: its balance, and trips yet to be invoiced");

export const companyRecordSchema = listedCompanySchema.extend({
  creditUsedPaise: creditUsedField,
  bookers: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      contact: z.string(),
      hasLogin: z.boolean().describe("Whether a login has proved this email or number, and so can book"),
    }),
  ),
  monthsToInvoice: z.array(z.string()).describe("Those with closed trips that are on no invoice"),
  removable: z.boolean().describe("True while it has no trip and no invoice"),
});
export type CompanyRecord = z.infer<typeof companyRecordSchema>;

/** A company as its bookers see it. */
export const ownCompanySchema = companyTermsSchema.extend({
  ...owingShape,
  creditLimitPaise: z.int().nullable(),
  creditUsedPaise: creditUsedField,
});
export type OwnCompany = z.infer<typeof ownCompanySchema>;

export const companyTripsQuerySchema = listQuerySchema.extend({
  past: flagField.describe("Those that are over, the latest first. Otherwise those to come, the next first"),
});
export type CompanyTripsQuery = z.infer<typeof companyTripsQuerySchema>;

export const bookerInputSchema = z
  .object({ name: requiredLine(MAX_LENGTH.name), email: orNull(emailField), phone: optionalPhoneField })
  .refine(({ email, phone }) => !email !== !phone, { path: ["email"], message: complaint("field.email_or_phone") });
export type BookerInput = z.infer<typeof bookerInputSchema>;

/** In a request that puts a trip on a company's account. */
export const onCreditShape = {
  companyId: companyIdField.optional().describe("Who pays, by its monthly invoice. A login has to be its booker"),
  reference: line(MAX_LENGTH.billLine).optional().describe("The company's own reference or cost centre"),
};

export const overLimitShape = {
  overLimitPaise: largePaiseField.optional().describe("How far over its credit limit this may take the company"),
};

export const payerSchema = z.object({
  companyId: orNull(companyIdField).describe("Null leaves the customer to pay for the trip"),
  reference: line(MAX_LENGTH.billLine).default(""),
  ...overLimitShape,
  ...openedVersionShape,
});
export type Payer = z.infer<typeof payerSchema>;
