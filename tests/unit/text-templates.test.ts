import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { TRANSLATED_LANGUAGES } from "@drivesaathi/shared/i18n/languages";
import { expect, test } from "vitest";
import {
  markedWording,
  smsValues,
  TEMPLATES,
  variablesOf,
} from "../../booking-service/src/messages/texts/templates.ts";

const BRAND = "Sample Brand";
const LETTER = /\p{L}/u;

/** The rules of Meta and of DLT that a template breaks. They are also the notes for translators in `messages.po`. */
function faultsOf(template, language) {
  const wording = markedWording(template, language, BRAND, () => "§");
  const fixed = wording.split("§");
  const variables = variablesOf(template, language);
  // WhatsApp words a login code itself.
  const isOnlySms = template === "login_code";
  const rules = {
    "has the variables of its English, once each":
      variables.toSorted().join() === variablesOf(template, "en").toSorted().join(),
    "has no plural or select": catalogueOf(language).messages[`text.${template}`].every(
      (token) => typeof token === "string" || token.length === 1,
    ),
    "begins with a word": isOnlySms || LETTER.test(fixed[0]),
    "has a word after each variable": fixed.slice(1).every((text) => LETTER.test(text)),
    "has three words for each variable": wording.split(/\s+/).length > 3 * variables.length,
    "leaves room for its values": wording.length <= 400,
    "names the brand": wording.includes(BRAND),
    "gives a link a line of its own": !variables.includes("url") || wording.includes("\n§\n"),
  };
  return Object.keys(rules).flatMap((rule) => (rules[rule] ? [] : `${template}: ${rule}`));
}

test.each(["en", ...TRANSLATED_LANGUAGES])("the texts in %s keep to the providers' rules", (language) => {
  expect(Object.keys(TEMPLATES).flatMap((template) => faultsOf(template, language))).toEqual([]);

  const footer = catalogueOf(language).say({ code: "text.footer" });
  expect(footer).toContain("STOP");
  expect(footer.length).toBeLessThanOrEqual(60);

  // A value is cut at 30 characters, which must lose nothing of the time or the amount.
  for (let day = 0; day < 365; day++) {
    const startsAt = indiaInstant("2030-01-01", "23:45") + day * 86_400_000;
    expect(smsValues({ startsAt }, language).when).toContain("2345");
  }
  expect(smsValues({ amountPaise: 1_23_456_78 }, language).amount).toMatch(/123456.+78/);
});
