import { HYDRATE } from "~/shell/hydration.tsx";

export { action, default, loader, shouldRevalidate } from "./bookings_.$bookingId.end-series.tsx";

export const handle = HYDRATE;
