import { cityPath, isCityPath } from "@drivesaathi/shared/pages/paths";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { listPages } from "~/server/cms/pages.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull } from "~/server/reply.server.ts";

/** The built-in pages, the editors' own, and one for each city served, whether or not an editor has added to it. */
export async function listContentPages(visit: Visit): Promise<{ path: string; name: string }[]> {
  const [pages, summary] = await Promise.all([listPages("en"), currentDriverSummary(visit).then(orNull)]);
  return [
    ...pages.filter(({ path }) => !isCityPath(path)).map(({ path, title }) => ({ path, name: title })),
    ...(summary?.cities ?? []).map((city) => ({ path: cityPath(city), name: city })),
  ];
}
