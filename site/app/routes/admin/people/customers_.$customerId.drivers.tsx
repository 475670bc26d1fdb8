import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { RowButton } from "~/components/forms/row-button.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { Dialog, DialogActions } from "~/components/general/dialog.tsx";
import { loadCustomer, submitPreference } from "~/server/customers/customer-page.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requestedSearch } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ drivers: Page<DriverRecord>; city: string }> {
  const { customer } = await loadCustomer(visit);
  const search = requestedSearch(visit.request);
  const city = search ? "" : customer.city;
  return { drivers: orThrow(await callService(visit, "listRoster", { input: { search, city, pageSize: 10 } })), city };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "customers:manage");
  return submitPreference(visit, await readForm(visit.request));
}

const COLUMNS: Record<string, (driver: DriverRecord) => ReactNode> = {
  Driver: ({ name, city, gearboxes }) => (
    <div>
      <p>{name}</p>
      <p className="muted">{[city, ...gearboxes].join(" · ")}</p>
    </div>
  ),
  Actions: ({ id }) => (
    <div className="actions">
      <RowButton id={id} intent="usual">
        Make Usual
      </RowButton>
      <RowButton id={id} intent="barred">
        Bar
      </RowButton>
    </div>
  ),
};

export default function ChooseDrivers(): ReactNode {
  const { drivers, city } = useLoaderData<typeof loader>();
  const where = city && ` in ${city}`;
  return (
    <Dialog title="Usual or Barred Driver">
      <FormAlert failure={useActionData<typeof action>()} />
      <SearchForm placeholder="Any driver's name" />
      <DataTable
        list={drivers}
        noun={[`driver${where}`, `drivers${where}`]}
        emptyText="No drivers found."
        columns={COLUMNS}
        unpaged
      />
      <DialogActions />
    </Dialog>
  );
}
