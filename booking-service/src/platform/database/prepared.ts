import type { Compilable, CompiledQuery } from "kysely";
import type { Db } from "./tables.ts";

const MARK = "\0";

/**
 * For the queries of every booking, where building the SQL took longer than running it. `build` is called once for
 * each shape of `values`, with marks in their place, so it must hand them to the query as they are.
 */
export function prepared<Values, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const byEngine = new WeakMap<object, Map<string, CompiledQuery<Row>>>();

  return async (db, values) => {
    const taken: unknown[] = [];
    const mark = (_key: string, value: unknown): unknown =>
      value === undefined || (value && typeof value === "object") ? value : MARK + (taken.push(value) - 1);
    const shape = JSON.stringify(values, mark);

    const { adapter } = db.getExecutor();
    const queries = byEngine.get(adapter) ?? new Map<string, CompiledQuery<Row>>();
    const query = queries.get(shape) ?? build(db, JSON.parse(shape)).compile();
    byEngine.set(adapter, queries.set(shape, query));

    const parameters = query.parameters.map((each) =>
      typeof each === "string" && each.startsWith(MARK) ? taken[Number(each.slice(1))] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
