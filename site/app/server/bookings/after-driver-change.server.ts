import type { Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import { success, type ToastMessage } from "~/shell/toast-message.ts";

/** After a change to a driver: on to the bookings that it left without one, if there are any. */
export function afterDriverChange(
  title: string,
  { flaggedBookings }: Flagged,
  backTo: string,
  driverId?: number,
): { to: string; toast: ToastMessage } {
  if (flaggedBookings === 0) return { to: backTo, toast: success(title, "No booking is affected.") };
  return {
    to: `/admin/bookings?status=attention${driverId ? `&driverId=${driverId}` : ""}`,
    toast: success(
      title,
      `${flaggedBookings === 1 ? "1 booking needs" : `${flaggedBookings} bookings need`} another driver or another time.`,
    ),
  };
}
