import type { Core } from "@strapi/strapi";
import { CONTACT_QUERY, META_TAG, POST } from "../content-types";
import { settings } from "../settings";

const EDITING = ["find", "findOne", "create", "update", "delete"];

const PERMISSIONS = [
  ...[POST, META_TAG, CONTACT_QUERY].flatMap((uid) => EDITING.map((action) => `${uid}.${action}`)),
  `${POST}.unpublish`,
  "plugin::upload.content-api.upload",
];

/** Leaves one token, which can do what the site's pages do and nothing else. */
export async function grantSiteToken(strapi: Core.Strapi): Promise<void> {
  const tokens = strapi.service("admin::api-token-content-api");
  for (const madeByStrapi of ["Read Only", "Full Access"]) {
    const token = await tokens.getByName(madeByStrapi);
    if (token) await tokens.revoke(token.id);
  }

  const scope = { type: "custom", permissions: PERMISSIONS };
  const existing = await tokens.getByName("site");
  const token = existing
    ? await tokens.update(existing.id, scope)
    : await tokens.create({
        name: "site",
        description: "Used by the site. Set again at every start.",
        lifespan: null,
        ...scope,
      });
  // Strapi picks a key of its own, and the site has to know it beforehand.
  const key = {
    accessKey: tokens.hash(settings.siteToken),
    encryptedKey: strapi.service("admin::encryption").encrypt(settings.siteToken),
  };
  await strapi.db.query("admin::api-token").update({ where: { id: token.id }, data: key });
}
