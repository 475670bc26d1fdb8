import { type FieldErrors, fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import type { PricesInput, TariffRecord } from "@drivesaathi/shared/api/schemas/tariff";
import { nightBandInputSchema } from "@drivesaathi/shared/api/schemas/tariff";
import { PRICES, tariffsIn, usesPrice } from "@drivesaathi/shared/domain/tariff";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import type { Band } from "./tariff-fields.ts";
import { BANDS, fieldOf, filledBands } from "./tariff-fields.ts";

export interface TariffForm extends PageMessages {
  /** Those that have drivers. */
  cities: string[];
  tariffs: TariffRecord[];
}

export async function loadTariffs(visit: LoaderFunctionArgs): Promise<TariffForm> {
  await requireStaff(visit, "settings:manage");
  const [list, summary] = await Promise.all([callService(visit, "listDeskTariffs"), currentDriverSummary(visit)]);
  return { tariffs: orThrow(list).items, cities: orThrow(summary).cities, ...pageMessages("bill") };
}

/** For a dialog about one tariff. `siblings` are all of its city's. */
export async function loadTariff(
  visit: LoaderFunctionArgs,
): Promise<TariffForm & { tariff: TariffRecord; siblings: TariffRecord[] }> {
  const form = await loadTariffs(visit);
  const tariff = form.tariffs.find(({ id }) => id === routeNumber(visit, "tariffId"));
  if (!tariff)
    throw await redirectWithToast("/admin/tariffs", failure("Not Found", english(phrase("not_found.tariff"))));
  return { ...form, tariff, siblings: tariffsIn(form.tariffs, tariff.city) };
}

const bandIn = (fields: Fields, band: Band): Fields => ({
  from: fields[`${band}From`],
  to: fields[`${band}To`],
  paise: fields[`${band}Paise`],
});

/** The service faults the bands as a whole. This finds the fields that it means. */
function bandErrors(fields: Fields): FieldErrors {
  const errors = filledBands(fields).flatMap((band) => {
    const { error } = nightBandInputSchema.safeParse(bandIn(fields, band));
    const names: Fields = { from: `${band}From`, to: `${band}To`, paise: band };
    return Object.entries(error ? fieldReasonsOf(error) : {}).map(([part, reason]) => [names[part], english(reason)]);
  });
  return Object.fromEntries(errors);
}

const AMOUNTS = [...PRICES.filter((price) => price !== "packageHours").map(fieldOf), ...BANDS];

/** Gives `save` the fields of a `TariffDialog` as the service takes them. */
export function sendPrices<Value>(
  typed: Fields,
  save: (input: Partial<PricesInput>) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  return sendInPaise(typed, AMOUNTS, async (fields) => {
    // The fields of other types are out of sight, so a slip in one could not be put right.
    const unused = PRICES.filter((price) => !usesPrice(fields.tripType, price)).map((price) => [price, undefined]);
    const nightBands = filledBands(fields).map((band) => bandIn(fields, band));
    const reply = await save({ ...fields, ...Object.fromEntries(unused), nightBands });
    if (reply.ok) return reply;
    return {
      ok: false,
      problem: { ...reply.problem, fieldErrors: { ...reply.problem.fieldErrors, ...bandErrors(fields) } },
    };
  });
}

export async function submitTariff(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "settings:manage");
  const typed = await readForm(visit.request);
  return finishForm(await sendPrices(typed, (input) => callService(visit, "saveTariff", { input })), {
    next: ({ city }) => ({
      to: "/admin/tariffs",
      toast: success("Tariff Saved", `It prices new bookings in ${city}. Those already made keep their prices.`),
    }),
    failed: "The tariff was not saved.",
    typed,
  });
}
