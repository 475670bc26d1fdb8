import type { TripCosts } from "@drivesaathi/shared/api/schemas/job";
import { toRupeeField } from "@drivesaathi/shared/domain/money";

/** A trip's costs, as the driver's form and the staff's hold them. */
export function costFields({
  dutyHours,
  tollsPaise,
  parkingPaise,
  cashPaise,
}: Omit<TripCosts, "dutyHours"> & Partial<TripCosts>): Record<string, string> {
  const rupees = (paise: number): string => (paise ? toRupeeField(paise) : "");
  return {
    dutyHours: String(dutyHours ?? ""),
    tolls: rupees(tollsPaise),
    parking: rupees(parkingPaise),
    cash: rupees(cashPaise),
  };
}
