import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { MIGRATION_NAMES, refuseNewerData } from "@drivesaathi/shared/runtime/migrations";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { appliedMigrations } from "./data/applied-migrations.ts";
import { listDailyBackups } from "./data/daily-backups.ts";
import { SQLITE_FILES } from "./data/layout.ts";
import { withPostgres } from "./data/postgres.ts";
import { damageIn } from "./data/sqlite.ts";
import type { ResolvedSettings } from "./load-settings.ts";
import { loadSettings } from "./load-settings.ts";
import { runMaintenance } from "./maintenance.ts";
import { isNodeSupported } from "./node-support.ts";

interface Finding {
  /** A note is for the operator to weigh. Only a problem fails the command. */
  level: "ok" | "note" | "PROBLEM";
  says: string;
}
type Check = (settings: ResolvedSettings) => Finding | Promise<Finding>;

const ok = (says: string): Finding => ({ level: "ok", says });
const note = (says: string): Finding => ({ level: "note", says });
const problem = (says: string): Finding => ({ level: "PROBLEM", says });
const failed =
  (what: string, advice: string) =>
  (error: unknown): Finding =>
    problem(`${what} (${reasonOf(error)}). ${advice}`);

const LITTLE_SPACE_BYTES = 500e6;

const checkNode: Check = () =>
  isNodeSupported(Number.parseInt(process.versions.node, 10), toDateField(Date.now()))
    ? ok(`Node ${process.versions.node} is still supported.`)
    : note(
        `Node ${process.versions.node} no longer gets security fixes. Move to a version that nodejs.org marks as LTS.`,
      );

const checkAddress: Check = ({ SITE_URL, TRUST_PROXY, HOST }) => {
  const { protocol, hostname } = new URL(SITE_URL);
  if (hostname === "localhost")
    return note(`Links lead to ${SITE_URL}. Before going live, set SITE_URL to your public address.`);
  if (protocol !== "https:")
    return note("SITE_URL is not https, so passwords travel in the clear. See docs/deploy.md.");
  if (!TRUST_PROXY)
    return problem("Behind your proxy, all visitors share one address and its login limit. Set TRUST_PROXY=true.");
  if (["0.0.0.0", "::"].includes(HOST))
    return note("Anyone who reaches PORT directly can name their own address. Let only the proxy reach it.");
  return ok(`The site is at ${SITE_URL}, behind a proxy.`);
};

const checkDisk: Check = ({ DATA_DIR }) => {
  let folder = DATA_DIR;
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    return problem(`This user cannot write to ${folder}. Change its owner, or set DATA_DIR.`);
  }
  const { bavail, bsize } = statfsSync(folder);
  const dataBytes = SQLITE_FILES.reduce(
    (sum, name) => sum + (statSync(join(DATA_DIR, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
  const free = `${((bavail * bsize) / 1e9).toFixed(1)} GB is free for ${DATA_DIR}.`;
  return bavail * bsize < LITTLE_SPACE_BYTES + 2 * dataBytes
    ? problem(`Only ${free} Make room, or backups and then bookings will fail.`)
    : ok(free);
};

const checkDatabase: Check = async (settings) => {
  const { DATABASE_URL, DATA_DIR } = settings;
  for (const name of DATABASE_URL ? [] : SQLITE_FILES.filter((each) => existsSync(join(DATA_DIR, each)))) {
    const damage = damageIn(join(DATA_DIR, name));
    if (damage) return problem(`${name} is damaged (${damage}). Stop the product, and use drivesaathi restore.`);
  }
  const applied = await appliedMigrations(settings);
  refuseNewerData(applied);
  if (applied.length === 0) return note("There is no data yet. The first start creates it.");
  if (applied.length < MIGRATION_NAMES.length) return note("The next start will back the data up, and upgrade it.");
  if (!DATABASE_URL) return ok("Both SQLite files pass their integrity checks.");
  const unsound = await withPostgres(DATABASE_URL, (client) =>
    client.query<{ name: string }>(
      "select indexrelid::regclass::text as name from pg_index where not indisvalid union select conname from pg_constraint where not convalidated",
    ),
  );
  return unsound.rows[0]
    ? problem(`PostgreSQL marks ${unsound.rows[0].name} as not valid. Rebuild it.`)
    : ok("PostgreSQL answers, and its indexes and constraints are valid.");
};

const checkBackups: Check = (settings) => {
  if (settings.BACKUP_DAYS === 0) return note("Daily backups are off. Set BACKUP_DAYS, unless you take your own.");
  const newest = listDailyBackups(settings).at(-1);
  if (newest && statSync(newest).mtimeMs > Date.now() - 2 * DAY_MS)
    return ok(`The newest is ${newest}. Keep copies on another machine.`);
  return note(
    `${settings.BACKUP_DIR} has none from the last two days. One is taken each day that the product runs; if it has, look at its log.`,
  );
};

const checkMail: Check = (settings) =>
  settings.SMTP_URL
    ? runMaintenance(settings, "try-mail").then(
        () => ok("The mail server answers, and takes the login."),
        failed("The mail server cannot be used", "Check SMTP_URL. A password is sent only over TLS; see docs/mail.md."),
      )
    : note("No mail is sent, only written to files. Set SMTP_URL.");

const checkGateway: Check = async (settings) => {
  if (!settings.RAZORPAY_KEY_ID) return note("Customers cannot pay online. To let them, see docs/payments.md.");
  const works = settings.RAZORPAY_KEY_ID.startsWith("rzp_test")
    ? note(
        "Razorpay takes the keys, but they are for test mode. No money moves, yet each payment enters the books and uses up real document numbers, so test with a DATA_DIR and database that you will throw away.",
      )
    : ok("Razorpay takes the keys. Only a real event can prove the webhook's secret.");
  return runMaintenance(settings, "try-gateway").then(
    () => works,
    failed("Razorpay cannot be used", "Check RAZORPAY_KEY_ID and RAZORPAY_KEY_SECRET."),
  );
};

const WHATSAPP_KEYS = ["WHATSAPP_TOKEN", "WHATSAPP_PHONE_ID", "WHATSAPP_APP_SECRET", "WHATSAPP_VERIFY_TOKEN"] as const;

const checkWhatsApp: Check = (settings) => {
  const missing = WHATSAPP_KEYS.filter((name) => !settings[name]);
  if (missing.length === WHATSAPP_KEYS.length)
    return note("Nothing is sent by WhatsApp. To set it up, see docs/texts.md.");
  if (missing.length > 0) return problem(`WhatsApp stays off until you also set ${missing.join(" and ")}.`);
  return runMaintenance(settings, "try-whatsapp").then(
    () => ok("Meta takes the token for this number. Only a real message can prove the templates and the app's secret."),
    failed("WhatsApp cannot be used", "Check WHATSAPP_TOKEN and WHATSAPP_PHONE_ID."),
  );
};

const checkSms: Check = (settings) =>
  settings.MSG91_AUTH_KEY
    ? runMaintenance(settings, "try-sms").then(
        () => ok("MSG91 takes the key, and every template has an id. Only a real message can prove those."),
        failed("SMS cannot be used", "See docs/texts.md."),
      )
    : note("Nothing is sent by SMS. To set it up, see docs/texts.md.");

const CHECKS = {
  Node: checkNode,
  Address: checkAddress,
  Disk: checkDisk,
  Database: checkDatabase,
  Backups: checkBackups,
  Mail: checkMail,
  WhatsApp: checkWhatsApp,
  SMS: checkSms,
  Payments: checkGateway,
};

function print(subject: string, { level, says }: Finding): void {
  console.log(`${level.padEnd(9)}${subject.padEnd(10)}${says}`);
  if (level === "PROBLEM") process.exitCode = 1;
}

export async function doctor(): Promise<void> {
  let settings: ResolvedSettings;
  try {
    settings = loadSettings();
  } catch (error) {
    return print("Settings", problem(reasonOf(error)));
  }
  print("Settings", ok("Every setting is usable."));
  for (const [subject, check] of Object.entries(CHECKS)) {
    print(subject, await (async () => check(settings))().catch((error: unknown) => problem(reasonOf(error))));
  }
}
