import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { enqueue } from "../../booking-service/src/messages/outbox-store.ts";
import { openDatabase } from "../../booking-service/src/platform/database/open-database.ts";
import { OWNER } from "../support/api-client.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS, startServiceProcess } from "../support/service-process.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { startWhatsApp } from "../support/whatsapp.ts";
import { onEachEngine } from "./on-each-engine.ts";
import { figure, record } from "./report.ts";

const [BACKLOG, SERVER_MS, ROUNDS, ROUND_MS] = [2000, 200, 5, 3000];
const [LEAST_PER_SECOND, LONGEST_WAIT_S] = [20, 2];

/** Written straight to the outbox, so that all of it is waiting at once. */
async function fillOutbox(settings) {
  const { db } = await openDatabase(settings);
  const text = await db.selectFrom("outbox").selectAll().where("lane", "=", "text").executeTakeFirstOrThrow();
  const { kind, topic, channel, lane, subject, body, usefulUntil } = text;
  for (let number = 0; number < BACKLOG; number++) {
    const mail = { kind: "reminder", recipient: `${number}@example.com`, subject, body: "A sample. ".repeat(80) };
    await enqueue(db, [mail], Date.now());
    const recipient = `+9160001${String(number).padStart(5, "0")}`;
    await enqueue(db, [{ kind, topic, channel, lane, subject, body, usefulUntil, recipient }], Date.now());
  }
  await db.destroy();
}

async function secondsUntil(ask, hasCome) {
  const startedAt = performance.now();
  const { status, body } = await ask();
  if (status >= 300) throw new Error(body.detail);
  while (!hasCome()) await sleep(5);
  return (performance.now() - startedAt) / 1000;
}

async function measure(engine, api, smtp, whatsApp) {
  const [resets, codes] = [[], []];
  const [startedAt, before] = [performance.now(), smtp.received.length];
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(ROUND_MS + round * 100);
    const [email, phone] = ["asha@example.com", `+91600000001${round}`];
    const had = smtp.to(email).length;
    const [reset, code] = await Promise.all([
      secondsUntil(
        () => api.post("password-resets", { email }),
        () => smtp.to(email).length > had,
      ),
      secondsUntil(
        () => api.post("login-codes", { phone }),
        () => whatsApp.to(phone).length > 0,
      ),
    ]);
    resets.push(reset);
    codes.push(code + SERVER_MS / 1000);
  }
  if (Math.max(smtp.received.length, whatsApp.sent.length) >= BACKLOG) throw new Error("The backlog ran out");

  const rate = ((smtp.received.length - before) * 1000) / (performance.now() - startedAt);
  record(`Mail, ${engine}`, figure(rate, "/s"), "", "", `≥ ${LEAST_PER_SECOND}/s`, rate >= LEAST_PER_SECOND);
  for (const [what, waits] of Object.entries({ "A reset link": resets, "A login code": codes })) {
    const longest = Math.max(...waits);
    const work = `${what} behind 2,000, ${engine}`;
    record(work, figure(longest, " s"), "", "", `≤ ${LONGEST_WAIT_S} s`, longest <= LONGEST_WAIT_S);
  }
}

export function benchMail() {
  return onEachEngine(async (engine, DATABASE_URL = "") => {
    const [folder, smtp, whatsApp] = [scratchFolder(), await startSmtpServer(), await startWhatsApp()];
    const settings = { DATA_DIR: folder.path, DATABASE_URL, SMTP_URL: smtp.url, ...whatsApp.settings, ...NO_LIMITS };
    let service = await startServiceProcess(settings);
    try {
      await service.api.register("asha");
      const date = toDateField(Date.now() + 7 * DAY_MS);
      await (await service.api.logIn(OWNER)).bookForCaller({ date, wantsTexts: true });
      while (smtp.to("asha@example.com").length === 0) await sleep(50);
      await service.stop("SIGTERM");

      await fillOutbox(settings);
      smtp.delayMs = SERVER_MS;
      whatsApp.beforeAnswering = () => sleep(SERVER_MS);
      service = await startServiceProcess(settings);
      await measure(engine, service.api, smtp, whatsApp);
    } finally {
      await service.stop("SIGTERM");
      await Promise.all([smtp.close(), whatsApp.close()]);
      folder.remove();
    }
  });
}
