import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { apiClient, OWNER } from "../../support/api-client.ts";
import { fillFirm, readFirmBack, STORY_STARTS_AT } from "../../support/firm-story.ts";
import { productClock } from "../../support/product-clock.ts";
import { emptyProduct, outcomeOf, startForTest } from "../../support/test-product.ts";

async function firmWithStory(env) {
  const clock = productClock(env.DATA_DIR, STORY_STARTS_AT);
  const product = await startForTest({ ...env, ...clock.settings });
  const { sessionToken } = await fillFirm(product, clock);
  return { product, clock, sessionToken, original: await readFirmBack(product) };
}

test("a backup taken while serving is checked, restores whole, and replaces data only when told to", async () => {
  const [env, target] = [await emptyProduct(), await emptyProduct()];
  const { product, clock, sessionToken, original } = await firmWithStory(env);
  const [file, broken] = ["firm.tar.gz", "broken.tar.gz"].map((name) => join(env.DATA_DIR, name));
  const refusal = (words) => ({ code: 1, output: expect.stringContaining(words) });

  expect(await outcomeOf(["backup", file], env)).toMatchObject({ code: 0 });
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(await outcomeOf(["backup", file], env)).toEqual(refusal("already exists"));
  expect(await outcomeOf(["restore", file], env)).toEqual(refusal("add --force"));
  expect(await outcomeOf(["restore", file, "--force"], env)).toEqual(refusal("stop"));
  await product.stop();

  const tampered = gunzipSync(readFileSync(file));
  tampered[tampered.lastIndexOf("AUTH_SECRET") + 20] ^= 1;
  for (const bytes of [readFileSync(file).subarray(0, 50_000), gzipSync(tampered), "not an archive"]) {
    writeFileSync(broken, bytes);
    expect(await outcomeOf(["restore", broken], target)).toEqual(refusal("is not a usable backup"));
  }
  expect(readdirSync(target.DATA_DIR)).toEqual([]);

  expect(await outcomeOf(["restore", file], target)).toMatchObject({ code: 0 });
  expect(await outcomeOf(["restore", file, "--force"], target)).toEqual({
    code: 0,
    output: expect.stringContaining("What was there before is in"),
  });
  const restored = await startForTest({ ...target, ...clock.settings });
  expect(await readFirmBack(restored)).toEqual(original);
  expect((await apiClient(restored.serviceUrl, sessionToken).get("me")).status).toBe(200);
}, 240_000);

test.runIf(inject("postgresServer"))(
  "a firm moves from SQLite to PostgreSQL whole, and carries on there",
  async () => {
    const { DATABASE_URL, ...env } = await emptyProduct();
    const { product, clock, sessionToken, original } = await firmWithStory(env);
    const move = () => outcomeOf(["move-to-postgres"], { ...env, DATABASE_URL });

    expect(await move()).toEqual({ code: 1, output: expect.stringContaining("stop it first") });
    await product.stop();
    expect(await move()).toEqual({ code: 0, output: expect.stringContaining("verified every one") });
    expect(await move()).toEqual({ code: 1, output: expect.stringContaining("already has tables") });
    expect(await outcomeOf(["start"], env)).toEqual({
      code: 1,
      output: expect.stringContaining("has moved to PostgreSQL"),
    });
    const newcomer = await outcomeOf(["start", "--only", "service"], await emptyProduct({ DATABASE_URL }, null));
    expect(newcomer).toEqual({ code: 1, output: expect.stringContaining("copy the other parts' secrets.json") });
    for (const name of ["bookings.sqlite", "cms/content.sqlite"]) rmSync(join(env.DATA_DIR, name));

    const moved = await startForTest({ ...env, ...clock.settings, DATABASE_URL });
    expect(await readFirmBack(moved)).toEqual(original);
    const asha = apiClient(moved.serviceUrl, sessionToken);
    expect([
      (await asha.book({ date: "2030-03-15" })).status,
      (await asha.book({ date: "2030-03-16" })).status,
    ]).toEqual([409, 201]);
    expect((await (await moved.api.logIn(OWNER)).get("admin/dashboard")).body.totalBookings).toBe(
      original.bookings.length + 1,
    );
    expect((await moved.cms.addPost({ title: "पुणे से गोवा" })).slug).toBe("पुणे-से-गोवा-2");
  },
  240_000,
);
