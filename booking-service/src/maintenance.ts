import { randomBytes } from "node:crypto";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { parseSettings } from "@drivesaathi/shared/runtime/settings";
import { tryKeys } from "./billing/razorpay/client.ts";
import { readFirm } from "./firm/firm-store.ts";
import { openPool } from "./messages/mail/smtp.ts";
import { describeTemplates } from "./messages/texts/describe-templates.ts";
import { trySmsKey } from "./messages/texts/msg91.ts";
import { tryWhatsAppKeys } from "./messages/texts/whatsapp.ts";
import { rescueOwner } from "./people/staff/rescue-owner.ts";
import { countCmsTasks } from "./platform/cms/cms-task-store.ts";
import type { ServiceSettings } from "./platform/settings.ts";
import { serviceSettingsSchema } from "./platform/settings.ts";
import { connect } from "./prepare.ts";

// What the `drivesaathi` command needs the service's code for. Each prints its answer, or fails with its reason.

const TASKS: Record<string, (settings: ServiceSettings, argument: string | undefined) => Promise<unknown>> = {
  async "reset-password"(settings, named) {
    const deps = await connect(settings, Date.now);
    const password = randomBytes(15).toString("base64url");
    const email = await rescueOwner(deps, named, password);
    console.log(`The new password is shown only this once.\n  Email        ${email}\n  Password     ${password}`);
    if ((await countCmsTasks(deps.db)) > 0) console.log("Strapi will take it as soon as the product is running.");
    await deps.db.destroy();
  },
  async templates(settings) {
    const { db } = await connect(settings, Date.now);
    console.log(describeTemplates(settings, await readFirm(db)));
    await db.destroy();
  },
  "try-mail": ({ SMTP_URL = "" }) => openPool(SMTP_URL, 1).verify(),
  "try-whatsapp": tryWhatsAppKeys,
  "try-sms": trySmsKey,
  "try-gateway": tryKeys,
};

try {
  const [name = "", argument] = process.argv.slice(2);
  await TASKS[name]?.(parseSettings(serviceSettingsSchema, process.env), argument);
} catch (error) {
  console.error(reasonOf(error));
  process.exit(1);
}
