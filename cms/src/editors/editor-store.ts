import type { Core } from "@strapi/strapi";
import { readTies } from "./tie-store.ts";

export interface Editor {
  id: number;
  email: string;
  firstname: string | null;
  isActive: boolean;
  registrationToken: string | null;
  roles: { code: string }[];
  createdBy: { id: number } | null;
  /** The staff account that it is tied to, now or before a removal. */
  accountId: string | undefined;
}

/** Oldest first. */
export async function listEditors(strapi: Core.Strapi): Promise<Editor[]> {
  const ties = Object.entries(await readTies(strapi));
  const users = await strapi.db.query("admin::user").findMany({ populate: ["roles", "createdBy"], orderBy: "id" });
  return users.map((user) => ({
    ...user,
    email: user.email.toLowerCase(),
    accountId: ties.find(([, id]) => id === user.id)?.[0],
  }));
}

/** Also logs them out. Not through the user service, which would hash a hash. */
export async function changeEditor(strapi: Core.Strapi, id: number, data: object): Promise<void> {
  await strapi.db.query("admin::user").update({ where: { id }, data });
  await strapi.sessionManager("admin").invalidateRefreshToken(String(id));
}

/** There are no transfer tokens to revoke: with remote transfer off, Strapi makes and accepts none. */
export async function revokeTokensOf(strapi: Core.Strapi, id: number): Promise<void> {
  const where = { $or: [{ createdBy: { id } }, { adminUserOwner: { id } }] };
  for (const token of await strapi.db.query("admin::api-token").findMany({ where }))
    await strapi.service("admin::api-token-content-api").revoke(token.id);
}

/** An invitation's token would switch the login on again, so that goes too. */
export async function switchOff(strapi: Core.Strapi, id: number): Promise<void> {
  await changeEditor(strapi, id, { isActive: false, registrationToken: null, resetPasswordToken: null });
  await revokeTokensOf(strapi, id);
}
