import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import { type SelectQueryBuilder, sql } from "kysely";
import { prepared } from "./prepared.ts";
import type { Db } from "./tables.ts";

function selectCount<Schema, Table extends keyof Schema>(
  query: SelectQueryBuilder<Schema, Table, unknown>,
): SelectQueryBuilder<Schema, Table, { total: number }> {
  return query.clearSelect().clearOrderBy().select(sql<number>`count(*)`.as("total")).$castTo<{ total: number }>();
}

export async function countRows<Schema, Table extends keyof Schema>(
  query: SelectQueryBuilder<Schema, Table, unknown>,
): Promise<number> {
  return (await selectCount(query).executeTakeFirstOrThrow()).total;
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

/** A page past the end gives the last one. */
function pageWithin(total: number, { page, pageSize }: Paging): number {
  return Math.max(1, Math.min(page, Math.ceil(total / pageSize)));
}

/** One page of an ordered query. */
export async function readPage<Schema, Table extends keyof Schema, Row, Item>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { page: wantedPage, pageSize }: Paging,
  toItem: (row: Row) => Item,
  { countAhead, total: known }: Counting = {},
): Promise<Page<Item>> {
  const most = countLimit({ page: wantedPage, pageSize }, { countAhead });
  const { total, more } = known === undefined ? await countUpTo(query, most) : { total: known };
  const page = pageWithin(total, { page: wantedPage, pageSize });
  const rows =
    total === 0
      ? []
      : await query
          .limit(pageSize)
          .offset((page - 1) * pageSize)
          .execute();
  return { items: rows.map((row) => toItem(row as Row)), total, page, pageSize, ...(more && { more }) };
}

/** `readPage` for a list that customers keep asking for. `build` is as for `prepared`. */
export function preparedPage<Given extends object, Schema, Table extends keyof Schema, Row>(
  build: (db: Db, given: Given) => SelectQueryBuilder<Schema, Table, Row>,
): (db: Db, given: Given, paging: Paging) => Promise<Page<Row>> {
  const count = prepared((db, given: Given) => selectCount(build(db, given)));
  const select = prepared((db, given: Given & { limit: number; offset: number }) =>
    build(db, given).limit(given.limit).offset(given.offset),
  );
  return async (db, given, paging) => {
    const total = (await count(db, given))[0]?.total ?? 0;
    const [page, { pageSize }] = [pageWithin(total, paging), paging];
    const rows = total === 0 ? [] : await select(db, { limit: pageSize, offset: (page - 1) * pageSize, ...given });
    return { items: rows as Row[], total, page, pageSize };
  };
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
