import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { TextMessage } from "@drivesaathi/shared/api/schemas/texts";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { type Option, SelectField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { RefreshButton } from "~/components/general/refresh-button.tsx";
import { CHANNEL_LABELS, TextBadge, TextButtons, TextErrors } from "~/components/texts/text-status.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { seeToText } from "~/server/texts/see-to-text.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";

export const meta = privateMeta("Texts");

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ texts: Page<TextMessage>; fieldErrors: FieldErrors }>> {
  await requireStaff(visit, "bookings:write");
  const { found, fieldErrors } = await applyFilters(listQuery(visit.request), (filters) =>
    callService(visit, "listTexts", { input: filters }),
  );
  return listPage({ texts: found, fieldErrors });
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "bookings:write");
  return seeToText(visit, await readForm(visit.request), withQuery("/admin/texts", visit.request));
}

const SHOWN: Option[] = [
  ["all", "All texts"],
  ["problems", "Not getting through"],
];

const COLUMNS: Record<string, (text: TextMessage) => ReactNode> = {
  Queued: ({ createdAt }) => <span className="unbroken">{formatAdminDateTime(createdAt)}</span>,
  To: ({ recipient, channel }) => (
    <div className="unbroken">
      <p>{phoneLink(recipient)}</p>
      <p className="muted">{CHANNEL_LABELS[channel]}</p>
    </div>
  ),
  About: (text) => (
    <div>
      <p>
        {text.subject}{" "}
        {text.bookingId && (
          <DialogLink className="link unbroken" to={`/admin/bookings/${text.bookingId}`}>
            {shortId(text.bookingId)}
          </DialogLink>
        )}
      </p>
      <TextErrors text={text} />
    </div>
  ),
  Status: (text) => <TextBadge text={text} />,
  Actions: (text) => (
    <div className="actions">
      <TextButtons text={text} />
    </div>
  ),
};

export default function AdminTexts(): ReactNode {
  const { texts, fieldErrors } = useLoaderData<typeof loader>();
  const lead = useRootData().firm.texting
    ? "WhatsApp and SMS messages. If one reached nobody, send it again, or call them and dismiss it."
    : "Neither WhatsApp nor SMS is set up, so no texts are sent.";
  return (
    <>
      <PageHeading title="Texts" lead={lead}>
        <RefreshButton />
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
      <SearchForm placeholder="Mobile number" fieldErrors={fieldErrors}>
        <SelectField name="show" label="Show" options={SHOWN} />
      </SearchForm>
      <DataTable list={texts} noun={["text", "texts"]} emptyText="No texts found." columns={COLUMNS} />
    </>
  );
}
