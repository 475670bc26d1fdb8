import type { Core } from "@strapi/strapi";
import { FOOTER, PAGE } from "../content-types.ts";
import { BUILT_IN_FOOTER, BUILT_IN_PAGES } from "../shared.ts";

/** Once for each database, under a marker of its own, so that one from before there were pages gets them too. */
export async function seedPages(strapi: Core.Strapi): Promise<void> {
  const marker = { type: "core", name: "drivesaathi", key: "seeded-pages" };
  if (await strapi.store.get(marker)) return;
  await strapi.db.transaction(async () => {
    for (const page of BUILT_IN_PAGES) await strapi.documents(PAGE).create({ data: { ...page }, status: "published" });
    await strapi.documents(FOOTER).create({ data: { text: BUILT_IN_FOOTER }, status: "published" });
    await strapi.store.set({ ...marker, value: true });
  });
}
