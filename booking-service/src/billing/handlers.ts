import { billingSchema, paymentLinkSchema } from "@drivesaathi/shared/api/schemas/bill";
import type { FastifyContextConfig, FastifyRequest } from "fastify";
import type { z } from "zod";
import { requireBooking } from "../bookings/booking-store.ts";
import type { Reach } from "../bookings/with-booking.ts";
import type { Deps } from "../platform/deps.ts";
import { callerOf } from "../platform/http/access.ts";
import type { Api } from "../platform/http/api.ts";
import {
  bookingParams,
  DONE,
  done,
  FOR_ACCOUNTS,
  FOR_ANYONE,
  FOR_STAFF,
  numberIdParams,
  tokenParams,
} from "../platform/http/api.ts";
import { requireGuestBookingId } from "../platform/private-links.ts";
import { requireDocument } from "./documents/document-store.ts";
import { printDocument } from "./documents/print-document.ts";
import { openPaymentLink } from "./razorpay/open-payment-link.ts";
import { saveBilling } from "./save-billing.ts";

interface Door {
  prefix: string;
  config: FastifyContextConfig;
  params: z.ZodObject;
  open: (request: FastifyRequest, deps: Deps) => { id: string; reach: Reach };
}

const idIn = (request: FastifyRequest): string => bookingParams.parse(request.params).bookingId;

/** The three ways to a booking's bill. */
const DOORS: Door[] = [
  {
    prefix: "/bookings/:bookingId",
    config: FOR_ACCOUNTS,
    params: bookingParams,
    open: (request) => ({
      id: idIn(request),
      reach: { accountId: callerOf(request).id, actorId: callerOf(request).id },
    }),
  },
  {
    prefix: "/trips/:token",
    config: FOR_ANYONE,
    params: tokenParams,
    open: (request, { settings }) => ({
      id: requireGuestBookingId(settings, tokenParams.parse(request.params).token),
      reach: {},
    }),
  },
  {
    prefix: "/admin/bookings/:bookingId",
    config: FOR_STAFF,
    params: bookingParams,
    open: (request) => ({ id: idIn(request), reach: { actorId: callerOf(request).id } }),
  },
];

export function billRoutes(api: Api, deps: Deps): void {
  for (const { prefix, config, params, open } of DOORS) {
    api.post(
      `${prefix}/payment-link`,
      { config, schema: { summary: "Where to pay what is due", params, response: { 200: paymentLinkSchema } } },
      (request) => {
        const { id, reach } = open(request, deps);
        return openPaymentLink(deps, id, reach);
      },
    );

    api.put(
      `${prefix}/billing`,
      { config, schema: { summary: "Say whom the invoice is for", params, body: billingSchema, response: DONE } },
      (request) => {
        const { id, reach } = open(request, deps);
        return done(saveBilling(deps, id, reach, request.body));
      },
    );

    api.get(
      `${prefix}/documents/:id`,
      {
        config,
        schema: {
          summary: "An invoice, receipt, voucher or note, as PDF",
          params: params.extend(numberIdParams.shape),
        },
      },
      async (request, reply) => {
        const { id, reach } = open(request, deps);
        await requireBooking(deps.db, reach, id);
        const { filename, content } = await printDocument(
          await requireDocument(deps.db, numberIdParams.parse(request.params).id, id),
        );
        return reply
          .type("application/pdf")
          .header("content-disposition", `inline; filename="${filename}"`)
          .send(content);
      },
    );
  }
}
