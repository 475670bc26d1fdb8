import { Box, Button, Grid, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { costOf, shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { StatusBadge } from "~/components/bookings/booking-labels.tsx";
import { isNumberProved, loginName } from "~/components/customers/login-name.ts";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { factsStyles } from "~/components/general/facts.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { customerPath, loadCustomer, submitPreference } from "~/server/customers/customer-page.server.ts";
import { submitBlocking } from "~/server/customers/submit-blocking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { submitConsent } from "~/server/texts/submit-consent.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { buttonLook } from "~/theme/recipes.ts";
import { AccessPanel, DetailsPanel, DriversPanel, DuesPanel, TextsPanel } from "./panels.tsx";

export const meta = privateMeta("Customer");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ customer: CustomerProfile; trips: Page<DeskBooking> }> {
  const { customer } = await loadCustomer(visit);
  const input = { customerRecordId: customer.id, page: requestedPage(visit.request), pageSize: 10 };
  return { customer, trips: orThrow(await callService(visit, "listBookings", { input })) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "customers:manage");
  const typed = await readForm(visit.request);
  if (typed.intent?.endsWith("-texts")) {
    const id = routeNumber(visit, "customerId");
    return submitConsent(
      typed,
      (input) => callService(visit, "setCustomerConsent", { id, input }),
      customerPath(visit),
    );
  }
  return typed.intent === "none" ? submitPreference(visit, typed) : submitBlocking(visit, typed, customerPath(visit));
}

const panelStyles: SystemStyleObject = {
  ...factsStyles,
  gap: "4",
  gridTemplateColumns: { lg: "1fr 1fr" },
  mb: "6",
  "& .buttons": { display: "flex", flexWrap: "wrap", gap: "2", mt: "3" },
  "& :is(button, .buttons a)": { ...buttonLook("outline", "sm"), whiteSpace: "nowrap" },
};

const COLUMNS: Record<string, (booking: DeskBooking) => ReactNode> = {
  When: ({ startsAt }) => <span className="unbroken">{formatAdminDateTime(startsAt)}</span>,
  Trip: ({ pickupLocation, dropoffLocation }) => (
    <div>
      <p>{pickupLocation}</p>
      <p className="muted">{dropoffLocation && `to ${dropoffLocation}`}</p>
    </div>
  ),
  Driver: ({ driverName }) => driverName,
  Price: (booking) => <span className="unbroken">{formatRupees(costOf(booking))}</span>,
  Status: ({ status, companyId, seriesId }) => (
    <div className="stack">
      <StatusBadge status={status} />
      {companyId && <p className="muted">On credit</p>}
      {seriesId && (
        <Link className="link" to={`/admin/series/${seriesId}`}>
          In a series
        </Link>
      )}
    </div>
  ),
  Actions: ({ id }) => (
    <div className="actions">
      <DialogLink to={`/admin/bookings/${id}`} aria-label={`Details of ${shortId(id)}`}>
        Details
      </DialogLink>
    </div>
  ),
};

export default function CustomerPage(): ReactNode {
  const { customer, trips } = useLoaderData<typeof loader>();
  const { id, name, blocked, login } = customer;
  const { texting } = useRootData().firm;
  return (
    <>
      <PageHeading title={name}>
        <Button asChild variant="outline">
          <DialogLink to="edit">Edit</DialogLink>
        </Button>
        {!blocked && (
          <Button asChild>
            <Link to={`/admin/bookings/new?customer=${id}`}>New Booking</Link>
          </Button>
        )}
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
      {blocked && (
        <Box mb="4">
          <Notice tone="danger">
            This number is blocked, so nobody can book with it.
            {login &&
              !isNumberProved(customer) &&
              ` If its real owner is not ${loginName(login)}, choose Unblock Number Only, which takes that login off it, and correct the name.`}
          </Notice>
        </Box>
      )}
      <Grid css={panelStyles}>
        <DetailsPanel customer={customer} />
        <DriversPanel customer={customer} />
        <DuesPanel customer={customer} />
        <AccessPanel customer={customer} />
        {texting && <TextsPanel customer={customer} />}
      </Grid>
      <Heading size="md" mb="2">
        Trips
      </Heading>
      <DataTable list={trips} noun={["trip", "trips"]} emptyText="No trips yet." columns={COLUMNS} />
      <Outlet />
    </>
  );
}
