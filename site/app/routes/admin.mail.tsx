import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import type { FieldErrors } from "@drivesaathi/shared/schemas/fields";
import type { Mail } from "@drivesaathi/shared/schemas/mail";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge.tsx";
import { DataTable } from "~/components/data-table.tsx";
import { type Option, SelectField } from "~/components/field.tsx";
import { FormAlert } from "~/components/form-alert.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { RefreshButton } from "~/components/refresh-button.tsx";
import { RowButton } from "~/components/row-button.tsx";
import { SearchForm } from "~/components/search-form.tsx";
import { applyFilters, listPage } from "~/server/apply-filters.server.ts";
import { fetchFirm } from "~/server/booking-service/firm.server.ts";
import { discardMail, listMail, retryMail } from "~/server/booking-service/mail.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { listQuery, withQuery } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { safeId } from "~/server/route-id.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Mail");

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ mail: Page<Mail>; hasMailServer: boolean; fieldErrors: FieldErrors }>> {
  await requireStaff(visit);
  const { found, fieldErrors } = await applyFilters(listQuery(visit.request), (filters) => listMail(visit, filters));
  return listPage({ mail: found, hasMailServer: orThrow(await fetchFirm(visit)).mailServer, fieldErrors });
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  const { id, intent } = await readForm(visit.request);
  const discarding = intent === "discard";
  const toast = discarding
    ? success("Mail Discarded", "It will not be sent.")
    : success("Trying Again", "Refresh in a moment to see how it went.");
  return finishForm(await (discarding ? discardMail : retryMail)(visit, safeId(id)), {
    next: { to: withQuery("/admin/mail", visit.request), toast },
    failed: "Nothing was changed.",
  });
}

const SHOWN: Option[] = [
  ["all", "All mail"],
  ["problems", "Not getting through"],
];

function statusOf({ status, lastError, attempts }: Mail, hasMailServer: boolean): ReactNode {
  if (status === "sent")
    return hasMailServer ? <Badge tone="success">Sent</Badge> : <Badge tone="outline">Saved as a file</Badge>;
  if (status === "failed") return <Badge tone="destructive">Failed</Badge>;
  return lastError ? (
    <Badge tone="warning">{`Retrying (${attempts} failed)`}</Badge>
  ) : (
    <Badge tone="outline">Waiting</Badge>
  );
}

const columnsFor = (hasMailServer: boolean): Record<string, (mail: Mail) => ReactNode> => ({
  Queued: (mail) => <span className="unbroken">{formatAdminDateTime(mail.createdAt)}</span>,
  To: (mail) => mail.recipient,
  Subject: (mail) => (
    <div>
      <p>{mail.subject}</p>
      <p className="muted">{mail.lastError}</p>
    </div>
  ),
  Status: (mail) => statusOf(mail, hasMailServer),
  Actions: ({ id, lastError }) => (
    <div className="actions">
      {lastError && (
        <>
          <RowButton id={id} intent="retry">
            Try Now
          </RowButton>
          <RowButton id={id} intent="discard">
            Discard
          </RowButton>
        </>
      )}
    </div>
  ),
});

export default function AdminMail(): ReactNode {
  const { mail, hasMailServer, fieldErrors } = useLoaderData<typeof loader>();
  const noServer =
    "No mail server is set, so nothing reaches anyone: each mail is saved as a file in the data folder. Set SMTP_URL to send them.";
  return (
    <>
      <PageHeading title="Mail" lead={hasMailServer ? "A mail that fails is tried again for about a day." : noServer}>
        <RefreshButton />
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
      <SearchForm placeholder="Address or booking ID" fieldErrors={fieldErrors}>
        <SelectField name="show" label="Show" options={SHOWN} />
      </SearchForm>
      <DataTable list={mail} noun={["mail", "mails"]} emptyText="No mail found." columns={columnsFor(hasMailServer)} />
    </>
  );
}
