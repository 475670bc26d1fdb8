import { onTestFinished } from "vitest";
import { findRefunds } from "../../booking-service/src/billing/razorpay/find-refunds.ts";
import { sendRefunds } from "../../booking-service/src/billing/razorpay/send-refunds.ts";
import { lapseUnpaid } from "../../booking-service/src/dispatch/lapse-unpaid.ts";
import { checkPaymentLinks } from "../../booking-service/src/dispatch/payments/check-payment-links.ts";
import { startRazorpay } from "./razorpay.ts";
import { startDesk } from "./service.ts";

/** `startDesk` with a stand-in Razorpay on the same clock. */
export async function startPayingDesk({ rules = {}, ...options } = {}) {
  const razorpay = await startRazorpay(() => service.deps.now());
  onTestFinished(razorpay.close);
  const service = await startDesk({ ...options, env: { ...razorpay.settings, LOG_LEVEL: "silent", ...options.env } });
  await service.setRules(rules);

  const asSite = (path, body) => service.visitor.post(path, body, { "x-site-key": service.environment.SITE_KEY });
  const comeBack = (query) => asSite("payments/return", query);
  const linkFor = async (customer, id) => (await customer.post(`bookings/${id}/payment-link`)).body.url;

  return {
    ...service,
    razorpay,
    comeBack,
    linkFor,
    deliver: ({ body, signature }) =>
      asSite("payments/webhook", { body: Buffer.from(body).toString("base64"), signature }),
    async bookAndPay(trip, customer = service.asha) {
      const { id } = (await customer.book(trip)).body;
      await comeBack(razorpay.pay(await linkFor(customer, id)));
      return id;
    },
    /** Moves the clock on, and does what the background jobs would by then. */
    async wait(minutes = 0) {
      service.setClock(new Date(service.deps.now() + minutes * 60_000).toISOString());
      for (const job of [lapseUnpaid, checkPaymentLinks, sendRefunds, findRefunds]) await job(service.deps);
    },
  };
}
