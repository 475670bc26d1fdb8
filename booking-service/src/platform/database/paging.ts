import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import { type SelectQueryBuilder, sql } from "kysely";

export async function countRows<Schema, Table extends keyof Schema>(
  query: SelectQueryBuilder<Schema, Table, unknown>,
): Promise<number> {
  const counting = query.clearSelect().clearOrderBy().select(sql<number>`count(*)`.as("total"));
  const { total } = await counting.$castTo<{ total: number }>().executeTakeFirstOrThrow();
  return total;
}

export async function countUpTo<Schema, Table extends keyof Schema>(
  query: SelectQueryBuilder<Schema, Table, unknown>,
  most: number | undefined,
): Promise<{ total: number; more?: true }> {
  const beyond =
    most &&
    (await query.clearSelect().clearOrderBy().select(sql`1`.as("one")).limit(1).offset(most).executeTakeFirst());
  return most && beyond ? { total: most, more: true } : { total: await countRows(query) };
}

export interface Counting {
  /** Stop counting this many rows past the page's start, where a full count would grow with the data. */
  countAhead?: number;
  /** When it is known without counting. */
  total?: number;
}

export const LONG_LIST: Counting = { countAhead: 1000 };
/** For where each row costs a lookup of its own, or the figure is only a hint. */
export const SHORT_COUNT: Counting = { countAhead: 120 };

/** Where counting stops for this page, if it does. */
export function countLimit({ page, pageSize }: Paging, { countAhead }: Counting): number | undefined {
  return countAhead && (page - 1) * pageSize + Math.max(countAhead, 2 * pageSize);
}

/** One page of an ordered query. A page past the end gives the last one. */
export async function readPage<Schema, Table extends keyof Schema, Row, Item>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { page: wantedPage, pageSize }: Paging,
  toItem: (row: Row) => Item,
  { countAhead, total: known }: Counting = {},
): Promise<Page<Item>> {
  const most = countLimit({ page: wantedPage, pageSize }, { countAhead });
  const { total, more } = known === undefined ? await countUpTo(query, most) : { total: known };
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(total / pageSize)));
  const rows =
    total === 0
      ? []
      : await query
          .limit(pageSize)
          .offset((page - 1) * pageSize)
          .execute();
  return { items: rows.map((row) => toItem(row as Row)), total, page, pageSize, ...(more && { more }) };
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
