// A process of its own that reads one import file; see platform/import/read-in-child-process.ts.
import type { ImportKind } from "@drivesaathi/shared/domain/import-columns";
import { BOOKING_LAYOUT } from "./dispatch/import/booking-layout.ts";
import { CUSTOMER_LAYOUT } from "./dispatch/import/customer-layout.ts";
import { DRIVER_LAYOUT } from "./fleet/import/driver-layout.ts";
import type { Layout } from "./platform/import/layout.ts";
import { readRows } from "./platform/import/read-rows.ts";
import { Refusal } from "./platform/refusal.ts";

const LAYOUTS: Record<ImportKind, Layout> = {
  drivers: DRIVER_LAYOUT,
  customers: CUSTOMER_LAYOUT,
  bookings: BOOKING_LAYOUT,
};

process.once("message", async ({ kind, bytes }: { kind: ImportKind; bytes: Uint8Array }) => {
  const answer = await readRows(LAYOUTS[kind], Buffer.from(bytes)).catch((error: unknown) => {
    if (error instanceof Refusal) return { reason: error.reason };
    throw error;
  });
  process.send?.(answer, () => process.exit());
});
