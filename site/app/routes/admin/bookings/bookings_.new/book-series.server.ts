import type { Series } from "@drivesaathi/shared/api/schemas/series";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { makePreview, type Preview, shownChoices } from "~/server/bookings/desk-series.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";
import { countTrips, seriesPath } from "../series-parts/series-words.ts";
import { sendCall } from "./send-call.server.ts";
import { monthFrom, planKeyOf, WEEKLY } from "./series-terms.ts";

/** The browser also sends the fields that the choice hides. */
function sendSeries<Value>(typed: Fields, send: (input: Fields) => Promise<Reply<Value>>): Promise<Reply<Value>> {
  const { kind, weekdays, until, monthly, billedMonthly, ...trip } = typed;
  const rule =
    kind === WEEKLY
      ? { weekdays, until: until || monthFrom(typed.date), monthly, billedMonthly }
      : { driverCount: kind };
  return sendCall({ ...trip, ...rule }, send);
}

export function previewSeries(visit: Visit, typed: Fields): Promise<Reply<Preview>> {
  return makePreview(typed, planKeyOf(typed), (choices) =>
    sendSeries(typed, (fields) => callService(visit, "previewSeries", { input: { ...fields, ...choices } })),
  );
}

/** For any driver, the service covers a new clash by itself. */
function bookedToast({ kind, trips, bookings, driver }: Series, typed: Fields): ToastMessage {
  const total = formatRupees(bookings.reduce((sum, booking) => sum + booking.totalPaise, 0));
  if (kind === "event") return success("Series Confirmed!", `${trips} drivers, for ${total}.`);
  const shownIds = [Number(typed.plannedDriver), ...shownChoices(typed).substitutes.map(({ driverId }) => driverId)];
  const asShown = bookings.filter(({ driverId }) => driverId === shownIds[0]).length === trips - shownIds.length + 1;
  const isSame = asShown && bookings.every(({ driverId }) => shownIds.includes(driverId));
  return success(
    "Series Confirmed!",
    `${countTrips(trips)} with ${driver.name}, for ${total}.${isSame ? "" : " Some days have another driver than the preview had, so check them."}`,
  );
}

/** Saves the plan that the form showed. */
export async function bookSeries(visit: Visit, typed: Fields): FormResponse {
  const shown = {
    ...shownChoices(typed),
    ...(typed.kind !== WEEKLY && { driverCount: typed.freeDrivers }),
    quotedDriverId: typed.plannedDriver,
    quotedTotalPaise: typed.plannedTotal || undefined,
    overLimitPaise: typed.plannedOverLimit,
  };
  const reply = await sendSeries(typed, (fields) =>
    callService(visit, "createSeries", { input: { ...fields, ...shown } }),
  );
  // The choice of how many drivers has no field of the service's name to mark.
  if (!reply.ok && reply.problem.fieldErrors?.driverCount) reply.problem.fieldErrors = undefined;
  return finishForm(reply, {
    next: (series) => ({ to: seriesPath(series.id), toast: bookedToast(series, typed) }),
    failed: "No booking was made.",
    typed,
  });
}
