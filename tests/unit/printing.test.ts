import { expect, test } from "vitest";
import { drawDocument } from "../../booking-service/src/billing/documents/draw-document.ts";
import { countMissingGlyphs, pdfFonts, pdfText, pdfWords } from "../support/pdf-text.ts";

const ISSUED_AT = Date.parse("2030-03-05T12:00+05:30");
const RIGHT_EDGE = 545;

function print({ name = "Sample Customer", address = null, ...changes } = {}) {
  return drawDocument({
    series: "INV",
    number: "INV/29-30/000001",
    issuedAt: ISSUED_AT,
    title: "Sample",
    seller: { name: "Sample Firm", address: null, gstin: null, contact: "" },
    buyer: { name, address, gstin: null },
    subject: "Hire of a driver",
    lines: [{ label: "Driver", paise: 900_00 }],
    servicePaise: 900_00,
    expensesPaise: 0,
    gst: null,
    against: null,
    ...changes,
  });
}

test.each([
  ["NotoSansTamil", "மாதிரி குமார்"],
  ["NotoSansTelugu", "నమూనా శ్రీనివాస్"],
  ["NotoSansKannada", "ಮಾದರಿ ಮೂರ್ತಿ"],
  ["NotoSansMalayalam", "മലയാളം അവര്\u200d"],
  ["NotoSansBengali", "নমুনা অসমীয়া ৰাজ।"],
  ["NotoSansGujarati", "નમૂનો અંગરક્ષક"],
  ["NotoSansGurmukhi", "ਨਮੂਨਾ ਪ੍ਰੀਤ"],
  ["NotoSansOriya", "ନମୁନା ଓଡ଼ିଆ"],
  ["NotoSansOlChiki", "ᱥᱟᱱᱛᱟᱲᱤ"],
  ["NotoSansMeeteiMayek", "ꯃꯤꯇꯩ ꯃꯌꯦꯛ"],
  ["NotoNaskhArabic", "نمونہ (دہلی)، ۱۲۳ سنڌي"],
])("%s prints %s beside Latin and Devanagari, and no other typeface is added", async (typeface, words) => {
  const pdf = await print({ name: `Dr.${words} 🙏`, address: `12/A, ${words}, नमूना र्\u200dया José` });

  expect(countMissingGlyphs(pdf)).toBe(0);
  expect(pdfFonts(pdf)).toEqual(["Mukta-Bold", "Mukta-Regular", `${typeface}-Bold`, `${typeface}-Regular`]);
});

test("a document gives the same bytes whatever was drawn with its fonts in between", async () => {
  const bill = { name: "नमूना office", address: "ಮಾದರಿ نمونہ" };
  const first = await print(bill);
  await print({ name: "o\ufb03ce र्\u200dया", address: "ಮೂರ್ತಿ دہلی ۱۲۳" });

  expect((await print(bill)).equals(first)).toBe(true);
});

test("letters that no typeface has are counted as missing", async () => {
  expect(countMissingGlyphs(await print({ name: "样本" }))).toBe(2);
});

test("Urdu runs from right to left within the line, and its numbers from left to right", async () => {
  const words = pdfWords(await print({ address: "Flat اب 45 رد ۱۲۳ End" }));
  const [first, last] = ["Flat", "End"].map((text) => words.find((word) => word.text === text));

  const line = words.filter(
    ({ top, left }) => Math.abs(top - first.top) < 6 && left >= first.left && left <= last.left,
  );

  expect(line.sort((a, b) => a.left - b.left).map(({ text }) => text)).toEqual([
    "Flat",
    "۱۲۳",
    "در",
    "45",
    "با",
    "End",
  ]);
});

test("long text in mixed scripts wraps inside the page, even with no spaces", async () => {
  const pdf = await print({ name: "மாதிரி".repeat(20), address: `${"Sample ಮಾದರಿ ".repeat(22)}End` });

  expect(pdfWords(pdf).filter(({ right }) => right > RIGHT_EDGE + 0.1)).toEqual([]);
  expect(pdfText(pdf)).toContain("End");
});

test("a long bill goes on to another page, each amount beside its label", async () => {
  const lines = Array.from({ length: 60 }, (_, index) => ({ label: `Line ${index}`, paise: 1_00 }));
  const text = pdfText(await print({ lines }));

  expect(text.match(/Line \d+ ₹1\.00/g)).toHaveLength(60);
  expect(text.match(/\f/g).length).toBeGreaterThan(1);
});

test.each(["ADV", "RFV", "CRN", "DBN", "RCT"])("%s has a place for the signatory", async (series) => {
  const text = pdfText(await print({ series }));

  expect(text).toMatch(/For Sample Firm\s+Authorised signatory/);
  expect(text).not.toContain("no signature");
});

test("an invoice needs no signature, and names the receipt vouchers that it takes up", async () => {
  const advances = ["ADV/29-30/000001", "ADV/29-30/000002"].map((number) => ({ number, issuedAt: ISSUED_AT }));
  const text = pdfText(await print({ advances }));

  expect(text).toContain("receipt vouchers ADV/29-30/000001 of March 5, 2030; ADV/29-30/000002 of March 5, 2030.");
  expect(text).toContain("carries no signature");
  expect(text).not.toContain("signatory");
});
