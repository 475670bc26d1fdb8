import { pathIn } from "@drivesaathi/shared/i18n/languages";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { settings } from "~/server/settings.server.ts";

// /login is linked from every page, so it is left open: a crawler has to fetch it to see its noindex.
const PRIVATE = ["/account", "/bookings", "/company", "/preview/", "/trip/", "/job/", "/driver/", "/follow/"];

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const { languages } = await currentFirm(visit);
  const paths = [
    "/admin",
    ...PRIVATE,
    ...languages.flatMap((language) => PRIVATE.map((path) => pathIn(language, path))),
  ];
  const rules = [
    "User-agent: *",
    ...paths.map((path) => `Disallow: ${path}`),
    // A rule covers every path that begins like it, so these keep an editor's /company-cars open. The longer rule wins.
    ...paths.filter((path) => !path.endsWith("/")).map((path) => `Allow: ${path}-`),
    `Sitemap: ${settings.SITE_URL}/sitemap.xml`,
  ];
  return new Response(`${rules.join("\n")}\n`, { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}
