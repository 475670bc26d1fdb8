import type { BookingRequest } from "@drivesaathi/shared/api/schemas/booking";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export interface Alternatives {
  nextFreeStart: string | null;
  otherDrivers: Driver[];
}

export async function findAlternatives(visit: Visit, driverId: number, request: BookingRequest): Promise<Alternatives> {
  const { bookingType, date, startTime, duration } = request;
  const slot = { bookingType, date, startTime, duration };
  const [driver, next] = await Promise.all([
    callService(visit, "showDriver", { driverId }),
    callService(visit, "findNextFreeStart", { driverId, input: slot }),
  ]);
  const others = driver.ok
    ? orNull(await callService(visit, "searchDrivers", { input: { ...slot, city: driver.value.city, pageSize: 3 } }))
    : null;
  return { nextFreeStart: orNull(next)?.startsAt ?? null, otherDrivers: others?.items ?? [] };
}
