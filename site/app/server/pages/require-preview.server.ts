import { isLanguage, type Language } from "@drivesaathi/shared/i18n/languages";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { isSignedPreview } from "~/server/cms/signatures.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";

interface Preview {
  documentId: string;
  status: "draft" | "published";
  language: Language;
}

/** Which version is asked for, by a link that Strapi made or by staff who work on content. */
export async function requirePreview(visit: LoaderFunctionArgs): Promise<Preview> {
  const documentId = routeId(visit, "documentId");
  if (!isSignedPreview(visit.request, documentId)) await requireStaff(visit, "content:manage");
  const { status, locale } = readQuery(visit.request);
  return {
    documentId,
    status: status === "published" ? "published" : "draft",
    language: isLanguage(locale) ? locale : currentLanguage(),
  };
}
