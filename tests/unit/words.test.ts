import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { expect, test } from "vitest";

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
