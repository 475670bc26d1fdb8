import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { billSchema } from "./bill.ts";
import { onCreditShape } from "./company.ts";
import { instant, optionalPhoneField, requiredLine } from "./fields.ts";
import { slotRequestSchema, tripShape } from "./hire.ts";
import { phraseSchema } from "./phrase.ts";

export const quoteQuerySchema = slotRequestSchema.safeExtend({
  ...tripShape,
  city: requiredLine(MAX_LENGTH.name),
  companyId: onCreditShape.companyId,
});
export const deskQuoteQuerySchema = quoteQuerySchema.safeExtend({ phone: optionalPhoneField });
export type QuoteQuery = z.infer<typeof quoteQuerySchema> & { phone?: string | null };

export const quoteSchema = z.object({
  startsAt: instant,
  endsAt: instant.describe("Later than was asked for, if that is less than the tariff's package"),
  notFree: phraseSchema.nullable().describe("Why nobody can take it. Null when someone can"),
  earliestStart: instant.nullable().describe("When nobody is free: the first start within a week at which someone is"),
  driver: z
    .object({ id: z.int(), name: z.string() })
    .nullable()
    .describe("Who would be allotted. A customer is told only where the price is the driver's own"),
  price: z
    .object({ lines: billSchema.shape.lines, totalPaise: z.int(), extras: z.array(phraseSchema) })
    .nullable()
    .describe("Null when nobody is free in a city without a tariff"),
  alreadyBooked: z.boolean().describe("Whether this customer has another booking during that time"),
});
export type Quote = z.infer<typeof quoteSchema>;
