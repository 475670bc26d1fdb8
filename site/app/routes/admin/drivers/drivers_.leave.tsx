import { Button } from "@chakra-ui/react";
import type { DeskLeaveRequest } from "@drivesaathi/shared/api/schemas/driver-page";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { RowButton } from "~/components/forms/row-button.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { afterDriverChange } from "~/server/bookings/after-driver-change.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requestedPage, withQuery } from "~/server/http/read-query.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Leave Requests");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ requests: Page<DeskLeaveRequest> }> {
  await requireStaff(visit, "drivers:manage");
  const input = { page: requestedPage(visit.request) };
  return { requests: orThrow(await callService(visit, "listLeaveRequests", { input })) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  const { id, intent } = await readForm(visit.request);
  const to = withQuery("/admin/drivers/leave", visit.request);
  const failed = "Nothing was changed.";
  if (intent === "approve")
    return finishForm(await callService(visit, "approveLeave", { id: safeId(id) }), {
      next: (flagged) => afterDriverChange(visit, "Leave Approved", flagged, to),
      failed,
    });
  return finishForm(await callService(visit, "refuseLeave", { id: safeId(id) }), {
    next: { to, toast: success("Leave Refused", "The driver's page says so. You can still approve it.") },
    failed,
  });
}

const COLUMNS: Record<string, (request: DeskLeaveRequest) => ReactNode> = {
  Driver: ({ driverName, city }) => (
    <div>
      <b>{driverName}</b>
      <p className="muted">{city}</p>
    </div>
  ),
  Days: (request) => (
    <div>
      <p>{describeSlot(parseSlot(request))}</p>
      <p className="muted">{request.reason}</p>
    </div>
  ),
  Bookings: ({ bookings }) => (bookings > 0 ? <Badge tone="warning">{`${bookings} in that time`}</Badge> : "None"),
  Status: ({ refused }) => <Badge tone={refused ? "outline" : undefined}>{refused ? "Refused" : "Waiting"}</Badge>,
  Actions: ({ id, refused }) => (
    <div className="actions">
      <RowButton id={id} intent="approve">
        Approve
      </RowButton>
      {!refused && (
        <RowButton id={id} intent="refuse">
          Refuse
        </RowButton>
      )}
    </div>
  ),
};

export default function LeaveRequests(): ReactNode {
  const { requests } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading
        title="Leave Requests"
        lead="Approved leave becomes the driver's Time Off, where you can remove it. Bookings in it go to another driver, or are flagged for you."
      >
        <Button asChild variant="outline">
          <Link to="/admin/drivers">All Drivers</Link>
        </Button>
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
      <DataTable
        list={requests}
        noun={["request", "requests"]}
        emptyText="No leave is waiting for an answer."
        columns={COLUMNS}
      />
    </>
  );
}
