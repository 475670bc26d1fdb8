import type { Compilable, CompiledQuery } from "kysely";
import type { Db } from "./tables.ts";

type Values = Record<string, unknown>;

/** Stands in a compiled query for one value of one row. */
class Placeholder {
  constructor(
    readonly row: number,
    readonly name: string,
  ) {}
}

/**
 * For the queries of every booking and every page, where building the SQL takes longer than running it. `build` is called once for
 * each set of names, with placeholders for values, so it must hand them to the query as they are.
 */
export function prepared<Given extends object, Row>(
  build: (db: Db, given: Given) => Compilable<Row>,
): (db: Db, given: Given) => Promise<Row[]> {
  const byEngine = new WeakMap<object, Map<string, CompiledQuery<Row>>>();

  return async (db, given) => {
    const rows = [given].flat() as Values[];
    const names = rows.map((row) => Object.keys(row).filter((name) => row[name] !== undefined));
    const { adapter } = db.getExecutor();
    const queries = byEngine.get(adapter) ?? new Map<string, CompiledQuery<Row>>();
    const key = names.join(";");
    let query = queries.get(key);
    if (!query) {
      const blanks = names.map((each, row) =>
        Object.fromEntries(each.map((name) => [name, new Placeholder(row, name)])),
      );
      query = build(db, (Array.isArray(given) ? blanks : blanks[0]) as Given).compile();
      byEngine.set(adapter, queries.set(key, query));
    }
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? rows[each.row]?.[each.name] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
