import { TRIP_TYPES } from "@drivesaathi/shared/domain/tariff";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { CityField, TariffDialog } from "./tariffs/tariff-dialog.tsx";
import { fieldsOf } from "./tariffs/tariff-fields.ts";
import { loadTariff, submitTariff } from "./tariffs/tariff-form.server.ts";

export const loader = loadTariff;
export const action = submitTariff;
export const shouldRevalidate = keepPageOnOutage;

/** Starts the next type that its city lacks or, if it has them all, the same type in another city. */
export default function CopyTariff(): ReactNode {
  const { tariff, siblings } = useLoaderData<typeof loader>();
  const lacking = TRIP_TYPES.find((type) => !siblings.some(({ tripType }) => tripType === type));
  const values = { ...fieldsOf(tariff), ...(lacking ? { tripType: lacking } : { city: "" }) };
  return (
    <TariffDialog key={tariff.id} title="Add Tariff" values={values}>
      <CityField />
    </TariffDialog>
  );
}
