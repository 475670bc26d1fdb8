import type { Driver } from "@drivesaathi/shared/schemas/driver";
import { ALL_VEHICLE_TYPES } from "@drivesaathi/shared/vehicle-types";
import { runOnce } from "../database/run-once.ts";
import type { Deps } from "../deps.ts";
import { insertDriver } from "./driver-store.ts";

const SAMPLE_DRIVERS: Omit<Driver, "id" | "photoUrl" | "sample">[] = [
  {
    name: "Rajesh Kumar",
    age: 38,
    city: "Delhi",
    experienceYears: 12,
    rating: 4.8,
    hourlyRatePaise: 300_00,
    dailyRatePaise: 2000_00,
    languages: ["Hindi", "English"],
    vehicleTypes: ["Sedan", "SUV", "Hatchback"],
    available: true,
    description: "Knows Delhi, Gurugram and Noida by heart. A steady choice for airport runs and day trips to Agra.",
  },
  {
    name: "Priya Deshmukh",
    age: 33,
    city: "Mumbai",
    experienceYears: 8,
    rating: 4.9,
    hourlyRatePaise: 400_00,
    dailyRatePaise: 2500_00,
    languages: ["Marathi", "Hindi", "English"],
    vehicleTypes: ["Sedan", "Luxury Sedan", "Compact"],
    available: true,
    description: "Unhurried in Mumbai traffic and in the monsoon. Often drives families and older passengers.",
  },
  {
    name: "Manjunath Gowda",
    age: 46,
    city: "Bengaluru",
    experienceYears: 20,
    rating: 4.7,
    hourlyRatePaise: 450_00,
    dailyRatePaise: 2800_00,
    languages: ["Kannada", "Telugu", "English"],
    vehicleTypes: [ALL_VEHICLE_TYPES],
    available: true,
    description: "Twenty years in everything from hatchbacks to vans. At home on the ghat roads to Coorg and Ooty.",
  },
  {
    name: "Karthik Raman",
    age: 29,
    city: "Chennai",
    experienceYears: 6,
    rating: 4.4,
    hourlyRatePaise: 320_00,
    dailyRatePaise: 2100_00,
    languages: ["Tamil", "English"],
    vehicleTypes: ["Hatchback", "Compact"],
    available: true,
    description: "Good with small cars and tight parking. Drives office days and the coast road to Puducherry.",
  },
  {
    name: "Harpreet Singh",
    age: 42,
    city: "Chandigarh",
    experienceYears: 17,
    rating: 4.6,
    hourlyRatePaise: 380_00,
    dailyRatePaise: 2400_00,
    languages: ["Punjabi", "Hindi", "English"],
    vehicleTypes: ["SUV", "Van", "Minivan", "Sedan", "Luxury Sedan"],
    available: true,
    description: "A hill driver for long family trips to Shimla and Manali, used to big cars and early starts.",
  },
  {
    name: "Subhash Ghosh",
    age: 51,
    city: "Kolkata",
    experienceYears: 24,
    rating: 3.9,
    hourlyRatePaise: 350_00,
    dailyRatePaise: 2200_00,
    languages: ["Bengali", "Hindi"],
    vehicleTypes: ["Sedan", "Minivan"],
    available: false,
    description: "Knows the lanes of north Kolkata and the way round every Puja closure. Takes wedding parties.",
  },
];

/** Only a brand-new database gets samples, so they never turn up among a firm's real drivers. */
export async function seedSampleDrivers({ db, settings }: Deps): Promise<void> {
  await runOnce(db, "sample-drivers", async (tx) => {
    if (!settings.SAMPLE_DATA) return;
    for (const [index, driver] of SAMPLE_DRIVERS.entries()) {
      await insertDriver(tx, { ...driver, photoUrl: `/images/drivers/sample-${index + 1}.svg`, sample: true });
    }
  });
}
