import { Button, type SystemStyleObject } from "@chakra-ui/react";
import type { PayoutPreview } from "@drivesaathi/shared/api/schemas/month-end";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeSides, PAYOUT_COLUMNS } from "~/components/billing/payout-parts.tsx";
import { FieldsFrom, formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Settle All Drivers");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<PayoutPreview> {
  await requireStaff(visit, "finance:manage");
  return orThrow(await callService(visit, "previewPayout", { input: { page: requestedPage(visit.request) } }));
}

const SETTLED = success("Drivers Settled", "Their balances start again from zero.");
const ALREADY = failure(
  "Already Settled",
  "These balances had been settled, and this is their list. Pay it only once.",
);

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "finance:manage");
  const typed = await readForm(visit.request);
  return finishForm(await callService(visit, "settleAllDrivers", { input: typed }), {
    next: ({ id, isNew }) => ({ to: `/admin/finance/payouts/${id}`, toast: isNew ? SETTLED : ALREADY }),
    failed: "Nobody was settled.",
    typed,
  });
}

const styles: SystemStyleObject = {
  ...formStyles,
  layerStyle: "card",
  p: { base: "4", md: "5" },
  maxW: "36rem",
  mb: "6",
};

export default function SettleAllDrivers(): ReactNode {
  const preview = useLoaderData<typeof loader>();
  const refused = useActionData<typeof action>();
  const { drivers, toPay, toCollect, openBills, version } = preview;
  return (
    <>
      <PageHeading
        title="Settle All Drivers"
        lead="This records that each balance changes hands today. It sends no money: you get a list to pay from."
      >
        <Button asChild variant="outline">
          <Link to="/admin/finance/payouts">Past Payouts</Link>
        </Button>
      </PageHeading>
      {(drivers.total > 0 || refused) && (
        <StyledForm css={styles} method="post" replace noValidate>
          <FormAlert failure={refused} />
          <b>{describeSides(preview)}</b>
          {openBills > 0 && (
            <Notice tone="warning">{`${openBills === 1 ? "1 bill is" : `${openBills} bills are`} not closed yet. Any cash taken is counted here, and the driver's share is not.`}</Notice>
          )}
          <input type="hidden" name="openedVersion" value={version} />
          {drivers.total > 0 && (
            <FieldsFrom values={refused?.values} fieldErrors={refused?.fieldErrors}>
              <InputField name="reference" label="Reference (optional)" maxLength={MAX_LENGTH.name} />
              {toPay.drivers > 0 && toCollect.drivers > 0 && (
                <TickField name="onlyToPay" label="Leave out the drivers who owe us" />
              )}
              <SubmitButton busyLabel="Saving...">Mark as Settled</SubmitButton>
            </FieldsFrom>
          )}
        </StyledForm>
      )}
      <DataTable
        list={drivers}
        noun={["driver", "drivers"]}
        emptyText="No driver has anything to settle."
        columns={PAYOUT_COLUMNS}
      />
    </>
  );
}
