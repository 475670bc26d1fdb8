import { pathToFileURL } from "node:url";
import { defineConfig } from "vitest/config";
import { codePath } from "../cli/src/paths.ts";
import { findNginx } from "./support/nginx.ts";
import { findPostgres } from "./support/postgres.ts";
import { quickSettings } from "./support/quick-settings.ts";

Object.assign(process.env, quickSettings());

const engines = findPostgres() ? ["sqlite", "postgres"] : ["sqlite"];

if (!engines.includes("postgres")) {
  if (process.env.REQUIRE_POSTGRES) throw new Error("PostgreSQL is not installed, and REQUIRE_POSTGRES is set.");
  console.warn("PostgreSQL is not installed, so the tests run on SQLite only. Install it to run them on both.");
}

const canRunFaults = Boolean(findPostgres() && findNginx());
if (!canRunFaults) {
  if (process.env.REQUIRE_POSTGRES || process.env.FAULTS) throw new Error("The fault tests need PostgreSQL and nginx.");
  console.warn("The fault tests are left out, as they need PostgreSQL and nginx.");
}

/** The service starts a process to read an imported file or draw PDFs. From the build that takes a fifth of the time. */
const builtPrograms = {
  name: "built-programs",
  transform: (code, id) =>
    id.endsWith("/fork-program.ts")
      ? code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(codePath("booking-service/dist/main.js"))))
      : null,
};

export default defineConfig({
  plugins: [builtPrograms],
  root: import.meta.dirname,
  resolve: { alias: { "~": codePath("site/app") } },
  test: {
    // The rules are in India time, so anything that leans on the machine's zone shows up here.
    env: { TZ: "UTC" },
    // These only end a test that hangs. The seeded runs take over a minute on a slow, busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // One more than two cores, as a worker often waits for a database or a part that is starting.
    maxWorkers: 3,
    // Every test has its own service and data, so a worker loads the code once for all of its files.
    isolate: false,
    projects: [
      { extends: true, test: { name: "unit", include: ["unit/*.test.ts"] } },
      { extends: true, test: { name: "command", include: ["command/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "faults",
          include: canRunFaults ? ["faults/*.test.ts"] : [],
          globalSetup: canRunFaults ? ["support/postgres.ts"] : [],
          testTimeout: 1_200_000,
        },
      },
      ...engines.map((engine) => ({
        extends: true,
        test: {
          name: engine,
          include: ["service/*/*.test.ts"],
          globalSetup: engine === "postgres" ? ["support/postgres.ts"] : [],
        },
      })),
    ],
  },
});
