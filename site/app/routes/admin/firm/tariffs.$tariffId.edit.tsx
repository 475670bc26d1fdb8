import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import type { ShouldRevalidateFunction } from "@remix-run/react";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { TariffDialog } from "./tariffs/tariff-dialog.tsx";
import { fieldsOf } from "./tariffs/tariff-fields.ts";
import { loadTariff, submitTariff } from "./tariffs/tariff-form.server.ts";

export const loader = loadTariff;
export const action = submitTariff;

/** If the tariff has been removed meanwhile, the form stays, with what was typed. */
export const shouldRevalidate: ShouldRevalidateFunction = (args) => args.actionStatus !== 404 && keepPageOnOutage(args);

export default function EditTariff(): ReactNode {
  const { tariff } = useLoaderData<typeof loader>();
  return (
    <TariffDialog
      key={tariff.id}
      title={`${TRIP_TYPE_LABELS[tariff.tripType]} Tariff for ${tariff.city}`}
      values={fieldsOf(tariff)}
      version={tariff.version}
    >
      <input type="hidden" name="city" value={tariff.city} />
    </TariffDialog>
  );
}
