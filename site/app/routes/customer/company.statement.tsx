import { Text } from "@chakra-ui/react";
import type { CompanyStatement } from "@drivesaathi/shared/api/schemas/invoice";
import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { datePhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DataTable } from "~/components/general/data-table.tsx";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ statement: CompanyStatement } & PageMessages> {
  await requireAccount(visit);
  return {
    statement: orThrow(await callService(visit, "showOwnStatement", { input: {} })),
    ...pageMessages("company"),
  };
}

export default function OwnCompanyStatement(): ReactNode {
  const { from, openingPaise, lines } = useLoaderData<typeof loader>().statement;
  const say = useSay();
  const heading = (column: string): string => say(phrase("company.column", { column }));
  const items = lines.map((line, id) => ({ ...line, id }));
  return (
    <>
      <Text mb="2">{say(phrase("company.opening", { fromOn: indiaInstant(from), openingPaise }))}</Text>
      <DataTable
        unpaged
        list={{ items, total: items.length, page: 1, pageSize: items.length }}
        noun="company.lines"
        emptyText={say(phrase("company.no_lines"))}
        columns={{
          [heading("date")]: ({ at }) => say(datePhrase(at)),
          [heading("kind")]: ({ kind }) => say(phrase("company.kind", { kind })),
          [heading("reference")]: ({ documentId, reference }) =>
            documentId ? (
              <PlainLink className="link unbroken" to={`/company/documents/${documentId}`}>
                {reference}
              </PlainLink>
            ) : (
              reference
            ),
          [heading("amount")]: ({ amountPaise }) => formatRupees(amountPaise),
          [heading("balance")]: ({ balancePaise }) => formatRupees(balancePaise),
        }}
      />
    </>
  );
}
