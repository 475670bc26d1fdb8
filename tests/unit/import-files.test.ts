import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readRows } from "../../booking-service/src/driver-import/read-rows.ts";
import { CSV_HEADER } from "../support/sample-driver.ts";

const HEADINGS = CSV_HEADER.split(",");
const CELLS = [
  "नमूना चालक",
  "35",
  "Pune",
  "6000000001",
  "10",
  "300",
  "2000",
  "Hindi, Marathi",
  "Sedan, SUV",
  'Says "hello"',
  "XX00 1",
  "2035-03-04",
];
const DETAILS = {
  name: "नमूना चालक",
  age: 35,
  city: "Pune",
  phone: "+916000000001",
  experienceYears: 10,
  hourlyRatePaise: 300_00,
  dailyRatePaise: 2000_00,
  languages: ["Hindi", "Marathi"],
  vehicleTypes: ["Sedan", "SUV"],
  description: 'Says "hello"',
  licenceNumber: "XX00 1",
  licenceExpiresOn: "2035-03-04",
};

const csv = (rows, delimiter = ",") =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter)).join("\r\n");
const clean = csv([HEADINGS, CELLS]);
const withCell = (heading, value) => csv([HEADINGS, CELLS.with(HEADINGS.indexOf(heading), value)]);
const read = (file) => readRows(Buffer.from(file));

async function expectCleanResult(file) {
  const { rows, errors } = await read(file);
  expect([errors, rows.map(({ details }) => details)]).toEqual([[], [DETAILS]]);
}

test.each([
  ["the clean file", clean],
  ["semicolons after Excel's hint", `sep=;\r\n${csv([HEADINGS, CELLS], ";")}`],
  ["a byte order mark", `\ufeff${clean}`],
  ["UTF-16 with tabs", Buffer.from(`\ufeff${csv([HEADINGS, CELLS], "\t")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
  [
    "a title, blank rows and a repeated header",
    csv([["Our drivers, March"], [], HEADINGS, HEADINGS.map(() => ""), CELLS, HEADINGS, []]),
  ],
  [
    "other headings",
    csv([HEADINGS.map((name) => ` ${name.toUpperCase().replace(" ", "_").replace("LICENCE", "License")} (x)`), CELLS]),
  ],
  [
    "other order, and a column of its own",
    csv([
      ["S.No", ...HEADINGS.toReversed()],
      ["1", ...CELLS.toReversed()],
    ]),
  ],
])("%s gives the clean result", (_name, file) => expectCleanResult(file));

test.each([
  ...["₹2,000", "Rs. 2,000/-", "2 000", "2000.00", "2.000,00", "२०००"].map((value) => ["daily rate", value]),
  ...["04/03/2035", "4-3-35", "04.03.2035", "4 Mar 2035", "March 4th, 2035", "2035-03-04 00:00:00", "49372"].map(
    (value) => ["licence expiry", value],
  ),
  ...["+91 60000-00001", "06000000001", "6000000001.0", "'6000000001"].map((value) => ["phone", value]),
  ["vehicle types", "sedan; suv"],
  ["experience", "10 years"],
])("%s written as %s gives the clean result", (heading, value) => expectCleanResult(withCell(heading, value)));

test("a workbook with typed cells, behind a sheet of notes, gives the clean result", async () => {
  const typed = CELLS.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)).with(-1, {
    value: new Date("2035-03-04"),
    format: "mm/dd/yyyy",
  });
  const sheets = [
    { sheet: "Notes", data: [["Read me"]] },
    { sheet: "Drivers", data: [["Our drivers"], HEADINGS, typed] },
  ];
  await expectCleanResult(await writeWorkbook(sheets).toBuffer());
});

test.each([
  ["licence expiry", "03/25/2035", "month first"],
  ["licence expiry", "30/02/2035", "not a date"],
  ["daily rate", "2.000", "could mean 2 or 2000"],
  ["experience", "30", "more years than"],
  ["hourly rate", "300.50", "not a whole number"],
  ["phone", "6.00E+09", "shortened"],
  ["name", "????? ????", "letters were lost"],
])("%s written as %s names the cause", async (column, value, cause) => {
  expect((await read(withCell(column, value))).errors).toEqual([
    { row: 2, column, message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ["no column for: city", clean.replace("city", "town")],
  ["two columns for: phone", clean.replace("description", "mobile")],
  ["no drivers", CSV_HEADER],
  ["no row of headings", "Dear sir,\nplease find attached"],
  ["quotation mark in row 2", `${CSV_HEADER}\n"Never closed,35`],
  ["old .xls file", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["not a workbook", Buffer.from("504b030400", "hex")],
])("a file is refused with: %s", (cause, file) => expect(read(file)).rejects.toThrow(cause));

test("an extra column can give the gearboxes", async () => {
  const { rows } = await read(
    csv([
      [...HEADINGS, "Gearbox"],
      [...CELLS, "both"],
    ]),
  );
  expect(rows[0].details.gearboxes).toEqual(["Manual", "Automatic"]);
});
