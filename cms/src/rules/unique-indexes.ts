import type { Core } from "@strapi/strapi";
import { invalidField } from "./rule.ts";

// Strapi's `unique` makes no index and skips drafts. The rules check first; these settle a race.
const INDEXES = [
  { table: "blog_posts", field: "slug", where: "where published_at is null" },
  { table: "pages", field: "path", where: "where published_at is null" },
  { table: "meta_tags", field: "page_path", where: "" },
];

export async function createUniqueIndexes({ db }: Core.Strapi): Promise<void> {
  const schema = db.getSchemaName();
  for (const { table, field, where } of INDEXES) {
    const inSchema = (name: string): string => (schema ? `${schema}.${name}` : name);
    const names = [`${table}_unique_${field}_locale`, inSchema(table), field];
    await db.connection.raw(`create unique index if not exists ?? on ?? (??, locale) ${where}`, names);
    // Earlier releases' index has no locale, so it would refuse a translation.
    await db.connection.raw("drop index if exists ??", [inSchema(`${table}_unique_${field}`)]);
  }
}

export function explainLostRace(error: unknown): unknown {
  const lost = INDEXES.find(({ table, field }) =>
    new RegExp(`unique constraint.*${table}(_unique_|\\.)${field}`, "i").test(String(error)),
  );
  return lost ? invalidField(lost.field, "This was taken a moment ago. Choose another.") : error;
}
