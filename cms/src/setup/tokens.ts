import type { Core } from "@strapi/strapi";
import { errors } from "@strapi/utils";
import { CONTACT_QUERY, FOOTER, FORMER_SLUG, META_TAG, PAGE, POST } from "../content-types.ts";
import { settings } from "../settings.ts";

export const OWN_TOKENS = ["site", "booking-service"];

const EDITING = ["find", "findOne", "create", "update", "delete"];

const SITE_PERMISSIONS = [
  ...[POST, META_TAG, CONTACT_QUERY].flatMap((uid) => EDITING.map((action) => `${uid}.${action}`)),
  `${POST}.unpublish`,
  `${PAGE}.find`,
  `${FOOTER}.find`,
  `${FORMER_SLUG}.find`,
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

/** An editor who gave one of these a new key would cut its part off, and could keep that key after leaving. */
function guardOwnTokens(strapi: Core.Strapi): void {
  const refuseEditors = async ({ params }: { params: { where?: object } }): Promise<void> => {
    if (!strapi.requestContext.get()?.state.user) return;
    const where = { $and: [params.where ?? {}, { name: OWN_TOKENS }] };
    if (await strapi.db.query("admin::api-token").count({ where }))
      throw new errors.ApplicationError("DriveSaathi itself uses this token, so it cannot be changed here.");
  };
  strapi.db.lifecycles.subscribe({
    models: ["admin::api-token"],
    beforeUpdate: refuseEditors,
    beforeDelete: refuseEditors,
  });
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
  guardOwnTokens(strapi);
}
