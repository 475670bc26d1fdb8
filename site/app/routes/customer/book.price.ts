import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { readQuery } from "~/server/http/read-query.server.ts";
import { type Priced, priceAnyDriver } from "./book._index/quote.server.ts";

/** Asked by /book as its fields change. */
export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<Priced>> {
  return json(await priceAnyDriver(visit, readQuery(visit.request)));
}
