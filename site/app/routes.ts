import { flatRoutes } from "@remix-run/fs-routes";
import { layout, type RouteConfig, type RouteConfigEntry, route } from "@remix-run/route-config";

/** A folder only groups. Within it, a file's name is its address. */
async function routesIn(...folders: string[]): Promise<RouteConfigEntry[]> {
  return (await Promise.all(folders.map((folder) => flatRoutes({ rootDirectory: `routes/${folder}` })))).flat();
}

const ADMIN_SUBJECTS = ["bookings", "drivers", "people", "companies", "finance", "content", "firm"];

export default [
  layout("routes/site-layout.tsx", await routesIn("public", "customer")),
  route("admin", "routes/admin/layout.tsx", await routesIn(...ADMIN_SUBJECTS.map((subject) => `admin/${subject}`))),
  route("admin/login", "routes/admin/login/login.tsx"),
  route("admin/logout", "routes/admin/login/logout.ts"),
  ...(await routesIn("driver", "system")),
] satisfies RouteConfig;
