import type { PaymentLink, PaymentOutcome } from "@drivesaathi/shared/api/schemas/bill";
import { paymentLinkSchema, paymentOutcomeSchema } from "@drivesaathi/shared/api/schemas/bill";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { type Booking, bookingSchema, ownBookingSchema } from "@drivesaathi/shared/api/schemas/booking";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import type { Done } from "./call.server.ts";
import { callService, doneSchema, relayFile } from "./call.server.ts";

/** A booking's path in the service: as its customer, through its private link, or as staff. */
export type BookingDoor = `${"bookings" | "trips" | "admin/bookings"}/${string}`;

// Razorpay gives a webhook five seconds.
const WEBHOOK_TIMEOUT_MS = 4500;

export function fetchGuestBooking(visit: Visit, token: string): Promise<Reply<OwnBooking>> {
  return callService(visit, "GET", `trips/${token}`, ownBookingSchema);
}

export function openPaymentLink(visit: Visit, door: BookingDoor): Promise<Reply<PaymentLink>> {
  return callService(visit, "POST", `${door}/payment-link`, paymentLinkSchema);
}

export function saveBilling(visit: Visit, door: BookingDoor, fields: Fields): Promise<Reply<Done>> {
  return callService(visit, "PUT", `${door}/billing`, doneSchema, fields);
}

export function correctContact(visit: Visit, door: BookingDoor, fields: Fields): Promise<Reply<Booking>> {
  return callService(visit, "PUT", `${door}/contact`, bookingSchema, fields);
}

export function relayDocument(visit: Visit, door: BookingDoor, id: number): Promise<Reply<Response>> {
  return relayFile(visit, `${door}/documents/${id}`, {});
}

export type DeskStep =
  | "acknowledge"
  | "trip"
  | "close-bill"
  | "payments"
  | "refunds"
  | "discounts"
  | "retry-refund"
  | "reopen-bill"
  | "ask-again";

export function workOnBill(visit: Visit, id: string, step: DeskStep, fields: object): Promise<Reply<Done>> {
  return callService(visit, "POST", `admin/bookings/${id}/${step}`, doneSchema, fields);
}

export function reverseEntry(visit: Visit, { id, refundPaise }: Fields): Promise<Reply<Done>> {
  return callService(visit, "POST", `admin/entries/${safeId(id)}/reversal`, doneSchema, { refundPaise });
}

export function correctEarlierDriver(visit: Visit, id: string, driverId: number, fields: object): Promise<Reply<Done>> {
  return callService(visit, "PUT", `admin/bookings/${id}/earlier-drivers/${driverId}`, doneSchema, fields);
}

export function passOnWebhook(visit: Visit, body: Buffer, signature: string): Promise<Reply<Done>> {
  return callService(
    visit,
    "POST",
    "payments/webhook",
    doneSchema,
    { body: body.toString("base64"), signature },
    WEBHOOK_TIMEOUT_MS,
  );
}

export function passOnReturn(visit: Visit, query: Fields): Promise<Reply<PaymentOutcome>> {
  return callService(visit, "POST", "payments/return", paymentOutcomeSchema, query);
}
