import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { cmsIsReady } from "~/server/cms/health.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const [{ ok: service }, cms] = await Promise.all([callService(visit, "showFirm"), cmsIsReady()]);
  const ready = { "booking-service": service, cms };
  const down = Object.entries(ready).flatMap(([part, isReady]) => (isReady ? [] : [part]));
  return down.length === 0 ? json({ status: "ok" }) : json({ status: "unavailable", down }, 503);
}
