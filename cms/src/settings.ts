import { join } from "node:path";
import { env } from "@strapi/utils";

// The `drivesaathi` command checks these and fills them in. `strapi build` reads the configuration without them.
const text = (name: string, fallback = ""): string => env(name) || fallback;

export const settings = {
  host: text("CMS_HOST", "127.0.0.1"),
  port: Number(text("CMS_PORT", "1337")),
  behindTls: text("CMS_URL").startsWith("https:"),
  dataDir: join(text("DATA_DIR", "../data"), "cms"),
  databaseUrl: text("DATABASE_URL"),
  logLevel: text("LOG_LEVEL", "warn"),
  siteUrl: text("SITE_URL", "http://localhost:3000"),
  siteLocalUrl: text("SITE_LOCAL_URL"),
  siteKey: text("SITE_KEY"),
  siteToken: text("CMS_TOKEN"),
  serviceToken: text("CMS_SERVICE_TOKEN"),
  firstEditor: { email: text("ADMIN_EMAIL"), password: text("ADMIN_PASSWORD") },
  sampleData: text("SAMPLE_DATA") === "true",
  maxMessagesPerHour: Number(text("MAX_MESSAGES_PER_HOUR")),
  appKey: text("CMS_APP_KEY"),
  jwtSecret: text("CMS_JWT_SECRET"),
  tokenSalt: text("CMS_TOKEN_SALT"),
  encryptionKey: text("CMS_ENCRYPTION_KEY"),
};
