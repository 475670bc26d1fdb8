import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { monthOf, toMonthField, weekdayOf } from "@drivesaathi/shared/domain/india-time";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../support/product.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { siteCookie } from "../support/site-login.ts";

test("the demo lets each role into a living firm, uses no real setting, and leaves nothing behind", async () => {
  // It stands for the real instance, its database and its providers at once.
  let calls = 0;
  const real = createServer((socket) => {
    calls++;
    socket.destroy();
  }).listen(0, "127.0.0.1");
  await once(real, "listening");
  onTestFinished(() => real.close());
  const { port } = real.address();
  const home = scratchFolder();
  onTestFinished(home.remove);
  const there = `127.0.0.1:${port}`;
  writeFileSync(join(home.path, ".env"), `SMTP_URL=smtp://${there}\nBOOKING_URL=http://${there}\nCMS_PORT=${port}\n`);
  const run = runCommand(["demo"], {
    ...{ DATA_DIR: home.path, PORT: port, DATABASE_URL: `postgres://${there}/firm`, ADMIN_PASSWORD: "a real password" },
    ...{ MSG91_AUTH_KEY: "key", MSG91_BASE_URL: `http://${there}`, RAZORPAY_BASE_URL: `http://${there}` },
    ...{ RAZORPAY_KEY_ID: "id", RAZORPAY_KEY_SECRET: "secret", RAZORPAY_WEBHOOK_SECRET: "secret" },
  });
  function stop() {
    run.child.kill("SIGINT");
    return run.exitCode;
  }
  onTestFinished(stop);
  await Promise.race([run.exitCode, expect.poll(() => run.stdout, { timeout: 240_000 }).toContain("is ready")]);
  expect(run.stderr).toBe("");

  const printed = (label) => new RegExp(`^  ${label}  +(.*)`, "m").exec(run.stdout)[1].split(/,? +/);
  const [[siteUrl], [password], [mailFolder]] = ["Site", "Password", "Mail"].map(printed);
  const cookies = {};
  async function open(url, cookie = "") {
    const response = await fetch(new URL(url, siteUrl), { headers: { cookie } });
    const page = await response.text();
    expect([response.status, response.url.includes("login")], url).toEqual([200, false]);
    expect(page, url).toContain("Sample firm.");
    return page;
  }
  for (const role of ["Owner", "Dispatcher", "Accountant", "Editor", "Customer", "Company booker"]) {
    const [email, url] = printed(role);
    cookies[role] = await siteCookie(siteUrl, { email, password });
    await open(url, cookies[role]);
  }
  const { headers } = await fetch(printed("Driver").at(-1), { redirect: "manual" });
  await open(headers.get("location"), headers.getSetCookie()[0].split(";")[0]);
  await open("/");
  const inStrapi = await fetch(`${printed("Editor").at(-1)}/login`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email: printed("Editor")[0], password }),
  });
  expect(inStrapi.status).toBe(200);
  expect(cookies.Owner).toMatch(/^demo-\d+-session=/);

  const dashboard = await open("/admin/dashboard", cookies.Owner);
  const now = Number(/"now":(\d+)/.exec(dashboard)[1]);
  expect(weekdayOf(now)).toBe(3);
  for (const state of ["running", "late_start"]) expect(dashboard).toContain(`"progress":"${state}"`);
  const lastMonth = toMonthField(monthOf(toMonthField(now)).startsAt - 1);
  expect(await open("/admin/finance/month-end", cookies.Accountant)).toContain(`"lockedMonth":"${lastMonth}"`);
  expect(await open("/admin/companies/1/statement", cookies.Accountant)).toContain('"kind":"tds"');
  expect(readdirSync(mailFolder)).not.toEqual([]);

  expect(await stop()).toBe(0);
  expect(existsSync(dirname(mailFolder))).toBe(false);
  expect(readdirSync(home.path)).toEqual([".env"]);
  expect(calls).toBe(0);
});
