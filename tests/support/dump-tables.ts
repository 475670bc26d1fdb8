/** Every row of every table, but for the documents that the law keeps. */
export async function dumpTables(db) {
  const tables = (await db.introspection.getTables()).filter(({ name }) => name !== "documents");
  const rows = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
  return rows.flatMap((each, table) => each.map((row) => `${tables[table].name} ${JSON.stringify(row)}`));
}
