import type { ActionFunctionArgs } from "@remix-run/node";
import { contentCache } from "~/server/cache/content-cache.server.ts";
import { catchUp } from "~/server/cache/freshness.server.ts";
import { loadMetaTags } from "~/server/cms/meta-tags.server.ts";
import { loadMenuAndFooter } from "~/server/cms/pages.server.ts";
import { comesFromCms } from "~/server/cms/signatures.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** Strapi calls this after each change, and waits for the answer before it tells the editor that it has saved. */
export async function action(visit: ActionFunctionArgs): Promise<Response> {
  const { request } = visit;
  if (!comesFromCms(request)) return new Response("Only the CMS may call this.", { status: 403 });
  const withdrawn = (await readForm(request)).withdrawn?.split(" ").filter(Boolean) ?? [];
  // Done here too, as the service may be down and unable to announce it.
  contentCache.expire(withdrawn);
  await callService(visit, "announceContentChange", { input: { withdrawn } });
  await catchUp();
  // Pages barely wait for their tags, so the new ones are fetched now.
  await Promise.all([loadMetaTags(), loadMenuAndFooter()]);
  return new Response(null, { status: 204 });
}
