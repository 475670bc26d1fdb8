import { randomUUID } from "node:crypto";
import type { Statement } from "@drivesaathi/shared/schemas/finance";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import type { ToastMessage } from "~/shell/toast-message.ts";
import type { Done } from "./booking-service/call.server.ts";
import { fetchStatement } from "./booking-service/finance.server.ts";
import type { FormResponse } from "./finish-form.server.ts";
import { finishForm } from "./finish-form.server.ts";
import { requireStaff } from "./guards.server.ts";
import type { Fields } from "./read-form.server.ts";
import { readForm } from "./read-form.server.ts";
import { requestedPage } from "./read-query.server.ts";
import type { Reply } from "./reply.server.ts";
import { orThrow } from "./reply.server.ts";
import { routeNumber } from "./route-id.server.ts";

const statementPath = (driverId: number): string => `/admin/finance/drivers/${driverId}`;

export async function loadStatement(visit: LoaderFunctionArgs): Promise<{ statement: Statement; requestKey: string }> {
  await requireStaff(visit);
  const reply = await fetchStatement(visit, routeNumber(visit, "driverId"), requestedPage(visit.request));
  return { statement: orThrow(reply), requestKey: randomUUID() };
}

/** The action of a form on a driver's statement. */
export async function submitOnStatement(
  visit: ActionFunctionArgs,
  toast: ToastMessage,
  send: (typed: Fields, driverId: number) => Promise<Reply<Done>>,
): FormResponse {
  await requireStaff(visit);
  const driverId = routeNumber(visit, "driverId");
  const typed = await readForm(visit.request);
  return finishForm(await send(typed, driverId), {
    next: { to: statementPath(driverId), toast },
    failed: "Not saved.",
    typed,
  });
}
