import type { BookingRequest } from "@drivesaathi/shared/api/schemas/booking";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { tripTypeOf, withPackage } from "@drivesaathi/shared/domain/tariff";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export interface Alternatives {
  nextFreeStart: string | null;
  otherDrivers: Driver[];
}

export async function findAlternatives(visit: Visit, driverId: number, request: BookingRequest): Promise<Alternatives> {
  const { bookingType, date, startTime } = request;
  const driver = await callService(visit, "showDriver", { driverId });
  const tariff = orNull(driver)?.tariffs.find(({ tripType }) => tripType === tripTypeOf(request));
  const { duration } = withPackage(request, tariff);
  const slot = { bookingType, date, startTime, duration };
  const next = await callService(visit, "findNextFreeStart", { driverId, input: slot });
  const others = driver.ok
    ? orNull(await callService(visit, "searchDrivers", { input: { ...slot, city: driver.value.city, pageSize: 3 } }))
    : null;
  return { nextFreeStart: orNull(next)?.startsAt ?? null, otherDrivers: others?.items ?? [] };
}
