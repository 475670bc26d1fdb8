import { type ActionFunctionArgs, redirect } from "@remix-run/node";
import { logOutTo } from "~/server/login/log-out.server.ts";

export function loader(): Response {
  return redirect("/admin/login");
}

export function action(visit: ActionFunctionArgs): Promise<Response> {
  return logOutTo(visit, "/admin/login");
}
