import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { codePath } from "../../cli/src/paths.ts";
import { apiClient, OWNER } from "./api-client.ts";
import { cmsClient } from "./cms-client.ts";
import { freePort } from "./free-port.ts";

export async function productEnvironment(dataDir, changes = {}) {
  return {
    DATA_DIR: dataDir,
    PORT: String(await freePort()),
    BOOKING_PORT: String(await freePort()),
    CMS_PORT: String(await freePort()),
    BACKUP_DAYS: "0",
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...changes,
  };
}

/** As `npm start` runs it in a clone, which takes a second to load the source. */
export const FROM_SOURCE = [process.execPath, codePath("cli/bin/drivesaathi.js")];
/** As the package runs it. */
const BUILT = [process.execPath, codePath("cli/dist/main.js")];

/** Runs the real command, away from any .env file or settings of the developer's own. */
export function runCommand(args, env, { cwd = env.DATA_DIR, command = BUILT } = {}) {
  const { PATH, HOME, PRODUCT_NODE_OPTIONS } = process.env;
  // From the source, it starts exactly as it does for an operator. A test's own options come last, and so win.
  const NODE_OPTIONS = [command === BUILT && PRODUCT_NODE_OPTIONS, env.NODE_OPTIONS].filter(Boolean).join(" ");
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { PATH, HOME, TZ: "UTC", ...env, NODE_OPTIONS },
    detached: true,
  });
  const run = { child, stdout: "", stderr: "", exitCode: once(child, "close").then(([code]) => code) };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      run[stream] += chunk;
    });
  }
  return run;
}

export async function startProduct(env, ...args) {
  return whenReady(runCommand(["start", ...args], env), env);
}

export async function whenReady(run, env) {
  await new Promise((resolve, reject) => {
    run.child.stdout.on("data", () => run.stdout.includes("is ready") && resolve());
    run.exitCode.then(() => reject(new Error(`The product did not start:\n${run.stdout}${run.stderr}`)));
  });
  const serviceUrl = `http://127.0.0.1:${env.BOOKING_PORT}`;
  const cmsUrl = `http://localhost:${env.CMS_PORT}`;
  const secrets = JSON.parse(readFileSync(join(env.DATA_DIR, "secrets.json"), "utf8"));
  return {
    run,
    env,
    siteUrl: `http://localhost:${env.PORT}`,
    serviceUrl,
    api: apiClient(serviceUrl),
    cmsUrl,
    cms: cmsClient(cmsUrl, secrets.CMS_TOKEN),
    /** Hands Strapi a task as the booking service does, and returns its answer. */
    async cmsTask(kind, details = {}) {
      const reply = await cmsClient(cmsUrl, secrets.CMS_SERVICE_TOKEN).send("POST", `/api/tasks/${kind}`, details);
      if (reply.status >= 300) throw new Error(JSON.stringify(reply.body));
      return reply.body;
    },
    /** What another site process needs to join this product. */
    siteEnvironment: () => ({
      ...secrets,
      SITE_URL: `http://localhost:${env.PORT}`,
      BOOKING_URL: serviceUrl,
      CMS_URL: cmsUrl,
      CMS_LOCAL_URL: cmsUrl,
    }),
    /** The process id of the part that runs from a folder. */
    pidOf(folder) {
      const rows = execFileSync("ps", ["-A", "-o", "ppid=,pid=,args="], { encoding: "utf8" }).split("\n");
      const row = rows.find((line) => Number.parseInt(line, 10) === run.child.pid && line.includes(codePath(folder)));
      return Number(row.trim().split(/\s+/)[1]);
    },
    /** As Ctrl-C does it: to the whole process group. */
    stop() {
      if (run.child.exitCode === null && run.child.signalCode === null) process.kill(-run.child.pid, "SIGINT");
      return run.exitCode;
    },
  };
}
