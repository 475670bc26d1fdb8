import type { EntryContext, HandleErrorFunction } from "@remix-run/node";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { catchUp, currentCacheVersion } from "~/server/cache/freshness.server.ts";
import { applyPolicy, SCRIPT_MARK } from "~/server/http/content-security-policy.server.ts";
import { renderStyled } from "~/server/http/render-styled.server.tsx";
import { log, requestIds } from "~/server/log.server.ts";
import { currentRole } from "~/server/login/guards.server.ts";
import { ScriptMark } from "~/shell/hydration.tsx";
import type { RootData } from "~/shell/root-data.ts";

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Response {
  const page = renderStyled(
    <ScriptMark.Provider value={SCRIPT_MARK}>
      <RemixServer context={context} url={request.url} />
    </ScriptMark.Provider>,
  );
  const root: RootData | undefined = context.staticHandlerContext.loaderData.root;
  const { html, policy } = applyPolicy(
    page.html,
    page.styles,
    new URL(request.url).pathname,
    root?.firm.onlinePayment ?? false,
  );
  headers.set("Content-Type", "text/html; charset=utf-8");
  // Hot reload injects scripts and styles that no hash can cover.
  if (import.meta.env.PROD) headers.set("Content-Security-Policy", policy);
  return new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (request.signal.aborted || isRouteErrorResponse(error)) return;
  log.error({ err: error }, "a page failed");
};

export const serverHooks = { catchUp, currentCacheVersion, currentRole, log, requestIds };
