import type { Entry } from "@drivesaathi/shared/api/schemas/bill";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { UndoDialog } from "~/components/billing/undo-dialog.tsx";
import { UNDONE } from "~/server/bookings/desk-bill.server.ts";
import { loadStatement, submitOnStatement } from "~/server/bookings/statement.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeNumber, safeId } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ entry: Entry }> {
  const { id, entries } = (await loadStatement(visit)).statement;
  const entry = entries.items.find((each) => each.id === routeNumber(visit, "entryId"));
  if (!entry?.reversible) throw redirect(`/admin/finance/drivers/${id}`);
  return { entry };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnStatement(visit, UNDONE, (typed) =>
    callService(visit, "reverseEntry", { id: safeId(typed.id), input: typed }),
  );
}

export default function UndoOnStatement(): ReactNode {
  return (
    <UndoDialog {...useLoaderData<typeof loader>()}>
      Do this only if the money never changed hands. The balance goes back to what it would have been.
    </UndoDialog>
  );
}
