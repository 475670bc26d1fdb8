import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { codePath } from "../../../cli/src/paths.ts";
import { apiBreaks } from "../../support/api-breaks.ts";
import { RELEASES } from "../../support/releases.ts";
import { startService } from "../../support/service.ts";

const describedAt = (release) => JSON.parse(readFileSync(codePath("tests/fixtures", release, "openapi.json"), "utf8"));

const HARMLESS = [
  // These lists grow with the product, as docs/api.md says.
  /(history|recentActivity)\[\]\.kind may be /,
  /\.attention may be (no_address|late_costs|unsuited|declined)$/,
  /finance\/dues answer\.items\[\]\.standing may be to_credit$/,
  /admin\/changes answer\.items\[\]\.topic may be customers$/,
  /payments\/return answer\.outcome may be unneeded$/,
  // Left out only for the roles other than owner, which 005-scale did not have. upgrade.test.ts reads it as an owner.
  /admin\/dashboard answer\.(\w+|attention\.\w+|days\[\]\.takingsPaise) may be missing$/,
];

test.each(RELEASES)("a program written against %s keeps working", async (release) => {
  const { visitor } = await startService();
  const breaks = apiBreaks(describedAt(release), (await visitor.get("/openapi.json")).body);

  expect(breaks.filter((each) => !HARMLESS.some((pattern) => pattern.test(each)))).toEqual([]);
});

test("the comparison finds a lost route, a renamed field, a tighter limit and a new demand", () => {
  const changed = describedAt("005-scale");
  const { requestBody, responses } = changed.paths["/api/v1/bookings"].post;
  const [request, answer] = [requestBody, responses[201]].map(({ content }) => content["application/json"].schema);
  delete changed.paths["/api/v1/firm"];
  answer.properties = { ...answer.properties, pickupLocation: undefined, totalPaise: { type: ["integer", "null"] } };
  request.properties.pickupLocation.maxLength = 10;
  request.required.push("tripType");

  expect(apiBreaks(describedAt("005-scale"), changed)).toEqual(
    expect.arrayContaining([
      "GET /api/v1/firm is gone",
      "POST /api/v1/bookings answer.pickupLocation is gone",
      "POST /api/v1/bookings answer.totalPaise is of another type",
      "POST /api/v1/bookings request.body.pickupLocation has another maxLength",
      "POST /api/v1/bookings request.body.tripType may be missing",
    ]),
  );
});
