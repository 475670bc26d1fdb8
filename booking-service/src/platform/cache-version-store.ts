import { setTimeout as sleep } from "node:timers/promises";
import { CACHE_VERSION_LEASE_MS, type CacheVersions } from "@drivesaathi/shared/api/schemas/cache-version";
import { prepared } from "./database/prepared.ts";
import type { Db } from "./database/tables.ts";

const selectVersions = prepared((db) => db.selectFrom("cacheVersions").select(["catalogue", "content"]));

export async function readCacheVersions(db: Db, since: number | undefined): Promise<CacheVersions> {
  const [versions] = await selectVersions(db, {});
  if (!versions) throw new Error("The cache versions have no row");
  if (since === undefined || since >= versions.content) return { ...versions, withdrawn: [] };
  const rows = await db.selectFrom("withdrawals").select("postId").where("cacheVersion", ">", since).execute();
  return { ...versions, withdrawn: rows.map(({ postId }) => postId) };
}

/** When it resolves, no site process is still trusting the version before. */
export async function raiseCacheVersion(
  db: Db,
  name: "catalogue" | "content",
  withdrawn: string[] = [],
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const { content } = await tx
      .updateTable("cacheVersions")
      .set((eb) => ({ [name]: eb(name, "+", 1) }))
      .returning("content")
      .executeTakeFirstOrThrow();
    for (const postId of new Set(withdrawn))
      await tx.insertInto("withdrawals").values({ cacheVersion: content, postId }).execute();
  });
  await sleep(CACHE_VERSION_LEASE_MS);
}
