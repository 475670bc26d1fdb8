import { english } from "@drivesaathi/shared/i18n/english";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { BOOKING_LAYOUT } from "../../booking-service/src/dispatch/import/booking-layout.ts";
import { readRows } from "../../booking-service/src/platform/import/read-rows.ts";

const CELLS = {
  name: "Sample Caller",
  phone: "6000000002",
  date: "05/03/2030",
  time: "",
  duration: "3",
  pickup: "Baner",
};

/** The details of a file's one row, or else its first error. */
async function read(file) {
  const { rows, errors } = await readRows(BOOKING_LAYOUT, Buffer.from(file));
  return rows[0]?.details ?? english(errors[0].reason);
}

const csv = (cells) => [Object.keys(cells), Object.values(cells)].map((row) => `"${row.join('","')}"`).join("\n");
const readWith = (changes) => read(csv({ ...CELLS, ...changes }));

test.each([
  ...["18:30", "18.30", "18.3", "1830", "1830 hrs", "18:30:00", "6:30 PM", "6.30p.m.", "630pm", "06:30:00 PM"].map(
    (typed) => [typed, "18:30"],
  ),
  ...["evening 6.30", "6:30 in the evening", "शाम ६:३० बजे", "0.770833333", "1899-12-30 18:30:00"].map((typed) => [
    typed,
    "18:30",
  ]),
  ...["6am", "6 A.M.", "06:00", "0600", "subah 6 baje", "0.25"].map((typed) => [typed, "06:00"]),
  ...["12 pm", "noon", "12 noon", "12:00", "0.5"].map((typed) => [typed, "12:00"]),
  ["12:15 am", "00:15"],
  ["9:30", "09:30"],
  ["10 at night", "22:00"],
])("the time %s is %s", async (time, startTime) => expect(await readWith({ time })).toMatchObject({ startTime }));

test.each([
  ...[
    "05/03/2030 18:30",
    "5 Mar 2030, 6:30 pm",
    "Tue, 5th March 2030 at 6.30 pm",
    "05-Mar-30 6:30 PM",
    "2030-03-05T18:30:00+05:30",
    "47547.7708333",
  ].map((typed) => [typed, "18:30"]),
  ...["5.3.30", "05/03/2030 (Tuesday)", "March 5, 2030", "2030-03-05 00:00:00", "47547", "47547.0"].map((typed) => [
    typed,
    undefined,
  ]),
  ["47547.5", "12:00"],
])("the date %s has the time %s", async (date, time) =>
  expect((await readWith({ date })).date).toEqual({ date: "2030-03-05", time }),
);

test.each([
  ["duration", "4 Hrs.", "hourly"],
  ["duration", "04:00", "hourly"],
  ["duration", "4 days", "daily"],
  ["duration", "4", undefined],
  ["Duration (hrs)", "4", "hourly"],
  ["No. of Days", "4", "daily"],
])("under %s, %s is %s", async (heading, typed, bookingType) => {
  const { duration, ...others } = CELLS;
  expect((await read(csv({ ...others, [heading]: typed }))).duration).toEqual({ count: 4, bookingType });
});

test.each([
  ["time", "5:30", "am or pm"],
  ["time", "9", "am or pm"],
  ["time", "12 at night", "not a time"],
  ["time", "18:30 am", "not a time"],
  ["time", "10.5", "not a time"],
  ["time", "25:00", "not a time"],
  ["date", "2030-03-05T04:30:00Z", "not a time"],
  ["date", "03/25/2030 10:00", "month first"],
  ["date", "5 March", "not a date"],
  ["duration", "2.5", "whole number"],
])("%s written as %s names the cause", async (column, typed, cause) =>
  expect(await readWith({ [column]: typed })).toContain(cause),
);

test("a workbook's own dates and times are read, under an office's headings", async () => {
  const headings = ["Booking Date", "Customer Name", "Customer Mobile", "Trip Date", "Reporting Time", "Hours", "From"];
  const cells = [
    { value: new Date("2030-02-01"), format: "dd/mm/yyyy" },
    "Sample Caller",
    6000000002,
    { value: new Date("2030-03-05T18:29:59.900Z"), format: "m/d/yy h:mm" },
    { value: 18.5 / 24, format: "h:mm AM/PM" },
    3,
    "Baner",
  ];

  expect(await read(await writeWorkbook([headings, cells]).toBuffer())).toMatchObject({
    phone: "+916000000002",
    date: { date: "2030-03-05", time: "18:30" },
    startTime: "18:30",
  });
});
