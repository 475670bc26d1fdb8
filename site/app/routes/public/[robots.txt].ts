import { settings } from "~/server/settings.server.ts";

// /login is linked from every page, so it is left open: a crawler has to fetch it to see its noindex.
export function loader(): Response {
  const rules = [
    "User-agent: *",
    "Disallow: /account",
    "Disallow: /admin",
    "Disallow: /bookings",
    "Disallow: /company",
    "Disallow: /preview/",
    "Disallow: /trip/",
    "Disallow: /job/",
    "Disallow: /driver/",
    "Disallow: /follow/",
    `Sitemap: ${settings.SITE_URL}/sitemap.xml`,
  ];
  return new Response(`${rules.join("\n")}\n`, { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}
