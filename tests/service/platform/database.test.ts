import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import pg from "pg";
import { expect, inject, onTestFinished, test } from "vitest";
import { createPostgresDatabase } from "../../support/postgres.ts";
import { startService } from "../../support/service.ts";

const postgres = inject("postgresServer");

test.skipIf(postgres)("when one of several transactions fills the disk, each is told the truth", async () => {
  const { db } = await startService();
  await sql`create table samples (name text, content blob)`.execute(db);
  const [{ pageCount }] = (await sql`pragma page_count`.execute(db)).rows;
  await sql`pragma max_page_count = ${sql.lit(pageCount + 20)}`.execute(db);
  const save = (name, bytes) =>
    db
      .transaction()
      .execute((tx) => sql`insert into samples values (${name}, zeroblob(${bytes}))`.execute(tx))
      .then(
        () => name,
        () => undefined,
      );

  const acknowledged = (await Promise.all([save("first", 1), save("large", 1e7), save("third", 1)])).filter(Boolean);

  expect((await sql`select name from samples`.execute(db)).rows.map(({ name }) => name)).toEqual(acknowledged);
  expect(acknowledged).toContain("third");
});

test.skipIf(postgres)("a transaction that carries on after SQLite has given it up saves nothing", async () => {
  const { db } = await startService();
  await sql`create table samples (name text primary key)`.execute(db);

  const outcome = db.transaction().execute(async (tx) => {
    await sql`insert or rollback into samples values ('twice'), ('twice')`.execute(tx).catch(() => {});
    await sql`insert into samples values ('afterwards')`.execute(tx);
  });

  await expect(outcome).rejects.toThrow();
  expect((await sql`select name from samples`.execute(db)).rows).toEqual([]);
});

test.runIf(postgres)("a query that waits too long is an outage, and leaves nothing half done", async () => {
  const { environment, register } = await startService({ env: { QUERY_TIMEOUT_SECONDS: "1", LOG_LEVEL: "silent" } });
  const asha = await register("asha");
  const other = new pg.Client(environment.DATABASE_URL);
  await other.connect();
  onTestFinished(() => other.end());

  await other.query("begin; lock table outbox");
  expect((await asha.book()).status).toBe(503);
  await other.query("rollback");

  expect((await asha.book()).status).toBe(201);
});

test.runIf(postgres)("a connection that has gone silent is given up", async () => {
  const address = new URL(await createPostgresDatabase(postgres));
  const [port, toServer] = [Number(address.port), []];
  const relay = createServer((socket) => {
    const onward = connect(port, "127.0.0.1").on("error", () => {});
    toServer.push(onward);
    socket
      .on("error", () => {})
      .on("close", () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  address.port = relay.address().port;
  const { visitor } = await startService({
    env: { DATABASE_URL: address.href, QUERY_TIMEOUT_SECONDS: "1", LOG_LEVEL: "silent" },
  });

  for (const onward of toServer) onward.unpipe();

  expect((await visitor.get("firm")).status).toBe(503);
  await expect.poll(async () => (await visitor.get("firm")).status, { timeout: 60_000 }).toBe(200);
});
