import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { buildWhatIsStale } from "./build/build.ts";
import { checkPorts } from "./check-ports.ts";
import { appliedMigrations } from "./data/applied-migrations.ts";
import { readyForThisRelease } from "./data/before-migrating.ts";
import { keepDailyBackups } from "./data/daily-backups.ts";
import { keepFilesPrivate, SECRETS_FILE } from "./data/layout.ts";
import { loadSettings, type ResolvedSettings } from "./load-settings.ts";
import { chooseParts, describeParts, type Mode, type Part } from "./parts.ts";
import { isInstalled } from "./paths.ts";
import { step } from "./progress.ts";
import { loadSecrets } from "./secrets.ts";
import { SupervisedPart } from "./supervised-part.ts";

function printAddresses({ SITE_URL, CMS_URL, BOOKING_URL, DATA_DIR }: ResolvedSettings, parts: Part[]): void {
  const addresses = {
    site: { Site: SITE_URL, "Staff admin": `${SITE_URL}/admin` },
    cms: { Strapi: `${CMS_URL}/admin` },
    service: { "Booking API": `${BOOKING_URL}/openapi.json` },
  };
  const lines = [
    ...parts.toReversed().flatMap(({ key }) => Object.entries(addresses[key])),
    ["Data", DATA_DIR] as const,
  ];
  console.log(`\n${lines.map(([label, value]) => `  ${label.padEnd(13)}${value}`).join("\n")}`);
  console.log("\nDriveSaathi is ready. Press Ctrl-C to stop.");
}

function printFirstAccount({ ADMIN_EMAIL, ADMIN_PASSWORD }: ResolvedSettings, password: string, parts: Part[]): void {
  console.log(
    `\nCreated the first account for ${parts.map((part) => part.admin).join(" and ")}.${ADMIN_PASSWORD ? "" : " Keep its password: it is shown only this once."}`,
  );
  console.log(`  Email        ${ADMIN_EMAIL}`);
  console.log(`  Password     ${ADMIN_PASSWORD ? "(as set in ADMIN_PASSWORD)" : password}`);
}

/** A part that joined with secrets of its own would turn away everyone whom the others had logged in. */
async function requireSharedSecrets(settings: ResolvedSettings): Promise<void> {
  const path = join(settings.DATA_DIR, SECRETS_FILE);
  const isJoining = settings.DATABASE_URL && !existsSync(path) && (await appliedMigrations(settings)).length > 0;
  // Looked for again, as a part that started beside this one may have written it meanwhile.
  if (isJoining && !existsSync(path))
    throw new SetupError(`This database is already in use; copy the other parts' ${SECRETS_FILE} to ${path}.`);
}

export async function start(mode: Mode, only?: string): Promise<void> {
  if (mode === "development" && isInstalled)
    throw new SetupError("Hot reload needs a clone of the repository; use drivesaathi start.");
  const settings = loadSettings();
  if (only) await requireSharedSecrets(settings);
  const firstPassword = settings.ADMIN_PASSWORD ?? randomBytes(15).toString("base64url");
  const parts = chooseParts(describeParts(mode, settings, loadSecrets(settings.DATA_DIR), firstPassword), only);
  await checkPorts(parts.map((part) => part.listener));
  if (mode === "production") await buildWhatIsStale({ folders: parts.map(({ folder }) => folder) });
  if (mode === "production") keepFilesPrivate();
  if (parts.some(({ key }) => key !== "site")) await readyForThisRelease(settings);

  const running = parts.map((part) => new SupervisedPart(part));
  const site = running.find(({ part }) => part.key === "site");
  let stopBackups: (() => Promise<unknown>) | undefined;
  async function stopAll(): Promise<void> {
    // The site goes first, as its last requests still need the others.
    for (const part of running) part.stayDown();
    await site?.stop();
    await Promise.all([...running.map((part) => part.stop()), stopBackups?.()]);
  }
  let interrupted = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      // Under npm one Ctrl-C arrives twice: from the terminal, and passed on.
      if (!interrupted) void stopAll().then(() => console.log("\nStopped."));
      interrupted = true;
    });
  }

  async function startAll(): Promise<void> {
    // The site goes last, or it would answer its first visitors with the others missing, and warn of each.
    await Promise.all(running.filter((part) => part !== site).map((part) => part.start()));
    if (!interrupted) await site?.start();
  }

  try {
    await step("Preparing the data and starting", startAll);
  } catch (error) {
    await stopAll();
    if (interrupted) return;
    throw error;
  } finally {
    // Even when the start failed: the account exists now, and a generated password is stored nowhere.
    const withNewAccount = running.filter((part) => part.createdFirstAccount).map(({ part }) => part);
    if (withNewAccount.length > 0) printFirstAccount(settings, firstPassword, withNewAccount);
  }
  if (interrupted) return;
  // With PostgreSQL only Strapi's machine has everything, as the uploads are there.
  const keeper = settings.DATABASE_URL ? "cms" : "service";
  if (mode === "production" && parts.some(({ key }) => key === keeper)) stopBackups = keepDailyBackups(settings);
  printAddresses(settings, parts);
}
