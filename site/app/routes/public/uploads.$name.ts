import type { LoaderFunctionArgs } from "@remix-run/node";
import { fetchImage } from "~/server/cms/images.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { IMAGE_WIDTHS } from "~/shell/fitted-image.ts";

export async function loader({ params: { name = "" }, request }: LoaderFunctionArgs): Promise<Response> {
  // Only our few widths, so that nobody can keep the server busy resizing.
  const width = IMAGE_WIDTHS.find((offered) => offered === Number(readQuery(request).w));
  const image = /^[\w-][\w.-]*$/.test(name) ? await fetchImage(name, width) : undefined;
  if (!image) return new Response("Not found", { status: 404 });
  // Not immutable: Strapi's "Replace media" keeps the address.
  return new Response(new Uint8Array(image.bytes), {
    headers: { "Content-Type": image.type, "Cache-Control": "public, max-age=3600" },
  });
}
