/** For tests only. Nothing is ever sent to these numbers. */
export const DRIVER = {
  name: "Sample Driver",
  age: 35,
  city: "Delhi",
  phone: "6000000001",
  experienceYears: 10,
  hourlyRatePaise: 500_00,
  dailyRatePaise: 3000_00,
  languages: ["Hindi"],
  vehicleTypes: ["Sedan"],
  gearboxes: ["Manual"],
  available: true,
};

export const LOCAL_TARIFF = {
  city: "Nashik",
  tripType: "local",
  packageHours: 3,
  packagePaise: 450_00,
  extraHourPaise: 120_00,
};

/** Turns the usual trip into a round trip there with any driver. */
export const ANY_DRIVER = { driverId: undefined, city: "Nashik", dropoffLocation: undefined };

export const CSV_HEADER =
  "name,age,city,phone,experience,hourly rate,daily rate,languages,vehicle types,description,licence number,licence expiry";

export function driversCsv(count, hourlyRate = 300) {
  const cities = ["Pune", "Jaipur", "Kochi", "Indore"];
  const rows = Array.from({ length: count }, (_, index) => {
    const number = String(index + 1).padStart(5, "0");
    return `Sample Driver ${number},35,${cities[index % 4]},60000${number},10,${hourlyRate},"₹2,000","Hindi, English",Sedan,Sample,XX00 ${number},25/03/2040`;
  });
  return [CSV_HEADER, ...rows].join("\r\n");
}
