import { parseSettings } from "@drivesaathi/shared/runtime/settings";
import { inject, onTestFinished } from "vitest";
import { createApp } from "../../booking-service/src/app.ts";
import { queueDueReminders } from "../../booking-service/src/dispatch/queue-due-reminders.ts";
import { serviceSettingsSchema } from "../../booking-service/src/platform/settings.ts";
import { prepare } from "../../booking-service/src/prepare.ts";
import { SENDERS } from "../../booking-service/src/workers.ts";
import { apiClient, OWNER } from "./api-client.ts";
import { asWritten } from "./mail-files.ts";
import { createPostgresDatabase, dropPostgresDatabase } from "./postgres.ts";
import { copyOfPrepared } from "./prepared-data.ts";
import { scratchFolder } from "./scratch-folder.ts";
import { partEnvironment } from "./service-process.ts";
import { startSmtpServer } from "./smtp-server.ts";

/** Settings for a service with an empty database, on the engine of the current Vitest project. */
export async function freshEnvironment(changes = {}) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const postgres = inject("postgresServer");
  const DATABASE_URL = postgres ? await createPostgresDatabase(postgres) : "";
  if (postgres) onTestFinished(() => dropPostgresDatabase(DATABASE_URL));
  return partEnvironment({ DATA_DIR: folder.path, DATABASE_URL, ...changes });
}

async function serve(now, environment, whenDone = onTestFinished) {
  let time = Date.parse(now);
  const { deps } = await prepare(parseSettings(serviceSettingsSchema, environment), () => time);
  const app = await createApp(deps);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  whenDone(async () => {
    await app.close();
    await deps.db.destroy();
  });
  const visitor = apiClient(url);
  return {
    url,
    environment,
    deps,
    db: deps.db,
    visitor,
    register: visitor.register,
    staff: () => visitor.logIn(OWNER),
    async sendWhatIsDue() {
      for (const send of SENDERS) await send(deps);
    },
    setClock: (instant) => {
      time = Date.parse(instant);
    },
  };
}

const nobody = async () => [];
const customerAndStaff = (service) => Promise.all([service.register("asha"), service.staff()]);

/**
 * The real service on a loopback port, with a clock that stands still until it is set.
 * `people` are the clients of whoever `enter` logs in.
 */
export async function startService({ now = "2030-03-01T09:00:00+05:30", env = {}, enter = nobody } = {}) {
  const copy = await copyOfPrepared([enter.name, now], env, async (changes, whenDone) =>
    enter(await serve(now, await partEnvironment(changes), whenDone)),
  );
  const service = await serve(now, await (copy ? partEnvironment(copy.settings) : freshEnvironment(env)));
  const people = copy?.logins.map(({ token, account }) => ({ ...apiClient(service.url, token), account }));
  return { ...service, people: people ?? (await enter(service)) };
}

/**
 * With a customer, a member of staff and a mail server. `mailTo` first does what the background jobs would by now.
 * Several mails travel at once, so it gives them as they were written, and `smtp.to` as they came.
 */
export async function startDesk({ env, ...options } = {}) {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const service = await startService({ ...options, env: { SMTP_URL: smtp.url, ...env }, enter: customerAndStaff });
  async function mailTo(email) {
    await queueDueReminders(service.deps);
    await service.sendWhatIsDue();
    return asWritten(smtp.to(email));
  }
  const [asha, desk] = service.people;
  const setRules = async (rules) => desk.put("admin/firm", { ...(await desk.get("firm")).body, ...rules });
  const show = async (id) => (await desk.get(`admin/bookings/${id}`)).body;
  return { ...service, smtp, mailTo, asha, desk, setRules, show };
}
