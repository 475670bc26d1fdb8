import type { Move } from "@drivesaathi/shared/api/schemas/booking";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import type { BookingRow } from "./booking-store.ts";

/** A move that waits for the difference in price to be paid. It holds no time. */
export interface WantedMove extends Slot {
  move: Move;
  totalPaise: number;
  byGuest?: boolean;
}

export function wantedMoveOf({ wantedMoveJson, status, tripStartedAt }: BookingRow): WantedMove | null {
  return wantedMoveJson && status === "confirmed" && tripStartedAt === null ? JSON.parse(wantedMoveJson) : null;
}
