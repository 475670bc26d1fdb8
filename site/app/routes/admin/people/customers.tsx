import { Button } from "@chakra-ui/react";
import type { ListedCustomer } from "@drivesaathi/shared/api/schemas/customer";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { RowButton } from "~/components/forms/row-button.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { submitBlocking } from "~/server/customers/submit-blocking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const meta = privateMeta("Customers");

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ customers: Page<ListedCustomer> }> {
  await requireStaff(visit, "customers:manage");
  return { customers: orThrow(await callService(visit, "listCustomerRecords", { input: listQuery(visit.request) })) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "customers:manage");
  return submitBlocking(visit, await readForm(visit.request), withQuery("/admin/customers", visit.request));
}

type Row = Omit<ListedCustomer, "id"> & { id: string | number; hasRecord: boolean };

const toRow = (customer: ListedCustomer): Row => ({
  ...customer,
  id: customer.id ?? customer.login?.id ?? "",
  hasRecord: customer.id !== null,
});

function statusOf({ blocked, login, phone }: Row): ReactNode {
  if (blocked || login?.blocked) return <Badge tone="destructive">{blocked ? "Blocked" : "Login blocked"}</Badge>;
  if (!login) return <Badge>No login</Badge>;
  if (phone && login.provedPhone === phone) return <Badge tone="success">Number proved</Badge>;
  if (!login.email) return <Badge tone="outline">Logs in by code</Badge>;
  return (
    <Badge tone={login.emailVerified ? "success" : "outline"}>
      {login.emailVerified ? "Email verified" : "Email not verified"}
    </Badge>
  );
}

const COLUMNS: Record<string, (row: Row) => ReactNode> = {
  Name: ({ id, hasRecord, name, city }) => (
    <div>
      {hasRecord ? (
        <Link className="link" to={`/admin/customers/${id}`}>
          {name}
        </Link>
      ) : (
        name
      )}
      <p className="muted">{city}</p>
    </div>
  ),
  Email: ({ email }) => email || "N/A",
  Phone: ({ phone }) => <span className="unbroken">{phone ?? "N/A"}</span>,
  Status: statusOf,
  Actions: ({ id, hasRecord, blocked, login }) => {
    const isBlocked = blocked || login?.blocked;
    return (
      <div className="actions">
        <Link to={`/admin/bookings?${hasRecord ? "customerRecordId" : "customerId"}=${id}`}>Bookings</Link>
        <RowButton id={id} intent={(isBlocked ? "unblock" : "block") + (hasRecord ? "-number" : "")}>
          {isBlocked ? "Unblock" : "Block"}
        </RowButton>
      </div>
    );
  },
};

export default function AdminCustomers(): ReactNode {
  const { customers } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Customers">
        <Button asChild variant="outline">
          <Link to="/admin/customers/import">Import</Link>
        </Button>
        <Button asChild>
          <DialogLink to="new">Add Customer</DialogLink>
        </Button>
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
      <SearchForm placeholder="Name, email or phone" />
      <DataTable
        list={{ ...customers, items: customers.items.map(toRow) }}
        noun={["customer", "customers"]}
        emptyText="No customers found."
        columns={COLUMNS}
      />
      <Outlet />
    </>
  );
}
