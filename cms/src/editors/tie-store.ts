import type { Core } from "@strapi/strapi";

/** The id that the booking service gives its first member of staff. */
export const FIRST_STAFF_ID = "00000000-0000-4000-8000-000000000001";

/** The id of each staff account's login here. An editor can change their address in Strapi, but not this. */
type Ties = Record<string, number>;

const KEY = { type: "core", name: "drivesaathi", key: "editor-ties" };

export async function readTies(strapi: Core.Strapi): Promise<Ties> {
  return ((await strapi.store.get(KEY)) as Ties | null) ?? {};
}

/** A login belongs to one account, so this ends any earlier tie to it. */
export async function tie(strapi: Core.Strapi, accountId: string, editorId: number): Promise<void> {
  const others = Object.entries(await readTies(strapi)).filter(([, id]) => id !== editorId);
  await strapi.store.set({ ...KEY, value: { ...Object.fromEntries(others), [accountId]: editorId } });
}
