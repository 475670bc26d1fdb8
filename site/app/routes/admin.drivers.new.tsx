import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { DriverDialog } from "./admin.drivers/driver-dialog.tsx";
import { submitDriver } from "./admin.drivers/submit-driver.server.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  return submitDriver(visit);
}

export default function NewDriver(): ReactNode {
  return <DriverDialog />;
}
