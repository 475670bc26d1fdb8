import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { routeNumber } from "~/server/route-id.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { DriverDialog } from "./admin.drivers/driver-dialog.tsx";
import { loadDriver } from "./admin.drivers/load-driver.server.ts";
import { submitDriver } from "./admin.drivers/submit-driver.server.ts";

export const loader = loadDriver;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  return submitDriver(visit, routeNumber(visit, "driverId"));
}

export default function EditDriver(): ReactNode {
  const { driver } = useLoaderData<typeof loader>();
  return <DriverDialog key={driver.id} driver={driver} />;
}
