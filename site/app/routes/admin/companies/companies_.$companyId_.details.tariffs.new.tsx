import { TRIP_TYPES } from "@drivesaathi/shared/domain/tariff";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { TariffDialog } from "../firm/tariffs/tariff-dialog.tsx";
import { loadTariffForm, submitAgreedTariff } from "./companies_.$companyId_.details/agreed-tariff.server.ts";

export const loader = loadTariffForm;
export const action = submitAgreedTariff;
export const shouldRevalidate = keepPageOnOutage;

export default function NewAgreedTariff(): ReactNode {
  const { name, tariffs } = useLoaderData<typeof loader>().company;
  const lacking = TRIP_TYPES.find((type) => !tariffs.some(({ tripType }) => tripType === type));
  return (
    <TariffDialog title="Add Tariff" values={{ tripType: lacking ?? "local" }}>
      <p className="wide muted">{`For ${name}, in every city. No discount comes off it.`}</p>
    </TariffDialog>
  );
}
