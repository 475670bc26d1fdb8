// Who is in a sample firm, for the demo and the benchmark alike. The names are made up, and nothing is sent to anyone.

import { type DriverDetails, driverDetailsSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { SAMPLE_CONTACT_DETAILS } from "../firm/sample-firm.ts";
import type { Random } from "./seeded-random.ts";

const words = (text: string): string[] => text.split(/\s+/);

const FIRST_NAMES =
  words(`Aarav Asha Vikram Meera Farhan Lakshmi Rohan Nisha Joseph Kavya Sameer Divya Arjun Zoya Nikhil
  Anjali Tarun Sneha Imran Pooja Gautam Ritu Varun Shalini Dev Leela Kabir Uma Manav Tara Pranav Ira Yash Rekha Omkar Jaya
  Naveen Sara Harsh Bina Kunal`);
const DRIVERS_NAMES = words(`Anand Ramesh Salim Geeta Mahesh Prakash Antony Suresh Sunita Ganesh Irfan Dinesh Ravi
  Shankar Vijay Basavaraj Santosh`);
const SURNAMES = words(`Rao Menon Shetty Iyer Sheikh Kulkarni Bhat Nair Dsouza Hegde Joshi Pillai Kamath Merchant Patil
  Reddy Sawant Kapadia Ansari Naik Shenoy Bose Gokhale Murthy Parekh Thomas Lobo Pai Desai Jadhav Acharya Sen Vaidya Prabhu
  More Chawla Kini Mathew Dalal Shinde Sethi`);
const TRADES = words("Software Pharma Logistics Textiles Hotels Foods Motors");
const SYLLABLES = words("ka ra ma na vi su de pa ja ti la ha ni ro me shi");

/** For when a list runs out. */
function coin(number: number): string {
  const text = [0, 4, 8].map((shift) => SYLLABLES[(number >> shift) % 16]).join("");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const surname = (number: number): string => SURNAMES[number % 307] ?? coin(1000 + (number % 307));

export const SAMPLE_BUSINESS = {
  ...SAMPLE_CONTACT_DETAILS,
  legalName: "Sample Drivers (not a real firm)",
  address: "1 Sample Road, Bengaluru 560001",
  gstin: "29AAAAA0000A1ZY",
};

interface SampleCustomer {
  name: string;
  email: string;
  phone: string;
}

/** From 500 first names and 300 surnames, so that a larger firm has more namesakes. */
export function sampleCustomer(number: number): SampleCustomer {
  return {
    name: `${FIRST_NAMES[number % 499] ?? coin(number % 499)} ${surname(number)}`,
    email: `sample${number}@example.com`,
    phone: `+9160${String(number).padStart(8, "0")}`,
  };
}

export function sampleDriver(number: number, city: string, now: number, { int, chance }: Random): DriverDetails {
  const experienceYears = int(4, 22);
  return driverDetailsSchema.parse({
    name: `${DRIVERS_NAMES[number] ?? coin(number)} ${surname(number + 13)}`,
    age: experienceYears + int(20, 28),
    city,
    phone: `+9161${String(number).padStart(8, "0")}`,
    experienceYears,
    hourlyRatePaise: int(25, 50) * 10_00,
    dailyRatePaise: int(20, 30) * 100_00,
    languages: ["Hindi", "English"],
    vehicleTypes: chance(30) ? ["Sedan", "SUV"] : ["Sedan"],
    gearboxes: chance(30) ? ["Manual", "Automatic"] : ["Manual"],
    description: `A sample driver, with ${experienceYears} years on the roads of ${city}.`,
    available: true,
    weeklyDayOff: chance(20) ? int(0, 6) : null,
    policeVerifiedOn: toDateField(now - int(90, 400) * DAY_MS),
    licenceNumber: `SAMPLE ${String(number).padStart(6, "0")}`,
    licenceExpiresOn: toDateField(now + int(120, 3650) * DAY_MS),
    sharePercent: 70,
  });
}

export function sampleCompany(number: number): { name: string; address: string; state: string; email: string } {
  const branch = number < TRADES.length ? "" : ` ${coin(number)}`;
  return {
    name: `Sample ${TRADES[number % TRADES.length]}${branch} Ltd`,
    address: `${number + 1} Sample Park, Bengaluru 560103`,
    state: "29",
    email: `accounts${number}@example.com`,
  };
}
