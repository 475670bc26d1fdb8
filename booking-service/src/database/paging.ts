import type { Page, Paging } from "@drivesaathi/shared/schemas/paging";
import { type SelectQueryBuilder, sql } from "kysely";

export async function countRows<Schema, Table extends keyof Schema>(
  query: SelectQueryBuilder<Schema, Table, unknown>,
): Promise<number> {
  const counting = query.clearSelect().clearOrderBy().select(sql<number>`count(*)`.as("total"));
  const { total } = await counting.$castTo<{ total: number }>().executeTakeFirstOrThrow();
  return total;
}

/** One page of an ordered query. A page past the end gives the last one. */
export async function readPage<Schema, Table extends keyof Schema, Row, Item>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { page: wantedPage, pageSize }: Paging,
  toItem: (row: Row) => Item,
): Promise<Page<Item>> {
  const total = await countRows(query);
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(total / pageSize)));
  const rows = await query
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  return { items: rows.map((row) => toItem(row as Row)), total, page, pageSize };
}

const BATCH = 500;

/** A long result in pieces, so that memory stays flat and other requests get the database in between. */
export async function* inBatches<Row>(
  following: (last: Row | undefined) => { limit: (rows: number) => { execute: () => Promise<Row[]> } },
): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  do {
    batch = await following(batch.at(-1)).limit(BATCH).execute();
    yield batch;
  } while (batch.length === BATCH);
}
