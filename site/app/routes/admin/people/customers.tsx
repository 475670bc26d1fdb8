import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { RowButton } from "~/components/forms/row-button.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Customers");

export async function loader(visit: LoaderFunctionArgs): Promise<{ customers: Page<Account> }> {
  await requireStaff(visit, "customers:manage");
  return { customers: orThrow(await callService(visit, "listCustomers", { input: listQuery(visit.request) })) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "customers:manage");
  const { id, intent } = await readForm(visit.request);
  const blocked = intent === "block";
  const toast = blocked
    ? success("Account Blocked", "They are logged out. Their bookings stay.")
    : success("Account Unblocked", "They can login again.");
  return finishForm(await callService(visit, "setBlocked", { id: id ?? "", input: { blocked } }), {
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
