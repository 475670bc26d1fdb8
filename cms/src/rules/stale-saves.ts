import type { Core, UID } from "@strapi/strapi";
import { OPENED_VERSION_HEADER } from "../shared.ts";
import type { Call, Data, Rule } from "./rule.ts";

const OVERWRITING = ["update", "discardDraft"];
const KEPT_BY_STRAPI = ["createdBy", "updatedBy", "locale"];

export class StaleSave extends Error {
  override message = "Someone else has changed this since you opened it.";
}

/** One spelling for a field as it is sent and as it is stored: tags by name, an image by id, and nothing as "". */
function plain(value: unknown): string {
  if (Array.isArray(value)) return JSON.stringify(value.map((tag: Data) => tag?.name));
  return String((value instanceof Object ? (value as Data).id : value) ?? "");
}

/** True of an edit that is sent twice. */
function changesNothing(data: Data | undefined, stored: Data): boolean {
  const isSame = ([name, value]: [string, unknown]): boolean =>
    KEPT_BY_STRAPI.includes(name) || plain(value) === plain(stored[name]);
  return data !== undefined && Object.entries(data).every(isSame);
}

/** A publish that changes no field still matters if the entry is not published. */
async function wouldGoLive(strapi: Core.Strapi, { uid, action, params }: Call): Promise<boolean> {
  if (action !== "publish" && params.status !== "published") return false;
  const where = { documentId: params.documentId, publishedAt: { $notNull: true } };
  return (await strapi.db.query(uid).count({ where })) === 0;
}

/** Strapi leaves the draft untouched, so a form opened before would publish the entry again unasked. */
export const countUnpublishAsEdit: Rule = async (strapi, { uid, action, params }) => {
  if (action !== "unpublish") return;
  const where = { documentId: params.documentId ?? "", publishedAt: null };
  await strapi.db.query(uid).updateMany({ where, data: { updatedAt: new Date() } });
};

/** Makes the call, unless its request names the version that its form was opened at, and that is no longer the latest. */
export async function unlessStale<Result>(
  strapi: Core.Strapi,
  call: Call,
  write: () => Promise<Result>,
): Promise<Result> {
  const { uid, action, params } = call;
  const request = strapi.requestContext.get();
  const openedVersion = request?.get(OPENED_VERSION_HEADER);
  if (!request || !openedVersion) return write();
  // The admin's Publish is an update and then a publish, in one transaction. Only the update sees the version.
  if (action === "publish" && request.state.isOutdated && (await wouldGoLive(strapi, call))) throw new StaleSave();
  if (!OVERWRITING.includes(action)) return write();

  return await strapi.db.transaction(async () => {
    const isDraft = strapi.getModel(uid as UID.ContentType).options?.draftAndPublish ? { publishedAt: null } : {};
    const where = { documentId: params.documentId ?? "", ...isDraft };
    await strapi.db.queryBuilder(uid).select("id").where(where).forUpdate().execute();
    const stored = await strapi.db.query(uid).findOne({ where, populate: true });
    if (stored && stored.updatedAt !== openedVersion) {
      if (!changesNothing(params.data, stored) || (await wouldGoLive(strapi, call))) throw new StaleSave();
      request.state.isOutdated = true;
    }
    return write();
  });
}
