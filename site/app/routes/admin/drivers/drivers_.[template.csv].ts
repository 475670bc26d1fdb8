import type { LoaderFunctionArgs } from "@remix-run/node";
import { importTemplate } from "~/server/forms/submit-import.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "drivers:manage");
  return importTemplate("drivers");
}
