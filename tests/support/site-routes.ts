import { execFileSync } from "node:child_process";
import { codePath } from "../../cli/src/paths.ts";

/** Each loader and action of the production build, as the request that reaches it alone. */
export function siteRoutes(product) {
  const script = `
    const { routes } = await import(${JSON.stringify(codePath("site/dist/server/index.js"))});
    const pathOf = (route) => (route ? [...pathOf(routes[route.parentId]), route.path].filter(Boolean) : []);
    console.log(JSON.stringify(Object.values(routes).flatMap((route) =>
      Object.entries({ GET: route.module.loader, POST: route.module.action })
        .filter(([, handler]) => handler)
        .map(([method]) => ({ method, id: route.id, path: "/" + pathOf(route).join("/") })))));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], { env: product.siteEnvironment() }),
  );
}
