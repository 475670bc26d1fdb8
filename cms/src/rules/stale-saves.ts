import type { Core, UID } from "@strapi/strapi";
import { OPENED_VERSION_HEADER } from "../shared.ts";
import { type Call, type Data, type Rule, rowsOf } from "./rule.ts";

const OVERWRITING = ["update", "discardDraft"];
const KEPT_BY_STRAPI = ["createdBy", "updatedBy", "locale"];

type PopulateBuilder = (uid: string) => { populateDeep: (levels: number) => { build: () => Promise<object> } };

export class StaleSave extends Error {
  override message = "Someone else has changed this since you opened it.";
}

/** One spelling for a field as it is sent and as it is stored: an image by id, a component without its row, nothing as "". */
function plain(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? JSON.stringify(value.map(plain)) : "";
  if (!(value instanceof Object)) return String(value ?? "");
  const { id, __temp_key__, ...fields } = value as Data;
  if ("mime" in fields || Object.keys(fields).length === 0) return String(id ?? "");
  const spelt = Object.entries(fields).map(([name, field]) => [name, plain(field)]);
  return JSON.stringify(spelt.filter(([, spelling]) => spelling).sort());
}

/** True of an edit that is sent twice. */
function changesNothing(data: Data | undefined, stored: Data): boolean {
  const isSame = ([name, value]: [string, unknown]): boolean =>
    KEPT_BY_STRAPI.includes(name) || plain(value) === plain(stored[name]);
  return data !== undefined && Object.entries(data).every(isSame);
}

/** The `populate` that reaches into each component, however deep. */
function everyField(strapi: Core.Strapi, uid: string): Promise<object> {
  const builderFor = strapi.plugin("content-manager").service("populate-builder") as unknown as PopulateBuilder;
  return builderFor(uid).populateDeep(Infinity).build();
}

/** A publish that changes no field still matters if the entry is not published. */
async function wouldGoLive(strapi: Core.Strapi, call: Call): Promise<boolean> {
  const { uid, action, params } = call;
  if (action !== "publish" && params.status !== "published") return false;
  const where = { ...rowsOf(strapi, call), publishedAt: { $notNull: true } };
  return (await strapi.db.query(uid).count({ where })) === 0;
}

/** Strapi leaves the draft untouched, so a form opened before would publish the entry again unasked. */
export const countUnpublishAsEdit: Rule = async (strapi, call) => {
  if (call.action !== "unpublish") return;
  const where = { ...rowsOf(strapi, call), publishedAt: null };
  await strapi.db.query(call.uid).updateMany({ where, data: { updatedAt: new Date() } });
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
    // Every locale is locked, as a new translation has no row of its own yet.
    const drafts = { documentId: params.documentId ?? "", ...isDraft };
    await strapi.db.queryBuilder(uid).select("id").where(drafts).orderBy("id").forUpdate().execute();
    const populate = await everyField(strapi, uid);
    const stored = await strapi.db.query(uid).findOne({ where: { ...rowsOf(strapi, call), ...isDraft }, populate });
    if (stored && stored.updatedAt !== openedVersion) {
      if (!changesNothing(params.data, stored) || (await wouldGoLive(strapi, call))) throw new StaleSave();
      request.state.isOutdated = true;
    }
    return write();
  });
}
