// A process of its own that reads one import file; see fleet/import/read-in-child-process.ts.
import { readRows } from "./fleet/import/read-rows.ts";
import { Refusal } from "./platform/refusal.ts";

process.once("message", async (bytes: Uint8Array) => {
  const answer = await readRows(Buffer.from(bytes)).catch((error: unknown) => {
    if (error instanceof Refusal) return { reason: error.reason };
    throw error;
  });
  process.send?.(answer, () => process.exit());
});
