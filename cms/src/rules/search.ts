import type { Core, UID } from "@strapi/strapi";
import { foldForSearch } from "../shared.ts";
import { type Call, type Data, type Rule, textOf } from "./rule.ts";

const BATCH_ROWS = 500;
/** SQLite takes only so many values in one statement. */
const MOST_FOUND = 30_000;

interface Search {
  text: string;
  fields: string[];
}

function textFields(strapi: Core.Strapi, uid: string): string[] {
  return Object.entries<{ type: string; visible?: boolean }>(strapi.getModel(uid as UID.ContentType).attributes)
    .filter(([, { type, visible }]) => ["string", "text", "richtext"].includes(type) && visible !== false)
    .map(([name]) => name);
}

/** Takes the search out of a call: that of Strapi's own search box, or one text that any of some fields must contain. */
function takeSearch(strapi: Core.Strapi, { uid, params }: Call): Search | undefined {
  const fields = textFields(strapi, uid);
  const { _q, filters } = params;
  if (textOf(_q)) {
    delete params._q;
    return { text: textOf(_q), fields };
  }
  const { $or, ...otherFilters } = filters ?? {};
  const tests = Array.isArray($or) ? $or.map((filter) => Object.entries<Data>(filter)) : [];
  const text = textOf(tests[0]?.[0]?.[1]?.$containsi);
  const named = tests.flat().filter(([name, test]) => fields.includes(name) && test?.$containsi === text);
  if (!text || tests.some((test) => test.length !== 1) || named.length !== tests.length) return undefined;
  params.filters = otherFilters;
  return { text, fields: named.map(([name]) => name) };
}

async function findIds(strapi: Core.Strapi, uid: string, { text, fields }: Search): Promise<number[]> {
  const wanted = foldForSearch(text);
  const ids: number[] = [];
  for (let where = {}; ids.length < MOST_FOUND; ) {
    const query = { select: ["id", ...fields], where, orderBy: { id: "desc" }, limit: BATCH_ROWS };
    const rows: (Data & { id: number })[] = await strapi.db.query(uid).findMany(query);
    for (const row of rows)
      if (fields.some((name) => foldForSearch(textOf(row[name])).includes(wanted))) ids.push(row.id);
    if (rows.length < BATCH_ROWS) break;
    where = { id: { $lt: rows.at(-1)?.id } };
  }
  return ids;
}

/** The engines disagree on letter case beyond A to Z, and neither ignores unseen characters, so we do the matching. */
export const applySearch: Rule = async (strapi, call) => {
  const { uid, action, params } = call;
  const search = uid.startsWith("api::") && ["findMany", "count"].includes(action) && takeSearch(strapi, call);
  if (search) params.filters = { $and: [params.filters ?? {}, { id: { $in: await findIds(strapi, uid, search) } }] };
};
