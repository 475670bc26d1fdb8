import type { LoaderFunctionArgs } from "@remix-run/node";
import { brandFileAt } from "~/server/cache/brand-files.server.ts";

/** public/favicon.svg, in the two colours that its name gives. */
function wheelNamed(file: string): { bytes: string; type: string } | undefined {
  const [, tile, wheel] = /^wheel-([\da-f]{6})-([\da-f]{6})\.svg$/.exec(file) ?? [];
  if (!tile) return undefined;
  const bytes = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><rect width="48" height="48" rx="12" fill="#${tile}"/><g fill="none" stroke="#${wheel}" stroke-width="3.6" stroke-linecap="round"><circle cx="24" cy="24" r="14"/><path d="M11 22q13-5 26 0M24 25v12"/></g><circle cx="24" cy="23.5" r="4.6" fill="#${wheel}"/></svg>`;
  return { bytes, type: "image/svg+xml" };
}

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const { file = "" } = visit.params;
  const found = wheelNamed(file) ?? (await brandFileAt(visit, `/brand/${file}`));
  if (!found) return new Response("Not found", { status: 404 });
  // Its address changes with its content.
  return new Response(found.bytes, {
    headers: { "Content-Type": found.type, "Cache-Control": "public, max-age=31536000, immutable" },
  });
}
