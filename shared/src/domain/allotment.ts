import { ALL_VEHICLE_TYPES } from "./vehicle-types.ts";

/** A driver who is free for a trip. */
export interface Candidate {
  id: number;
  /** Grows with every job that the city gives out, so the lowest has waited longest for one. */
  turn: number;
  gearboxes: string[];
  vehicleTypes: string[];
}

export interface Car {
  gearbox: string | null;
  vehicleType: string | null;
}

/** What a trip asks of its driver. */
export interface Wish extends Car {
  city: string;
  /** Best first. */
  preferredIds: number[];
  barredIds: number[];
}

export function canDrive(
  { gearboxes, vehicleTypes }: Pick<Candidate, "gearboxes" | "vehicleTypes">,
  { gearbox, vehicleType }: Car,
): boolean {
  return (
    (!gearbox || gearboxes.includes(gearbox)) &&
    (!vehicleType || vehicleTypes.includes(vehicleType) || vehicleTypes.includes(ALL_VEHICLE_TYPES))
  );
}

export function suits(driver: Omit<Candidate, "turn">, wish: Wish): boolean {
  return !wish.barredIds.includes(driver.id) && canDrive(driver, wish);
}

/** The rule of allotment: of those who suit, the customer's own first, and then whoever has waited longest for a job. */
export function rankDrivers(free: Candidate[], wish: Wish): number[] {
  const { preferredIds } = wish;
  const preference = ({ id }: Candidate): number =>
    preferredIds.includes(id) ? preferredIds.indexOf(id) : preferredIds.length;
  return free
    .filter((driver) => suits(driver, wish))
    .sort((first, second) => preference(first) - preference(second) || first.turn - second.turn || first.id - second.id)
    .map(({ id }) => id);
}

const POOR_STARS = 2;

/** Whoever drove most of these trips, the newest of which is first. One poor rating rules a driver out. */
export function usualDriverOf(trips: { driverId: number; stars: number | null }[]): number | null {
  const tripsWith = (id: number): typeof trips => trips.filter(({ driverId }) => driverId === id);
  const [usual = null] = trips
    .map(({ driverId }) => driverId)
    .filter((id) => tripsWith(id).every(({ stars }) => stars === null || stars > POOR_STARS))
    .sort((first, second) => tripsWith(second).length - tripsWith(first).length);
  return usual;
}
