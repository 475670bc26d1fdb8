import { byDriver, byNumber, CSV, type Endpoints } from "../endpoint.ts";
import { agreedRefundSchema, transferSchema } from "../schemas/bill.ts";
import {
  driverBalancePageSchema,
  duePageSchema,
  financeSummarySchema,
  lockingSchema,
  monthLockSchema,
  monthQuerySchema,
  movementPageSchema,
  movementsQuerySchema,
  settlementSchema,
  statementSchema,
} from "../schemas/finance.ts";
import { listQuerySchema, pagingSchema } from "../schemas/paging.ts";

export const FINANCE_ENDPOINTS = {
  summariseMonth: {
    route: "GET /admin/finance/summary",
    permission: "finance:manage",
    summary: "A month's totals",
    input: monthQuerySchema,
    output: financeSummarySchema,
  },
  listMovements: {
    route: "GET /admin/finance/payments",
    permission: "finance:manage",
    summary: "A month's payments and refunds",
    input: movementsQuerySchema,
    output: movementPageSchema,
  },
  listDues: {
    route: "GET /admin/finance/dues",
    permission: "finance:manage",
    summary: "Bills to collect and refunds to make",
    input: listQuerySchema,
    output: duePageSchema,
  },
  exportRegister: {
    route: "GET /admin/finance/register.csv",
    permission: "finance:manage",
    summary: "A month's invoices, vouchers and notes",
    input: monthQuerySchema,
    file: CSV,
  },
  exportEntries: {
    route: "GET /admin/finance/entries.csv",
    permission: "finance:manage",
    summary: "A month's entries in the ledger",
    input: monthQuerySchema,
    file: CSV,
  },
  showMonthLock: {
    route: "GET /admin/finance/lock",
    permission: "finance:manage",
    summary: "The last month that is locked",
    output: monthLockSchema,
  },
  lockMonth: {
    route: "PUT /admin/finance/lock",
    permission: "finance:manage",
    summary: "Lock a month that has been filed, or unlock it",
    input: lockingSchema,
    output: monthLockSchema,
  },
  reverseEntry: {
    route: "POST /admin/entries/:id/reversal",
    permission: "finance:manage",
    summary: "Undo a payment, refund, discount, advance or settlement that staff entered",
    params: byNumber,
    input: agreedRefundSchema,
  },
  listDriverBalances: {
    route: "GET /admin/finance/drivers",
    permission: "finance:manage",
    summary: "Each driver's balance",
    input: listQuerySchema,
    output: driverBalancePageSchema,
  },
  showStatement: {
    route: "GET /admin/drivers/:driverId/statement",
    permission: "finance:manage",
    summary: "A driver's statement",
    params: byDriver,
    input: pagingSchema,
    output: statementSchema,
  },
  giveAdvance: {
    route: "POST /admin/drivers/:driverId/advances",
    permission: "finance:manage",
    summary: "Record an advance to them",
    params: byDriver,
    input: transferSchema,
  },
  settleDriver: {
    route: "POST /admin/drivers/:driverId/settlements",
    permission: "finance:manage",
    summary: "Mark their statement as settled",
    params: byDriver,
    input: settlementSchema,
  },
} as const satisfies Endpoints;
