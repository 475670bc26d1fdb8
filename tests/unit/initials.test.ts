import { expect, test } from "vitest";
import { initialsOf } from "../../site/app/components/drivers/initials.tsx";

test.each([
  ["rajesh kumar yadav", "RY"],
  ["Selvam", "S"],
  ["R. Ganesh (Pune)", "RP"],
  ["राजेश कुमार", "राकु"],
  ["முருகன் வேலு", "முவே"],
  ["e\u0301mile", "E\u0301"],
  ["👳🏽‍♂️", "👳🏽‍♂️"],
])("the initials of %s are %s", (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
