import { byBooking, byDriver, byToken, type Endpoints } from "../endpoint.ts";
import {
  acknowledgementSchema,
  costReportSchema,
  earlierDriverCorrectionSchema,
  jobSchema,
  startCodeSchema,
  tripCorrectionSchema,
} from "../schemas/job.ts";

export const TRIPS_ENDPOINTS = {
  showJob: {
    route: "GET /jobs/:token",
    permission: "job:own",
    summary: "A driver's job",
    params: byToken,
    output: jobSchema,
  },
  acknowledgeJob: {
    route: "POST /jobs/:token/acknowledge",
    permission: "job:own",
    summary: "Say that it has been seen",
    params: byToken,
    input: acknowledgementSchema,
  },
  startTrip: {
    route: "POST /jobs/:token/start",
    permission: "job:own",
    summary: "Start the trip, with the customer's code",
    params: byToken,
    input: startCodeSchema,
  },
  endTrip: { route: "POST /jobs/:token/end", permission: "job:own", summary: "End the trip", params: byToken },
  reportCosts: {
    route: "POST /jobs/:token/costs",
    permission: "job:own",
    summary: "Report tolls, parking and cash, until the bill is closed",
    params: byToken,
    input: costReportSchema,
  },
  noteDriverTold: {
    route: "POST /admin/bookings/:bookingId/acknowledge",
    permission: "bookings:write",
    summary: "Note that its driver has been told",
    params: byBooking,
    input: acknowledgementSchema,
  },
  correctTrip: {
    route: "POST /admin/bookings/:bookingId/trip",
    permission: "bookings:write",
    summary: "Record or correct all of its trip",
    params: byBooking,
    input: tripCorrectionSchema,
  },
  correctEarlierDriver: {
    route: "PUT /admin/bookings/:bookingId/earlier-drivers/:driverId",
    permission: "bookings:write",
    summary: "Correct the part and the costs of a driver who handed its trip over",
    params: byBooking.extend(byDriver.shape),
    input: earlierDriverCorrectionSchema,
  },
} as const satisfies Endpoints;
