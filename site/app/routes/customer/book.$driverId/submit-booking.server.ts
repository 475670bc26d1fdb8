import { bookingRequestSchema } from "@drivesaathi/shared/api/schemas/booking";
import {
  type FieldReasons,
  fieldReasonsOf,
  lacksRequired,
  wordFieldErrors,
} from "@drivesaathi/shared/api/schemas/fields";
import { checkDuration, slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import { toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { english } from "@drivesaathi/shared/i18n/english";
import { json, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { type Busy, busyFrom } from "~/server/bookings/busy-from.server.ts";
import { goToPayment } from "~/server/bookings/submit-bill.server.ts";
import { clearDraft, saveDraft } from "~/server/forms/draft-cookies.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { loginPath } from "~/server/login/return-to.server.ts";
import { explain } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success, type ToastMessage } from "~/shell/toast-message.ts";
import { type Alternatives, findAlternatives } from "./alternatives.server.ts";
import { pickTrip } from "./trip.ts";

export interface Outcome extends Partial<FormFailure> {
  values: Fields;
  alternatives?: Alternatives;
  busy?: Busy;
}

const FAILED = "Booking Failed";

function toastFor(reason: string, fieldReasons: FieldReasons | undefined): ToastMessage {
  return lacksRequired(fieldReasons)
    ? failure("Missing Information", "Please fill in all required fields.")
    : failure(FAILED, reason);
}

/** Shows the form again without booking: to update the total, to take a suggested start, or with another driver. */
export async function previewBooking(
  visit: Visit,
  driverId: number,
  { suggestedStart, ...fields }: Fields,
): Promise<TypedResponse<Outcome>> {
  const moved = suggestedStart && { date: toDateField(suggestedStart), startTime: toTimeField(suggestedStart) };
  const values: Fields = { ...fields, ...moved };
  const { bookingType, duration } = slotRequestSchema.shape;
  const hire = z.object({ bookingType, duration }).superRefine(checkDuration).safeParse(values);
  return json({
    values,
    fieldErrors: hire.error && wordFieldErrors(fieldReasonsOf(hire.error), english),
    busy: await busyFrom(visit, driverId, values.date),
  });
}

export async function submitBooking(visit: Visit, driverId: number, fields: Fields): Promise<TypedResponse<Outcome>> {
  const account = await currentAccount(visit);
  if (account.ok && !account.value) {
    const toast = failure("Login Required", "Please login to complete your booking.");
    return redirectWithToast(
      loginPath("/login", `/book/${driverId}`),
      toast,
      ...(await saveDraft(visit.request, pickTrip(fields))),
    );
  }

  const quotedRatePaise = fields.bookingType === "daily" ? fields.dailyRatePaise : fields.hourlyRatePaise;
  const request = bookingRequestSchema.safeParse({ ...fields, driverId, quotedRatePaise });
  if (!request.success) {
    const reasons = fieldReasonsOf(request.error);
    const fieldErrors = wordFieldErrors(reasons, english);
    return formFailure(400, toastFor(Object.values(fieldErrors).join(" "), reasons), fields, fieldErrors);
  }

  const reply = account.ok ? await callService(visit, "createBooking", { input: request.data }) : account;
  if (!reply.ok) {
    const { problem } = reply;
    const reason = explain(problem, "There was an error processing your booking. Please try again.");
    const toast =
      problem.code === "price_changed" ? failure("Please Confirm", reason) : toastFor(reason, problem.fieldReasons);
    const alternatives =
      problem.code === "driver_busy" ? await findAlternatives(visit, driverId, request.data) : undefined;
    // With the service down the page itself may fail to load, so the draft keeps what was typed.
    const draft = problem.status >= 500 ? await saveDraft(visit.request, pickTrip(fields)) : [];
    const busy = alternatives && (await busyFrom(visit, driverId, fields.date));
    const outcome = { toast, values: fields, fieldErrors: problem.fieldErrors, alternatives, busy };
    return json(outcome, { status: problem.status, headers: setCookies(...draft) });
  }
  if (reply.value.status === "cancelled") {
    return formFailure(
      409,
      failure(
        FAILED,
        `${reply.value.payBy ? "The time to pay for this booking ran out" : "You made this booking and then cancelled it"}. Confirm again to book it anew.`,
      ),
      fields,
    );
  }
  const { id, status } = reply.value;
  if (status === "pending")
    return goToPayment(
      await callService(visit, "payOwnBill", { bookingId: id }),
      `/bookings/${id}`,
      ...(await clearDraft()),
    );
  const toast = success("Booking Confirmed!", `Your booking with ${reply.value.driverName} has been confirmed.`);
  return redirectWithToast("/bookings", toast, ...(await clearDraft()));
}
