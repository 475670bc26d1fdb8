import {
  agreedRefundSchema,
  billClosingSchema,
  discountSchema,
  transferSchema,
} from "@drivesaathi/shared/api/schemas/bill";
import type { Deps } from "../platform/deps.ts";
import { callerOf } from "../platform/http/access.ts";
import {
  type Api,
  FOR_STAFF as config,
  DONE,
  done,
  numberIdParams,
  bookingParams as params,
} from "../platform/http/api.ts";
import { askToPayAgain, closeBill, giveDiscount, recordTransfer, reopenBill, retryRefunds } from "./desk-money.ts";
import { reverseEntry } from "./ledger/reverse-entry.ts";

export function billDeskRoutes(api: Api, deps: Deps): void {
  api.post(
    "/admin/bookings/:bookingId/close-bill",
    {
      config,
      schema: { summary: "Close its bill, and issue the invoice", params, body: billClosingSchema, response: DONE },
    },
    (request) => done(closeBill(deps, callerOf(request), request.params.bookingId, request.body)),
  );

  api.post(
    "/admin/bookings/:bookingId/reopen-bill",
    { config, schema: { summary: "Reopen its bill, and withdraw the invoice", params, response: DONE } },
    (request) => done(reopenBill(deps, callerOf(request), request.params.bookingId)),
  );

  api.post(
    "/admin/bookings/:bookingId/ask-again",
    { config, schema: { summary: "Make what was refunded in Razorpay's dashboard due again", params, response: DONE } },
    (request) => done(askToPayAgain(deps, callerOf(request), request.params.bookingId)),
  );

  for (const kind of ["payment", "refund"] as const) {
    api.post(
      `/admin/bookings/:bookingId/${kind}s`,
      {
        config,
        schema: { summary: `Record a ${kind} made outside Razorpay`, params, body: transferSchema, response: DONE },
      },
      (request) => done(recordTransfer(deps, callerOf(request), request.params.bookingId, kind, request.body)),
    );
  }

  api.post(
    "/admin/bookings/:bookingId/discounts",
    {
      config,
      schema: {
        summary: "Reduce its bill, and refund what that leaves overpaid",
        params,
        body: discountSchema,
        response: DONE,
      },
    },
    (request) => done(giveDiscount(deps, callerOf(request), request.params.bookingId, request.body)),
  );

  api.post(
    "/admin/bookings/:bookingId/retry-refund",
    { config, schema: { summary: "Ask Razorpay again for a refund that it refused", params, response: DONE } },
    (request) => done(retryRefunds(deps, callerOf(request), request.params.bookingId)),
  );

  api.post(
    "/admin/entries/:id/reversal",
    {
      config,
      schema: {
        summary: "Undo a payment, refund, discount, advance or settlement that staff entered",
        params: numberIdParams,
        body: agreedRefundSchema,
        response: DONE,
      },
    },
    (request) => done(reverseEntry(deps, callerOf(request), request.params.id, request.body.refundPaise)),
  );
}
