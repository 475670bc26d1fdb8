import type { Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import type { Visit } from "~/server/http/visit.server.ts";
import { tellDrivers } from "~/server/texts/tell-drivers.server.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";

const MOST_NAMED = 5;

/** After a change to a driver: on to the bookings that it left without one, or to the jobs that others have yet to see. */
export async function afterDriverChange(
  visit: Visit,
  title: string,
  { flaggedBookings, reallottedBookings, newDrivers }: Flagged,
  backTo: string,
  driverId?: number,
): Promise<{ to: string; toast: ToastMessage }> {
  const named = newDrivers
    .slice(0, MOST_NAMED)
    .map(({ bookingId, driverName }) => `${shortId(bookingId)} to ${driverName}`);
  const which = named.length > 0 ? `: ${named.join(", ")}${reallottedBookings > named.length ? " and more" : ""}` : "";
  const news = [
    reallottedBookings > 0 &&
      `${reallottedBookings === 1 ? "1 booking has" : `${reallottedBookings} bookings have`} gone to another driver${which}. ${await tellDrivers(visit)}`,
    flaggedBookings > 0 &&
      `${flaggedBookings === 1 ? "1 booking needs" : `${flaggedBookings} bookings need`} another driver or another time.`,
  ];
  const toast = success(title, news.filter(Boolean).join(" ") || "No booking is affected.");
  if (flaggedBookings > 0)
    return { to: `/admin/bookings?status=attention${driverId ? `&driverId=${driverId}` : ""}`, toast };
  const [only] = reallottedBookings === 1 ? newDrivers : [];
  if (only) return { to: `/admin/bookings?search=${shortId(only.bookingId)}`, toast };
  return { to: reallottedBookings > 0 ? "/admin/bookings?status=unseen" : backTo, toast };
}
