import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { loadTariff } from "./tariffs/tariff-form.server.ts";

export const loader = loadTariff;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "settings:manage");
  return finishForm(await callService(visit, "removeTariff", { id: routeNumber(visit, "tariffId") }), {
    next: { to: "/admin/tariffs", toast: success("Tariff Removed", "The change log has its prices.") },
    failed: "The tariff was not removed.",
  });
}

export default function RemoveTariff(): ReactNode {
  const { tariff, siblings } = useLoaderData<typeof loader>();
  const type = TRIP_TYPE_LABELS[tariff.tripType].toLowerCase();
  return (
    <ConfirmDialog
      title={`Remove the ${type} tariff for ${tariff.city}?`}
      keepLabel="Cancel"
      confirmLabel="Remove Tariff"
      busyLabel="Removing..."
    >
      {siblings.length > 1
        ? `Nobody will be able to book ${type} trips there.`
        : "It is the last one there, so each driver there needs rates of their own, which will price their trips."}{" "}
      Bookings already made keep their prices.
    </ConfirmDialog>
  );
}
