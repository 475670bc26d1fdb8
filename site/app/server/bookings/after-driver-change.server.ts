import type { Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import { success, type ToastMessage } from "~/shell/toast-message.ts";

/** After a change to a driver: on to the bookings that it left without one, or to the jobs that others have yet to see. */
export function afterDriverChange(
  title: string,
  { flaggedBookings, reallottedBookings }: Flagged,
  backTo: string,
  driverId?: number,
): { to: string; toast: ToastMessage } {
  const news = [
    reallottedBookings > 0 &&
      `${reallottedBookings === 1 ? "1 booking has" : `${reallottedBookings} bookings have`} gone to another driver. Please tell the drivers.`,
    flaggedBookings > 0 &&
      `${flaggedBookings === 1 ? "1 booking needs" : `${flaggedBookings} bookings need`} another driver or another time.`,
  ];
  const toast = success(title, news.filter(Boolean).join(" ") || "No booking is affected.");
  if (flaggedBookings > 0)
    return { to: `/admin/bookings?status=attention${driverId ? `&driverId=${driverId}` : ""}`, toast };
  return { to: reallottedBookings > 0 ? "/admin/bookings?status=unseen" : backTo, toast };
}
