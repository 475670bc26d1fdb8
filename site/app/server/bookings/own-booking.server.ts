import type { PaymentLink } from "@drivesaathi/shared/api/schemas/bill";
import type { Booking, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { LoaderFunctionArgs } from "@remix-run/node";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** What a customer can do with one booking: logged in under /bookings, or as a guest under /trip. */
export interface BookingAccess {
  party: "customer" | "guest";
  path: string;
  /** The page under the Cancel dialog. */
  listPath: string;
  show: () => Promise<Reply<OwnBooking>>;
  move: (input: Fields) => Promise<Reply<Booking>>;
  giveUpMove: () => Promise<Reply<unknown>>;
  cancel: (input: Fields) => Promise<Reply<Booking>>;
  endSeries: (input: Fields) => Promise<Reply<unknown>>;
  rate: (input: Fields) => Promise<Reply<unknown>>;
  replaceFamilyLink: (input: Fields) => Promise<Reply<unknown>>;
  pay: () => Promise<Reply<PaymentLink>>;
  saveBilling: (input: Fields) => Promise<Reply<unknown>>;
}

function byLink(visit: Visit, token: string): BookingAccess {
  return {
    party: "guest",
    path: `/trip/${token}`,
    listPath: `/trip/${token}`,
    show: () => callService(visit, "showGuestBooking", { token }),
    move: (input) => callService(visit, "moveGuestBooking", { token, input }),
    giveUpMove: () => callService(visit, "giveUpGuestMove", { token }),
    cancel: (input) => callService(visit, "cancelGuestBooking", { token, input }),
    endSeries: (input) => callService(visit, "endGuestSeries", { token, input }),
    rate: (input) => callService(visit, "rateGuestTrip", { token, input }),
    replaceFamilyLink: (input) => callService(visit, "replaceGuestFamilyLink", { token, input }),
    pay: () => callService(visit, "payGuestBill", { token }),
    saveBilling: (input) => callService(visit, "saveGuestBilling", { token, input }),
  };
}

function byLogin(visit: Visit, bookingId: string): BookingAccess {
  return {
    party: "customer",
    path: `/bookings/${bookingId}`,
    listPath: "/bookings",
    show: () => callService(visit, "showOwnBooking", { bookingId }),
    move: (input) => callService(visit, "moveOwnBooking", { bookingId, input }),
    giveUpMove: () => callService(visit, "giveUpMove", { bookingId }),
    cancel: (input) => callService(visit, "cancelOwnBooking", { bookingId, input }),
    endSeries: (input) => callService(visit, "endOwnSeries", { bookingId, input }),
    rate: (input) => callService(visit, "rateTrip", { bookingId, input }),
    replaceFamilyLink: (input) => callService(visit, "replaceOwnFamilyLink", { bookingId, input }),
    pay: () => callService(visit, "payOwnBill", { bookingId }),
    saveBilling: (input) => callService(visit, "saveOwnBilling", { bookingId, input }),
  };
}

/** A link is its own key, which the service checks. Anyone else has to be logged in. */
export async function requireAccess(visit: LoaderFunctionArgs): Promise<BookingAccess> {
  if (visit.params.token) return byLink(visit, routeId(visit, "token"));
  await requireAccount(visit);
  return byLogin(visit, routeId(visit, "bookingId"));
}
