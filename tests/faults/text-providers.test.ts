import { expect, inject, onTestFinished, test } from "vitest";
import { OWNER } from "../support/api-client.ts";
import { ok } from "../support/money-desk.ts";
import { startMsg91 } from "../support/msg91.ts";
import { productClock } from "../support/product-clock.ts";
import { startServiceProcess } from "../support/service-process.ts";
import { emptyProduct } from "../support/test-product.ts";
import { startWhatsApp } from "../support/whatsapp.ts";
import { eventually, sized } from "./booking-load.ts";

test.each(["SQLite", "PostgreSQL"])(
  "on %s, dead and hung providers and a kill in mid-send hold up no booking, and nothing goes twice",
  async (engine) => {
    const [whatsApp, sms] = [await startWhatsApp(), await startMsg91()];
    onTestFinished(() => Promise.all([whatsApp.close(), sms.close()]));
    const postgres = engine === "PostgreSQL" ? inject("postgresServer") : null;
    const empty = await emptyProduct({ LOG_LEVEL: "silent", ...whatsApp.settings, ...sms.settings }, postgres);
    const clock = productClock(empty.DATA_DIR, "2030-03-01T09:00+05:30");
    const settings = { ...empty, ...clock.settings };
    let service = await startServiceProcess(settings);
    onTestFinished(() => service.stop());
    const desk = await service.api.logIn(OWNER);

    let day = 10;
    async function book() {
      const phone = `+9160000001${day}`;
      await ok(desk.bookForCaller({ date: `2030-03-${day++}`, phone, wantsTexts: true }));
      return phone;
    }
    const stateOf = async (phone) => {
      const [{ channel, status, lastError }] = (await ok(desk.get("admin/texts", { search: phone }))).items;
      return `${channel} ${status} ${lastError}`;
    };
    const copiesTo = (phone) => [whatsApp.to(phone).length, sms.to(phone).length];

    await Promise.all([whatsApp.close(), sms.close()]);
    const whileDead = await book();
    await eventually(() => stateOf(whileDead)).toMatch(/^sms waiting .*ECONNREFUSED/);
    await Promise.all([whatsApp.reopen(), sms.reopen()]);
    clock.set("2030-03-01T09:05+05:30");
    await eventually(() => stateOf(whileDead)).toBe("sms sent null");

    whatsApp.state = "hung";
    const whileKilled = await book();
    await eventually(() => copiesTo(whileKilled)).toEqual([1, 0]);
    await service.stop("SIGKILL");
    service = await startServiceProcess(settings);

    const whileHung = await book();
    await eventually(() => copiesTo(whileHung)).toEqual([1, 0]);
    const behindIt = await book();
    // That booking was answered while the call before it still hung.
    expect(await stateOf(whileHung)).toBe("whatsapp waiting null");
    // The short run waits for the timeout on one engine only.
    if (sized(!postgres, true)) await eventually(() => stateOf(behindIt)).toMatch(/^whatsapp waiting .*did not answer/);
    else await eventually(() => copiesTo(behindIt)).toEqual([1, 0]);

    const { body, signature } = whatsApp.status(whatsApp.to(whileHung)[0], "delivered");
    await ok(desk.post("whatsapp/webhook", { body: btoa(body), signature }, { "x-site-key": service.env.SITE_KEY }));
    whatsApp.state = "up";
    clock.set("2030-03-01T09:10+05:30");
    const afterwards = await book();
    const phones = [whileDead, whileKilled, whileHung, behindIt, afterwards];
    await eventually(() => Promise.all(phones.map(stateOf))).toEqual(
      ["sms sent", "sms sent", "whatsapp delivered", "sms sent", "whatsapp sent"].map((state) => `${state} null`),
    );
    expect(phones.map((phone) => copiesTo(phone).join())).toEqual(["0,1", "1,1", "1,0", "1,1", "1,0"]);
  },
);
