import { paymentOutcomeSchema, paymentReturnSchema, webhookSchema } from "@drivesaathi/shared/api/schemas/bill";
import type { Deps } from "../../platform/deps.ts";
import type { Api } from "../../platform/http/api.ts";
import { DONE, done, FOR_SITE } from "../../platform/http/api.ts";
import { receiveReturn, receiveWebhook } from "./hear-from-razorpay.ts";

export function paymentRoutes(api: Api, deps: Deps): void {
  api.post(
    "/payments/webhook",
    {
      config: FOR_SITE,
      schema: { summary: "Take an event that Razorpay sent to the site", body: webhookSchema, response: DONE },
    },
    ({ body }) => done(receiveWebhook(deps, Buffer.from(body.body, "base64"), body.signature)),
  );

  api.post(
    "/payments/return",
    {
      config: FOR_SITE,
      schema: {
        summary: "Take a customer back from Razorpay. For the site",
        body: paymentReturnSchema,
        response: { 200: paymentOutcomeSchema },
      },
    },
    ({ body }) => receiveReturn(deps, body),
  );
}
