import {
  displayPhoneField,
  emailField,
  gstinField,
  optionalPhoneField,
  orNull,
  paragraphs,
  requiredLine,
  wholeNumber,
} from "@drivesaathi/shared/api/schemas/fields";
import { stateOfGstin } from "@drivesaathi/shared/domain/gst";
import { parsePaise } from "@drivesaathi/shared/domain/parse-amount";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { expect, test } from "vitest";
import { SAME_WORDS } from "../support/typed-text.ts";

test.each([
  "arab",
  "arabext",
  "beng",
  "deva",
  "fullwide",
  "gujr",
  "guru",
  "knda",
  "mlym",
  "mtei",
  "olck",
  "orya",
  "tamldec",
  "telu",
  "tibt",
])("%s digits are read in phones, numbers and amounts", (numberingSystem) => {
  const { format } = new Intl.NumberFormat("en", { numberingSystem, useGrouping: false });
  expect(format(1)).not.toBe("1");
  expect(optionalPhoneField.parse(format(9876543210))).toBe("+919876543210");
  expect(wholeNumber(18, 99).parse(format(35))).toBe(35);
  expect(parsePaise(`₹\u00a0${format(1250.5)}`)).toEqual({ value: 1250_50 });
});

test("the firm's phone keeps its spacing", () => {
  expect(displayPhoneField.parse("\u202a0091\u00a0२०–0000 0001\u202c")).toBe("+91 20-0000 0001");
});

test.each([
  ["\ufeff\u200eSample\u00a0Na\u00adme\u200b ", "Sample Name"],
  ["Sam\u200dple", "Sample"],
  ["दर्\u200dया അവര്\u200d क्\u200cष", "दर्\u200dया അവര്\u200d क्\u200cष"],
  ["👩🏽\u200d💻 १२", "👩🏽\u200d💻 १२"],
])("%j is stored as %j", (typed, stored) => {
  expect(requiredLine(120).parse(typed)).toBe(stored);
});

test("text that cannot be seen is no text", () => {
  expect(requiredLine(120).safeParse("\u200b\u200d\u202c").success).toBe(false);
  expect(orNull(emailField).parse("\u200b")).toBeNull();
});

test("a word processor's line break is a line break", () => {
  expect(paragraphs(120).parse("one\vtwo\r\nthree")).toBe("one\ntwo\nthree");
});

test.each(SAME_WORDS)("search takes %j and %j for the same", (first, second) => {
  expect(foldForSearch(first)).toBe(foldForSearch(second));
});

test.each([
  ["राम", "रमा"],
  ["कमल", "कमाल"],
  ["குமார்", "குமார"],
])("search tells %s from %s", (first, second) => {
  expect(foldForSearch(first)).not.toBe(foldForSearch(second));
});

test.each([
  ["R@उदाहरण.भारत", "r@उदाहरण.भारत"],
  ["r@xn--p1b6ci4b4b3a.xn--h2brj9c", "r@उदाहरण.भारत"],
  ["नमूना@example.com", "नमूना@example.com"],
  ["\u202aR&D=1@Example.com\u200b", "r&d=1@example.com"],
  ["d'souza+cabs@example.co.in", "d'souza+cabs@example.co.in"],
])("the address %j is stored as %s", (typed, stored) => {
  expect(emailField.parse(typed)).toBe(stored);
});

test.each([
  "a@b",
  "a b@example.com",
  "a..b@example.com",
  "a@example..com",
  "a@b@example.com",
  "a,b@example.com",
  "<a@example.com>",
  "a@example.com/x",
  "a@192.0.2.1",
  "@example.com",
])("%s is not an address", (typed) => {
  expect(emailField.safeParse(typed).success).toBe(false);
});

test.each([
  ["typed with spaces", " 29 aaaaa 0000 A-1ZY", "29"],
  ["a tax deductor's", "27PNEA00000B1D9", "27"],
  ["a tax collector's", "29AAAAA0000A1C9", "29"],
  ["a government department's", "07DELA00000B1ZQ", "07"],
  ["a UN body's", "0717UNO00000UN9", "07"],
  ["a non-resident's", "2717USA00000NRA", "27"],
  ["an online service's from abroad", "9917USA00000OSW", "96"],
  ["of Daman and Diu", "25AAAAA0000A1Z6", "26"],
  ["of undivided Andhra Pradesh", "28AAAAA0000A1Z0", "37"],
])("a GSTIN, %s, is accepted with its place of supply", (_kind, typed, state) => {
  expect(stateOfGstin(gstinField.parse(typed))).toBe(state);
});

test.each(["27PNEA00000B1D8", "55AAAAA0000A1Z3", "29000000000000G"])("%s is not a GSTIN", (typed) => {
  expect(gstinField.safeParse(typed).success).toBe(false);
});
