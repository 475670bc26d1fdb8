import type { EntryContext, HandleErrorFunction } from "@remix-run/node";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { offersLanguage } from "~/server/cache/firm.server.ts";
import { catchUp, currentCacheVersion } from "~/server/cache/freshness.server.ts";
import { isEditorsPath } from "~/server/cms/pages.server.ts";
import { applyPolicy, SCRIPT_MARK } from "~/server/http/content-security-policy.server.ts";
import { ADMIN_LAYOUT, publicManifestUrl } from "~/server/http/public-manifest.ts";
import { requestedPath } from "~/server/http/read-query.server.ts";
import { renderStyled } from "~/server/http/render-styled.server.tsx";
import { languages } from "~/server/language.server.ts";
import { log, requestIds } from "~/server/log.server.ts";
import { currentRole } from "~/server/login/guards.server.ts";
import { ScriptMark } from "~/shell/hydration.tsx";
import type { RootData } from "~/shell/root-data.ts";

/** Only the admin's pages load the list of the admin's routes. In development there is just the one list. */
function withOwnManifest(context: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = context;
  if (import.meta.env.DEV || staticHandlerContext.matches.some(({ route }) => route.id === ADMIN_LAYOUT))
    return context;
  return { ...context, manifest: { ...manifest, url: publicManifestUrl(manifest.url) } };
}

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Response {
  const page = renderStyled(
    <ScriptMark.Provider value={SCRIPT_MARK}>
      <RemixServer context={withOwnManifest(context)} url={request.url} />
    </ScriptMark.Provider>,
  );
  const root: RootData | undefined = context.staticHandlerContext.loaderData.root;
  const { html, policy } = applyPolicy(page, requestedPath(request), root?.firm.onlinePayment ?? false);
  headers.set("Content-Type", "text/html; charset=utf-8");
  // Hot reload injects scripts and styles that no hash can cover.
  if (import.meta.env.PROD) headers.set("Content-Security-Policy", policy);
  return new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (request.signal.aborted || isRouteErrorResponse(error)) return;
  log.error({ err: error }, "a page failed");
};

export const serverHooks = {
  catchUp,
  currentCacheVersion,
  currentRole,
  isEditorsPath,
  languages,
  offersLanguage,
  log,
  requestIds,
};
