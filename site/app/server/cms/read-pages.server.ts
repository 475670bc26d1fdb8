import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { z } from "zod";
import type { Reply } from "~/server/reply.server.ts";
import { callCms } from "./call.server.ts";
import { many } from "./envelopes.server.ts";

const LARGEST_PAGE = 100;

/** One page of a list. As in the booking service, a page past the end gives the last one. */
export async function readPage<Item>(
  path: string,
  item: z.ZodType<Item>,
  query: object,
  page: number,
  pageSize: number,
): Promise<Reply<Page<Item>>> {
  const reply = await callCms("GET", path, many(item), { query: { ...query, pagination: { page, pageSize } } });
  const lastPage = reply.ok ? Math.max(1, Math.ceil(reply.value.total / pageSize)) : page;
  return page > lastPage ? readPage(path, item, query, lastPage, pageSize) : reply;
}

export async function readAll<Item>(
  path: string,
  item: z.ZodType<Item>,
  query: object,
  most: number,
): Promise<Reply<Item[]>> {
  const items: Item[] = [];
  for (let page = 1; ; page++) {
    const reply = await readPage(path, item, query, page, LARGEST_PAGE);
    if (!reply.ok) return reply;
    items.push(...reply.value.items);
    if (page * LARGEST_PAGE >= Math.min(reply.value.total, most)) return { ok: true, value: items };
  }
}
