import { type Phrase, phrase } from "../i18n/phrase.ts";

export const VEHICLE_TYPES = ["Sedan", "SUV", "Luxury Sedan", "Van", "Minivan", "Compact", "Hatchback"] as const;

/** A driver who lists this matches every vehicle filter. */
export const ALL_VEHICLE_TYPES = "All types";

export const VEHICLE_CHOICES = [...VEHICLE_TYPES, ALL_VEHICLE_TYPES] as const;

export const GEARBOXES = ["Manual", "Automatic"] as const;

/** For a vehicle type or a gearbox. One that is not in the lists above is shown as it is stored. */
export function vehiclePhrase(name: string): Phrase {
  return phrase("vehicle.name", { kind: name.toLowerCase().replaceAll(" ", "_"), name });
}
