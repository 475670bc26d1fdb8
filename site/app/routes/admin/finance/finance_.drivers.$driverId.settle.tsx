import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { loadStatement, submitOnStatement } from "~/server/bookings/statement.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadStatement;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnStatement(
    visit,
    success("Statement Settled", "The balance starts again from zero."),
    (typed, driverId) =>
      callService(visit, "settleDriver", { driverId, input: { ...typed, balancePaise: Number(typed.balancePaise) } }),
  );
}

export default function Settle(): ReactNode {
  const { name, balancePaise, version } = useLoaderData<typeof loader>().statement;
  const amount = formatRupees(Math.abs(balancePaise));
  return (
    <FormDialog title="Mark as settled?" size="sm" version={version}>
      <input type="hidden" name="balancePaise" value={balancePaise} />
      <p className="wide">
        {balancePaise === 0
          ? "There is nothing to settle."
          : `Do this once ${balancePaise > 0 ? `you have paid ${name} ${amount}` : `${name} has handed over ${amount}`}.`}
      </p>
      <InputField wide name="reference" label="Reference (optional)" maxLength={MAX_LENGTH.name} />
      <DialogActions closeLabel="Not Now">
        {balancePaise !== 0 && <SubmitButton busyLabel="Saving...">Mark as Settled</SubmitButton>}
      </DialogActions>
    </FormDialog>
  );
}
