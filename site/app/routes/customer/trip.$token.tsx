// The customer's own page, for whoever has its private link. It loads no script until a dialog is opened.
export { action, default, loader, meta, shouldRevalidate } from "./bookings_.$bookingId/route.tsx";
