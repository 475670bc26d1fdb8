import { parseSettings } from "@drivesaathi/shared/schemas/settings";
import { inject, onTestFinished } from "vitest";
import { createApp } from "../../booking-service/src/app.ts";
import { prepare } from "../../booking-service/src/prepare.ts";
import { serviceSettingsSchema } from "../../booking-service/src/settings.ts";
import { apiClient, OWNER } from "./api-client.ts";
import { createPostgresDatabase } from "./postgres.ts";
import { scratchFolder } from "./scratch-folder.ts";

/** Settings for a service with an empty database, on the engine of the current Vitest project. */
export async function freshEnvironment(changes = {}) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const postgres = inject("postgresServer");
  return {
    DATA_DIR: folder.path,
    DATABASE_URL: postgres ? await createPostgresDatabase(postgres) : "",
    SITE_URL: "http://localhost:3000",
    AUTH_SECRET: "a secret for tests that is long enough",
    SITE_KEY: "a site key for tests that is long enough",
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...changes,
  };
}

/** The real service on a loopback port, with a clock that stands still until it is set. */
export async function startService({ now = "2030-03-01T09:00:00+05:30", env = {} } = {}) {
  const environment = await freshEnvironment(env);
  let time = Date.parse(now);
  const { deps } = await prepare(parseSettings(serviceSettingsSchema, environment), () => time);
  const app = await createApp(deps);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(async () => {
    await app.close();
    await deps.db.destroy();
  });
  const visitor = apiClient(url);
  return {
    url,
    environment,
    deps,
    db: deps.db,
    visitor,
    register: visitor.register,
    staff: () => visitor.logIn(OWNER),
    setClock: (instant) => {
      time = Date.parse(instant);
    },
  };
}
