import { Button, Heading, Stack } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { StaffMember, StrapiAccess } from "@drivesaathi/shared/api/schemas/staff";
import { can } from "@drivesaathi/shared/domain/permissions";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { ROLE_LABELS } from "~/components/staff/role-fields.tsx";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const meta = privateMeta("Staff");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ staff: Page<StaffMember>; ownId: string; strapi: StrapiAccess | null }> {
  const { id } = await requireStaff(visit, "staff:manage");
  const [staff, strapi] = await Promise.all([
    callService(visit, "listStaff", { input: { page: requestedPage(visit.request), pageSize: 100 } }),
    callService(visit, "showStrapiAccess"),
  ]);
  return { ownId: id, staff: orThrow(staff), strapi: orNull(strapi) };
}

/** Says so if a colleague's login in Strapi is not what their role gives them. */
function strapiNote({ logins }: StrapiAccess, { id, email, invited, staffRole }: StaffMember): string | undefined {
  const login = logins.find(({ accountId, open }) => accountId === id && open);
  if (!can({ role: staffRole }, "content:manage")) return login && "Still has a login in Strapi. Switch it off there";
  if (!login) return invited ? undefined : "No Strapi login until their next password change";
  if (login.superAdmin && staffRole !== "owner") return "Is a super admin in Strapi. Change that there";
  return login.email === email ? undefined : `In Strapi: ${login.email}`;
}

function OtherWaysIn({ strapi, members }: { strapi: StrapiAccess; members: StaffMember[] }): ReactNode {
  const ways = [
    ...strapi.logins
      .filter(({ accountId, open }) => open && !members.some(({ id }) => id === accountId))
      .map(({ email }) => `Login: ${email}`),
    ...strapi.tokens.map((name) => `API token: ${name}`),
  ];
  if (ways.length === 0) return null;
  return (
    <Stack as="section" layerStyle="card" p={{ base: "4", md: "5" }} mt="5" gap="2">
      <Heading size="md">Other Ways into Strapi</Heading>
      <p className="muted">
        These belong to nobody on the staff. Delete any that you do not know in Strapi's Settings, under Users or API
        Tokens.
      </p>
      <ul>
        {ways.map((way) => (
          <li key={way}>{way}</li>
        ))}
      </ul>
    </Stack>
  );
}

export default function AdminStaff(): ReactNode {
  const { staff, ownId, strapi } = useLoaderData<typeof loader>();
  const hasOneOwner = staff.items.filter(({ invited, staffRole }) => !invited && staffRole === "owner").length === 1;
  const columns: Record<string, (member: StaffMember) => ReactNode> = {
    Name: ({ id, fullName }) => (id === ownId ? <b>{`${fullName} (you)`}</b> : fullName),
    Email: (member) => (
      <div className="stack">
        {member.email}
        <span className="muted">{strapi && strapiNote(strapi, member)}</span>
      </div>
    ),
    Role: ({ staffRole, cities }) => (
      <div>
        <p>{ROLE_LABELS[staffRole]}</p>
        <p className="muted">{cities?.join(", ")}</p>
      </div>
    ),
    Status: ({ invited }) => <Badge tone={invited ? "warning" : "success"}>{invited ? "Invited" : "Active"}</Badge>,
    Actions: ({ id, invited, staffRole }) => (
      <div className="actions">
        {hasOneOwner && staffRole === "owner" && !invited ? (
          <span className="muted">{`The last ${staff.total > 1 ? "owner" : "one"} cannot be removed`}</span>
        ) : (
          <>
            {!invited && <DialogLink to={`${id}/role`}>Change Role</DialogLink>}
            <DialogLink to={`${id}/remove`}>Remove</DialogLink>
          </>
        )}
      </div>
    ),
  };
  return (
    <>
      <PageHeading title="Staff" lead="A role decides what someone can use. Only owners and editors get into Strapi.">
        <Button asChild>
          <DialogLink to="invite">Invite Colleague</DialogLink>
        </Button>
      </PageHeading>
      <DataTable list={staff} noun={["person", "people"]} emptyText="No staff found." columns={columns} />
      {strapi ? (
        <OtherWaysIn strapi={strapi} members={staff.items} />
      ) : (
        <Stack mt="5">
          <Notice tone="warning">Strapi is not answering, so we cannot show who has a way into it.</Notice>
        </Stack>
      )}
      <Outlet context={{ members: staff.items, ownId }} />
    </>
  );
}
