import { languageTag, pathIn } from "@drivesaathi/shared/i18n/languages";
import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { currentLanguage } from "~/server/language.server.ts";

/** It starts at the link itself, as an iPhone gives a page on the home screen cookies of its own. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const { brand, look } = await currentFirm(visit);
  const manifest = {
    id: "/driver",
    name: brand,
    lang: languageTag(currentLanguage()),
    start_url: pathIn(currentLanguage(), `/driver/${routeId(visit, "token")}`),
    scope: "/",
    display: "standalone",
    theme_color: look.palette.brand.solid,
    background_color: "#ffffff",
    icons: Object.entries(look.appIconUrls).map(([size, src]) => ({
      src,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  };
  return json(manifest, { headers: { "Content-Type": "application/manifest+json" } });
}
