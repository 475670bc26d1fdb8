import type { DriverBalance, Due, FinanceSummary, Movement, Statement } from "@drivesaathi/shared/api/schemas/finance";
import {
  driverBalancePageSchema,
  duePageSchema,
  financeSummarySchema,
  movementPageSchema,
  statementSchema,
} from "@drivesaathi/shared/api/schemas/finance";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { attachment } from "~/server/http/attachment.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import type { Done } from "./call.server.ts";
import { callService, doneSchema, relayFile } from "./call.server.ts";

export function fetchFinanceSummary(visit: Visit, month: string): Promise<Reply<FinanceSummary>> {
  return callService(visit, "GET", "admin/finance/summary", financeSummarySchema, { month });
}

export function listMovements(visit: Visit, query: object): Promise<Reply<Page<Movement>>> {
  return callService(visit, "GET", "admin/finance/payments", movementPageSchema, query);
}

export function listDues(visit: Visit, query: object): Promise<Reply<Page<Due>>> {
  return callService(visit, "GET", "admin/finance/dues", duePageSchema, query);
}

export function relayRegister(visit: Visit, name: "register" | "entries", month: string): Promise<Reply<Response>> {
  return relayFile(visit, `admin/finance/${name}.csv`, attachment(`${name}-${month}.csv`), { month });
}

export function listDriverBalances(visit: Visit, query: object): Promise<Reply<Page<DriverBalance>>> {
  return callService(visit, "GET", "admin/finance/drivers", driverBalancePageSchema, query);
}

export function fetchStatement(visit: Visit, driverId: number, page: number): Promise<Reply<Statement>> {
  return callService(visit, "GET", `admin/drivers/${driverId}/statement`, statementSchema, { page });
}

export function payDriver(
  visit: Visit,
  driverId: number,
  what: "advances" | "settlements",
  fields: object,
): Promise<Reply<Done>> {
  return callService(visit, "POST", `admin/drivers/${driverId}/${what}`, doneSchema, fields);
}
