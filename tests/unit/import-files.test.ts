import { english } from "@drivesaathi/shared/i18n/english";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { DRIVER_LAYOUT } from "../../booking-service/src/fleet/import/driver-layout.ts";
import { readRows } from "../../booking-service/src/platform/import/read-rows.ts";
import { CSV_HEADER } from "../support/sample-driver.ts";
import { workbook } from "../support/workbook.ts";

const HEADINGS = CSV_HEADER.split(",");
const OFFICE_HEADINGS = [
  "Driver's Name",
  "Age",
  "City",
  "Contact No.",
  "Exp (yrs)",
  "Rate/Hr",
  "Rate/Day",
  "Languages Known",
  "Vehicles",
  "Description",
  "Driving Licence No",
  "DL Valid Till",
];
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
const TABLE = [HEADINGS, CELLS];
const clean = csv(TABLE);
const cellsWith = (heading, value) => CELLS.with(HEADINGS.indexOf(heading), value);
const withCell = (heading, value) => csv([HEADINGS, cellsWith(heading, value)]);

async function read(file) {
  const { errors, ...rest } = await readRows(DRIVER_LAYOUT, Buffer.from(file));
  return { ...rest, errors: errors.map(({ reason, ...place }) => ({ ...place, message: english(reason) })) };
}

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
  ["UTF-16 without a mark", Buffer.from(clean, "utf16le")],
  ["big-endian UTF-16 without a mark", Buffer.from(clean, "utf16le").swap16()],
  [
    "a note beside the table",
    csv([
      [...HEADINGS, "", ""],
      [...CELLS, "", "Ask about this one"],
    ]),
  ],
  ["a total", csv([HEADINGS, CELLS, ["Grand Total", "", "", "", "", "300", "2000"]])],
  ["an office's own headings", csv([OFFICE_HEADINGS, CELLS])],
  [
    "a contact beside the phone",
    csv([
      ["Contact", ...HEADINGS],
      ["His brother", ...CELLS],
    ]),
  ],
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
  ...["10 years", "10+ years", "10 yrs+", "௧௦"].map((value) => ["experience", value]),
  ...["300/hr", "Rs. 300/- per hour", "300.00000000000006"].map((value) => ["hourly rate", value]),
  ["daily rate", "₹2,000 / day"],
  ...["\u202a+91 60000 00001\u202c", "६००००००००१", "0091 6000000001"].map((value) => ["phone", value]),
  ...["Hindi and Marathi", "Hindi & Marathi"].map((value) => ["languages", value]),
  ...["नमूना\nचालक", "\u200eनमूना\u00a0चालक\u200b"].map((value) => ["name", value]),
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
  ["name", "#NAME?", "a spreadsheet's error"],
  ["licence number", "#REF!", "a spreadsheet's error"],
  ["licence expiry", "25/03/99", "1999 or 2099"],
  ["licence expiry", "1935-03-25", "The year is 1935"],
  ["hourly rate", "300/day", "not a number"],
])("%s written as %s names the cause", async (column, value, cause) => {
  expect((await read(withCell(column, value))).errors).toEqual([
    { row: 2, column, message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ["no column for: city", clean.replace("city", "town")],
  ["two columns for: phone", clean.replace("description", "mobile")],
  ["no drivers", CSV_HEADER],
  ["two or more of our headings", "Dear sir,\nplease find attached"],
  ["quotation mark in row 2", `${CSV_HEADER}\n"Never closed,35`],
  ["two or more of our headings", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["Several sheets list drivers (Old, New)", workbook({ name: "Old", rows: TABLE }, { name: "New", rows: TABLE })],
  ["(Old) is hidden", workbook({ rows: [["Read me"]] }, { name: "Old", rows: TABLE, hidden: true })],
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

test("a list may be joined by words", async () => {
  const { rows } = await read(withCell("languages", "Hindi and Marathi & English"));
  expect(rows[0].details.languages).toEqual(["Hindi", "Marathi", "English"]);
});

const plainRows = (count) => "\r\nSample Driver,35,Pune,,10,300,2000".repeat(count);
const tamilRows = `${CSV_HEADER}${`\r\n${"மாதிரி".repeat(18)},35,Pune,,10,300,2000`.repeat(30)}`;

test.each([
  ["Windows-1252", Buffer.from(`${CSV_HEADER}\r\nJos\xe9 D\x92Souza,35,Pune,,10,300,2000`, "latin1"), "José D’Souza"],
  [
    "Windows-1252, first seen late",
    Buffer.from(`${CSV_HEADER}${plainRows(9000)}\r\nD\x92Sa,35,Pune,,10,300,2000`, "latin1"),
    "D’Sa",
  ],
  ["UTF-8, first seen late", `${CSV_HEADER}${plainRows(9000)}\r\nJosé,35,Pune,,10,300,2000`, "José"],
  ["UTF-16 without a mark, mostly in Tamil", Buffer.from(tamilRows, "utf16le"), "மாதிரி".repeat(18)],
])("%s keeps its letters", async (_name, file, name) => {
  expect((await read(file)).rows.at(-1).details.name).toBe(name);
});

test.each([
  ["a chart on a tab of its own", [{ chart: true }, { rows: TABLE }]],
  ["a hidden copy", [{ rows: [HEADINGS, cellsWith("age", 34)], hidden: true }, { rows: TABLE }]],
  ["a formula", [{ rows: [HEADINGS, cellsWith("hourly rate", { formula: "3*0.1*1000", result: 3 * 0.1 * 1000 })] }]],
  ["a note beside the table", [{ rows: [HEADINGS, [...CELLS, "", "Ask"], [...CELLS.map(() => ""), "", "again"]] }]],
  ["a total", [{ rows: [...TABLE, [], ["Total", "", "", "", "", "", { formula: "SUM(G2:G2)", result: 2000 }]] }]],
  ["a title across the columns", [{ rows: [["Our drivers"], ...TABLE], merges: ["A1:L1"] }]],
  ["a hidden row that is blank", [{ rows: [HEADINGS, [], CELLS], hiddenRows: [2] }]],
])("a workbook with %s gives the clean result", (_name, sheets) => expectCleanResult(workbook(...sheets)));

test("a cell that is merged downwards speaks for each of its rows", async () => {
  const rows = [...TABLE, cellsWith("languages", ""), cellsWith("languages", "")];
  const file = await read(workbook({ rows, merges: ["H2:H3"] }));
  expect(file.rows.map(({ details }) => details.languages)).toEqual([DETAILS.languages, DETAILS.languages, undefined]);
});

test("a formula whose result is empty text is an empty cell", async () => {
  const { rows } = await read(workbook({ rows: [HEADINGS, cellsWith("phone", { formula: "Z9", result: "" })] }));
  expect(rows[0].details).toEqual({ ...DETAILS, phone: undefined });
});

test.each([
  ["a hidden row", { rows: TABLE, hiddenRows: [2] }, "", "hidden"],
  ["an error", { rows: [HEADINGS, cellsWith("city", { formula: "Z9", error: "#REF!" })] }, "city", "#REF! is"],
  ["a formula with no result", { rows: [HEADINGS, cellsWith("phone", { formula: "Z9" })] }, "phone", "no result"],
])("%s in a workbook names the cause", async (_name, sheet, column, cause) => {
  expect((await read(workbook(sheet))).errors).toEqual([{ row: 2, column, message: expect.stringContaining(cause) }]);
});

test("a comma that pushes a row along is an error, and a driver called Total is not a total", async () => {
  const { rows, errors } = await read(
    `${CSV_HEADER}\nA,35,Pune,,10,300,2,000,,,,,2035-03-04\nTotal Sample,35,Pune,,10,300,2000`,
  );
  expect(errors).toEqual([{ row: 2, column: "", message: expect.stringContaining("more cells") }]);
  expect(rows.map(({ details }) => details.name)).toEqual(["Total Sample"]);
});

test.each([
  ["70", 70],
  ["70 %", 70],
  ["0.7", 70],
  [{ percent: 0.57 }, 57],
  [{ percent: 1 }, 100],
])("a share of %j is %i%%", async (cell, sharePercent) => {
  const { rows } = await read(
    workbook({
      rows: [
        [...HEADINGS, "Driver's Share %"],
        [...CELLS, cell],
      ],
    }),
  );
  expect(rows[0].details).toEqual({ ...DETAILS, sharePercent });
});

test("a share of 1 could be the whole", async () => {
  const { errors } = await read(
    csv([
      [...HEADINGS, "share"],
      [...CELLS, "1"],
    ]),
  );
  expect(errors).toEqual([{ row: 2, column: "share", message: expect.stringContaining("1% or 100%") }]);
});
