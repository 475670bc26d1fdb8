import { z } from "zod";
import { byNumber, type Endpoints } from "../endpoint.ts";
import { cacheVersionsSchema, contentChangeSchema } from "../schemas/cache-version.ts";
import { logPageSchema, logQuerySchema } from "../schemas/change-log.ts";
import { dashboardSchema } from "../schemas/dashboard.ts";
import { flaggedSchema } from "../schemas/driver-record.ts";
import { MAX_INT32, wholeNumber } from "../schemas/fields.ts";
import { firmEditSchema, firmRecordSchema } from "../schemas/firm.ts";
import { contactReceiptSchema, mailPageSchema, mailQuerySchema } from "../schemas/mail.ts";
import { tariffInputSchema, tariffListSchema, tariffSchema } from "../schemas/tariff.ts";

export const FIRM_ENDPOINTS = {
  showFirm: {
    route: "GET /firm",
    permission: "public",
    summary: "The firm's details and booking rules",
    output: firmRecordSchema,
  },
  saveFirm: {
    route: "PUT /admin/firm",
    permission: "settings:manage",
    summary: "Replace them",
    input: firmEditSchema,
    output: firmRecordSchema,
    changesCatalogue: true,
  },
  listTariffs: {
    route: "GET /tariffs",
    permission: "public",
    summary: "Every tariff, by city",
    output: tariffListSchema,
  },
  listDeskTariffs: {
    route: "GET /admin/tariffs",
    permission: "settings:manage",
    summary: "The same, for staff",
    output: tariffListSchema,
  },
  saveTariff: {
    route: "POST /admin/tariffs",
    permission: "settings:manage",
    summary: "Set a city's tariff for one type of trip, in place of any that it had",
    input: tariffInputSchema,
    output: tariffSchema,
    status: 201,
    changesCatalogue: true,
  },
  removeTariff: {
    route: "DELETE /admin/tariffs/:id",
    permission: "settings:manage",
    summary: "Remove a tariff. Bookings keep their prices",
    params: byNumber,
    changesCatalogue: true,
  },
  removeSampleData: {
    route: "DELETE /admin/sample-data",
    permission: "settings:manage",
    summary: "Remove the sample drivers, posts and contact details",
    output: flaggedSchema,
    changesCatalogue: true,
  },
  listChanges: {
    route: "GET /admin/changes",
    permission: "log:read",
    summary: "Who changed settings, rates, roles and money, newest first",
    input: logQuerySchema,
    output: logPageSchema,
  },
  showDashboard: {
    route: "GET /admin/dashboard",
    permission: "admin:enter",
    summary: "Figures, today's trips and what needs attention",
    output: dashboardSchema,
  },
  acknowledgeContact: {
    route: "POST /contact-receipts",
    permission: "site:relay",
    summary: "Acknowledge a contact message and tell the firm. For the site",
    input: contactReceiptSchema,
  },
  listMail: {
    route: "GET /admin/mail",
    permission: "mail:manage",
    summary: "Mail sent and unsent, newest first",
    input: mailQuerySchema,
    output: mailPageSchema,
  },
  retryMail: {
    route: "POST /admin/mail/:id/retry",
    permission: "mail:manage",
    summary: "Try a failed mail again now",
    params: byNumber,
  },
  discardMail: {
    route: "DELETE /admin/mail/:id",
    permission: "mail:manage",
    summary: "Give up on an unsent mail",
    params: byNumber,
  },
  showCacheVersions: {
    route: "GET /editions",
    permission: "site:relay",
    summary: "What has changed. For the site",
    input: z.object({ since: wholeNumber(0, MAX_INT32).optional() }),
    output: cacheVersionsSchema,
    quiet: true,
  },
  announceContentChange: {
    route: "POST /editions/content",
    permission: "site:relay",
    summary: "Tell every site process that Strapi has changed. For the site",
    input: contentChangeSchema,
  },
} as const satisfies Endpoints;
