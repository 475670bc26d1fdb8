import { randomBytes } from "node:crypto";
import { buildWhatIsStale } from "./build/build.ts";
import { checkPorts } from "./check-ports.ts";
import { loadSettings, localUrl, type ResolvedSettings } from "./load-settings.ts";
import { describeParts, type Mode, type Part } from "./parts.ts";
import { step } from "./progress.ts";
import { loadSecrets } from "./secrets.ts";
import { SupervisedPart } from "./supervised-part.ts";

function printAddresses({ SITE_URL, CMS_URL, BOOKING_HOST, BOOKING_PORT, DATA_DIR }: ResolvedSettings): void {
  console.log(`
  Site         ${SITE_URL}
  Staff admin  ${SITE_URL}/admin
  Strapi       ${CMS_URL}/admin
  Booking API  ${localUrl(BOOKING_HOST, BOOKING_PORT)}/openapi.json
  Data         ${DATA_DIR}

DriveSaathi is ready. Press Ctrl-C to stop.`);
}

function printFirstAccount({ ADMIN_EMAIL, ADMIN_PASSWORD }: ResolvedSettings, password: string, parts: Part[]): void {
  console.log(
    `\nCreated the first account for ${parts.map((part) => part.admin).join(" and ")}.${ADMIN_PASSWORD ? "" : " Keep its password: it is shown only this once."}`,
  );
  console.log(`  Email        ${ADMIN_EMAIL}`);
  console.log(`  Password     ${ADMIN_PASSWORD ? "(as set in ADMIN_PASSWORD)" : password}`);
}

export async function start(mode: Mode): Promise<void> {
  const settings = loadSettings();
  const firstPassword = settings.ADMIN_PASSWORD ?? randomBytes(15).toString("base64url");
  const parts = describeParts(mode, settings, loadSecrets(settings.DATA_DIR), firstPassword);
  await checkPorts(parts.map((part) => part.listener));
  if (mode === "production") await buildWhatIsStale();

  const running = parts.map((part) => new SupervisedPart(part));
  const stopAll = (): Promise<unknown> => Promise.all(running.map((part) => part.stop()));
  let interrupted = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      // Under npm one Ctrl-C arrives twice: from the terminal, and passed on.
      if (!interrupted) void stopAll().then(() => console.log("\nStopped."));
      interrupted = true;
    });
  }

  try {
    await step("Preparing the data and starting", () => Promise.all(running.map((part) => part.start())));
  } catch (error) {
    await stopAll();
    if (interrupted) return;
    throw error;
  } finally {
    // Even when the start failed: the account exists now, and a generated password is stored nowhere.
    const withNewAccount = running.filter((part) => part.createdFirstAccount).map(({ part }) => part);
    if (withNewAccount.length > 0) printFirstAccount(settings, firstPassword, withNewAccount);
  }
  printAddresses(settings);
}
