import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { line, wholeNumber } from "./fields.ts";

const MAX_PAGE = 1_000_000;

export const pagingSchema = z.object({
  page: wholeNumber(1, MAX_PAGE).default(1),
  pageSize: wholeNumber(1, 100).default(24),
});
export type Paging = z.infer<typeof pagingSchema>;

export const listQuerySchema = pagingSchema.extend({ search: line(MAX_LENGTH.search).optional() });
export type ListQuery = z.infer<typeof listQuerySchema>;

export interface Page<Item> extends Paging {
  items: Item[];
  total: number;
  more?: boolean;
}

export const pageShape = {
  total: z.int(),
  more: z.boolean().optional().describe("True when counting stopped early, and there are more than `total`"),
  page: z.int(),
  pageSize: z.int(),
};

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), ...pageShape });
}
