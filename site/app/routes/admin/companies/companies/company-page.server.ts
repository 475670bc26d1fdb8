import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import { tidyText } from "@drivesaathi/shared/text/tidy-text";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { companyPath } from "~/components/finance/company-links.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow, type Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";

export async function loadCompany(visit: LoaderFunctionArgs): Promise<{ company: CompanyRecord }> {
  await requireStaff(visit, "finance:manage");
  return { company: orThrow(await callService(visit, "showCompany", { id: routeNumber(visit, "companyId") })) };
}

interface Ending {
  /** The tab to go back to, after the company's own address. */
  tab?: string;
  toast: ToastMessage;
  failed: string;
}

/** The action of a dialog on one of a company's tabs. */
export async function submitOnCompany(
  visit: ActionFunctionArgs,
  { tab = "", toast, failed }: Ending,
  send: (typed: Fields, id: number) => Promise<Reply<unknown>>,
): FormResponse {
  await requireStaff(visit, "finance:manage");
  const id = routeNumber(visit, "companyId");
  const typed = await readForm(visit.request);
  return finishForm(await send(typed, id), {
    next: { to: withQuery(companyPath(id) + tab, visit.request), toast },
    failed,
    typed,
  });
}

/** An empty limit is none, where any other empty amount is 0. */
export function sendDetails<Value>(
  typed: Fields,
  save: (input: Fields) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  return sendInPaise(typed, tidyText(typed.creditLimit ?? "") ? ["creditLimit"] : [], save);
}
