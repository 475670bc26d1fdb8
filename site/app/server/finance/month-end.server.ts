import { monthField } from "@drivesaathi/shared/api/schemas/finance";
import type { MonthEnd } from "@drivesaathi/shared/api/schemas/month-end";
import { monthOf, toMonthField } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { readQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export type ShownMonthEnd = MonthEnd & { month: string; isLocked: boolean };

/** Last month, unless a usable one is named. */
export async function loadMonthEnd(visit: LoaderFunctionArgs): Promise<ShownMonthEnd> {
  await requireStaff(visit, "finance:manage");
  const lastMonth = toMonthField(monthOf(toMonthField(Date.now())).startsAt - 1);
  const month = monthField.catch(lastMonth).parse(readQuery(visit.request).month);
  const monthEnd = orThrow(await callService(visit, "showMonthEnd", { input: { month } }));
  return { ...monthEnd, month, isLocked: month <= (monthEnd.lockedMonth ?? "") };
}
