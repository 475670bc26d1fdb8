import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DriverDialog } from "~/routes/admin/drivers/drivers/driver-dialog.tsx";
import { loadDriver } from "~/routes/admin/drivers/drivers/load-driver.server.ts";
import { submitDriver } from "~/routes/admin/drivers/drivers/submit-driver.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const loader = loadDriver;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  return submitDriver(visit, { driverId: routeNumber(visit, "driverId") });
}

export default function EditDriver(): ReactNode {
  const { driver } = useLoaderData<typeof loader>();
  return <DriverDialog key={driver.id} driver={driver} />;
}
