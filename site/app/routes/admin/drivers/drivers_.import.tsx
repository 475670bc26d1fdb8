import type { DriversPreview } from "@drivesaathi/shared/api/schemas/import";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ImportPage } from "~/components/import/import-page.tsx";
import type { PreviewColumns } from "~/components/import/preview-table.tsx";
import { OUTCOMES, PreviewTable, STAYS_RETIRED, UPDATE_COLUMNS } from "~/components/import/preview-table.tsx";
import type { ImportOutcome } from "~/server/forms/submit-import.server.ts";
import { submitImport } from "~/server/forms/submit-import.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Import Drivers");

export async function loader(visit: LoaderFunctionArgs): Promise<null> {
  await requireStaff(visit, "drivers:manage");
  return null;
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<ImportOutcome<DriversPreview>>> {
  await requireStaff(visit, "drivers:manage");
  return submitImport(visit.request, "drivers", {
    preview: (input) => callService(visit, "previewDrivers", { input }),
    save: (id) => callService(visit, "importDrivers", { id }),
  });
}

const ROW_COLUMNS: PreviewColumns<DriversPreview["rows"][number]> = {
  Name: ({ name }) => name,
  City: ({ city }) => city,
  Phone: ({ phone }) => <span className="unbroken">{phone ?? "N/A"}</span>,
  "Hour / Day": ({ hourlyRatePaise: hourly, dailyRatePaise: daily }) =>
    hourly && daily ? `${formatRupees(hourly)} / ${formatRupees(daily)}` : "By the tariff",
  "Licence Until": ({ licenceExpiresOn }) => formatDate(licenceExpiresOn),
  Result: ({ outcome, retired }) => (
    <div className="stack">
      {OUTCOMES[outcome]}
      {retired && STAYS_RETIRED}
    </div>
  ),
};

export default function ImportDrivers(): ReactNode {
  return (
    <ImportPage
      kind="drivers"
      outcome={useActionData<typeof action>()}
      again="A driver who is already listed, by licence number or by name with phone or city, is updated. An empty cell changes nothing."
    >
      {({ rows, updates, added, updated, unchanged }) => (
        <>
          <PreviewTable
            title="Changes to Listed Drivers"
            hint="To keep two people of one name apart, give each their own phone number: one under Edit, and one in the file."
            rows={updates}
            noun={["driver", "drivers"]}
            columns={UPDATE_COLUMNS}
          />
          <PreviewTable
            title={updated > 0 ? "Rows in the File" : undefined}
            rows={rows}
            total={added + updated + unchanged}
            noun={["row", "rows"]}
            columns={ROW_COLUMNS}
          />
        </>
      )}
    </ImportPage>
  );
}
