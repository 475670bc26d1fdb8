import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, inject, onTestFinished, test } from "vitest";
import { OWNER } from "../support/api-client.ts";
import { freePort } from "../support/free-port.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { NO_LIMITS, startServiceProcess } from "../support/service-process.ts";
import { emptyProduct, outcomeOf, startForTest } from "../support/test-product.ts";
import { expectNothingLost, SEED, sized, startLoad, storedTrips, throughApi } from "./booking-load.ts";

const KILLS = sized(4, 100);

test.each(["SQLite", "PostgreSQL"])(
  `${KILLS} SIGKILLs of the service on %s lose and double nothing`,
  async (engine) => {
    const settings = await emptyProduct(
      { ...NO_LIMITS, SMTP_URL: `smtp://127.0.0.1:${await freePort()}` },
      engine === "PostgreSQL" ? inject("postgresServer") : null,
    );
    const { int } = seededRandom(SEED);
    let service = await startServiceProcess(settings);
    onTestFinished(() => service.stop());
    const load = startLoad(throughApi(await service.api.register("asha")));

    for (let kill = 0; kill < KILLS; kill++) {
      await load.makesProgress(1);
      await sleep(int(0, 200));
      await service.stop("SIGKILL");
      service = await startServiceProcess(settings);
    }
    await expectNothingLost(`${KILLS} kills on ${engine}`, load, await service.api.logIn(OWNER));
    expect(Object.keys(load.failures)).toEqual(["no answer"]);
  },
);

test("a backup taken under load restores into an empty folder, with all that was acknowledged before it", async () => {
  const [env, target] = [await emptyProduct(NO_LIMITS, null), await emptyProduct({}, null)];
  const product = await startForTest(env);
  const load = startLoad(throughApi(await product.api.register("asha")));
  const file = join(env.DATA_DIR, "firm.tar.gz");

  await load.makesProgress(sized(50, 2000));
  const before = [...load.acknowledged];
  expect(await outcomeOf(["backup", file], env)).toMatchObject({ code: 0 });
  const during = load.acknowledged.length - before.length;
  const desk = await product.api.logIn(OWNER);
  await expectNothingLost(`Backup, with ${during} booked meanwhile`, load, desk);
  expect([during > 0, load.failures]).toEqual([true, {}]);

  expect(await outcomeOf(["restore", file], target)).toMatchObject({ code: 0 });
  const restored = await startForTest(target);
  const restoredDesk = await restored.api.logIn(OWNER);
  const copied = new Set(await storedTrips(restoredDesk));
  expect(before.filter((key) => !copied.has(key))).toEqual([]);

  const lines = async (client) => (await client.get("admin/bookings.csv")).body.split("\r\n").slice(1);
  const copy = await lines(restoredDesk);
  expect(copy).toEqual((await lines(desk)).slice(-copy.length));
  const posts = async ({ cms }) => (await cms.send("GET", "/api/blog-posts?populate=*")).body;
  expect(await posts(restored)).toEqual(await posts(product));
});
