import type { Core, UID } from "@strapi/strapi";
import { errors } from "@strapi/utils";

export type Data = Record<string, unknown>;

/** A call to Strapi's document service, from either admin. */
export interface Call {
  uid: string;
  action: string;
  params: {
    documentId?: string;
    status?: string;
    /** English if there is none, and "*" for all. */
    locale?: string | string[] | null;
    data?: Data;
    filters?: Data;
    _q?: unknown;
  };
}

/** Runs before a call, and may change its data or refuse it. */
export type Rule = (strapi: Core.Strapi, call: Call) => Promise<void>;

export const SAVING = ["create", "update", "clone"];

/** In the shape that Strapi's admin shows beside the field. */
export function invalidField(field: string, message: string): Error {
  return new errors.ValidationError(message, { errors: [{ path: [field], message, name: "ValidationError" }] });
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

export function isLocalised(strapi: Core.Strapi, uid: string): boolean {
  const model = strapi.getModel(uid as UID.ContentType);
  return strapi.plugin("i18n").service("content-types").isLocalizedContentType(model);
}

export function touchesEnglish({ params }: Call): boolean {
  return [params.locale || "en"].flat().some((locale) => locale === "en" || locale === "*");
}

/** Picks the rows of a call's document in the locales that it names, drafts and published alike. */
export function rowsOf(strapi: Core.Strapi, { uid, params }: Call): Data {
  const documentId = params.documentId ?? "";
  return isLocalised(strapi, uid) && params.locale !== "*"
    ? { documentId, locale: params.locale || "en" }
    : { documentId };
}

export async function isTaken(
  strapi: Core.Strapi,
  { uid, action, params }: Call,
  field: string,
  value: string,
): Promise<boolean> {
  const others = action === "update" ? { documentId: { $ne: params.documentId } } : {};
  return (await strapi.db.query(uid).count({ where: { [field]: value, ...others } })) > 0;
}

export function checkImageUrl(data: Data, field: string): void {
  if (!(field in data)) return;
  const url = textOf(data[field]);
  const isUsable = url.startsWith("https://") ? URL.canParse(url) : /^\/[\w-][^\\\s]*$/.test(url);
  if (url && !isUsable) throw invalidField(field, "Enter an https address, or a path such as /uploads/car.png.");
  data[field] = url || null;
}
