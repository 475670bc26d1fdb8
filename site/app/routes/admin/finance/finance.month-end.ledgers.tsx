import type { Ledgers } from "@drivesaathi/shared/api/schemas/month-end";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { LEDGER_KEYS, TALLY_LEDGERS } from "@drivesaathi/shared/domain/tally-ledgers";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<Ledgers & { version: string }> {
  await requireStaff(visit, "finance:manage");
  return orThrow(await callService(visit, "showLedgers"));
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "finance:manage");
  const typed = await readForm(visit.request);
  const toast = success("Ledger Names Saved", "Every Tally file that you download from now on has them.");
  return finishForm(await callService(visit, "saveLedgers", { input: typed }), {
    next: { to: withQuery("/admin/finance/month-end", visit.request), toast },
    failed: "Not saved.",
    typed,
  });
}

export default function EditLedgers(): ReactNode {
  const { version, ...values } = useLoaderData<typeof loader>();
  return (
    <FormDialog title="Ledger Names" size="lg" version={version} values={values}>
      <InputField
        wide
        name="tallyCompany"
        label="Company in Tally (optional)"
        hint="Left empty, the vouchers go to whichever company is open."
        maxLength={MAX_LENGTH.name}
      />
      {LEDGER_KEYS.map((key) => (
        <InputField key={key} name={key} label={TALLY_LEDGERS[key].label} maxLength={MAX_LENGTH.name} required />
      ))}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Names</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
