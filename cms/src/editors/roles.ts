import type { Core } from "@strapi/strapi";
import { CONTACT_QUERY, FOOTER, META_TAG, PAGE, POST } from "../content-types.ts";
import { isLocalised } from "../rules/rule.ts";
import { LOCALES } from "../setup/locales.ts";

/** The roles of staff who have a login here. */
export type StaffRole = "owner" | "editor";

/** Not Strapi's own Editor role, which an owner may have changed and given to people outside the staff. */
const EDITOR_ROLE = {
  code: "drivesaathi-editor",
  name: "DriveSaathi editor",
  description: "Pages, posts, meta tags, contact queries and media. Its permissions are set again at every start.",
};

const CONTENT_ACTIONS = {
  create: [POST, PAGE, FOOTER, META_TAG],
  read: [POST, PAGE, FOOTER, META_TAG, CONTACT_QUERY],
  update: [POST, PAGE, FOOTER, META_TAG, CONTACT_QUERY],
  delete: [POST, PAGE, FOOTER, META_TAG, CONTACT_QUERY],
  // The others have no drafts, so a save is all that they need.
  publish: [POST, PAGE, FOOTER],
};

/** `assets.update` covers deleting too. */
const MEDIA_ACTIONS = ["read", "assets.create", "assets.update", "assets.download", "assets.copy-link"];

function editorPermissions(strapi: Core.Strapi): object[] {
  const { actionProvider } = strapi.service("admin::permission");
  const contentActions = Object.entries(CONTENT_ACTIONS).map(([name, subjects]) => ({
    ...actionProvider.get(`plugin::content-manager.explorer.${name}`),
    subjects,
  }));
  // A permission has to name each field and each locale that it covers.
  const withFields: { subject: string; properties: object }[] = strapi
    .service("admin::content-type")
    .getPermissionsWithNestedFields(contentActions);
  return [
    ...withFields.map((permission) =>
      isLocalised(strapi, permission.subject)
        ? { ...permission, properties: { ...permission.properties, locales: LOCALES } }
        : permission,
    ),
    ...MEDIA_ACTIONS.map((name) => ({ action: `plugin::upload.${name}` })),
  ];
}

/** Makes the editors' role if it is missing, undoes any change to its permissions, and returns its id. */
export async function keepEditorRole(strapi: Core.Strapi): Promise<number> {
  const roles = strapi.service("admin::role");
  const { id } = (await roles.findOne({ code: EDITOR_ROLE.code })) ?? (await roles.create(EDITOR_ROLE));
  await roles.assignPermissions(id, editorPermissions(strapi));
  return id;
}

/** An owner may have deleted or widened the editors' role since the start, so it is put right before it is given. */
export async function roleIdFor(strapi: Core.Strapi, role: StaffRole): Promise<number> {
  return role === "owner" ? (await strapi.service("admin::role").getSuperAdmin()).id : keepEditorRole(strapi);
}

export function isSuperAdmin({ roles }: { roles: { code: string }[] }): boolean {
  return roles.some(({ code }) => code === "strapi-super-admin");
}
