// The directions that imports may run, checked by dependency-cruiser. docs/architecture.md gives the reasons.
const SERVICE = "^booking-service/src";

/** Lowest first. Each imports only from those before it. */
const LAYERS = {
  "booking-service/src": [
    "platform",
    "firm",
    "messages",
    "people",
    "fleet",
    "bookings",
    "billing",
    "dispatch",
    "views",
    "demo",
  ],
  "site/app": ["server", "components", "routes"],
};

function layerRules([root, layers]) {
  return layers
    .slice(0, -1)
    .map((layer, index) =>
      forbid(
        `${layer}-imports-only-lower-layers`,
        { path: `^${root}/${layer}/` },
        { path: `^${root}/(${layers.slice(index + 1).join("|")})/` },
      ),
    );
}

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
    forbid("shared-does-no-io", { path: "^shared/src/" }, { dependencyTypes: ["core"], pathNot: "^(node:)?crypto$" }),
    ...Object.entries(LAYERS).flatMap(layerRules),
    forbid(
      "every-service-folder-is-a-layer",
      {},
      { path: `${SERVICE}/(?!(${LAYERS["booking-service/src"].join("|")})/).*/` },
    ),
    forbid("layers-do-not-import-the-app", { path: `${SERVICE}/.*/` }, { path: `${SERVICE}/[^/]+$` }),
    forbid("only-the-app-imports-handlers", { path: SERVICE, pathNot: "/app\\.ts$" }, { path: "/handlers\\.ts$" }),
    forbid(
      "use-cases-know-no-http",
      { path: `${SERVICE}/.*/`, pathNot: "/handlers\\.ts$|/http/" },
      { path: `${SERVICE}/platform/http/|/fastify/` },
    ),
    forbid(
      "stores-call-no-use-cases",
      { path: `${SERVICE}/.*-store\\.ts$` },
      { path: SERVICE, pathNot: "-(store|row)\\.ts$|/database/|/(actor|staff-cities|refusal|pick|version)\\.ts$" },
    ),
    forbid(
      "only-the-database-module-knows-the-engine",
      { path: SERVICE, pathNot: "/database/" },
      { path: "node_modules/(@types/)?(pg|better-sqlite3)/|/database/(sqlite|postgres)\\.ts$" },
    ),
    forbid(
      "only-the-cms-folder-calls-strapi",
      { path: "^site/", pathNot: "^site/app/server/cms/" },
      { path: "/cms/call\\.server\\.ts$" },
    ),
    forbid("nothing-imports-a-route", { path: "^site/app/(?!routes/)" }, { path: "^site/app/routes/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^[^/]+/(dist|\\.strapi|types)(/|$)" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
