import type { Core } from "@strapi/strapi";
import { CONTACT_QUERY, META_TAG, POST } from "../content-types";
import { settings } from "../settings";

const EDITING = ["find", "findOne", "create", "update", "delete"];

const SITE_PERMISSIONS = [
  ...[POST, META_TAG, CONTACT_QUERY].flatMap((uid) => EDITING.map((action) => `${uid}.${action}`)),
  `${POST}.unpublish`,
  "plugin::upload.content-api.upload",
];

async function grantToken(strapi: Core.Strapi, name: string, key: string, permissions: string[]): Promise<void> {
  const tokens = strapi.service("admin::api-token-content-api");
  const scope = { type: "custom", permissions };
  const existing = await tokens.getByName(name);
  const token = existing
    ? await tokens.update(existing.id, scope)
    : await tokens.create({ name, description: "Set again at every start.", lifespan: null, ...scope });
  // Strapi picks a key of its own, and the other parts have to know theirs beforehand.
  // With no encrypted copy, no editor can read it in the admin and keep it after leaving.
  const data = { accessKey: tokens.hash(key), encryptedKey: null };
  await strapi.db.query("admin::api-token").update({ where: { id: token.id }, data });
}

/** Leaves a token for each of the other parts, which can do what that part does and nothing else. */
export async function grantTokens(strapi: Core.Strapi): Promise<void> {
  const tokens = strapi.service("admin::api-token-content-api");
  for (const madeByStrapi of ["Read Only", "Full Access"]) {
    const token = await tokens.getByName(madeByStrapi);
    if (token) await tokens.revoke(token.id);
  }
  await grantToken(strapi, "site", settings.siteToken, SITE_PERMISSIONS);
  await grantToken(strapi, "booking-service", settings.serviceToken, ["api::task.task.run"]);
}
