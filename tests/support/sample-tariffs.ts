const NIGHT = [{ from: "22:00", to: "06:00", paise: 150_00 }];
const PACKAGE = { city: "Pune", packageHours: 4, packagePaise: 500_00, extraHourPaise: 80_00, nightBands: NIGHT };

export const LOCAL = { ...PACKAGE, tripType: "local" };
export const ONE_WAY = { ...PACKAGE, tripType: "one_way", returnFarePaise: 100_00 };
export const OUTSTATION = { city: "Pune", tripType: "outstation", dailyPaise: 1100_00, allowancePaise: 300_00 };
