import { createHmac } from "node:crypto";
import { HEADER } from "@drivesaathi/shared/api/headers";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { readQuery } from "~/server/http/read-query.server.ts";
import { settings } from "~/server/settings.server.ts";

export function comesFromCms(request: Request): boolean {
  return sameSecret(request.headers.get(HEADER.siteKey) ?? "", settings.SITE_KEY);
}

/** Whether this is a link that Strapi's Preview button made for this post, and is still good. */
export function isSignedPreview(request: Request, postId: string): boolean {
  const { expires, signature = "" } = readQuery(request);
  const expected = createHmac("sha256", settings.SITE_KEY).update(`preview ${postId} ${expires}`).digest("base64url");
  return Number(expires) > Date.now() && sameSecret(signature, expected);
}
