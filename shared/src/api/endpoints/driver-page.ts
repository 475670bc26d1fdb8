import { byDriver, byNumber, byToken, type Endpoints } from "../endpoint.ts";
import { driverHomeSchema, leaveAskedSchema, leaveRequestPageSchema } from "../schemas/driver-page.ts";
import { flaggedSchema, linkReplacementSchema } from "../schemas/driver-record.ts";
import { pagingSchema } from "../schemas/paging.ts";
import { textsWantedSchema } from "../schemas/texts.ts";

export const DRIVER_PAGE_ENDPOINTS = {
  showDriverHome: {
    route: "GET /driver-pages/:token",
    permission: "driver_page:own",
    summary: "A driver's jobs, money and leave",
    params: byToken,
    output: driverHomeSchema,
  },
  askForLeave: {
    route: "POST /driver-pages/:token/leave",
    permission: "driver_page:own",
    summary: "Ask for whole days off",
    params: byToken,
    input: leaveAskedSchema,
  },
  withdrawLeaveRequest: {
    route: "DELETE /driver-pages/:token/leave/:id",
    permission: "driver_page:own",
    summary: "Take back a request that has not been approved",
    params: byToken.extend(byNumber.shape),
  },
  setPageHoldersConsent: {
    route: "PUT /driver-pages/:token/texts",
    permission: "driver_page:own",
    summary: "Start or stop texts about their jobs",
    params: byToken,
    input: textsWantedSchema,
  },
  replaceDriverLink: {
    route: "POST /admin/drivers/:driverId/new-link",
    permission: "drivers:manage",
    summary: "End the link to a driver's page, and those of their jobs, and make new ones",
    params: byDriver,
    input: linkReplacementSchema,
  },
  listLeaveRequests: {
    route: "GET /admin/leave-requests",
    permission: "drivers:manage",
    summary: "Leave that drivers have asked for, the unanswered first",
    input: pagingSchema,
    output: leaveRequestPageSchema,
  },
  approveLeave: {
    route: "POST /admin/leave-requests/:id/approve",
    permission: "drivers:manage",
    summary: "Make it time off, even if it was refused before",
    params: byNumber,
    output: flaggedSchema,
  },
  refuseLeave: {
    route: "POST /admin/leave-requests/:id/refuse",
    permission: "drivers:manage",
    summary: "Refuse it",
    params: byNumber,
  },
} as const satisfies Endpoints;
