import { formatMonth, monthOf } from "@drivesaathi/shared/domain/india-time";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { loadMonthEnd } from "~/server/finance/month-end.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadMonthEnd;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "finance:manage");
  const typed = await readForm(visit.request);
  const toast =
    typed.locked === "true"
      ? success("Month Locked", "Corrections now fall in an open month.")
      : success("Month Unlocked", "Invoices and payments can be dated in it again.");
  return finishForm(await callService(visit, "lockMonth", { input: typed }), {
    next: { to: withQuery("/admin/finance/month-end", visit.request), toast },
    failed: "Not saved.",
  });
}

export default function LockMonth(): ReactNode {
  const { month, isLocked, toInvoice } = useLoaderData<typeof loader>();
  const verb = isLocked ? "Unlock" : "Lock";
  return (
    <ConfirmDialog
      title={`${verb} ${formatMonth(monthOf(month).startsAt)}?`}
      keepLabel="Not Now"
      confirmLabel={`${verb} Month`}
      busyLabel="Saving..."
      harmless={!isLocked}
    >
      <input type="hidden" name="month" value={month} />
      <input type="hidden" name="locked" value={String(!isLocked)} />
      {isLocked
        ? "This also unlocks every later month. If something is then dated in it, its files will differ from those that you filed."
        : "Nothing more can then be dated in it, or in any month before. Corrections fall in an open month, and you can unlock it again."}
      {!isLocked &&
        Boolean(toInvoice) &&
        " Some of its trips are on no invoice yet, and will be invoiced with a later date."}
    </ConfirmDialog>
  );
}
