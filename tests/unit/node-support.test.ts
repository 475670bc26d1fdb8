import { expect, test } from "vitest";
import { isNodeSupported } from "../../cli/src/node-support.ts";

test("a version of Node is supported until its last day, and an odd one before 27 is not", () => {
  const supportedOn = (day) => [20, 21, 22, 23, 24, 25, 26, 27].filter((major) => isNodeSupported(major, day));
  expect(supportedOn("2027-04-30")).toEqual([22, 24, 26, 27]);
  expect(supportedOn("2027-05-01")).toEqual([24, 26, 27]);
});
