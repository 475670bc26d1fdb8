import { apiClient, OWNER } from "./api-client.ts";
import { freePort } from "./free-port.ts";
import { startPartProcess } from "./part-process.ts";

/** So that a load or fault run meets the code behind the limits. */
export const NO_LIMITS = {
  MAX_UPCOMING_BOOKINGS: "1000000",
  MAX_UPCOMING_BOOKINGS_NEW: "1000000",
  MAX_LOGINS_PER_MINUTE: "1000000",
  MAX_MESSAGES_PER_HOUR: "1000000",
};

/** What the `drivesaathi` command would give the service and the site. */
export async function partEnvironment(changes) {
  // Nothing listens there, so to these parts Strapi is down.
  const cmsUrl = `http://127.0.0.1:${await freePort()}`;
  return {
    SITE_URL: "http://localhost:3000",
    AUTH_SECRET: "a secret for tests that is long enough",
    COOKIE_SECRET: "a cookie secret for tests that is long enough",
    SITE_KEY: "a site key for tests that is long enough",
    CMS_URL: cmsUrl,
    CMS_LOCAL_URL: cmsUrl,
    CMS_TOKEN: "a token for tests that is long enough",
    CMS_SERVICE_TOKEN: "a token for tests that is long enough",
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...changes,
  };
}

/** The built service, by itself. */
export async function startServiceProcess(settings, launcher) {
  const env = await partEnvironment({ BOOKING_PORT: String(await freePort()), ...settings });
  const url = `http://127.0.0.1:${env.BOOKING_PORT}`;
  return { ...(await startPartProcess("booking-service", env, launcher)), env, url, api: apiClient(url) };
}
