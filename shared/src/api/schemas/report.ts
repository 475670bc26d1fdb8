import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { complaint, line } from "./fields.ts";
import { monthField } from "./finance.ts";
import { pageOf, pagingSchema } from "./paging.ts";

export const reportFiltersSchema = z.object({
  from: monthField.optional().describe("Left out, two months before `to`"),
  to: monthField.optional().describe("Left out, this month"),
  by: z.enum(["month", "city", "driver"], complaint("field.from_list")).default("month"),
  city: line(MAX_LENGTH.name).optional(),
});
export type ReportFilters = z.infer<typeof reportFiltersSchema>;
export const reportQuerySchema = reportFiltersSchema.extend(pagingSchema.shape);

const figuresSchema = z.object({
  trips: z.int(),
  hours: z.int(),
  usePercent: z.number(),
  takingsPaise: z.int(),
  cancellations: z.int(),
  noShows: z.int(),
  customers: z.int(),
  repeatCustomers: z.int(),
});
export type Figures = z.infer<typeof figuresSchema>;

const reportRowSchema = figuresSchema.extend({
  id: z.string().describe("The month, the city in lower case, or the driver's id"),
  name: z.string(),
  city: z.string().nullable().describe("A driver's"),
});
export type ReportRow = z.infer<typeof reportRowSchema>;

export const reportSchema = z.object({
  from: z.string(),
  to: z.string(),
  by: reportFiltersSchema.shape.by,
  cities: z.array(z.string()).describe("Those that it can be kept to"),
  total: figuresSchema,
  rows: pageOf(reportRowSchema).describe("Months in order, and otherwise the highest takings first"),
});
export type Report = z.infer<typeof reportSchema>;
