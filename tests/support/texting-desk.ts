import { onTestFinished } from "vitest";
import { textDutiesTomorrow } from "../../booking-service/src/dispatch/trips/text-duties-tomorrow.ts";
import { watchJobs } from "../../booking-service/src/dispatch/trips/watch-jobs.ts";
import { allotFlagged } from "../../booking-service/src/workers.ts";
import { apiClient, OWNER } from "./api-client.ts";
import { ok } from "./money-desk.ts";
import { startMsg91 } from "./msg91.ts";
import { ANY_DRIVER, DRIVER } from "./sample-driver.ts";
import { startDesk } from "./service.ts";
import { NO_LIMITS } from "./service-process.ts";
import { startWhatsApp } from "./whatsapp.ts";

export const [AMIT, BELA, CHAND] = ["+916000000011", "+916000000012", "+916000000013"];
export const CALLER = "+916000000002";

const API_PATHS = { job: "jobs", trip: "trips", follow: "followed-trips", driver: "driver-pages" };

/** The API's path for the private link in a text, or in an address. */
export function pathIn(text) {
  const [, page, token] = /http:\/\/localhost:3000\/(?:[a-z]{2}\/)?(\w+)\/(\S+)/.exec(text);
  return `${API_PATHS[page]}/${token}`;
}

/** The status of a reply, or the reason for its refusal. */
export async function outcome(sending) {
  const { status, body } = await sending;
  return body.reason?.code ?? status;
}

/** `startDesk` with stand-ins for the `channels`. Its drivers, Amit, Bela and Chand in Nashik, have agreed to texts. */
export async function startTextingDesk({ channels = ["whatsapp", "sms"], drivers = 2, env, smsLanguages } = {}) {
  const [whatsApp, sms] = [await startWhatsApp(), await startMsg91(smsLanguages)];
  onTestFinished(() => Promise.all([whatsApp.close(), sms.close()]));
  const service = await startDesk({
    env: {
      SAMPLE_DATA: "false",
      MAX_UPCOMING_BOOKINGS_NEW: NO_LIMITS.MAX_UPCOMING_BOOKINGS_NEW,
      ...(channels.includes("whatsapp") && whatsApp.settings),
      ...(channels.includes("sms") && sms.settings),
      ...env,
    },
  });
  const { desk, visitor, deps, show, sendWhatIsDue, setClock } = service;
  for (const [index, phone] of [AMIT, BELA, CHAND].slice(0, drivers).entries()) {
    const name = ["Amit", "Bela", "Chand"][index];
    await ok(desk.post("admin/drivers", { ...DRIVER, city: "Nashik", name, phone }));
    await ok(desk.put(`admin/drivers/${index + 1}/texts`, { wanted: true }));
  }

  const asSite = (path, body, headers) =>
    visitor.post(path, body, { "x-site-key": service.environment.SITE_KEY, ...headers });
  const read = new Set();
  // In turn, or one round would end while a text that another had taken was still on its way.
  let sending = Promise.resolve();
  /** What has come to a number, by either channel, since this was last asked. */
  async function newTexts(phone) {
    sending = sending.then(sendWhatIsDue);
    await sending;
    const texts = [...whatsApp.to(phone), ...sms.to(phone)].filter((text) => !read.has(text));
    for (const text of texts) read.add(text);
    return texts;
  }
  async function codeFor(phone) {
    await ok(visitor.post("login-codes", { phone }));
    return (await newTexts(phone)).findLast(({ template }) => template === "login_code").values[0];
  }
  async function runWorkers() {
    for (const worker of [watchJobs, allotFlagged, textDutiesTomorrow]) await worker(deps);
    await sendWhatIsDue();
  }

  return {
    ...service,
    whatsApp,
    sms,
    asSite,
    newTexts,
    codeFor,
    news: async (phone) => (await newTexts(phone)).map(({ template }) => template),
    async logInByCode(phone, more) {
      const login = { phone, code: await codeFor(phone), fullName: "Meera", wantsTexts: true, ...more };
      const { token, account } = await ok(visitor.post("phone-sessions", login));
      return { ...apiClient(service.url, token), account };
    },
    /** For a caller who has agreed to texts. Returns its id. */
    take: async (trip) => (await ok(desk.bookForCaller({ wantsTexts: true, ...trip }))).id,
    takeForAny: async (trip) => (await ok(desk.bookForCaller({ wantsTexts: true, ...ANY_DRIVER, ...trip }))).id,
    jobOf: async (id) => pathIn((await show(id)).jobUrl),
    pageOf: async (driverId) => pathIn((await ok(desk.get(`admin/drivers/${driverId}`))).homeUrl),
    attention: async () => (await ok(desk.get("admin/dashboard"))).attention,
    /** The subjects of the mails to the firm about a booking's driver. */
    alarms: async () =>
      (await service.mailTo(OWNER.email)).map(({ subject }) => subject).filter((each) => !/^New booking/.test(each)),
    hear: ({ body, signature }) =>
      asSite("whatsapp/webhook", { body: Buffer.from(body).toString("base64"), signature }),
    /** These two move the clock, and do what the background jobs would by then. */
    at(time) {
      setClock(`2030-${time}+05:30`);
      return runWorkers();
    },
    wait(seconds) {
      setClock(new Date(deps.now() + seconds * 1000).toISOString());
      return runWorkers();
    },
  };
}
