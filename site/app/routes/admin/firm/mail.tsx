import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Mail } from "@drivesaathi/shared/api/schemas/mail";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { type Option, SelectField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { RowButton } from "~/components/forms/row-button.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { RefreshButton } from "~/components/general/refresh-button.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Mail");

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ mail: Page<Mail>; hasMailServer: boolean; fieldErrors: FieldErrors }>> {
  await requireStaff(visit, "mail:manage");
  const { found, fieldErrors } = await applyFilters(listQuery(visit.request), (filters) =>
    callService(visit, "listMail", { input: filters }),
  );
  return listPage({
    mail: found,
    hasMailServer: orThrow(await callService(visit, "showFirm")).mailServer,
    fieldErrors,
  });
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "mail:manage");
  const { id, intent } = await readForm(visit.request);
  const discarding = intent === "discard";
  const toast = discarding
    ? success("Mail Discarded", "It will not be sent.")
    : success("Trying Again", "Refresh in a moment to see how it went.");
  return finishForm(await callService(visit, discarding ? "discardMail" : "retryMail", { id: safeId(id) }), {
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
