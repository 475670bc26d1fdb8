import type { ReactNode } from "react";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { CityField, TariffDialog } from "./tariffs/tariff-dialog.tsx";
import { loadTariffs, submitTariff } from "./tariffs/tariff-form.server.ts";

export const loader = loadTariffs;
export const action = submitTariff;
export const shouldRevalidate = keepPageOnOutage;

export default function NewTariff(): ReactNode {
  return (
    <TariffDialog title="Add Tariff" values={{ tripType: "local" }}>
      <CityField />
    </TariffDialog>
  );
}
