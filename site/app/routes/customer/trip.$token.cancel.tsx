import { HYDRATE } from "~/shell/hydration.tsx";

export { action, default, loader, shouldRevalidate } from "./bookings.$bookingId.cancel.tsx";

export const handle = HYDRATE;
