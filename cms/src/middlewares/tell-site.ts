import type { Core } from "@strapi/strapi";
import { settings } from "../settings.ts";

export interface ContentChange {
  /** Documents of which the site must drop every copy, even the ones it keeps for an outage. */
  withdrawn: string[];
}

/** If the site does not hear, its cache expires within seconds anyway. */
export async function tellSite(strapi: Core.Strapi, change: ContentChange): Promise<void> {
  await fetch(`${settings.siteLocalUrl}/internal/content-changed`, {
    method: "POST",
    headers: { "x-site-key": settings.siteKey },
    body: new URLSearchParams({ withdrawn: change.withdrawn.join(" ") }),
    signal: AbortSignal.timeout(2000),
  }).catch((error: unknown) => strapi.log.info(`The site was not told of a change: ${error}`));
}

/** Runs after the request's transaction has committed and before its reply, so the next page load is fresh. */
export default function tellSiteOfChanges(
  _config: unknown,
  { strapi }: { strapi: Core.Strapi },
): Core.MiddlewareHandler {
  return async (context, next) => {
    try {
      await next();
    } finally {
      if (context.state.contentChange) await tellSite(strapi, context.state.contentChange);
    }
  };
}
