import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { apiClient } from "../../support/api-client.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";

const METRICS_TOKEN = "a-token-for-the-scraper";

/** Among the children of this process, in which the service runs. */
function printerPid() {
  return Number(execFileSync("pgrep", ["-P", String(process.pid), "-f", "pdf-printer"], { encoding: "utf8" }));
}

test("a stuck printer holds up only PDFs, refuses a crowd, and is replaced when it dies", async () => {
  const { url, asha, book, byHand } = await startMoneyDesk({ env: { METRICS_TOKEN } });
  const id = await book();
  await ok(byHand(id, "payment", 100_00));
  const download = () => asha.get(`bookings/${id}/documents/1`);
  const first = Buffer.from(await ok(download()));
  const pid = printerPid();
  process.kill(pid, "SIGSTOP");
  let isKilled = false;
  onTestFinished(() => void (isKilled || process.kill(pid, "SIGKILL")));

  // One is in hand, and fifty may wait.
  const crowd = Array.from({ length: 52 }, download);
  expect(await Promise.race(crowd)).toMatchObject({ status: 503, body: { code: "unavailable" } });
  expect((await asha.get("bookings")).status).toBe(200);
  expect(await ok(apiClient(url, METRICS_TOKEN).get("/metrics"))).toMatch(/^\w+_requests_shed_total 1$/m);

  isKilled = process.kill(pid, "SIGKILL");

  const replies = await Promise.all(crowd);
  expect(replies.filter(({ status }) => status === 500)).toHaveLength(1);
  expect(replies.filter(({ status, body }) => status === 200 && first.equals(body))).toHaveLength(50);
});
