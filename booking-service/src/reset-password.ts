// The program behind `drivesaathi reset-password [EMAIL]`. It works whether or not the product is running.
import { randomBytes } from "node:crypto";
import { reasonOf } from "@drivesaathi/shared/part-report";
import { parseSettings } from "@drivesaathi/shared/schemas/settings";
import { countCmsTasks } from "./cms-tasks/cms-task-store.ts";
import { connect } from "./prepare.ts";
import { serviceSettingsSchema } from "./settings.ts";
import { rescueOwner } from "./staff/rescue-owner.ts";

try {
  const deps = await connect(parseSettings(serviceSettingsSchema, process.env), Date.now);
  const password = randomBytes(15).toString("base64url");
  const email = await rescueOwner(deps, process.argv[2], password);
  console.log(`The new password is shown only this once.\n  Email        ${email}\n  Password     ${password}`);
  if ((await countCmsTasks(deps.db)) > 0) console.log("Strapi will take it as soon as the product is running.");
  await deps.db.destroy();
} catch (error) {
  console.error(reasonOf(error));
  process.exit(1);
}
