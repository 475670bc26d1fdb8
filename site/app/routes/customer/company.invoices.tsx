import type { Invoice } from "@drivesaathi/shared/api/schemas/invoice";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { indiaInstant, monthOf } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { datePhrase, monthPhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DataTable } from "~/components/general/data-table.tsx";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ invoices: Page<Invoice> } & PageMessages> {
  await requireAccount(visit);
  const input = { page: requestedPage(visit.request) };
  return { invoices: orThrow(await callService(visit, "listOwnInvoices", { input })), ...pageMessages("company") };
}

export default function CompanyInvoices(): ReactNode {
  const { invoices } = useLoaderData<typeof loader>();
  const say = useSay();
  const heading = (column: string): string => say(phrase("company.column", { column }));
  return (
    <DataTable
      list={invoices}
      noun="company.invoices"
      emptyText={say(phrase("company.no_invoices"))}
      columns={{
        [heading("invoice")]: ({ id, number }) => (
          <PlainLink className="link unbroken" to={`/company/documents/${id}`}>
            {number}
          </PlainLink>
        ),
        [heading("month")]: ({ month }) => say(monthPhrase(monthOf(month).startsAt)),
        [heading("due")]: ({ dueOn }) => say(datePhrase(indiaInstant(dueOn))),
        [heading("amount")]: ({ totalPaise, billedPaise, withdrawn }) =>
          billedPaise === totalPaise || withdrawn
            ? formatRupees(totalPaise)
            : say(phrase("company.after_notes", { billedPaise })),
        [heading("balance")]: ({ withdrawn, balancePaise }) =>
          withdrawn ? say(phrase("company.withdrawn")) : formatRupees(balancePaise),
      }}
    />
  );
}
