import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { BRAND_COLOUR } from "~/theme/tokens.ts";

/** It starts at the link itself, as an iPhone gives a page on the home screen cookies of its own. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const manifest = {
    id: "/driver",
    name: (await currentFirm(visit)).brand,
    start_url: `/driver/${routeId(visit, "token")}`,
    scope: "/",
    display: "standalone",
    theme_color: BRAND_COLOUR,
    background_color: "#ffffff",
    icons: [192, 512].map((size) => ({ src: `/images/icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
  };
  return json(manifest, { headers: { "Content-Type": "application/manifest+json" } });
}
