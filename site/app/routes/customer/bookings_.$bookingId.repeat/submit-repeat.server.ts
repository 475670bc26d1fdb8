import type { SeriesPlan } from "@drivesaathi/shared/api/schemas/series";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { json, type TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

export interface Outcome extends Partial<FormFailure> {
  plan: SeriesPlan | null;
  /** The fields that the plan is for. */
  plannedFor: string;
}

/** Each clash that was shown is skipped, unless its substitute was ticked, as "date driverId". */
function choicesIn({ clashDates = "", substitutes = "" }: Fields): {
  skipDates: string[];
  substitutes: { date: string; driverId: number }[];
} {
  const taken = substitutes
    .split(",")
    .filter(Boolean)
    .map((each) => ({ date: each.slice(0, 10), driverId: Number(each.slice(11)) }));
  const skipDates = clashDates.split(",").filter((date) => date && !taken.some((each) => each.date === date));
  return { skipDates, substitutes: taken };
}

/** It books only what has been shown. Anything else is answered with a plan. */
export async function submitRepeat(visit: Visit, bookingId: string, typed: Fields): Promise<TypedResponse<Outcome>> {
  const { weekdays, date, until, startTime, requestKey, quotedTotalPaise, quotedDriverId } = typed;
  const rule = { weekdays: weekdays ?? "", date, until, startTime };
  const plannedFor = Object.values(rule).join(" ");
  const isShown = typed.intent === "book" && typed.plannedFor === plannedFor;
  const input = { ...rule, requestKey, quotedTotalPaise, quotedDriverId, ...choicesIn(typed) };
  const booked = isShown ? await callService(visit, "repeatBooking", { bookingId, input }) : undefined;
  if (booked?.ok) {
    const { trips: count, bookings } = booked.value;
    const toast = success(say(phrase("series.booked")), say(phrase("series.booked_lead", { count })));
    return redirectWithToast(`/bookings/${bookings[0]?.id}`, toast);
  }

  const preview = await callService(visit, "previewRepeat", { bookingId, input: rule });
  const outcome = { values: typed, plan: orNull(preview), plannedFor };
  const problem = booked?.problem ?? (preview.ok ? undefined : preview.problem);
  if (!problem) return json(outcome);
  const { status, code, detail, fieldErrors } = problem;
  return json({ ...outcome, code, fieldErrors, toast: failure(say(phrase("series.not_booked")), detail) }, status);
}
