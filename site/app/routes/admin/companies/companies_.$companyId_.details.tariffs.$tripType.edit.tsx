import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import { type ShouldRevalidateFunction, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { TariffDialog } from "../firm/tariffs/tariff-dialog.tsx";
import { fieldsOf } from "../firm/tariffs/tariff-fields.ts";
import { loadAgreedTariff, submitAgreedTariff } from "./companies_.$companyId_.details/agreed-tariff.server.ts";

export const loader = loadAgreedTariff;
export const action = submitAgreedTariff;

/** If the tariff has been removed meanwhile, the form stays, with what was typed. */
export const shouldRevalidate: ShouldRevalidateFunction = (args) => args.actionStatus !== 404 && keepPageOnOutage(args);

export default function EditAgreedTariff(): ReactNode {
  const { company, tariff } = useLoaderData<typeof loader>();
  return (
    <TariffDialog
      key={tariff.tripType}
      title={`${TRIP_TYPE_LABELS[tariff.tripType]} Tariff`}
      values={fieldsOf({ ...tariff, city: "" })}
      version={tariff.version}
    >
      <p className="wide muted">{`For ${company.name}, in every city. No discount comes off it.`}</p>
    </TariffDialog>
  );
}
