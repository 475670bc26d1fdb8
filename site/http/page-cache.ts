import type { IncomingMessage, OutgoingHttpHeaders, RequestListener } from "node:http";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Role } from "@drivesaathi/shared/api/schemas/account";
import { splitLanguage } from "@drivesaathi/shared/i18n/languages";
import type { ServerBuild } from "@remix-run/node";
import { LRUCache } from "lru-cache";
import { settings } from "../app/server/settings.server.ts";
import { COMMON_HEADERS, isUsableUrl, requestIdOf } from "./admit.ts";
import { handleByLanguage, hooksOf } from "./by-language.ts";

// No other query is let in, so made-up ones can neither fill the cache nor crowd out real pages.
const SAME_FOR_EVERYONE =
  /^\/(|tariff|how-it-works|faq|terms|privacy|refund|(blog|drivers-in)\/[\w%-]+|(drivers|blog)(\?page=\d{1,3})?)$/;
/** What advertisers and apps add to a link. No page reads these. */
const TRACKING = /(?<=[?&])(utm_\w+|gclid|gbraid|wbraid|gad_\w+|srsltid|fbclid|igsh|igshid|msclkid)=[^&]*&?/g;
/** For what changes with the clock alone, such as a scheduled post. */
const LIFETIME_MS = 2000;

const ENCODERS = {
  br: (html: Buffer) => brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (html: Buffer) => gzipSync(html),
  identity: (html: Buffer) => html,
};
type Encoding = keyof typeof ENCODERS;

const accepting = (name: Encoding): RegExp => new RegExp(`\\b${name}\\b(?!; ?q=0(?![.\\d]*[1-9]))`);
const [ACCEPTS_BROTLI, ACCEPTS_GZIP] = [accepting("br"), accepting("gzip")];

interface Copy {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

export const hasToast = ({ headers }: IncomingMessage): boolean => /(^|;)\s*toast=/.test(headers.cookie ?? "");

function withoutTracking(url: string): string {
  return url.includes("?") ? url.replace(TRACKING, "").replace(/[?&]$/, "") : url;
}

function encodingFor({ headers }: IncomingMessage): Encoding {
  const accepted = headers["accept-encoding"] ?? "";
  return ACCEPTS_BROTLI.test(accepted) ? "br" : ACCEPTS_GZIP.test(accepted) ? "gzip" : "identity";
}

function keyOf(cacheVersion: string | undefined, role: Role | null, request: IncomingMessage, url: string): string {
  return `${cacheVersion} ${role} ${encodingFor(request)} ${url}`;
}

/** Answers requests for public pages, and hands all others to `app`. */
export function withPageCache(build: ServerBuild, app: RequestListener): RequestListener {
  const { catchUp, currentCacheVersion, currentRole, isEditorsPath, requestIds } = hooksOf(build);
  const handleRequest = handleByLanguage(build);
  const copies = new LRUCache<string, Copy | Promise<Copy>>({ max: 300, ttl: LIFETIME_MS });

  /** Made from the address and the role alone, so nothing of any visitor's can be in it. */
  async function render(url: string, sharedBy: Role | null, encoding: Encoding, requestId: string): Promise<Copy> {
    const context = { clientAddress: "site", requestId, sharedBy };
    const page = await requestIds.run(requestId, () => handleRequest(new Request(settings.SITE_URL + url), context));
    const body = ENCODERS[encoding](Buffer.from(await page.arrayBuffer()));
    const headers = {
      ...COMMON_HEADERS,
      ...Object.fromEntries(page.headers),
      "cache-control": "no-store",
      // The request that it was made for, which is where the log has anything that went wrong in the making.
      "x-rendered-for": requestId,
      "content-length": body.length,
      vary: "Accept-Encoding",
      ...(encoding !== "identity" && { "content-encoding": encoding }),
    };
    return { status: page.status, headers, body };
  }

  /** Asked every time, so that logging out, or being blocked, counts at once. */
  function roleOf(cookie: string, requestId: string): Promise<Role | null> {
    const request = new Request(settings.SITE_URL, { headers: { cookie } });
    return requestIds.run(requestId, () => currentRole({ request, context: { clientAddress: "site", requestId } }));
  }

  async function findOrMake(request: IncomingMessage, url: string): Promise<Copy | undefined> {
    const { cookie } = request.headers;
    await catchUp();
    const cacheVersion = currentCacheVersion();
    if (!cacheVersion) return undefined;
    const role = cookie ? await roleOf(cookie, requestIdOf(request)) : null;
    const key = keyOf(cacheVersion, role, request, url);
    const kept = copies.get(key);
    if (kept) return kept;

    const making = render(url, role, encodingFor(request), requestIdOf(request));
    copies.set(key, making);
    const copy = await making;
    if (copy.status === 200) copies.set(key, copy, { noUpdateTTL: true });
    else copies.delete(key);
    return copy;
  }

  return (request, response) => {
    const { method, headers } = request;
    const url = withoutTracking(request.url ?? "");
    const { path } = splitLanguage(url);
    const isCacheable = method === "GET" && (SAME_FOR_EVERYONE.test(path) || isEditorsPath(path)) && !hasToast(request);
    if (!isCacheable || (url.includes("%") && !isUsableUrl(url))) return app(request, response);
    const answer = (copy: Copy | undefined): void =>
      void (copy ? response.writeHead(copy.status, copy.headers).end(copy.body) : app(request, response));

    // The commonest case takes no promise, which would cost as much as the rest of it.
    const ready = headers.cookie ? undefined : copies.get(keyOf(currentCacheVersion(), null, request, url));
    if (ready && !(ready instanceof Promise)) answer(ready);
    else findOrMake(request, url).then(answer, () => answer(undefined));
  };
}
