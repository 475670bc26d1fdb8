import { describeSlot } from "@drivesaathi/shared/domain/hire";
import * as time from "@drivesaathi/shared/domain/india-time";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import * as dates from "@drivesaathi/shared/i18n/dates";
import { english } from "@drivesaathi/shared/i18n/english";
import { pathIn, splitLanguage, TRANSLATED_LANGUAGES } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import Po from "pofile";
import { expect, test } from "vitest";
import { faultOf, followSource } from "../../shared/words/translate-part.ts";
import { seededRandom } from "../support/seeded-random.ts";

test.each(["{name}", "it's '{x}'", "C:\\x0a\\u0041", "# <0>b</0>", "$& $1", "कमल"])(
  "%s stays as it was typed",
  (name) => {
    expect(english(phrase("log.driver_added", { name }))).toBe(`Added ${name}`);
    expect(
      english(phrase("log.removed", { name: "A", access: phrase("log.access_in", { role: "b", cities: [name] }) })),
    ).toBe(`Removed A (b in ${name})`);
  },
);

test("a value is written as the end of its name says, after it has been stored", () => {
  const stored = JSON.stringify(phrase("log.kept", { keptPaise: 1_50_000_50, paidPaise: 0 }));
  expect(english(JSON.parse(stored))).toBe("₹1,50,000.50 of ₹0 kept");
  expect([1, 2].map((count) => english(phrase("log.imported", { count })))).toEqual([
    "Added 1 driver from a file",
    "Added 2 drivers from a file",
  ]);
});

test("a date in the catalogue's English is the one that staff see, and in another language has none of it", () => {
  const { int, pick } = seededRandom(1);
  for (let run = 0; run < 200; run++) {
    const instant = time.indiaInstant("2030-01-01") + int(0, 800 * 24) * time.HOUR_MS + int(0, 3) * 15 * time.MINUTE_MS;
    const startsAt = pick([instant, time.startOfDay(instant)]);
    const slot = { startsAt, endsAt: startsAt + pick([3, 24, 48]) * time.HOUR_MS };
    const phrases = [
      ...[dates.datePhrase, dates.timePhrase, dates.stampPhrase, dates.monthPhrase].map((write) => write(instant)),
      dates.slotPhrase(slot),
    ];
    expect(phrases.map(english)).toEqual([
      ...[time.formatDate, time.formatTime, time.formatAdminDateTime, time.formatMonth].map((write) => write(instant)),
      describeSlot(slot),
    ]);
    expect(phrases.map(catalogueOf(pick(TRANSLATED_LANGUAGES)).say).join()).not.toMatch(/[a-z]/i);
  }
});

test("a language's prefix goes on an address and comes off again, and only a whole one counts", () => {
  const paths = ["/", "/?a=1", "/drivers?page=2", "/hire"];
  expect(paths.map((path) => pathIn("hi", path))).toEqual(["/hi", "/hi?a=1", "/hi/drivers?page=2", "/hi/hire"]);
  for (const language of ["en", "hi"])
    for (const path of paths) expect(splitLanguage(pathIn(language, path))).toEqual({ language, path });
  for (const path of ["/en/faq", "/fr/faq"]) expect(splitLanguage(path)).toEqual({ language: "en", path });
});

test.each([
  ["{count, plural, other {# <a>{name}</a>}}", undefined],
  ["", "is not translated"],
  ["{count} <a>{naam}</a>", "has the placeholders </a> <a> {count} {naam}, and needs </a> <a> {count} {name}"],
  ["{count} {name}", "has the placeholders {count} {name}, and needs </a> <a> {count} {name}"],
  ["{count <a>{name}</a>", expect.stringContaining("cannot be read")],
])("the translation %j is checked", (text, fault) => {
  const file = (message) => Po.parse(`msgid ""\nmsgstr ""\n\nmsgid "sample"\nmsgstr "${message}"\n`);
  const source = file("<a>{name}</a> has {count, plural, one {# trip} other {# trips}}");
  const translation = followSource(file(text), source, "hi");
  expect(faultOf(translation.items[0], source.items[0])).toEqual(fault);

  const reworded = file("{count} for <a>{name}</a>");
  const [outdated] = followSource(Po.parse(String(translation)), reworded, "hi").items;
  expect(faultOf(outdated, reworded.items[0])).toMatch(text ? "fuzzy" : "not translated");
});
