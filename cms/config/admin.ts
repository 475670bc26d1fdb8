import { previewUrl } from "../src/preview-url.ts";
import { settings } from "../src/settings.ts";

const DAY_SECONDS = 24 * 60 * 60;

export default {
  autoOpen: false,
  auth: {
    secret: settings.jwtSecret,
    sessions: { maxRefreshTokenLifespan: 30 * DAY_SECONDS, maxSessionLifespan: DAY_SECONDS },
  },
  apiToken: { salt: settings.tokenSalt },
  transfer: { token: { salt: settings.tokenSalt } },
  secrets: { encryptionKey: settings.encryptionKey },
  preview: { enabled: true, config: { allowedOrigins: [settings.siteUrl], handler: previewUrl } },
  // Each of these calls Strapi's own servers.
  ai: { enabled: false },
  flags: { nps: false, promoteEE: false },
};
