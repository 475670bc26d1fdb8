import type { Core } from "@strapi/strapi";
import { FIRST_STAFF_ID, tie } from "../editors/tie-store.ts";
import { settings } from "../settings.ts";

export async function createFirstEditor(strapi: Core.Strapi): Promise<void> {
  const users = strapi.service("admin::user");
  if (await users.exists()) return;
  // With no editor, Strapi would let the first visitor to its admin make themselves one.
  if (!settings.firstEditor.password) throw new Error("ADMIN_PASSWORD is needed to create the first editor");
  const superAdmin = await strapi.service("admin::role").getSuperAdmin();
  const { id } = await users.create({
    ...settings.firstEditor,
    firstname: "Administrator",
    isActive: true,
    registrationToken: null,
    roles: [superAdmin.id],
  });
  await tie(strapi, FIRST_STAFF_ID, id);
  process.send?.({ kind: "first-account-created" });
}
