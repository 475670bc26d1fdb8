import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from "@drivesaathi/shared/limits";
import { SESSION_DAYS } from "@drivesaathi/shared/schemas/account";
import { type BetterAuthOptions, betterAuth, type Auth as Library } from "better-auth";
import { bearer } from "better-auth/plugins/bearer";
import type { Database } from "../database/open-database.ts";
import type { ServiceSettings } from "../settings.ts";

export type Auth = Library<BetterAuthOptions>;

/** better-auth checks passwords and keeps sessions. Only our use cases call it; its own routes are not served. */
export function createAuth({ db, engine }: Database, settings: ServiceSettings): Auth {
  return betterAuth<BetterAuthOptions>({
    database: { db, type: engine, transaction: true },
    baseURL: settings.SITE_URL,
    secret: settings.AUTH_SECRET,
    emailAndPassword: { enabled: true, minPasswordLength: MIN_PASSWORD_LENGTH, maxPasswordLength: MAX_LENGTH.password },
    user: { modelName: "accounts" },
    account: { modelName: "credentials" },
    verification: { modelName: "verifications" },
    session: { modelName: "sessions", expiresIn: SESSION_DAYS * 24 * 60 * 60, disableSessionRefresh: true },
    // With signed tokens, a copy of the database is not enough to act as someone.
    plugins: [bearer({ requireSignature: true })],
    logger: { level: "error" },
    telemetry: { enabled: false },
  });
}
