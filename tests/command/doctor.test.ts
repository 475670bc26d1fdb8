import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../support/free-port.ts";
import { startMsg91 } from "../support/msg91.ts";
import { startRazorpay } from "../support/razorpay.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { emptyProduct, outcomeOf, startForTest } from "../support/test-product.ts";
import { startWhatsApp } from "../support/whatsapp.ts";

test("doctor passes a sound set-up and says what to do about each fault, and the templates can be registered", async () => {
  const [smtp, razorpay] = [await startSmtpServer(), await startRazorpay()];
  const [whatsApp, sms] = [await startWhatsApp(), await startMsg91()];
  onTestFinished(() => Promise.all([smtp, razorpay, whatsApp, sms].map((each) => each.close())));
  const env = await emptyProduct({
    SMTP_URL: smtp.url,
    ...razorpay.settings,
    ...whatsApp.settings,
    ...sms.settings,
    SITE_URL: "https://firm.example",
    TRUST_PROXY: "true",
  });
  await (await startForTest(env, "--only", "service")).stop();

  const [sound, templates] = await Promise.all([outcomeOf(["doctor"], env), outcomeOf(["templates"], env)]);
  expect(sound.output).toMatch(
    /ok +Database.*ok +Mail.*ok +WhatsApp.*ok +SMS.*Razorpay takes the keys.*real document numbers/s,
  );
  expect(sound.code, sound.output).toBe(0);
  expect(templates.output).toMatch(/https:..firm.example.webhooks.whatsapp\n.*firm.example.webhooks.msg91.\w{40}\n/s);
  for (const provider of [whatsApp, sms]) {
    provider.templates.clear();
    provider.register(templates.output);
    // In English and Hindi.
    expect([provider.templates.size, provider.sent]).toEqual([2 * 23, []]);
  }

  const path = join(env.DATA_DIR, "bookings.sqlite");
  writeFileSync(path, readFileSync(path).fill(7, 20_000, 60_000));
  const faults = {
    TRUST_PROXY: "",
    SMTP_URL: `smtp://firm:hunter2@127.0.0.1:${await freePort()}`,
    RAZORPAY_KEY_SECRET: "hunter2",
    WHATSAPP_TOKEN: "hunter2",
    MSG91_AUTH_KEY: "hunter2",
  };
  const { code, output } = await outcomeOf(["doctor"], { ...env, ...faults });
  expect(output.match(/(?<=PROBLEM +)\w+/g)).toEqual(["Address", "Database", "Mail", "WhatsApp", "SMS", "Payments"]);
  expect(output).toMatch(/Set TRUST_PROXY.*drivesaathi restore.*Check SMTP_URL.*Check RAZORPAY_KEY_ID/s);
  expect([code, output.includes("hunter2")]).toEqual([1, false]);
});

test.each([[["backup"]], [["restore", "a", "--overwrite"]], [["doctor", "now"]]])(
  "%j is answered with its usage",
  async (args) => {
    expect(await outcomeOf(args, await emptyProduct())).toEqual({
      code: 1,
      output: expect.stringMatching(`^Usage: drivesaathi ${args[0]}`),
    });
  },
);
