import { MAX_STATUS_BATCH_BYTES } from "../../domain/limits.ts";
import { BASE64_GROWTH, byDriver, byNumber, type Endpoints } from "../endpoint.ts";
import { webhookSchema } from "../schemas/bill.ts";
import {
  consentSchema,
  smsReportSchema,
  subscriptionSchema,
  textPageSchema,
  textQuerySchema,
  textsWantedSchema,
} from "../schemas/texts.ts";

export const TEXTS_ENDPOINTS = {
  listTexts: {
    route: "GET /admin/texts",
    permission: "bookings:write",
    summary: "WhatsApp and SMS messages, newest first",
    input: textQuerySchema,
    output: textPageSchema,
  },
  retryText: {
    route: "POST /admin/texts/:id/retry",
    permission: "bookings:write",
    summary: "Try a failed one again, unless it is out of date",
    params: byNumber,
  },
  dismissText: {
    route: "POST /admin/texts/:id/dismiss",
    permission: "bookings:write",
    summary: "Note that one which reached nobody has been seen to",
    params: byNumber,
  },
  showOwnConsent: {
    route: "GET /me/texts",
    permission: "account:own",
    summary: "Whether your proved number gets texts",
    output: consentSchema,
  },
  setOwnConsent: {
    route: "PUT /me/texts",
    permission: "account:own",
    summary: "Start or stop them",
    input: textsWantedSchema,
    output: consentSchema,
  },
  setCustomerConsent: {
    route: "PUT /admin/customer-records/:id/texts",
    permission: "customers:manage",
    summary: "Note whether a customer wants texts",
    params: byNumber,
    input: textsWantedSchema,
  },
  setDriverConsent: {
    route: "PUT /admin/drivers/:driverId/texts",
    permission: "drivers:manage",
    summary: "Note whether a driver wants texts",
    params: byDriver,
    input: textsWantedSchema,
  },
  checkWhatsAppSubscription: {
    route: "POST /whatsapp/subscription",
    permission: "site:relay",
    summary: "Check the token with which Meta tries the webhook. For the site",
    input: subscriptionSchema,
  },
  receiveWhatsAppWebhook: {
    route: "POST /whatsapp/webhook",
    permission: "site:relay",
    summary: "Statuses and replies from WhatsApp. For the site",
    input: webhookSchema,
    maxBodyBytes: MAX_STATUS_BATCH_BYTES * BASE64_GROWTH,
  },
  receiveSmsReport: {
    route: "POST /msg91/webhook",
    permission: "site:relay",
    summary: "Delivery reports from MSG91. For the site",
    input: smsReportSchema,
    maxBodyBytes: MAX_STATUS_BATCH_BYTES * BASE64_GROWTH,
  },
} as const satisfies Endpoints;
