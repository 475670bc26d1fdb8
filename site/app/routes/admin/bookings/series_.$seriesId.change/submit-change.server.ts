import type { Series } from "@drivesaathi/shared/api/schemas/series";
import { toProblem } from "@drivesaathi/shared/api/to-problem";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, json, type TypedResponse } from "@remix-run/node";
import { loadSeries, makePreview, type Preview, shownChoices } from "~/server/bookings/desk-series.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { orNull, type Reply, refusal } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { seriesPath } from "../series-parts/series-words.ts";
import { changeKeyOf, OF_EACH_DAY, ruleFields } from "./change-fields.ts";

export interface ChangeOutcome extends Partial<FormFailure> {
  values: Fields;
  preview?: Preview | null;
}

const STALE: Reply<never> = {
  ok: false,
  problem: toProblem({ title: "Conflict", status: 409, code: "changed_meanwhile" }, phrase("changed_meanwhile")),
};

/** Gives `send` only what was changed, so that each day keeps the rest. */
async function sendChange<Value>(
  series: Series,
  typed: Fields,
  send: (input: object) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  // To the service, no weekdays would mean the same ones.
  if (!typed.weekdays) return refusal(400, phrase("invalid_input"), { weekdays: phrase("field.weekdays") });
  const stored = ruleFields(series);
  const changed = Object.fromEntries(
    [...OF_EACH_DAY, ...Object.keys(stored)]
      .filter((name) => typed[name]?.trim() && typed[name] !== stored[name])
      .map((name) => [name, typed[name]]),
  );
  const dropsMonthly = stored.monthly && !typed.monthly?.trim();
  return sendInPaise(changed, changed.monthly ? ["monthly"] : [], (fields) =>
    send({ ...fields, from: typed.from, ...(dropsMonthly && { monthlyPaise: null }) }),
  );
}

/** Saves the plan that the form showed, and otherwise shows one. */
export async function submitChange(visit: ActionFunctionArgs): Promise<TypedResponse<ChangeOutcome>> {
  const series = await loadSeries(visit, "bookings:write");
  const { id } = series;
  const typed = await readForm(visit.request);
  const isStale = typed.openedVersion !== series.version;
  const plan = (): Promise<Reply<Preview>> =>
    makePreview(typed, changeKeyOf(typed), (choices) =>
      sendChange(series, typed, (input) =>
        callService(visit, "previewSeriesChange", { id, input: { ...input, ...choices } }),
      ),
    );
  const finish = (reply: Reply<unknown>): FormResponse =>
    finishForm(reply, {
      next: { to: seriesPath(id), toast: success("Series Changed", "Its trips are shown as they now stand.") },
      failed: "The series was not changed.",
      typed,
    });

  if (typed.intent !== "save" || typed.plannedFrom !== changeKeyOf(typed)) {
    const reply = isStale ? STALE : await plan();
    return reply.ok ? json({ values: typed, preview: reply.value }) : finish(reply);
  }
  const shown = {
    ...shownChoices(typed),
    overLimitPaise: typed.plannedOverLimit,
    refundPaise: typed.plannedRefund,
    openedVersion: typed.openedVersion,
  };
  const reply = await sendChange(series, typed, (input) =>
    callService(visit, "changeSeries", { id, input: { ...input, ...shown } }),
  );
  const response = await finish(reply);
  if (reply.ok || isStale || response.status >= 500) return response;
  return json({ ...(await response.json()), preview: orNull(await plan()) }, response.status);
}
