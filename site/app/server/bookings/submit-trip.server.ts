import type { BookingRequest } from "@drivesaathi/shared/api/schemas/booking";
import { bookingRequestSchema } from "@drivesaathi/shared/api/schemas/booking";
import type { FieldReasons } from "@drivesaathi/shared/api/schemas/fields";
import { fieldReasonsOf, lacksRequired, wordFieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { json, type TypedResponse } from "@remix-run/node";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { clearDraft, saveDraft } from "~/server/forms/draft-cookies.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import { requestedPath } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { currentAccount, requireAccount } from "~/server/login/guards.server.ts";
import { loginPath } from "~/server/login/return-to.server.ts";
import { explain } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success, type ToastMessage } from "~/shell/toast-message.ts";
import { pickTrip, typedHire } from "~/shell/typed-trip.ts";
import { askForCodeFirst } from "./login-on-the-way.server.ts";
import { goToPayment } from "./submit-bill.server.ts";

/** A booking form that is shown again. */
export interface Resent extends Partial<FormFailure> {
  values: Fields;
}

function toastFor(reason: string, fieldReasons: FieldReasons | undefined): ToastMessage {
  return lacksRequired(fieldReasons)
    ? failure(say(phrase("trip_sent.missing")), say(phrase("trip_sent.missing_lead")))
    : failure(say(phrase("trip_sent.failed")), reason);
}

interface Sending<More> {
  typed: Fields;
  /** The same, as the service names it. */
  input: object;
  /** What else the page needs when it is shown again. */
  more: (refused?: { problem: Problem; request: BookingRequest }) => Promise<More>;
}

/** Books for a customer, by way of the login or the payment if it has to. */
export async function submitTrip<More extends object>(
  visit: Visit,
  { typed, input, more }: Sending<More>,
): Promise<TypedResponse<Resent & More>> {
  const keepDraft = (): Promise<string[]> => saveDraft(visit.request, pickTrip(typed));
  const account = await currentAccount(visit);
  const isVisitor = account.ok && !account.value;
  // The draft that outlasts a login has no company, so this would come back as the booker's own trip.
  if (isVisitor && typed.companyId) await requireAccount(visit);
  if (isVisitor && !(await currentFirm(visit)).texting) {
    const toast = failure(say(phrase("common.login_required")), say(phrase("trip_sent.login")));
    return redirectWithToast(loginPath("/login", requestedPath(visit.request)), toast, ...(await keepDraft()));
  }

  const request = bookingRequestSchema.safeParse(input);
  if (!request.success) {
    const reasons = fieldReasonsOf(request.error);
    const fieldErrors = wordFieldErrors(reasons, say);
    const toast = toastFor(Object.values(fieldErrors).join(" "), reasons);
    return json({ toast, values: typed, fieldErrors, ...(await more()) }, 400);
  }

  if (isVisitor) return askForCodeFirst(visit, typed);
  const reply = account.ok ? await callService(visit, "createBooking", { input: request.data }) : account;
  if (!reply.ok) {
    const { problem } = reply;
    const { code, status, fieldErrors } = problem;
    const reason = explain(problem, say(phrase("trip_sent.failed_lead")));
    const toast =
      code === "price_changed"
        ? failure(say(phrase("common.please_confirm")), reason)
        : toastFor(reason, problem.fieldReasons);
    // With the service down the page itself may fail to load, so the draft keeps what was typed.
    const headers = setCookies(...(status >= 500 ? await keepDraft() : []));
    const resent = { toast, values: typed, fieldErrors, code, ...(await more({ problem, request: request.data })) };
    return json(resent, { status, headers });
  }

  const { id, status, payBy, driverName } = reply.value;
  if (status === "cancelled") {
    const why = phrase(payBy ? "trip_sent.lapsed" : "trip_sent.cancelled");
    const toast = failure(say(phrase("trip_sent.failed")), say(why));
    return json({ toast, values: typed, ...(await more()) }, 409);
  }
  if (status === "pending")
    return goToPayment(
      await callService(visit, "payOwnBill", { bookingId: id }),
      `/bookings/${id}`,
      ...(await clearDraft()),
    );
  const toast = success(say(phrase("trip_sent.confirmed")), say(phrase("trip_sent.confirmed_lead", { driverName })));
  return redirectWithToast(reply.value.companyId ? "/company" : "/bookings", toast, ...(await clearDraft()));
}

/** A drop-off that the trip type hides is still sent by the browser. */
export function tripInput(typed: Fields): Fields {
  const hidesDropoff = typed.days !== undefined && typed.tripType !== "one_way";
  return { ...typed, ...typedHire(typed), ...(hidesDropoff && { dropoffLocation: "" }) };
}
