import type { CustomersPreview } from "@drivesaathi/shared/api/schemas/import";
import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ImportPage } from "~/components/import/import-page.tsx";
import type { PreviewColumns } from "~/components/import/preview-table.tsx";
import { OUTCOMES, PreviewTable, UPDATE_COLUMNS } from "~/components/import/preview-table.tsx";
import type { ImportOutcome } from "~/server/forms/submit-import.server.ts";
import { submitImport } from "~/server/forms/submit-import.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Import Customers");

export async function loader(visit: LoaderFunctionArgs): Promise<null> {
  await requireStaff(visit, "customers:manage");
  return null;
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<ImportOutcome<CustomersPreview>>> {
  await requireStaff(visit, "customers:manage");
  return submitImport(visit.request, "customers", {
    preview: (input) => callService(visit, "previewCustomers", { input }),
    save: (id) => callService(visit, "importCustomers", { id }),
  });
}

const ROW_COLUMNS: PreviewColumns<CustomersPreview["rows"][number]> = {
  Name: ({ name }) => name,
  Contact: ({ phone, email }) => (
    <div className="stack">
      <span className="unbroken">{phone}</span>
      {email && <span className="muted">{email}</span>}
    </div>
  ),
  City: ({ city }) => city || "N/A",
  Car: ({ car }) => car || "N/A",
  "Usual Driver": ({ usualDriver }) => usualDriver || "N/A",
  Result: ({ outcome }) => OUTCOMES[outcome],
};

export default function ImportCustomers(): ReactNode {
  return (
    <ImportPage
      kind="customers"
      outcome={useActionData<typeof action>()}
      again="A number that is already listed is updated. An empty cell changes nothing. Nobody is sent any mail."
    >
      {({ rows, updates, added, updated, unchanged }) => (
        <>
          <PreviewTable
            title="Changes to Listed Customers"
            rows={updates}
            noun={["customer", "customers"]}
            columns={UPDATE_COLUMNS}
          />
          <PreviewTable
            title="Rows in the File"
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
