import { Box, Button } from "@chakra-ui/react";
import type { Application } from "@drivesaathi/shared/api/schemas/application";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import { APPLICATION_KEPT_DAYS } from "@drivesaathi/shared/domain/limits";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { Pictures } from "./pictures.tsx";

export const meta = privateMeta("Applications");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ applications: Page<Application> }> {
  await requireStaff(visit, "drivers:manage");
  const input = { page: requestedPage(visit.request) };
  return { applications: orThrow(await callService(visit, "listApplications", { input })) };
}

const COLUMNS: Record<string, (application: Application) => ReactNode> = {
  Applicant: ({ name, age, city, phone, createdAt }) => (
    <div>
      <b>{name}</b>
      <p>{`${age}, ${city}`}</p>
      <p className="unbroken">{phoneLink(phone)}</p>
      <p className="muted">{`Applied ${formatDate(createdAt)}`}</p>
    </div>
  ),
  Experience: ({ experienceYears, vehicleTypes, gearboxes, languages }) => (
    <div>
      <p>{experienceYears === 1 ? "1 year" : `${experienceYears} years`}</p>
      <p className="muted">{[...vehicleTypes, ...gearboxes].join(", ")}</p>
      <p className="muted">{languages.join(", ")}</p>
    </div>
  ),
  Licence: ({ licenceNumber, licenceExpiresOn }) => (
    <div>
      <p>{licenceNumber}</p>
      <p className="muted">{`Until ${formatDate(licenceExpiresOn)}`}</p>
    </div>
  ),
  Pictures: (application) => (
    <Box w="max-content">
      <Pictures application={application} height="4rem" />
    </Box>
  ),
  Actions: ({ id }) => (
    <div className="actions">
      <DialogLink to={`${id}/approve`}>Approve</DialogLink>
      <DialogLink to={`${id}/decline`}>Decline</DialogLink>
    </div>
  ),
};

export default function Applications(): ReactNode {
  const { applications } = useLoaderData<typeof loader>();
  const { firm, siteUrl } = useRootData();
  const whence = firm.takesApplications
    ? `Drivers apply at ${siteUrl}/drive-with-us.`
    : "New applications are switched off in Settings.";
  return (
    <>
      <PageHeading
        title="Applications"
        lead={`${whence} One that nobody answers is erased after ${APPLICATION_KEPT_DAYS} days.`}
      >
        <Button asChild variant="outline">
          <Link to="/admin/drivers">All Drivers</Link>
        </Button>
      </PageHeading>
      <DataTable
        list={applications}
        noun={["application", "applications"]}
        emptyText="No applications are waiting."
        columns={COLUMNS}
      />
      <Outlet />
    </>
  );
}
