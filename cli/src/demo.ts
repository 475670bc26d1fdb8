import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { DAY_MS, formatDayAndTime, indiaInstant, toDateField, weekdayOf } from "@drivesaathi/shared/domain/india-time";
import { settingsSchema } from "@drivesaathi/shared/runtime/settings";
import { buildWhatIsStale } from "./build/build.ts";
import { sparePort } from "./check-ports.ts";
import { keepFilesPrivate } from "./data/layout.ts";
import { loadSettings, type ResolvedSettings } from "./load-settings.ts";
import { describeParts, type Part } from "./parts.ts";
import { codePath } from "./paths.ts";
import { step } from "./progress.ts";
import { loadSecrets } from "./secrets.ts";
import { SupervisedPart } from "./supervised-part.ts";

const WEDNESDAY = 3;
/** By then last month has been closed, and this one has something to show. */
const EARLIEST_DATE = 10;

const QUERIES = [
  { name: "Sample Visitor", email: "visitor@example.com", message: "Do you have drivers for a wedding in Mysuru?" },
  { name: "Sample Office", email: "office@example.com", message: "We would like a monthly account for three cars." },
];

interface WaysIn {
  logins: Record<string, string>;
  driverUrl: string;
}

/** Always ahead of the real time, or a browser would drop Strapi's cookies as expired. */
function busyMorning(): number {
  let at = indiaInstant(toDateField(Date.now() + DAY_MS), "11:20");
  while (weekdayOf(at) !== WEDNESDAY || Number(toDateField(at).slice(-2)) < EARLIEST_DATE) at += DAY_MS;
  return at;
}

async function settingsIn(folder: string): Promise<ResolvedSettings> {
  const ports = new Set<string>();
  while (ports.size < 3) ports.add(String(await sparePort()));
  const [PORT = "", BOOKING_PORT = "", CMS_PORT = ""] = ports;
  // A .env is looked for in the current folder, and this one has none.
  const before = process.cwd();
  process.chdir(folder);
  const settings = loadSettings({
    ...{ DATA_DIR: folder, PORT, BOOKING_PORT, CMS_PORT, ADMIN_EMAIL: "owner@example.com" },
    // A browser keeps cookies by host and not by port, and a real instance is at localhost.
    SITE_URL: `http://127.0.0.1:${PORT}`,
    CMS_URL: `http://127.0.0.1:${CMS_PORT}`,
  });
  process.chdir(before);
  return settings;
}

/** Every process that starts from here on inherits it. */
function setEnvironment(folder: string, startsAt: number): void {
  const CLOCK_FILE = join(folder, "clock");
  writeFileSync(CLOCK_FILE, String(startsAt - Date.now()));
  Object.assign(process.env, {
    CLOCK_FILE,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --import=${pathToFileURL(codePath("cli/bin/shifted-clock.js"))}`,
    DRIVESAATHI_DEMO: "true",
    // Where Strapi looks for a .env of its own.
    ENV_PATH: join(folder, ".env"),
  });
}

async function fillFirm({ env }: Part, signal: AbortSignal): Promise<WaysIn> {
  const script = codePath("booking-service/dist/fill-demo.js");
  const options = { env: { ...process.env, ...env, LOG_LEVEL: "silent" }, signal };
  return JSON.parse((await promisify(execFile)(process.execPath, [script], options)).stdout);
}

async function sendQueries(cmsUrl: string, token: string): Promise<void> {
  for (const data of QUERIES) {
    const { status } = await fetch(`${cmsUrl}/api/contact-queries`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify({ data }),
    });
    if (status >= 300) throw new Error(`Strapi answered a sample query with ${status}`);
  }
}

function printWaysIn(settings: ResolvedSettings, { logins, driverUrl }: WaysIn, password: string, at: number): void {
  const { SITE_URL, CMS_URL, ADMIN_EMAIL, DATA_DIR } = settings;
  const lines = [
    ["Site", "", SITE_URL],
    ["Owner", ADMIN_EMAIL, `${SITE_URL}/admin`],
    ["Dispatcher", logins.dispatcher, `${SITE_URL}/admin`],
    ["Accountant", logins.accountant, `${SITE_URL}/admin`],
    ["Editor", logins.editor, `${SITE_URL}/admin and Strapi, ${CMS_URL}/admin`],
    ["Customer", logins.customer, `${SITE_URL}/bookings`],
    ["Company booker", logins.booker, `${SITE_URL}/company`],
    ["Driver", "(needs no login)", driverUrl],
  ];
  console.log(`\n${lines.map(([who, email = "", url]) => `  ${who?.padEnd(16)}${email.padEnd(24)}${url}`).join("\n")}`);
  console.log(`\n  Password        ${password}`);
  console.log(`  Clock           Runs on from ${formatDayAndTime(at)}, India time`);
  console.log(`  Mail            ${join(DATA_DIR, "mail")}`);
  console.log("\nThe sample firm is ready. Press Ctrl-C to stop, and to delete it.");
}

/** Runs a sample firm from a folder of its own, with none of the operator's settings. */
export async function demo(): Promise<void> {
  for (const name of Object.keys(settingsSchema.shape)) delete process.env[name];
  await buildWhatIsStale();
  keepFilesPrivate();
  const folder = mkdtempSync(join(tmpdir(), "drivesaathi-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

  const settings = await settingsIn(folder);
  const secrets = loadSecrets(folder);
  const password = `sample-${randomBytes(4).toString("hex")}`;
  const startsAt = busyMorning();
  setEnvironment(folder, startsAt);
  const parts = describeParts("production", settings, secrets, password);
  const running = parts.map((part) => new SupervisedPart(part));
  const stopping = new AbortController();

  async function startPart(key: Part["key"]): Promise<void> {
    stopping.signal.throwIfAborted();
    await Promise.all(running.filter(({ part }) => part.key === key).map((part) => part.start()));
  }

  async function stopAll(): Promise<void> {
    stopping.abort();
    for (const part of running) part.stayDown();
    for (const part of running.toReversed()) await part.stop();
  }
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (!stopping.signal.aborted) void stopAll().then(() => console.log("\nStopped. The sample firm is gone."));
    });
  }

  try {
    const waysIn = await step("Making a sample firm and starting", async () => {
      const [filled] = await Promise.all([fillFirm(parts[0], stopping.signal), startPart("cms")]);
      // The service comes after, as its workers go by the present time.
      await startPart("service");
      await startPart("site");
      await sendQueries(settings.CMS_LOCAL_URL, secrets.CMS_TOKEN);
      return filled;
    });
    printWaysIn(settings, waysIn, password, startsAt);
  } catch (error) {
    if (stopping.signal.aborted) return;
    await stopAll();
    throw error;
  }
}
