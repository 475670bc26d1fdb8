import { randomUUID } from "node:crypto";
import type { Statement } from "@drivesaathi/shared/api/schemas/finance";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";

const statementPath = (driverId: number): string => `/admin/finance/drivers/${driverId}`;

export async function loadStatement(visit: LoaderFunctionArgs): Promise<{ statement: Statement; requestKey: string }> {
  await requireStaff(visit, "finance:manage");
  const reply = await callService(visit, "showStatement", {
    driverId: routeNumber(visit, "driverId"),
    input: { page: requestedPage(visit.request) },
  });
  return { statement: orThrow(reply), requestKey: randomUUID() };
}

/** The action of a form on a driver's statement. */
export async function submitOnStatement(
  visit: ActionFunctionArgs,
  toast: ToastMessage,
  send: (typed: Fields, driverId: number) => Promise<Reply<unknown>>,
): FormResponse {
  await requireStaff(visit, "finance:manage");
  const driverId = routeNumber(visit, "driverId");
  const typed = await readForm(visit.request);
  return finishForm(await send(typed, driverId), {
    next: { to: statementPath(driverId), toast },
    failed: "Not saved.",
    typed,
  });
}
