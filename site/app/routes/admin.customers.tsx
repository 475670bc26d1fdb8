import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge.tsx";
import { DataTable } from "~/components/data-table.tsx";
import { FormAlert } from "~/components/form-alert.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { RowButton } from "~/components/row-button.tsx";
import { SearchForm } from "~/components/search-form.tsx";
import { listCustomers, setBlocked } from "~/server/booking-service/people.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { listQuery, withQuery } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { safeId } from "~/server/route-id.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Customers");

export async function loader(visit: LoaderFunctionArgs): Promise<{ customers: Page<Account> }> {
  await requireStaff(visit);
  return { customers: orThrow(await listCustomers(visit, listQuery(visit.request))) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  const { id, intent } = await readForm(visit.request);
  const blocked = intent === "block";
  const toast = blocked
    ? success("Account Blocked", "They are logged out. Their bookings stay.")
    : success("Account Unblocked", "They can login again.");
  return finishForm(await setBlocked(visit, safeId(id), blocked), {
    next: { to: withQuery("/admin/customers", visit.request), toast },
    failed: "Nothing was changed.",
  });
}

const COLUMNS: Record<string, (account: Account) => ReactNode> = {
  Name: (account) => account.fullName,
  Email: (account) => account.email,
  Phone: (account) => <span className="unbroken">{account.phone ?? "N/A"}</span>,
  Status: ({ blocked, emailVerified }) =>
    blocked ? (
      <Badge tone="destructive">Blocked</Badge>
    ) : (
      <Badge tone={emailVerified ? "success" : "outline"}>{emailVerified ? "Verified" : "Not verified"}</Badge>
    ),
  Actions: ({ id, blocked }) => (
    <div className="actions">
      <Link to={`/admin/bookings?customerId=${id}`}>Bookings</Link>
      <RowButton id={id} intent={blocked ? "unblock" : "block"}>
        {blocked ? "Unblock" : "Block"}
      </RowButton>
    </div>
  ),
};

export default function AdminCustomers(): ReactNode {
  const { customers } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Customers" />
      <FormAlert failure={useActionData<typeof action>()} />
      <SearchForm placeholder="Name, email or phone" />
      <DataTable list={customers} noun={["customer", "customers"]} emptyText="No customers found." columns={COLUMNS} />
    </>
  );
}
