import { createHmac } from "node:crypto";
import { POST } from "./content-types.ts";
import { settings } from "./settings.ts";

const LIFETIME_MS = 2 * 60 * 60 * 1000;

/** A link that opens one post on the real site for a while, published or not. The site checks the signature. */
export function previewUrl(
  uid: string,
  { documentId, status }: { documentId: string; status?: string },
): string | null {
  if (uid !== POST) return null;
  const expires = String(Date.now() + LIFETIME_MS);
  const signature = createHmac("sha256", settings.siteKey)
    .update(`preview ${documentId} ${expires}`)
    .digest("base64url");
  return `${settings.siteUrl}/preview/${documentId}?${new URLSearchParams({ status: status ?? "draft", expires, signature })}`;
}
