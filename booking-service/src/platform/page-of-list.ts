import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";

/** One page of a list that had to be read whole. A page past the end gives the last one. */
export function pageOfList<Item>(all: Item[], { page: wantedPage, pageSize }: Paging): Page<Item> {
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(all.length / pageSize)));
  return { items: all.slice((page - 1) * pageSize, page * pageSize), total: all.length, page, pageSize };
}
