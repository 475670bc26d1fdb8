import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { requireStaff } from "~/server/login/guards.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "admin:enter");
  return redirect("/admin/dashboard");
}
