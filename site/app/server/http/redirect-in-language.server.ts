import { type Language, pathIn } from "@drivesaathi/shared/i18n/languages";
import { redirectDocument } from "@remix-run/node";
import { settings } from "~/server/settings.server.ts";

/** The address is whole, as Remix would put this request's own prefix before a path. */
export function redirectInLanguage(language: Language, path: string, headers?: HeadersInit): Response {
  return redirectDocument(settings.SITE_URL + pathIn(language, path), { headers });
}
