// The directions that imports may run, checked by dependency-cruiser. docs/architecture.md gives the reasons.
const SERVICE = "^booking-service/src";

function forbid(name, from, to) {
  return { name, severity: "error", from, to };
}

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("every-import-resolves", {}, { couldNotResolve: true, pathNot: "\\?|^virtual:|^vite/client" }),
    forbid(
      "parts-import-only-shared",
      { path: "^(shared|booking-service|site|cms|cli)/" },
      { path: "^(booking-service|site|cms|cli|tests)/", pathNot: "^$1/" },
    ),
    forbid("shared-does-no-io", { path: "^shared/" }, { dependencyTypes: ["core"] }),
    forbid(
      "only-main-builds-the-app",
      { path: SERVICE, pathNot: "src/(main|maintenance)\\.ts$" },
      { path: `${SERVICE}/(app|main|prepare)\\.ts$` },
    ),
    forbid("only-the-app-adds-routes", { path: SERVICE, pathNot: "/app\\.ts$" }, { path: `${SERVICE}/.*routes\\.ts$` }),
    forbid(
      "use-cases-know-no-http",
      { path: SERVICE, pathNot: "routes\\.ts$|/app\\.ts$|/http/" },
      { path: `${SERVICE}/http/|/fastify/` },
    ),
    forbid(
      "stores-call-no-use-cases",
      { path: `${SERVICE}/.*-store\\.ts$` },
      { path: SERVICE, pathNot: "-(store|row)\\.ts$|/database/|/(refusal|pick|version)\\.ts$" },
    ),
    forbid(
      "only-the-database-module-knows-the-engine",
      { path: SERVICE, pathNot: "/database/" },
      { path: "node_modules/(@types/)?(pg|better-sqlite3)/|/database/(sqlite|postgres)\\.ts$" },
    ),
    forbid(
      "only-app-server-calls-the-back-ends",
      { path: "^site/", pathNot: "^site/app/server/" },
      { path: "^site/app/server/.*/call\\.server\\.ts$" },
    ),
    forbid("nothing-imports-a-route", { path: "^site/app/(?!routes/)" }, { path: "^site/app/routes/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^[^/]+/(dist|\\.strapi|types)/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
