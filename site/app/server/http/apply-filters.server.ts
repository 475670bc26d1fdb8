import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { json, type TypedResponse } from "@remix-run/node";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { orThrow, type Reply } from "~/server/reply.server.ts";

interface Filtered<Value> {
  found: Value;
  fieldErrors: FieldErrors;
}

/** For a list's loader. A filter that the service refuses is left out and reported, and the rest still apply. */
export async function applyFilters<Value>(
  filters: Fields,
  search: (filters: Fields) => Promise<Reply<Value>>,
): Promise<Filtered<Value>> {
  const reply = await search(filters);
  const fieldErrors = (!reply.ok && reply.problem.fieldErrors) || {};
  const usable = Object.entries(filters).filter(([name]) => !(name in fieldErrors));
  if (usable.length === Object.keys(filters).length) return { found: orThrow(reply), fieldErrors: {} };
  const rest = await applyFilters(Object.fromEntries(usable), search);
  return { found: rest.found, fieldErrors: { ...rest.fieldErrors, ...fieldErrors } };
}

/** The page is shown either way, but its status tells a program that a filter was left out. */
export function listPage<Data extends { fieldErrors: FieldErrors }>(data: Data): TypedResponse<Data> {
  return json(data, Object.keys(data.fieldErrors).length > 0 ? 400 : 200);
}
