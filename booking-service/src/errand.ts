import { randomBytes } from "node:crypto";
import { reasonOf } from "@drivesaathi/shared/part-report";
import { parseSettings } from "@drivesaathi/shared/schemas/settings";
import { countCmsTasks } from "./cms-tasks/cms-task-store";
import { smtpTransport } from "./mail/smtp.ts";
import { tryKeys } from "./payments/razorpay";
import { connect } from "./prepare";
import type { ServiceSettings } from "./settings";
import { serviceSettingsSchema } from "./settings";
import { rescueOwner } from "./staff/rescue-owner";

// What the `drivesaathi` command needs the service's code for. Each prints its answer, or fails with its reason.

const ERRANDS: Record<string, (settings: ServiceSettings, argument: string | undefined) => Promise<unknown>> = {
  async "reset-password"(settings, named) {
    const deps = await connect(settings, Date.now);
    const password = randomBytes(15).toString("base64url");
    const email = await rescueOwner(deps, named, password);
    console.log(`The new password is shown only this once.\n  Email        ${email}\n  Password     ${password}`);
    if ((await countCmsTasks(deps.db)) > 0) console.log("Strapi will take it as soon as the product is running.");
    await deps.db.destroy();
  },
  "try-mail": ({ SMTP_URL = "" }) => smtpTransport(SMTP_URL).verify(),
  "try-gateway": tryKeys,
};

try {
  const [name = "", argument] = process.argv.slice(2);
  await ERRANDS[name]?.(parseSettings(serviceSettingsSchema, process.env), argument);
} catch (error) {
  console.error(reasonOf(error));
  process.exit(1);
}
