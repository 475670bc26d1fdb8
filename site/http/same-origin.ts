import type { Request, RequestHandler } from "express";

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];

function isFromOurPages(request: Request, siteUrl: string): boolean {
  const { origin, host, "sec-fetch-site": fetchSite } = request.headers;
  if (fetchSite && fetchSite !== "same-origin" && fetchSite !== "none") return false;
  // Browsers always name the origin of a post. A program that names none has nobody's cookies to misuse.
  if (origin === undefined) return true;
  return origin === siteUrl || (URL.canParse(origin) && new URL(origin).host === host);
}

export function refuseCrossSitePosts(siteUrl: string): RequestHandler {
  return (request, response, next) => {
    if (!SAFE_METHODS.includes(request.method) && !isFromOurPages(request, siteUrl)) {
      response.status(403).type("text").send("This form was sent from another site, so it was refused.");
      return;
    }
    // Remix would check again, by the Host header alone, and answer a mismatch behind a proxy with a 500.
    delete request.headers.origin;
    next();
  };
}
