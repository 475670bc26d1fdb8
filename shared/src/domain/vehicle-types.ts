export const VEHICLE_TYPES = ["Sedan", "SUV", "Luxury Sedan", "Van", "Minivan", "Compact", "Hatchback"] as const;

/** A driver who lists this matches every vehicle filter. */
export const ALL_VEHICLE_TYPES = "All types";

export const VEHICLE_CHOICES = [...VEHICLE_TYPES, ALL_VEHICLE_TYPES] as const;

export const GEARBOXES = ["Manual", "Automatic"] as const;
