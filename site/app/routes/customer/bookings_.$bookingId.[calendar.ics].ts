import { shortId } from "@drivesaathi/shared/domain/booking-status";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { attachment } from "~/server/http/attachment.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireAccount(visit);
  const bookingId = routeId(visit, "bookingId");
  return orThrow(
    await relayFile(visit, "downloadCalendarFile", { bookingId }, attachment(`booking-${shortId(bookingId)}.ics`)),
  );
}
