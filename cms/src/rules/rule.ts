import type { Core } from "@strapi/strapi";
import { errors } from "@strapi/utils";

export type Data = Record<string, unknown>;

/** A call to Strapi's document service, from either admin. */
export interface Call {
  uid: string;
  action: string;
  params: { documentId?: string; status?: string; data?: Data; filters?: Data; _q?: unknown };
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
