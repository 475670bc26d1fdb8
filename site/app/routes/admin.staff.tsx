import { Button } from "@chakra-ui/react";
import type { StaffMember } from "@drivesaathi/shared/schemas/account";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge.tsx";
import { DataTable } from "~/components/data-table.tsx";
import { DialogLink } from "~/components/dialog-link.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { listStaff } from "~/server/booking-service/people.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { requestedPage } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const meta = privateMeta("Staff");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ staff: Page<StaffMember>; ownId: string }> {
  const { id } = await requireStaff(visit);
  return { ownId: id, staff: orThrow(await listStaff(visit, { page: requestedPage(visit.request), pageSize: 100 })) };
}

export default function AdminStaff(): ReactNode {
  const { staff, ownId } = useLoaderData<typeof loader>();
  const isAlone = staff.items.filter(({ invited }) => !invited).length === 1;
  const columns: Record<string, (member: StaffMember) => ReactNode> = {
    Name: ({ id, fullName }) => (id === ownId ? <b>{`${fullName} (you)`}</b> : fullName),
    Email: (member) => member.email,
    Status: ({ invited }) => <Badge tone={invited ? "warning" : "success"}>{invited ? "Invited" : "Active"}</Badge>,
    Actions: ({ id, invited }) => (
      <div className="actions">
        {isAlone && !invited ? (
          <span className="muted">The last one cannot be removed</span>
        ) : (
          <DialogLink to={`${id}/remove`}>Remove</DialogLink>
        )}
      </div>
    ),
  };
  return (
    <>
      <PageHeading title="Staff" lead="Everyone here can do everything, in this admin and in Strapi.">
        <Button asChild>
          <DialogLink to="invite">Invite Colleague</DialogLink>
        </Button>
      </PageHeading>
      <DataTable list={staff} noun={["person", "people"]} emptyText="No staff found." columns={columns} />
      <Outlet context={{ members: staff.items, ownId }} />
    </>
  );
}
