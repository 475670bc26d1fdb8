import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { z } from "zod";

export const ADMIN_PAGE_SIZE = 20;

/** Strapi stores these as they are pasted, but XML forbids them and so do our forms. */
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu;

/** Strapi sends null for a field that was never filled in, and "" for one that was emptied. */
export const text = z
  .string()
  .nullish()
  .transform((value) => value?.replace(UNPRINTABLE, " ") ?? "");

export function one<Item>(item: z.ZodType<Item>): z.ZodType<Item> {
  return z.object({ data: item }).transform(({ data }) => data);
}

export function many<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  const pagination = z.object({ page: z.int(), pageSize: z.int(), total: z.int() });
  return z
    .object({ data: z.array(item), meta: z.object({ pagination }) })
    .transform(({ data, meta }) => ({ items: data, ...meta.pagination }));
}

export function matching(search: string | undefined, fields: string[]): object {
  return search ? { $or: fields.map((field) => ({ [field]: { $containsi: search } })) } : {};
}
