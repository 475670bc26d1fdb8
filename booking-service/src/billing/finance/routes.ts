import { transferSchema } from "@drivesaathi/shared/api/schemas/bill";
import {
  driverBalancePageSchema,
  duePageSchema,
  financeSummarySchema,
  monthQuerySchema,
  movementPageSchema,
  movementsQuerySchema,
  settlementSchema,
  statementSchema,
} from "@drivesaathi/shared/api/schemas/finance";
import { listQuerySchema, pagingSchema } from "@drivesaathi/shared/api/schemas/paging";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import { type Api, FOR_STAFF as config, DONE, done, driverParams as params, sendCsv } from "../../platform/http/api.ts";
import { writeCsv } from "../../platform/write-csv.ts";
import { listDues, listMovements, streamDocuments, streamEntries, summariseMonth } from "./finance-store.ts";
import { giveAdvance, settleDriver } from "./pay-driver.ts";
import { DOCUMENT_COLUMNS, ENTRY_COLUMNS, monthOf } from "./registers.ts";
import { listDriverBalances, readStatement } from "./statement-store.ts";

export function financeRoutes(api: Api, deps: Deps): void {
  const { db } = deps;

  api.get(
    "/admin/finance/summary",
    {
      config,
      schema: { summary: "A month's totals", querystring: monthQuerySchema, response: { 200: financeSummarySchema } },
    },
    ({ query }) => summariseMonth(db, monthOf(query.month)),
  );

  api.get(
    "/admin/finance/payments",
    {
      config,
      schema: {
        summary: "A month's payments and refunds",
        querystring: movementsQuerySchema,
        response: { 200: movementPageSchema },
      },
    },
    ({ query }) => listMovements(db, monthOf(query.month), query),
  );

  api.get(
    "/admin/finance/dues",
    {
      config,
      schema: {
        summary: "Bills to collect and refunds to make",
        querystring: listQuerySchema,
        response: { 200: duePageSchema },
      },
    },
    ({ query }) => listDues(db, query),
  );

  api.get(
    "/admin/finance/register.csv",
    { config, schema: { summary: "A month's invoices, vouchers and notes", querystring: monthQuerySchema } },
    ({ query }, reply) => sendCsv(reply, writeCsv(DOCUMENT_COLUMNS, streamDocuments(db, monthOf(query.month)))),
  );

  api.get(
    "/admin/finance/entries.csv",
    { config, schema: { summary: "A month's entries in the books", querystring: monthQuerySchema } },
    ({ query }, reply) => sendCsv(reply, writeCsv(ENTRY_COLUMNS, streamEntries(db, monthOf(query.month)))),
  );

  api.get(
    "/admin/finance/drivers",
    {
      config,
      schema: {
        summary: "Each driver's balance",
        querystring: listQuerySchema,
        response: { 200: driverBalancePageSchema },
      },
    },
    ({ query }) => listDriverBalances(db, query),
  );

  api.get(
    "/admin/drivers/:driverId/statement",
    {
      config,
      schema: {
        summary: "A driver's statement",
        params,
        querystring: pagingSchema,
        response: { 200: statementSchema },
      },
    },
    (request) => readStatement(db, request.params.driverId, request.query),
  );

  api.post(
    "/admin/drivers/:driverId/advances",
    { config, schema: { summary: "Record an advance to them", params, body: transferSchema, response: DONE } },
    (request) => done(giveAdvance(deps, callerOf(request), request.params.driverId, request.body)),
  );

  api.post(
    "/admin/drivers/:driverId/settlements",
    { config, schema: { summary: "Mark their statement as settled", params, body: settlementSchema, response: DONE } },
    (request) => done(settleDriver(deps, callerOf(request), request.params.driverId, request.body)),
  );
}
