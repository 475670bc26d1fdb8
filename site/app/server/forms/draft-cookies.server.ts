import { deflateRawSync, inflateRawSync } from "node:zlib";
import { clearCookie, readCookie, signedCookie } from "~/server/http/cookies.server.ts";
import { requestedPath } from "~/server/http/read-query.server.ts";

// A booking form waits in cookies while the visitor logs in: the site stores nothing, and people's addresses
// do not belong in a URL. A cookie holds 4 kB, so a long request is compressed and spread over a few.
const CHUNK_LENGTH = 2700;
const COOKIES = [0, 1, 2, 3].map((index) => signedCookie(`draft${index}`, { maxAge: 3600 }));

export interface Draft {
  /** The address that the form was filled in at. */
  pathname: string;
  search: string;
  fields: Record<string, string>;
}

export function saveDraft(request: Request, fields: Draft["fields"]): Promise<string[]> {
  const { search } = new URL(request.url);
  const draft: Draft = { pathname: requestedPath(request), search: search.slice(0, 200), fields };
  const packed = deflateRawSync(JSON.stringify(draft)).toString("base64url");
  return Promise.all(
    COOKIES.map((cookie, index) => {
      const chunk = packed.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH);
      return chunk ? cookie.serialize(chunk) : clearCookie(cookie);
    }),
  );
}

/** The draft of this page's form, if there is one. */
export async function readDraft(request: Request): Promise<Draft | undefined> {
  const packed = (await Promise.all(COOKIES.map((cookie) => readCookie(cookie, request)))).join("");
  try {
    const draft: Draft | undefined = packed
      ? JSON.parse(inflateRawSync(Buffer.from(packed, "base64url")).toString())
      : undefined;
    return draft?.pathname === requestedPath(request) ? draft : undefined;
  } catch {
    // The browser dropped one of the cookies.
    return undefined;
  }
}

export function clearDraft(): Promise<string[]> {
  return Promise.all(COOKIES.map(clearCookie));
}
