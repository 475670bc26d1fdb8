import { byNumber, CSV, type Endpoints, PDF } from "../endpoint.ts";
import { monthQuerySchema } from "../schemas/finance.ts";
import {
  ledgersInputSchema,
  ledgersSchema,
  madePayoutSchema,
  monthEndSchema,
  payoutInputSchema,
  payoutPageSchema,
  payoutPreviewSchema,
  payoutSchema,
} from "../schemas/month-end.ts";
import { pagingSchema } from "../schemas/paging.ts";
import { reportFiltersSchema, reportQuerySchema, reportSchema } from "../schemas/report.ts";

export const MONTH_END_ENDPOINTS = {
  showMonthEnd: {
    route: "GET /admin/finance/month-end",
    permission: "finance:manage",
    summary: "What is left to do before a month is filed",
    input: monthQuerySchema,
    output: monthEndSchema,
  },
  exportGstr1: {
    route: "GET /admin/finance/gstr1.zip",
    permission: "finance:manage",
    summary: "A month's sheets for the GST offline tool",
    input: monthQuerySchema,
    file: "application/zip",
  },
  exportTally: {
    route: "GET /admin/finance/tally.xml",
    permission: "finance:manage",
    summary: "A month's vouchers for Tally",
    input: monthQuerySchema,
    file: "application/xml; charset=utf-8",
  },
  showLedgers: {
    route: "GET /admin/finance/ledgers",
    permission: "finance:manage",
    summary: "The names of the ledgers in Tally",
    output: ledgersSchema,
  },
  saveLedgers: {
    route: "PUT /admin/finance/ledgers",
    permission: "finance:manage",
    summary: "Change them",
    input: ledgersInputSchema,
    output: ledgersSchema,
  },

  previewPayout: {
    route: "GET /admin/finance/payouts/preview",
    permission: "finance:manage",
    summary: "Every driver who has a balance to settle",
    input: pagingSchema,
    output: payoutPreviewSchema,
  },
  settleAllDrivers: {
    route: "POST /admin/finance/payouts",
    permission: "finance:manage",
    summary: "Settle them all, at the balances that were previewed",
    input: payoutInputSchema,
    output: madePayoutSchema,
    status: 201,
  },
  listPayouts: {
    route: "GET /admin/finance/payouts",
    permission: "finance:manage",
    summary: "Each time that was done, newest first",
    input: pagingSchema,
    output: payoutPageSchema,
  },
  showPayout: {
    route: "GET /admin/finance/payouts/:id",
    permission: "finance:manage",
    summary: "One of them, with its drivers",
    params: byNumber,
    input: pagingSchema,
    output: payoutSchema,
  },
  exportPayout: {
    route: "GET /admin/finance/payouts/:id/list.csv",
    permission: "finance:manage",
    summary: "Its list of whom to pay, and whom to collect from",
    params: byNumber,
    file: CSV,
  },
  downloadSettlement: {
    route: "GET /admin/finance/settlements/:id",
    permission: "finance:manage",
    summary: "A driver's statement of what one settlement covered, by the id of its entry",
    params: byNumber,
    file: PDF,
  },

  showReport: {
    route: "GET /admin/finance/report",
    permission: "finance:manage",
    summary: "Trips, hours, takings and customers, by month, city or driver",
    input: reportQuerySchema,
    output: reportSchema,
  },
  exportReport: {
    route: "GET /admin/finance/report.csv",
    permission: "finance:manage",
    summary: "The same as a file",
    input: reportFiltersSchema,
    file: CSV,
  },
} as const satisfies Endpoints;
