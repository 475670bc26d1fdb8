import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DriverDialog } from "~/routes/admin/drivers/drivers/driver-dialog.tsx";
import { submitDriver } from "~/routes/admin/drivers/drivers/submit-driver.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { loadApplication } from "./drivers_.applications/load-application.server.ts";

export const loader = loadApplication;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  return submitDriver(visit, { applicationId: routeNumber(visit, "applicationId") });
}

export default function ApproveApplication(): ReactNode {
  const { application } = useLoaderData<typeof loader>();
  return <DriverDialog key={application.id} application={application} />;
}
