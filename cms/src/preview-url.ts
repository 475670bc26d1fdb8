import { createHmac } from "node:crypto";
import { FOOTER, PAGE, POST } from "./content-types.ts";
import { settings } from "./settings.ts";

const PREVIEWS: Record<string, string> = { [POST]: "/preview", [PAGE]: "/preview/page", [FOOTER]: "/preview/footer" };
const LIFETIME_MS = 2 * 60 * 60 * 1000;

/** A link that opens one entry on the real site for a while, published or not. The site checks the signature. */
export function previewUrl(
  uid: string,
  { documentId, status, locale }: { documentId: string; status?: string; locale?: string },
): string | null {
  if (!PREVIEWS[uid]) return null;
  const expires = String(Date.now() + LIFETIME_MS);
  const signature = createHmac("sha256", settings.siteKey)
    .update(`preview ${documentId} ${expires}`)
    .digest("base64url");
  // Not by `pathIn`: the build reads this file, with the configuration, before it has bundled `shared`.
  const language = locale && /^[a-z]{2}$/.test(locale) ? locale : "en";
  const prefix = language === "en" ? "" : `/${language}`;
  // The site drops the prefix of a language that the firm does not offer yet, so the query names it too.
  const query = new URLSearchParams({ status: status ?? "draft", locale: language, expires, signature });
  return `${settings.siteUrl}${prefix}${PREVIEWS[uid]}/${documentId}?${query}`;
}
