// What the overlap guarantee costs as holds pile up: npx tsx tests/bench/overlap.ts
import { sql } from "kysely";
import { openDatabase } from "../../booking-service/src/platform/database/open-database.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { onEachEngine } from "./on-each-engine.ts";

const DRIVERS = 100;
const BATCH = 1000;

/** One statement inside the database, so that neither a round trip nor a commit is in the figure. */
function addHolds(db, from, to) {
  return sql
    .raw(`with recursive n(i) as (select cast(${from} as bigint) union all select i + 1 from n where i < ${to - 1})
      insert into holds (driver_id, starts_at, ends_at) select i % ${DRIVERS} + 1, i * 100, i * 100 + 5000 from n`)
    .execute(db);
}

async function measure(engine, DATABASE_URL) {
  const folder = scratchFolder();
  const { db } = await openDatabase({ DATABASE_URL, DATA_DIR: folder.path });
  const driver = {
    name: "",
    age: 0,
    city: "",
    experienceYears: 0,
    hourlyRatePaise: 0,
    dailyRatePaise: 0,
    description: "",
  };
  const rest = { languagesJson: "[]", vehicleTypesJson: "[]", available: 1, searchText: "", sample: 1 };
  await db
    .insertInto("drivers")
    .values(Array(DRIVERS).fill({ ...driver, ...rest }))
    .execute();
  let held = 0;
  for (const size of [1000, 300_000]) {
    await addHolds(db, held, size);
    const microseconds = [];
    for (held = size; microseconds.length < 5; held += BATCH) {
      await db.transaction().execute(async (tx) => {
        const startedAt = performance.now();
        await addHolds(tx, held, held + BATCH);
        microseconds.push(((performance.now() - startedAt) * 1000) / BATCH);
      });
    }
    console.log(`${engine}, ${size} holds: ${microseconds.sort((a, b) => a - b)[2].toFixed(1)} µs an insert`);
  }
  await db.destroy();
  folder.remove();
}

await onEachEngine(measure);
