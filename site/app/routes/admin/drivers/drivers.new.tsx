import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { DriverDialog } from "~/routes/admin/drivers/drivers/driver-dialog.tsx";
import { submitDriver } from "~/routes/admin/drivers/drivers/submit-driver.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  return submitDriver(visit);
}

export default function NewDriver(): ReactNode {
  return <DriverDialog />;
}
