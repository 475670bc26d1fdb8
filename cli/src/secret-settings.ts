/** The settings that hold a password or a key. */
const SECRET_SETTINGS = [
  "DATABASE_URL",
  "ADMIN_PASSWORD",
  "SMTP_URL",
  "RAZORPAY_KEY_ID",
  "RAZORPAY_KEY_SECRET",
  "RAZORPAY_WEBHOOK_SECRET",
  "WHATSAPP_TOKEN",
  "WHATSAPP_APP_SECRET",
  "WHATSAPP_VERIFY_TOKEN",
  "MSG91_AUTH_KEY",
  "METRICS_TOKEN",
];

/** From here on no child process inherits them, so it has only those that it is given. */
export function dropSecretsFromEnvironment(): void {
  for (const name of SECRET_SETTINGS) delete process.env[name];
}

/** An empty setting counts as unset, and also hides the one in a .env file. */
export const NO_SECRETS = Object.fromEntries(SECRET_SETTINGS.map((name) => [name, ""]));
