import type { Bill, Entry } from "@drivesaathi/shared/api/schemas/bill";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { UndoDialog } from "~/components/billing/undo-dialog.tsx";
import { billPath, submitOnBill, UNDONE } from "~/server/bookings/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeNumber, safeId } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ entry: Entry; bill: Bill }> {
  const { id, bill } = (await loadDeskBooking(visit, "finance:manage")).booking;
  const entry = [...bill.payments, ...bill.discounts].find((each) => each.id === routeNumber(visit, "entryId"));
  if (!entry?.reversible) throw redirect(billPath(id));
  return { entry, bill };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnBill(
    visit,
    "finance:manage",
    (typed) => callService(visit, "reverseEntry", { id: safeId(typed.id), input: typed }),
    UNDONE,
  );
}

function effectOf({ kind, amountPaise }: Entry, { duePaise, paidPaise }: Bill): string {
  if (kind === "payment" && amountPaise > paidPaise)
    return `Some of it has been refunded, so the customer will owe that ${formatRupees(amountPaise - paidPaise)}. If the refund never went either, undo it too.`;
  if (kind === "payment")
    return "Do this only if the money never came. Its voucher is withdrawn, and so is any cancellation charge that was a share of it.";
  if (kind === "refund") return "Do this only if the money never went. It will be yours to refund again.";
  const owedPaise = duePaise + amountPaise;
  return `The bill goes back up${owedPaise > 0 ? `, and the customer will owe ${formatRupees(owedPaise)}` : ""}.`;
}

export default function UndoOnBill(): ReactNode {
  const { entry, bill } = useLoaderData<typeof loader>();
  return <UndoDialog entry={entry}>{effectOf(entry, bill)}</UndoDialog>;
}
