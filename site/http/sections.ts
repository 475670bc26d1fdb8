import type { ServerBuild } from "@remix-run/node";

// Remix ranks and compiles every route it has, several times for each request. With 200 that was a quarter of a page's cost.

/** The first segment of a path, or under /admin the first two. */
export function sectionOf(path: string): string {
  return /^\/(admin\/)?[^/?]*/.exec(path.toLowerCase())?.[0].replace(/\/$/, "") ?? "";
}

function pathOf(build: ServerBuild, id: string | undefined): string {
  const route = id === undefined ? undefined : build.routes[id];
  return route ? pathOf(build, route.parentId) + (route.path ? `/${route.path}` : "") : "";
}

/** For each section, a build with only the routes that can match in it. A path in none has that of "". */
export function splitIntoSections(build: ServerBuild): Map<string, ServerBuild> {
  const sections = new Map(Object.keys(build.routes).map((id) => [id, sectionOf(pathOf(build, id).replace("/*", ""))]));
  function buildOf(section: string): ServerBuild {
    const only = <Route>(routes: Record<string, Route>): Record<string, Route> =>
      Object.fromEntries(Object.entries(routes).filter(([id]) => `${section}/`.startsWith(`${sections.get(id)}/`)));
    return { ...build, routes: only(build.routes), assets: { ...build.assets, routes: only(build.assets.routes) } };
  }
  return new Map([...new Set(sections.values())].map((section) => [section, buildOf(section)]));
}
