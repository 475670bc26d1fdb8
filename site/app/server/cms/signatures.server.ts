import { createHmac, hash, timingSafeEqual } from "node:crypto";
import { HEADER } from "@drivesaathi/shared/api/headers";
import { readQuery } from "~/server/http/read-query.server.ts";
import { settings } from "~/server/settings.server.ts";

function sameSecret(given: string | null | undefined, expected: string): boolean {
  return timingSafeEqual(hash("sha256", given ?? "", "buffer"), hash("sha256", expected, "buffer"));
}

export function comesFromCms(request: Request): boolean {
  return sameSecret(request.headers.get(HEADER.siteKey), settings.SITE_KEY);
}

/** Whether this is a link that Strapi's Preview button made for this post, and is still good. */
export function isSignedPreview(request: Request, postId: string): boolean {
  const { expires, signature } = readQuery(request);
  const expected = createHmac("sha256", settings.SITE_KEY).update(`preview ${postId} ${expires}`).digest("base64url");
  return Number(expires) > Date.now() && sameSecret(signature, expected);
}
