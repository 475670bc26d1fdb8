import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { companyPath } from "~/components/finance/company-links.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { sendPrices } from "../../firm/tariffs/tariff-form.server.ts";
import { loadCompany, submitOnCompany } from "../companies/company-page.server.ts";

export async function loadTariffForm(visit: LoaderFunctionArgs): Promise<{ company: CompanyRecord } & PageMessages> {
  return { ...(await loadCompany(visit)), ...pageMessages("bill") };
}

export async function loadAgreedTariff(
  visit: LoaderFunctionArgs,
): Promise<{ company: CompanyRecord; tariff: CompanyRecord["tariffs"][number] } & PageMessages> {
  const form = await loadTariffForm(visit);
  const { id, tariffs } = form.company;
  const tariff = tariffs.find(({ tripType }) => tripType === visit.params.tripType);
  if (tariff) return { ...form, tariff };
  throw await redirectWithToast(
    `${companyPath(id)}/details`,
    failure("Not Found", english(phrase("not_found.tariff"))),
  );
}

export function submitAgreedTariff(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    tab: "/details",
    toast: success("Tariff Saved", "It prices the company's new bookings. Those already made keep their prices."),
    failed: "The tariff was not saved.",
  };
  return submitOnCompany(visit, ending, (typed, id) =>
    sendPrices(typed, (input) => callService(visit, "saveCompanyTariff", { id, input })),
  );
}
